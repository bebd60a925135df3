"""Turning a program's sprites, atlas_core's or arcade's, into quads on a SpritePage."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core.arcade_internals import vertex_order
from atlas_core.batch.quad import corner_colors, corner_points, corner_uv
from atlas_core.batch.sprite import Sprite, quads_with_children
from atlas_core.textures.pixels import Pixels, from_pillow
from atlas_core.textures.texture import edits_of
from atlas_core.view.depth.sprite_page import SpritePage

if TYPE_CHECKING:
    from arcade import BasicSprite

# These list the corners in the order of a quad: top left, bottom left, top right, bottom right.
_AROUND_CENTER = np.array([-1 + 1j, -1 - 1j, 1 + 1j, 1 - 1j]) / 2
_ARCADE_CORNER = [0, 2, 1, 3]  # arcade's number for each corner
_ON_PICTURE = np.array([0, 1, 1j, 1 + 1j])  # each corner's place on a picture by arcade's numbers, y down


class SpriteCorners(NamedTuple):
    """The quads of sprites as arrays, with a row for each quad."""

    points: NDArray[np.complex128]  # four corners, in the world
    texels: NDArray[np.complex128]  # four corners, from the top left of the picture or, once placed, the page
    colors: NDArray[np.uint8]  # premultiplied
    feet: NDArray[np.float64]  # the world's y at which the sprite stands


_Pictures = list[tuple[Hashable, Callable[[], Pixels]]]  # each quad's picture: its key, and its reader


def quads_on(page: SpritePage, sprites: Iterable[Sprite | BasicSprite]) -> SpriteCorners | None:
    given = list(sprites)
    ours = [sprite for sprite in given if isinstance(sprite, Sprite)]
    arcades = [sprite for sprite in given if not isinstance(sprite, Sprite) and _is_visible(sprite)]
    parts = [_from_our_sprites(ours)] if ours else []
    if arcades:
        parts.append(_from_arcade_sprites(arcades))
    pictures = [picture for _, own in parts for picture in own]
    if not pictures:
        return None
    fields = zip(*(corners for corners, _ in parts), strict=True)
    quads = SpriteCorners(*map(np.concatenate, fields))
    places = page.places(dict(pictures))
    return quads._replace(texels=quads.texels + np.array([places[key] for key, _ in pictures])[:, None])


def _is_visible(sprite: BasicSprite) -> bool:
    if not hasattr(sprite, "center_x"):
        raise TypeError(f"expected sprites of atlas_core or of arcade, not {type(sprite).__name__}")
    return sprite.visible


def _from_our_sprites(sprites: Sequence[Sprite]) -> tuple[SpriteCorners, _Pictures]:
    quads, owners = quads_with_children(sprites)
    frames = [owner.frame for owner in owners]
    sizes = np.array([frame.texture.size for frame in frames]).reshape(-1, 2)
    uv = corner_uv(quads)
    texels = uv.real * sizes[:, :1] + 1j * uv.imag * sizes[:, 1:]
    texels -= np.array([complex(*frame.rect[:2]) for frame in frames])[:, None]
    pictures: _Pictures = []
    for frame in frames:
        texture, rect = frame.texture, frame.page_rect
        pictures.append(((texture, rect, edits_of(texture).count), partial(texture.read, rect)))
    feet = np.array([_foot_of(owner) for owner in owners], float)
    points = corner_points(quads).astype(complex)
    return SpriteCorners(points, texels.round(3), corner_colors(quads)[:, 0], feet), pictures


def _foot_of(sprite: Sprite) -> float:
    """Return the world's y of the bottom of the untrimmed picture. A child stands where its root does."""
    while sprite.parent is not None:
        sprite = sprite.parent
    height = sprite.size[1] * sprite.scale[1]
    return sprite.position[1] - sprite.anchor[1] * height + min(height, 0)


def _from_arcade_sprites(sprites: Sequence[BasicSprite]) -> tuple[SpriteCorners, _Pictures]:
    textures = [sprite.texture for sprite in sprites]
    rows = [
        (*sprite.position, *sprite.size, getattr(sprite, "angle", 0), sprite.bottom, *sprite.color)
        for sprite in sprites
    ]
    x, y, width, height, angle, feet, *channels = np.array(rows, float).T[..., None]
    across, down = np.array([texture.image.size for texture in textures], float).T[..., None]
    corners = _AROUND_CENTER.real * width + 1j * _AROUND_CENTER.imag * height
    points = x + 1j * y + corners * np.exp(-1j * np.radians(angle)).round(12)
    # arcade flips and turns a texture only by giving its corners another order.
    on_picture = _ON_PICTURE[np.array([*map(vertex_order, textures)])[:, _ARCADE_CORNER]]
    colors = np.hstack(channels)
    colors[:, :3] *= colors[:, 3:] / 255
    pictures: _Pictures = [(own.image_data.hash, partial(from_pillow, own.image)) for own in textures]
    texels = on_picture.real * across + 1j * on_picture.imag * down
    return SpriteCorners(points, texels, colors.round().astype(np.uint8), feet[:, 0]), pictures
