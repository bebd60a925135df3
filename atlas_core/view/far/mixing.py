"""Mixing the blocks of a far picture in which pieces of several tiles overlap."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from atlas_core.textures.pixels import Pixels
from atlas_core.tiled.model import Indices
from atlas_core.view.far.pieces import Texels, TilePieces, averaged

_MIN_TEXELS = 8  # A piece is mixed at this many texels a side. At fewer, what one tile hides would show.
_TEXELS_PER_PASS = 1 << 17  # This keeps the arrays small.

Source = tuple[Indices, Indices]  # at one offset: the piece of each look, and the look of each block


def mix(pieces: TilePieces, sources: list[Source], texels: Texels) -> tuple[Pixels, Indices]:
    """Return a picture for each distinct set of pieces, and the picture of each block. `sources` are front to back."""
    pictures = pictures_to_mix(pieces, texels)
    sets, which = distinct_sets(sources, len(pictures))
    step = sets_per_pass(pictures)
    batches = (sets[:, start : start + step] for start in range(0, sets.shape[1], step))
    return np.concatenate([averaged(_stacked(pictures, batch), texels) for batch in batches]), which


def pictures_to_mix(pieces: TilePieces, texels: Texels) -> Pixels:
    """Return every piece at the size at which it is mixed, for a picture with this many texels to a block."""
    width = min(max(texels[0], _MIN_TEXELS), pieces.finest[0])
    height = min(max(texels[1], _MIN_TEXELS), pieces.finest[1])
    return pieces.at((width, height))


def sets_per_pass(pictures: Pixels) -> int:
    return _TEXELS_PER_PASS // pictures[0, ..., 0].size + 1


def share_shown(covered: NDArray[np.float32], alpha: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return the share of a texel that shows, if it has this alpha and the pieces in front have `covered` so much."""
    return np.minimum((255 - covered) / np.maximum(alpha, 1), 1)


def distinct_sets(sources: list[Source], piece_count: int) -> tuple[Indices, Indices]:
    """Return the distinct sets, as a column of pieces each, and the column of each block."""
    hashes, sums = _piece_hashes(piece_count), np.zeros(sources[0][1].shape, np.uint64)
    for table, looks in sources:
        sums += hashes[table].take(looks)
    distinct, which = np.unique(sums.reshape(-1), return_inverse=True)
    examples = np.empty(len(distinct), np.int64)
    examples[which] = np.arange(len(which))  # Asking `unique` for these would take a slower sort.
    places = np.unravel_index(examples, sums.shape)
    return np.array([table[looks[places]] for table, looks in sources]), which.reshape(sums.shape)


@lru_cache(4)
def _piece_hashes(count: int) -> NDArray[np.uint64]:
    """Return a random number for each piece, so that their sum tells one set of pieces from another."""
    hashes = np.random.default_rng(0).integers(1 << 63, size=count, dtype=np.uint64)
    hashes[0] = 0
    return hashes


def _stacked(pictures: Pixels, sets: Indices) -> Pixels:
    """Let each piece fill what those in front leave of a texel. Blending would leave a seam between diamonds."""
    total = np.zeros((sets.shape[1], *pictures.shape[1:]), np.float32)
    for numbers in sets:
        some = np.flatnonzero(numbers)
        front, behind = total[some], pictures[numbers[some]].astype(np.float32)
        share = share_shown(front[..., 3], behind[..., 3])
        total[some] = front + behind * share[..., None]
    return (total + 0.5).astype(np.uint8)
