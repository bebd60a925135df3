"""Where Tiled draws a tile's picture relative to its anchor, given its size, alignment, flips and rotation."""

from math import cos, radians, sin
from typing import NamedTuple

from atlas_core.frames.frame import Point, SpriteFrame
from atlas_core.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y, GID_MASK, TURN_120, Tile
from atlas_core.tiled.tilemap import TileMap


class TileLook(NamedTuple):
    """One way of showing a tile, called a "look". All the cells that have one gid share a look."""

    tile: Tile
    gid: int  # only its flip bits are used
    size: Point
    alignment: Point = (0, 1)
    rotation: float = 0  # degrees clockwise about the anchor
    opacity: float = 1


def cell_look(tilemap: TileMap, gid: int, sized_by_first_step: bool = False) -> TileLook:
    """Return a cell's look. An arcade sprite is sized by its animation's first step, and not by the tile."""
    tile = tilemap.tiles[gid & GID_MASK]
    if tile.tileset.render_size == "grid":
        return TileLook(tile, gid, (tilemap.tile_width, tilemap.tile_height))
    frame = tile.animation[0][0] if sized_by_first_step and tile.animation else tile.frame
    return TileLook(tile, gid, frame.source_size)


def turn(degrees: float) -> complex:
    """Return the factor that turns a point clockwise, with y down. Quarter turns are exact."""
    return complex(round(cos(radians(degrees)), 15), round(sin(radians(degrees)), 15)) if degrees else 1


def hexagon_turn(gid: int) -> int:
    """Return the degrees clockwise by which a gid's flags turn a tile on a hexagonal map."""
    return (60 if gid & FLIP_DIAGONAL else 0) + (120 if gid & TURN_120 else 0)


def placement(look: TileLook, frame: SpriteFrame, turns_by_60: bool) -> tuple[complex, complex, complex]:
    """Return where the frame's top left goes, and the steps for one pixel right and one pixel down, as x + iy."""
    (width, height), (frame_width, frame_height) = look.size, frame.source_size
    tileset = look.tile.tileset
    scale_x, scale_y = width / frame_width, height / frame_height
    if tileset.fill_mode == "preserve-aspect-fit":
        scale_x = scale_y = min(scale_x, scale_y)
    center = complex(
        (0.5 - look.alignment[0]) * width + tileset.offset[0] * scale_x,
        (0.5 - look.alignment[1]) * height + tileset.offset[1] * scale_y,
    )
    flip_x, flip_y, degrees = bool(look.gid & FLIP_X), bool(look.gid & FLIP_Y), 0
    if turns_by_60:
        degrees = hexagon_turn(look.gid)
    elif look.gid & FLIP_DIAGONAL:
        flip_x, flip_y, degrees = flip_y, not flip_x, 90
        center += (height - width) / 2 * (1 + 1j)  # An oblong tile keeps its bottom left corner.
    turning = turn(degrees + look.rotation)
    right = (-scale_x if flip_x else scale_x) * turning
    down = (-scale_y if flip_y else scale_y) * turning * 1j
    return center * turn(look.rotation) - (right * frame_width + down * frame_height) / 2, right, down
