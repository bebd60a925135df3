"""A program's sprites, ours or arcade's, as quads on a SpritePage."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.quad import corner_colors, corner_points, corner_uv
from atlas_core.batch.sprite import Sprite, family_quads
from atlas_core.textures.pixels import Pixels, from_pillow
from atlas_core.textures.texture import edits_of
from atlas_core.view.depth.sprite_page import SpritePage

if TYPE_CHECKING:
    from arcade import BasicSprite

# The corners in the order of a quad: top left, bottom left, top right, bottom right.
_AROUND_CENTER = np.array([-1 + 1j, -1 - 1j, 1 + 1j, 1 - 1j]) / 2
_ARCADE_CORNER = [0, 2, 1, 3]  # its number for each
_ON_PICTURE = np.array([0, 1, 1j, 1 + 1j])  # by its numbers, with y down


class LooseQuads(NamedTuple):
    """Four corners a row."""

    points: NDArray[np.complex128]  # in the world
    texels: NDArray[np.complex128]  # from the top left of each one's picture, or once placed, of the page
    colors: NDArray[np.uint8]  # premultiplied, one a row
    feet: NDArray[np.float64]  # the world's y, one a row


_Pictures = list[tuple[Hashable, Callable[[], Pixels]]]  # for each quad


def quads_on(page: SpritePage, sprites: Iterable[Sprite | BasicSprite]) -> LooseQuads | None:
    given = list(sprites)
    ours = [it for it in given if isinstance(it, Sprite)]
    arcades = [it for it in given if not isinstance(it, Sprite) and _is_visible(it)]
    parts = [*([_of_ours(ours)] if ours else []), *([_of_arcades(arcades)] if arcades else [])]
    pictures = [picture for _, own in parts for picture in own]
    if not pictures:
        return None
    quads = LooseQuads(*(np.concatenate(arrays) for arrays in zip(*(it for it, _ in parts), strict=True)))
    places = page.places(dict(pictures))
    return quads._replace(texels=quads.texels + np.array([places[key] for key, _ in pictures])[:, None])


def _is_visible(sprite: BasicSprite) -> bool:
    if not hasattr(sprite, "center_x"):
        raise TypeError(f"expected sprites of atlas_core or of arcade, not {type(sprite).__name__}")
    return sprite.visible


def _of_ours(sprites: Sequence[Sprite]) -> tuple[LooseQuads, _Pictures]:
    quads, owners = family_quads(sprites)
    frames = [owner.frame for owner in owners]
    sizes = np.array([frame.texture.size for frame in frames]).reshape(-1, 2)
    uv = corner_uv(quads)
    texels = uv.real * sizes[:, :1] + 1j * uv.imag * sizes[:, 1:]
    texels -= np.array([complex(*frame.rect[:2]) for frame in frames])[:, None]
    pictures: _Pictures = [
        ((it.texture, it.page_rect, edits_of(it.texture).count), partial(it.texture.read, it.page_rect))
        for it in frames
    ]
    feet = np.array([_foot_of(owner) for owner in owners], float)
    points = corner_points(quads).astype(complex)
    return LooseQuads(points, texels.round(3), corner_colors(quads)[:, 0], feet), pictures


def _foot_of(sprite: Sprite) -> float:
    """The bottom of its untrimmed picture. Children stand where their root does."""
    while sprite.parent is not None:
        sprite = sprite.parent
    height = sprite.size[1] * sprite.scale[1]
    return sprite.position[1] - sprite.anchor[1] * height + min(height, 0)


def _of_arcades(sprites: Sequence[BasicSprite]) -> tuple[LooseQuads, _Pictures]:
    rows = [
        (
            *it.position,
            it.width,
            it.height,
            getattr(it, "angle", 0),
            it.bottom,
            *it.texture.image.size,
            *it.color,
        )
        for it in sprites
    ]
    x, y, width, height, angle, feet, across, down, *channels = np.array(rows, float).T[..., None]
    corners = _AROUND_CENTER.real * width + 1j * _AROUND_CENTER.imag * height
    points = x + 1j * y + corners * np.exp(-1j * np.radians(angle)).round(12)
    # arcade flips and turns a texture only by giving its corners another order.
    on_picture = _ON_PICTURE[np.array([it.texture._vertex_order for it in sprites])[:, _ARCADE_CORNER]]
    colors = np.hstack(channels)
    colors[:, :3] *= colors[:, 3:] / 255
    pictures: _Pictures = [
        (it.texture.image_data.hash, partial(from_pillow, it.texture.image)) for it in sprites
    ]
    texels = on_picture.real * across + 1j * on_picture.imag * down
    return LooseQuads(points, texels, colors.round().astype(np.uint8), feet[:, 0]), pictures
