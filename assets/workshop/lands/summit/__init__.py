"""The third land: its ground style, and every picture that belongs to it."""

from dataclasses import replace

from ...toolkit import terrain
from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.palette import INK, STONE, mix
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
STYLE = terrain.Style(
    rock=(
        INK,
        strata.SLATE,
        STONE[1],
        mix(STONE[2], STONE[3], 0.15),
        mix(STONE[3], STONE[4], 0.2),
    ),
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


def _bare() -> Canvas:
    """The edge tiles with worn stone in place of snow, for floors under a roof or ice, and then the block."""
    cap = (INK, STONE[1], STONE[2], STONE[3], mix(STONE[3], STONE[4], 0.6))
    tiles = dict(terrain.sprites(replace(STYLE, cap=cap, fringes=("5556655444555665",) * 3)))
    sheet = Canvas(128, 96)
    for index, mask in enumerate(terrain.MASKS):
        sheet.paste(tiles[f"ground/{mask:03}"], index % 8 * 16, index // 8 * 16)
    return sheet.paste(fixtures.bare_block(), 112, 80)


def sprites() -> Sprites:
    yield "sheets/bare", _bare()
    for part in (
        strata,
        shade,
        walls,
        level_backdrops,
        night_backdrops,
        sights,
        peak,
    ):
        yield from part.sprites()
    yield from terrain.sprites(STYLE)
    yield from fixtures.sprites()
    yield from backdrop.sprites()
    for module in (props, landmarks):
        for name, canvas in module.sprites():
            yield f"deco/{name}", canvas
