"""The Meadow on the overworld: round hills, orchards and a windmill."""

from math import cos, sin, tau
from random import Random

from ..toolkit.canvas import Canvas, Sprites, sketch
from ..toolkit.foliage import draw_foliage
from ..toolkit.geometry import grow, shift
from ..toolkit.palette import BLUE, CREAM, EARTH, FIRE, LEAF, PINK, STONE, VIOLET, WHITE, Ramp, mix
from . import islands
from .islands import IslandStyle, scenery, with_shadow
from .landforms import boulder, house, mesa, pool

_STYLE = IslandStyle(
    (LEAF[0], LEAF[2], LEAF[3], mix(LEAF[3], LEAF[4], 0.55), LEAF[4]),
    (EARTH[0], EARTH[2], EARTH[3], EARTH[4]),
    (EARTH[3], EARTH[5], CREAM),
)
_BLOSSOM = mix(FIRE[0], VIOLET[1], 0.4), mix(PINK, FIRE[0], 0.25), PINK, CREAM
_SHEEP = "..kkkkk.... .kwwwwwkkk. kwwwwwwk11k kwwwwwwk1wk k4wwww4k11k .k4444kkkk. ..k.k.k...."
_TUFTS = (
    "I...I .I.I. .III.",
    "..K.. I.I.K .III.",
    ".w..... wyw..w. .w..wyw .I...w. .....I.",
    ".....r. .r..rzr rzr..r. .r...I. .I.....",
    ".p. pwp .p. .I.",
)


def _tree(seed: int, leaves: Ramp) -> Canvas:
    canvas = Canvas(26, 30)
    canvas.bevel(canvas.rect(11, 17, 4, 11) | canvas.rect(10, 27, 6, 2), EARTH[1:4])
    draw_foliage(canvas, Random(seed), ((13, 9, 7), (8, 15, 6), (18, 15, 6), (13, 16, 6)), leaves)
    return with_shadow(canvas.outline(LEAF[0]))


def _bush(seed: int) -> Canvas:
    canvas = Canvas(22, 14)
    draw_foliage(canvas, Random(seed), ((8, 7, 5.5), (15, 8, 4.5)), LEAF[1:])
    for x, y in ((6, 7), (11, 5), (15, 9)):
        canvas.dot(x, y, FIRE[1])
    return with_shadow(canvas.outline(LEAF[0]))


def _hill(width: int, height: int) -> Canvas:
    canvas, middle = Canvas(width, height), width / 2
    dome = canvas.dome(middle, height - 7, middle - 1, height - 8)
    dome |= canvas.ellipse(middle, height - 7, middle - 1, 6)
    canvas.paint(dome, LEAF[1])
    for colour, back in ((LEAF[2], 0.12), (LEAF[3], 0.36), (LEAF[4], 0.78)):
        away = round(width * back)
        band = shift(dome, -away, -away // 5) & dome
        canvas.paint(dome & (band | shift(band, 2, 0) & canvas.checker), colour)
    rng = Random(width)
    for _ in range(width // 4):
        x, y = rng.randrange(width), rng.randrange(height)
        canvas.paint(dome & canvas.line((x, y), (x + 1, y + 1), (x + 2, y)), LEAF[2])
    canvas.paint(grow(dome) & ~dome & (canvas.y < height - 5), LEAF[0])
    return canvas


def _wheat() -> Canvas:
    canvas = Canvas(40, 24)
    canvas.paint(canvas.polygon((5, 4), (38, 4), (34, 20), (1, 20)), EARTH[3])
    for row in range(4):
        for column in range(11):
            canvas.paste(sketch("z. yz Ey E."), 5 - row + 3 * column, 1 + 4 * row + column % 2)
    for x in range(0, 36, 6):
        canvas.paste(sketch("F..... EEEEEE DCCCCC D..... B....."), x, 19)
    return canvas


def _windmill(step: int) -> Canvas:
    canvas, sails = Canvas(56, 66), Canvas(56, 66)
    tower = canvas.polygon((22, 26), (33, 26), (38, 64), (17, 64))
    canvas.bevel(tower, (EARTH[4], CREAM, WHITE), 5)
    canvas.paint(tower & (canvas.y % 5 == 0) & ((canvas.x + canvas.y * 3) % 7 < 3), EARTH[5])
    canvas.bevel(tower & (canvas.y > 59), STONE[2:], 5)
    canvas.bevel(canvas.dome(28, 29, 9, 13), FIRE[:3], 3)
    canvas.paste(sketch(".BBBB. BDCDCB BDCDCB BDCDCB BDCDyB BDCDCB BDCDCB BDCDCB BDCDCB"), 25, 56)
    canvas.paste(sketch(".BB. BOOB BMMB BBBB"), 26, 43).outline(EARTH[0])
    for blade in range(4):
        angle = (blade + step / 6) * tau / 4
        dx, dy = cos(angle), sin(angle)
        outline = (7, 0), (23, 0), (23, 6), (7, 4)
        corners = [(28 + out * dx - side * dy, 26 + out * dy + side * dx) for out, side in outline]
        sails.bevel(sails.polygon(*corners), (EARTH[5], WHITE, WHITE))
        sails.paint(sails.line((28, 26), corners[1]), EARTH[3])
    sails.bevel(sails.ellipse(28.5, 26.5, 2.5), FIRE[2:])
    return with_shadow(canvas.paste(sails.outline(EARTH[0])), reach=0.28)


def sprites() -> Sprites:
    yield from islands.sprites(_STYLE)
    trees = _tree(1, LEAF[1:]), _tree(2, LEAF[:4]), _tree(3, _BLOSSOM)
    backs = _hill(62, 54), mesa(5, _STYLE, trees[1], trees[2]), _hill(46, 38), _hill(52, 64)
    props = *trees, trees[0], trees[1], _bush(4), _bush(7), boulder(STONE[1:]), with_shadow(sketch(_SHEEP))
    sights = pool(3, (EARTH[2], LEAF[2]), BLUE[1:]), _wheat(), house((EARTH[4], CREAM, WHITE), FIRE[:3])
    tufts, mills = map(sketch, _TUFTS), map(_windmill, range(6))
    yield from scenery(back=backs, prop=props, sight=sights, tuft=tufts, landmark=mills)
