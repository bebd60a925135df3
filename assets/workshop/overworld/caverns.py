"""The Caverns on the overworld: crags, crystals, lava and the mouth of a mine."""

from ..toolkit.canvas import Canvas, Sprites, sketch
from ..toolkit.geometry import grow
from ..toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, PINK, STONE, VIOLET, WHITE, Ramp, mix
from . import islands
from .islands import IslandStyle, scenery, with_shadow
from .landforms import boulder, mesa, peak, pool

_ROCK = INK, mix(STONE[0], VIOLET[0], 0.45), mix(STONE[1], VIOLET[0], 0.4), mix(STONE[2], VIOLET[1], 0.45)
_FLOOR = mix(STONE[1], VIOLET[0], 0.3)
_STYLE = IslandStyle(
    (INK, _ROCK[1], _FLOOR, mix(_FLOOR, _ROCK[3], 0.55), mix(STONE[3], VIOLET[1], 0.4)),
    (INK, STONE[0], STONE[1], STONE[2]),
    (STONE[0], mix(STONE[3], EARTH[4], 0.35), STONE[4]),
)
_ICE, _ROSE = (BLUE[1], BLUE[3], WHITE), (VIOLET[1], PINK, WHITE)
_CART = """
......kkk....... ...kkkOPOkkk.... ..kyzkMOMkpwk... kkkkkkkkkkkkkkkk k44433333333322k .k322222222211k.
.k324222224211k. .k322222222211k. ..kkkkkkkkkkkk.. ..k31k....k31k.. 33kkk333333kkk33 .CC..CC..CC..CC.
"""
_TUFTS = (
    "00... ..00. ...00 ..0..",
    ".32. 3221 .00.",
    ".O. OPM .M.",
    ".pp. pvvp .c.. .c..",
    "..0.. 00o00 ...0.",
)


def _crystals(ramp: Ramp, size: float) -> Canvas:
    canvas = Canvas(round(24 * size), round(26 * size))
    for foot, x, y, half in ((9, 4, 11, 3), (15, 20, 9, 3), (12, 12, 2, 4)):
        with canvas.outlined(INK) as shard:
            for side, colour in ((1, ramp[0]), (-1, ramp[1])):
                face = (x, y), (x + side * half, y + 5), (foot + side * (half - 1), 23), (foot, 23)
                shard.paint(shard.polygon(*((a * size, b * size) for a, b in face)), colour)
            shard.paint(
                shard.line((x * size, y * size), ((x + foot) / 2 * size, (y + 23) / 2 * size)), ramp[2]
            )
    return _with_glow(canvas, ramp)


def _with_glow(picture: Canvas, ramp: Ramp) -> Canvas:
    canvas = Canvas(picture.width + 10, picture.height + 5)
    for share, opacity in ((1, 36), (0.68, 80)):
        glow = canvas.ellipse(canvas.width / 2, canvas.height - 8, canvas.width / 2 * share, 8 * share)
        canvas.paint(glow, ramp[1], alpha=opacity)
    return canvas.paste(picture, 5, 0)


def _mushroom(ramp: Ramp) -> Canvas:
    canvas = Canvas(22, 21)
    for x, y, radius in ((9, 9, 8), (17, 15, 4)):
        with canvas.outlined(INK) as one:
            one.bevel(one.rect(x - radius // 4, y, radius // 2, 20 - y), (STONE[3], CREAM, WHITE))
            one.bevel(one.ellipse(x, y, radius, radius * 0.9) & (one.y <= y), ramp, 2)
    return _with_glow(canvas.paste(sketch("..ww.... ..ww...w ........ w....w.."), 5, 4), ramp)


def _spires() -> Canvas:
    canvas = Canvas(24, 28)
    for x, tip, half in ((12, 1, 5), (5, 13, 3), (18, 10, 4)):
        with canvas.outlined(INK) as spire:
            shape = spire.polygon((x, tip), (x + half, 25), (x, 26), (x - half, 25))
            spire.bevel(shape, (_ROCK[2], _ROCK[3], STONE[3]), 3)
            spire.paint(shape & ((spire.y + x) % 6 == 0), _ROCK[2])
    return with_shadow(canvas)


def _mine(step: int) -> Canvas:
    canvas = Canvas(72, 76).paste(peak(seed=8, width=72, height=76, rock=_ROCK))
    mouth = canvas.ellipse(36, 70, 15, 27) & (canvas.y < 73)
    canvas.paint(grow(mouth, 2) & (canvas.y < 73), STONE[3])
    canvas.paint(grow(mouth), INK)
    for radius, colour in ((10, EARTH[0]), (7, FIRE[0]), (4, FIRE[2])):
        canvas.paint(mouth & canvas.ellipse(36, 69, radius + step % 2 * 0.6), colour)
    with canvas.outlined(INK) as timber:
        for beam in ((23, 52, 3, 21), (46, 52, 3, 21), (21, 49, 30, 4)):
            timber.bevel(timber.rect(*beam), EARTH[2:5])
    flames = ".o. oyo yzy .C. .C.", "o.. oy. yzo .C. .C.", "..o .yo ozy .C. .C."
    for x, phase in ((15, 0), (54, 1)):
        canvas.paste(sketch(flames[(step + phase) % 3]), x, 57)
    return canvas


def sprites() -> Sprites:
    yield from islands.sprites(_STYLE)
    ice, rose, cap = _crystals(_ICE, 1), _crystals(_ROSE, 0.8), _mushroom(BLUE[1:4])
    backs = peak(1, 58, 68, _ROCK), mesa(9, _STYLE, ice, rose), peak(2, 44, 56, _ROCK), _crystals(_ROSE, 1.7)
    red_cap = _mushroom((FIRE[0], FIRE[1], PINK))
    props = ice, rose, cap, red_cap, _spires(), _spires(), boulder((INK, *STONE[1:4]))
    sights = pool(6, (INK, FIRE[0]), FIRE[1:]), sketch(_CART), pool(2, (INK, FIRE[0]), FIRE[1:])
    tufts, mines = map(sketch, _TUFTS), map(_mine, range(6))
    yield from scenery(back=backs, prop=props, sight=sights, tuft=tufts, landmark=mines)
