"""The third land: its ground style, and every picture that belongs to it."""

from . import summit_backdrop, summit_fixtures, summit_landmarks, summit_props, terrain
from .canvas import Sprites
from .palette import BLUE, INK, STONE, VIOLET, mix
from .summit_snow import SNOW

# Walls lean toward violet, so that they are never taken for the blue-grey rock in front of them.
_WALL = mix(mix(STONE[1], STONE[2], 0.25), VIOLET[0], 0.22)
STYLE = terrain.Style(
    rock=(
        INK,
        mix(STONE[0], BLUE[0], 0.14),
        STONE[1],
        mix(STONE[2], STONE[3], 0.15),
        mix(STONE[3], STONE[4], 0.2),
    ),
    cap=(STONE[0], *SNOW, SNOW[2]),
    fringes=("6778887665567766", "6655677888877666", "6677766556788876"),
    wall=(mix(_WALL, STONE[0], 0.24), _WALL, mix(_WALL, STONE[3], 0.16)),
    buried=(
        "..+++....... .+++++...... ++++++-..... .-----...... . .........++. .........--.",
        ".......++++ ...++++++-- ++++----... .---....... . ..+++ ...--",
        "...11+... ..11+++.. .1+++++-. ++++++--. .------..",
        "+......... .++....... ..-++..... ...+-+++.. ..+-..--++ ..+.......",
        "...1... ..1L+.. ..1L+.1 1.LL+1+ L+L++L+ -------",
    ),
)


def sprites() -> Sprites:
    yield from terrain.sprites(STYLE)
    yield from summit_fixtures.sprites()
    yield from summit_backdrop.sprites()
    for module in (summit_props, summit_landmarks):
        for name, canvas in module.sprites():
            yield f"deco/{name}", canvas
