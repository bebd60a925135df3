"""A gid is a tile's number in its map, with four bits on top that flip it."""

from collections.abc import Container

FLIP_X = 1 << 31
"""The bit of a gid that mirrors the tile left to right."""
FLIP_Y = 1 << 30
"""The bit of a gid that mirrors the tile top to bottom."""
FLIP_DIAGONAL = 1 << 29
"""The bit of a gid that swaps the tile's x and y. On a hexagonal map, it turns the tile by 60° instead."""
TURN_120 = 1 << 28
"""The bit of a gid that turns the tile by 120°, on a hexagonal map."""
GID_MASK = TURN_120 - 1
"""The bits of a gid that name the tile, so that `gid & GID_MASK` has no flips."""


def check_gid(gid: int, tiles: Container[int] | None) -> None:
    """Raise ValueError unless the gid is empty or in `tiles`. A layer or an object in no map passes None."""
    is_out_of_range = not 0 <= gid < 1 << 32
    tile_id = gid if is_out_of_range else gid & GID_MASK
    if is_out_of_range or (tile_id and tiles is not None and tile_id not in tiles):
        raise ValueError(f"no tileset of the map holds tile id {tile_id}")
