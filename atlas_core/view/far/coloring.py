"""Applying the colours of cells to the blocks of a far picture."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.quad import PACKED_WHITE, PackedColors
from atlas_core.textures.pixels import Pixels
from atlas_core.tiled.model import Indices
from atlas_core.view.far.mixing import Source, distinct_sets, pictures_to_mix, sets_per_pass, share_shown
from atlas_core.view.far.pieces import Texels, TilePieces, averaged


def apply_colors(
    blocks: Pixels, pieces: TilePieces, sources: list[Source], colors: list[PackedColors]
) -> None:
    """Colour the pictures of blocks in place. Their axes are the block's row and column, then the texel's.

    `sources` are front to back. For each, `colors` has the colour of the cell that reaches each block.
    """
    common, is_mixed = _common_colors(sources, colors) if sources[1:] else (colors[0], None)
    # A repeat and a flat product are several times faster than broadcasting over four channels.
    factors = common.repeat(blocks[0, 0, ..., 0].size, axis=1).view(np.uint8).reshape(blocks.shape)
    blocks[:] = (blocks.astype(np.uint16) * factors + 127) // 255
    if is_mixed is not None and is_mixed.any():
        mixed_sources = [(table, looks[is_mixed]) for table, looks in sources]
        texels = blocks.shape[3], blocks.shape[2]
        blocks[is_mixed] = _mix(pieces, mixed_sources, [own[is_mixed] for own in colors], texels)


def _common_colors(
    sources: list[Source], colors: list[PackedColors]
) -> tuple[PackedColors, NDArray[np.bool_]]:
    """Return the colour of each block's front piece, and where that cannot serve for the whole block.

    It cannot where a piece behind has another colour, or where the colour lets a piece behind show through.
    """
    common = np.full(colors[0].shape, PACKED_WHITE)
    has_piece, is_mixed = np.zeros((2, *common.shape), bool)
    for (table, looks), own in zip(sources, colors, strict=True):
        is_here = (table != 0).take(looks)
        np.copyto(common, own, where=is_here & ~has_piece)
        is_translucent = common.view(np.uint8)[:, 3::4] != 255
        is_mixed |= is_here & has_piece & ((own != common) | is_translucent)
        has_piece |= is_here
    return common, is_mixed


def _mix(pieces: TilePieces, sources: list[Source], colors: list[PackedColors], texels: Texels) -> Pixels:
    """Return the picture of each of a list of blocks, as the sum of what each piece adds in its own colour.

    What hides what is worked out once for each distinct set of pieces, so its cost does not grow with the colours.
    """
    pictures, whole = pictures_to_mix(pieces, texels), pieces.at(texels)
    sets, which = distinct_sets(sources, len(pictures))
    total = np.zeros((len(which), *whole.shape[1:]), np.float32)
    is_translucent = any((own[:, None].view(np.uint8)[:, 3] != 255).any() for own in colors)
    covered = np.zeros_like(total[..., 3:])  # the alpha that `total` would have if every colour were opaque
    for numbers, shown, own in zip(sets, _shown_parts(pictures, sets, texels), colors, strict=True):
        some = np.flatnonzero((numbers != 0).take(which))
        part = shown.take(which[some], axis=0).astype(np.float32)
        if is_translucent:
            # The hidden rest of the piece shows as far as the colours in front of it are clear, on average.
            clearness = 1 - np.minimum(total[some, ..., 3:] / np.maximum(covered[some], 1), 1)
            covered[some] += part[..., 3:]
            part += (whole.take(numbers[which[some]], axis=0) - part) * clearness
        part *= own[some, None].view(np.uint8)[:, None, None] * np.float32(1 / 255)
        total[some] += part
    return (total + 0.5).clip(0, 255).astype(np.uint8)


def _shown_parts(pictures: Pixels, sets: Indices, texels: Texels) -> Iterator[Pixels]:
    """Yield, from front to back, what the pieces in front leave of each set's piece, shrunk to `texels`."""
    covered, step = np.zeros((sets.shape[1], *pictures.shape[1:3]), np.float32), sets_per_pass(pictures)
    for numbers in sets:
        shown, having = np.zeros((len(numbers), texels[1], texels[0], 4), np.uint8), np.flatnonzero(numbers)
        for start in range(0, len(having), step):
            some = having[start : start + step]
            part = pictures[numbers[some]].astype(np.float32)
            part *= share_shown(covered[some], part[..., 3])[..., None]
            covered[some] += part[..., 3]
            shown[some] = averaged((part + 0.5).astype(np.uint8), texels)
        yield shown
