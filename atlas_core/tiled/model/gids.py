"""A gid is a tile's number in its map, with four bits on top that flip it."""

from collections.abc import Container

# On hexagonal maps FLIP_DIAGONAL turns the tile by 60° instead.
FLIP_X, FLIP_Y, FLIP_DIAGONAL, TURN_120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28
GID_MASK = TURN_120 - 1


def check_gid(gid: int, tiles: Container[int] | None) -> None:
    """Raise ValueError unless the gid is empty or in `tiles`. A layer or an object in no map passes None."""
    is_out_of_range = not 0 <= gid < 1 << 32
    tile_id = gid if is_out_of_range else gid & GID_MASK
    if is_out_of_range or (tile_id and tiles is not None and tile_id not in tiles):
        raise ValueError(f"no tileset of the map holds tile id {tile_id}")
