"""Blocks in which pieces of several tiles meet."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from atlas_core.textures.pixels import Pixels
from atlas_core.tiled.model import Indices
from atlas_core.view.far.pieces import Pieces, Texels, averaged

_LEAST_TEXELS = 8  # a side, while mixing; at fewer, what one tile hides of another would show
_AT_A_TIME = 1 << 17  # texels, to keep the arrays small

Source = tuple[Indices, Indices]  # for one offset: the piece of each look, and the look for each block


def mix(pieces: Pieces, sources: list[Source], texels: Texels) -> tuple[Pixels, Indices]:
    """A picture for each set of pieces that meet in some block, and which each block has.

    `sources` are front to back.
    """
    width = min(max(texels[0], _LEAST_TEXELS), pieces.finest[0])
    height = min(max(texels[1], _LEAST_TEXELS), pieces.finest[1])
    pictures = pieces.at((width, height))
    sets, which = _distinct_sets(sources, len(pictures))
    step = _AT_A_TIME // (width * height) + 1
    batches = (sets[:, start : start + step] for start in range(0, sets.shape[1], step))
    return np.concatenate([averaged(_stacked(pictures, it), texels) for it in batches]), which


def _distinct_sets(sources: list[Source], piece_count: int) -> tuple[Indices, Indices]:
    """A column of pieces for each, and the column of each block."""
    marks, sums = _marks(piece_count), np.zeros(sources[0][1].shape, np.uint64)
    for table, looks in sources:
        sums += marks[table].take(looks)
    distinct, which = np.unique(sums.reshape(-1), return_inverse=True)
    examples = np.empty(len(distinct), np.int64)
    examples[which] = np.arange(len(which))  # asking `unique` for these would take a slower sort
    places = np.unravel_index(examples, sums.shape)
    return np.array([table[looks[places]] for table, looks in sources]), which.reshape(sums.shape)


@lru_cache(4)
def _marks(count: int) -> NDArray[np.uint64]:
    """A random number for each piece, so that their sum tells one set of pieces from another."""
    marks = np.random.default_rng(0).integers(1 << 63, size=count, dtype=np.uint64)
    marks[0] = 0
    return marks


def _stacked(pictures: Pixels, sets: Indices) -> Pixels:
    """A piece fills what those in front have left of a texel. Blending would leave a seam between diamonds."""
    total = np.zeros((sets.shape[1], *pictures.shape[1:]), np.float32)
    for numbers in sets:
        some = np.flatnonzero(numbers)
        front, behind = total[some], pictures[numbers[some]].astype(np.float32)
        share = np.minimum((255 - front[..., 3]) / np.maximum(behind[..., 3], 1), 1)
        total[some] = front + behind * share[..., None]
    return (total + 0.5).astype(np.uint8)
