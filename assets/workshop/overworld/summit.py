"""The Summit on the overworld: peaks, pines, a cabin and the flag at the top."""

from functools import partial

import numpy as np

from ..toolkit.canvas import Canvas, Sprites, sketch
from ..toolkit.palette import BLUE, EARTH, LEAF, STONE, WHITE, mix
from . import islands
from .islands import IslandStyle, scenery, with_shadow
from .landforms import boulder, house, mesa, peak, pennant, pool

_SHADE = mix(STONE[3], BLUE[3], 0.5)
_STYLE = IslandStyle(
    (STONE[1], _SHADE, mix(STONE[4], BLUE[4], 0.6), WHITE, WHITE),
    (STONE[0], STONE[1], STONE[2], BLUE[3]),
    (STONE[2], mix(STONE[3], EARTH[5], 0.3), STONE[4]),
)
_SNOWMAN = """
...1111... ...1001... ..100001.. ..2wwww2.. .2wkwkw42. .2wwooo42. ..rrrrrq.. C2wwwrw42C
2wwwkrww42 2wwwwwww42 2wwwkww442 .24444442. ..222222..
"""
_TUFTS = "..www.. 3w...44 .33....", ".ww. 3221 .33.", "C.C .C. .C. 333", "3... ..3. 3... ..3.", ".O. OwO .O."
_peak = partial(peak, rock=STONE[:4], cap=(_SHADE, WHITE))


def _pine(height: int) -> Canvas:
    width = height * 2 // 3 // 2 * 2
    canvas, middle = Canvas(width + 2, height + 1), width // 2
    canvas.bevel(canvas.rect(middle - 1, height - 6, 3, 6), EARTH[1:4])
    for top, bottom, spread in ((0.42, 0.85, 1), (0.2, 0.6, 0.76), (0.03, 0.36, 0.5)):
        half, foot = (middle - 1) * spread, height * bottom
        tier = canvas.polygon((middle, height * top), (middle + half, foot), (middle - half, foot))
        canvas.bevel(tier, LEAF[:3], 3)
        snow = tier & (canvas.y < foot - np.where(canvas.x > middle, 4, 3) - canvas.x % 3 // 2)
        canvas.paint(snow, WHITE)
        canvas.paint(snow & (canvas.x > middle), _SHADE)
    return with_shadow(canvas.outline(STONE[0]))


def _top(step: int) -> Canvas:
    return Canvas(84, 112).paste(pennant(step), 40, 0).paste(_peak(12, 84, 98), 0, 14)


def sprites() -> Sprites:
    yield from islands.sprites(_STYLE)
    pines = _pine(32), _pine(26), _pine(22)
    backs = _peak(3, 76, 70), _peak(4, 58, 52), mesa(2, _STYLE, pines[0], pines[2]), _peak(7, 66, 64)
    props = *pines, *pines[:2], boulder((*STONE[:3], WHITE))
    cabin = house(EARTH[2:5], (_SHADE, WHITE, WHITE))
    sights = pool(5, (STONE[2], WHITE), (*BLUE[2:], WHITE)), cabin, with_shadow(sketch(_SNOWMAN))
    tufts, tops = map(sketch, _TUFTS), map(_top, range(4))
    yield from scenery(back=backs, prop=props, sight=sights, tuft=tufts, landmark=tops)
