"""A gid is a tile's number in its map, with four bits on top that flip it."""

from collections.abc import Container

# On hexagonal maps FLIP_DIAGONAL turns the tile by 60° instead.
FLIP_X, FLIP_Y, FLIP_DIAGONAL, TURN_120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28
GID_MASK = TURN_120 - 1


def check_gid(gid: int, tiles: Container[int] | None) -> None:
    """Flip bits alone are an empty cell. With no `tiles`, the part is in no map yet."""
    if gid >> 32 or (tiles is not None and gid & GID_MASK and gid & GID_MASK not in tiles):
        raise ValueError(f"no tileset of the map holds tile id {gid if gid >> 32 else gid & GID_MASK}")
