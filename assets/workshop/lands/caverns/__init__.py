"""This package draws the Caverns, the second land. This file holds its ground style."""

from ...toolkit import terrain
from ...toolkit.canvas import Sprites
from ...toolkit.discovery import sprites_in
from ...toolkit.palette import INK, LEAF, STONE, VIOLET, hazed, mix, mixes
from .shapes import BASE

# Whatever is solid is violet and whatever lies behind is teal, so hue helps the rim tell them apart.
_WALL = mix(INK, LEAF[0], 0.42)
STYLE = terrain.TerrainStyle(
    rock=(
        INK,
        BASE,
        mix(STONE[1], VIOLET[0], 0.35),
        mix(STONE[2], VIOLET[0], 0.25),
        mix(STONE[3], VIOLET[1], 0.35),
    ),
    # The cap is tinted lilac: plain pale stone would read as snow.
    cap=(INK, *hazed(STONE[2:4], VIOLET[1], 0.3), *mixes(STONE[4], VIOLET[1], 0.38, 0.1)),
    fringes=("5566665444577655", "5544566666544555", "5567765555664445"),
    wall=(mix(_WALL, INK, 0.5), _WALL, mix(_WALL, STONE[2], 0.2)),
    buried=(
        ".+++........ +++++....... ++++-....... .---........ ............ ........++.. ........--..",
        "......++++ ....+++++++ ....++++++- .....----- . .++ +++- .--",
        "....u..... ...uu..... u..uu-.... uu.u+-.+.. .u+++-++.. ..------..",
        "..++++.. .+----+. +-.++.-+ +.+--+.+ +.+.++.+ +.-+--+- -+.-++-. .-++--..",
        "--.......... +---........ .++----..... ...++-+---.. ....-+.++--- ....-....+++",
    ),
)


def sprites() -> Sprites:
    yield from terrain.sprites(STYLE)
    yield from sprites_in(__name__)
