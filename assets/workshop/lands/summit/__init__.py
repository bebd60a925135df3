"""This package draws the Summit, the third land. This file holds its ground style."""

from dataclasses import replace

from ...toolkit import terrain
from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.discovery import sprites_in
from ...toolkit.palette import INK, STONE, mix
from ...toolkit.sheets import sprite_sheet
from . import fixtures, strata, walls
from .snow import SNOW

STYLE = terrain.TerrainStyle(
    rock=(INK, strata.SLATE, STONE[1], mix(STONE[2], STONE[3], 0.15), mix(STONE[3], STONE[4], 0.2)),
    cap=(STONE[0], *SNOW, SNOW[2]),
    fringes=("6778887665567766", "6655677888877666", "6677766556788876"),
    # Walls are darker than rock and lean toward teal, so that they are never taken for it.
    wall=(mix(walls.FROZEN, INK, 0.4), walls.FROZEN, mix(walls.FROZEN, STONE[3], 0.14)),
    buried=(
        "..+++....... .+++++...... ++++++-..... .-----...... . .........++. .........--.",
        ".......++++ ...++++++-- ++++----... .---....... . ..+++ ...--",
        "...11+... ..11+++.. .1+++++-. ++++++--. .------..",
        "+......... .++....... ..-++..... ...+-+++.. ..+-..--++ ..+.......",
        "...1... ..1L+.. ..1L+.1 1.LL+1+ L+L++L+ -------",
    ),
)


def _bare_sheet() -> Canvas:
    """Return the edge tiles and the block with worn stone in place of snow, for floors under a roof or ice."""
    cap = (INK, STONE[1], STONE[2], STONE[3], mix(STONE[3], STONE[4], 0.6))
    tiles = dict(terrain.sprites(replace(STYLE, cap=cap, fringes=("5556655444555665",) * 3)))
    edges = [tiles[f"ground/{neighbours:03}"] for neighbours in terrain.NEIGHBOURHOODS]
    return sprite_sheet([*edges, fixtures.bare_block()], 8)


def sprites() -> Sprites:
    yield "sheets/bare", _bare_sheet()
    yield from terrain.sprites(STYLE)
    yield from sprites_in(__name__)
