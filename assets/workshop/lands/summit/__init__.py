"""This package draws the Summit, the third land. This file holds its ground style and lists its pictures."""

from dataclasses import replace

from ...toolkit import terrain
from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.palette import INK, STONE, mix
from ...toolkit.sheets import prefixed, sprite_sheet
from . import (
    backdrop,
    fixtures,
    landmarks,
    level_backdrops,
    night_backdrops,
    peak,
    props,
    shade,
    sights,
    strata,
    walls,
)
from .snow import SNOW

# Walls are darker than rock and lean toward teal, so that they are never taken for it.
_WALL = walls.FROZEN
STYLE = terrain.TerrainStyle(
    rock=(INK, strata.SLATE, STONE[1], mix(STONE[2], STONE[3], 0.15), mix(STONE[3], STONE[4], 0.2)),
    cap=(STONE[0], *SNOW, SNOW[2]),
    fringes=("6778887665567766", "6655677888877666", "6677766556788876"),
    wall=(mix(_WALL, INK, 0.4), _WALL, mix(_WALL, STONE[3], 0.14)),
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
    for module in (fixtures, strata, shade, walls, backdrop, level_backdrops, night_backdrops, sights, peak):
        yield from module.sprites()
    yield from prefixed("deco/", props.sprites(), landmarks.sprites())
