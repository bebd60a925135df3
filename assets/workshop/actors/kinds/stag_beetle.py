"""The stag beetle: an old giant with moss on his shell, drawn as a jointed puppet. And what he throws."""

from math import cos, sin, tau
from typing import NamedTuple

import numpy as np

from ...toolkit.canvas import Canvas, Mask, Sprites, grow, shift, shrink, sketch
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, LEAF, PINK, STONE, VIOLET, WHITE, Ramp, mix
from .magpie import Axes

SIDE = 160
FLOOR = SIDE // 2 + 24
SHELL = (
    mix(VIOLET[0], INK, 0.55),
    mix(VIOLET[0], BLUE[0], 0.5),
    mix(BLUE[0], BLUE[1], 0.5),
    BLUE[2],
    BLUE[4],
)
ANTLER = (mix(FIRE[0], INK, 0.4), FIRE[0], FIRE[1], FIRE[2], FIRE[4])
BELLY = (EARTH[3], FIRE[2], FIRE[3], FIRE[4], WHITE)
LEG = (STONE[0], STONE[1], STONE[3])
TOADSTOOL = "..rrr.. .rwrrr. rrrrwrq .qqqqq. ...c... ...F..."


class Stance(NamedTuple):
    """Angles are in degrees, clockwise."""

    tilt: float = 0
    sink: float = 0  # of the body toward its feet
    nod: float = -8
    gape: float = 14
    eye: str = "glare"
    legs: str = "stand"
    step: float = 0  # how far through their round the legs are, from 0 to 1
    wings: float | None = None  # their angle above his back; None is folded away
    is_spent: bool = False  # his soft back shows
    has_flag: bool = False


def _gloss(canvas: Canvas, mask: Mask, ramp: Ramp, depth: int) -> None:
    """A rounded, polished part over the others, with a dark line round it."""
    canvas.paint(grow(mask) & canvas.solid, INK)
    canvas.paint(mask, ramp[0])
    canvas.paint(mask & shift(mask, -1, -max(depth // 2, 1)), ramp[1])
    lit = mask & shift(mask, -depth // 2, -depth - 1)
    canvas.paint(mask & shift(lit, 1, 2) & ((canvas.x + canvas.y) % 2 == 0) & (depth > 4), ramp[2])
    canvas.paint(lit, ramp[2])
    canvas.paint(lit & ~shift(mask, 1, max(depth // 3, 1)), ramp[3])


def _leg(canvas: Canvas, body: Axes, stance: Stance, number: int, far: bool) -> None:
    along, splay = (-26, -8, 10)[number] + 5 * far, number - 1
    hip, turn = body.at(along, 9), tau * (stance.step + (number + far) / 2)
    knee = body.at(along + splay * 8 - 3, 13)
    foot = hip[0] + splay * 12 - 1, FLOOR - 2.0
    if stance.legs == "run" or (stance.legs == "paw" and number == 0 and not far):
        foot = foot[0] + 9 * cos(turn), foot[1] - max(-6 * sin(turn), 0)
        knee = knee[0] + 4 * cos(turn), knee[1]
    elif stance.legs == "brace":
        foot, knee = (hip[0] + 15, foot[1]), body.at(along + 8, 14)
    elif stance.legs == "tuck":
        knee, foot = body.at(along - 5, 16), body.at(along - 15, 19 + sin(turn))
    elif stance.legs == "kick" or (stance.legs == "rear" and number):
        knee = body.at(along + splay * 7 - 3 + 2 * sin(turn), 19)
        foot = body.at(along + splay * 8 + 3 + 5 * sin(turn), 27 + 2 * cos(turn))
    limb = canvas.limb([(*hip, 3), (*knee, 2.6), (*foot, 1.3)]) | canvas.ellipse(*knee, 3.1)
    limb |= canvas.limb([(*foot, 1.4), (foot[0] + 4, foot[1] + 0.5, 1)])
    canvas.paint(grow(limb) & canvas.solid, INK)
    canvas.bevel(limb, (INK, STONE[0], STONE[1]) if far else LEG)


def _antler(canvas: Canvas, root: Axes, side: int) -> None:
    """One jaw: `side` is -1 for the upper and 1 for the lower."""
    curve = ((0, 0, 4.2), (9, 5, 3.8), (19, 8, 3.3), (28, 6, 2.6), (35, 0, 1))
    mask = root.limb(canvas, *((x, y * side, radius) for x, y, radius in curve))
    for x, y, reach in ((12, 5, 5), (21, 7, 8)):
        mask |= root.limb(canvas, (x, y * side, 2.4), (x + 2, (y - reach) * side, 0.8))
    mask |= root.limb(canvas, (27, 6 * side, 2), (36, 9 * side, 0.8))
    _gloss(canvas, mask, ANTLER, 2)
    canvas.paint(mask & ~canvas.ellipse(root.x, root.y, 30), FIRE[3])
    canvas.paint(mask & ~canvas.ellipse(root.x, root.y, 33), CREAM)


def _eye(canvas: Canvas, head: Axes, look: str) -> None:
    eye = head.turned(4, -2, 0)
    if look == "shut":
        canvas.paint(eye.limb(canvas, (-4, 0, 0.9), (0, 2, 0.9), (4, 0, 0.9)), BLUE[4])
        return
    ball = canvas.ellipse(eye.x, eye.y, 5.6 if look == "wide" else 5)
    canvas.paint(grow(ball), INK)
    canvas.paint(ball, FIRE[4] if look == "rage" else WHITE)
    if look == "dazed":
        canvas.paint(eye.line(canvas, (-3, -3), (2, 2)) | eye.line(canvas, (-3, 2), (2, -3)), INK)
    elif look == "wide":
        canvas.paint(canvas.ellipse(eye.x, eye.y, 1.4), INK)
    else:
        canvas.paint(canvas.ellipse(*eye.at(1.6, 1), 2.6), FIRE[1])
        canvas.paint(canvas.ellipse(*eye.at(1.9, 1), 1.4), INK)
        left, right = {"glare": (-5, -1), "rage": (-6, 0), "weary": (1, -1)}[look]
        canvas.paint(eye.polygon(canvas, (-6, -7), (6, -7), (6, right), (-6, left)) & grow(ball), SHELL[1])
        brow = eye.limb(
            canvas, (-6, left - 1.5, 1.8), (0, (left + right) / 2 - 1.3, 1.6), (6, right - 0.5, 0.9)
        )
        canvas.paint(grow(brow) & ball, INK)
        canvas.bevel(brow, (STONE[3], STONE[4], WHITE))


def _wing(canvas: Canvas, root: Axes, haze: float) -> None:
    film = root.limb(canvas, (0, 0, 2), (-22, 0, 7), (-42, 0, 8), (-52, 1, 4))
    canvas.paint(film, mix(BLUE[4], BLUE[2], haze))
    for spread in (-5, 0, 5):
        canvas.paint(root.line(canvas, (0, 0), (-28, spread * 0.8), (-50, spread)) & film, BLUE[2])
    canvas.paint(film & ~shrink(film), WHITE)


def _case(canvas: Canvas, hinge: Axes) -> None:
    """The hard cover of his wings, from where it joins his shoulders."""
    dome = hinge.limb(canvas, (-12, 8, 16), (-25, 9, 17), (-35, 14, 11))
    dome &= hinge.polygon(canvas, (2, -20), (-60, -20), (-60, 20), (-20, 19), (1, 16))
    _gloss(canvas, dome, SHELL, 9)
    for drop in (5, 12):
        groove = hinge.line(canvas, (-2, drop - 2), (-16, drop - 4), (-31, drop - 1), (-43, drop + 8))
        canvas.paint(groove & shrink(dome), SHELL[drop < 10])
    canvas.paint(hinge.limb(canvas, (-36, 2, 0.8), (-31, -2, 1.5), (-26, -3, 1)), SHELL[4])
    canvas.paint(hinge.line(canvas, (-13, 6), (-18, 14)) | hinge.line(canvas, (-10, 7), (-14, 13)), SHELL[3])
    moss = hinge.limb(canvas, (-20, -7, 2.4), (-12, -6, 3.4), (-5, -4, 2.4))
    moss |= hinge.limb(canvas, (-14, -5, 2), (-14, 0, 1.2)) | hinge.limb(canvas, (-8, -4, 2), (-8, -1, 1))
    canvas.bevel(moss, (LEAF[1], LEAF[2], LEAF[4]))


def _abdomen(canvas: Canvas, body: Axes, is_soft: bool) -> None:
    plump = 2 * is_soft
    belly = body.limb(canvas, (-34, 3, 8 + plump), (-20, 2, 12 + plump), (4, 3, 10))
    _gloss(canvas, belly, BELLY if is_soft else (EARTH[1], *BELLY[:3]), 5)
    for along in range(-35, 4, 7):
        ring = body.line(canvas, (along + 1, -16), (along - 1, 2), (along + 1, 18))
        canvas.paint(ring & belly, BELLY[is_soft])


def puppet(stance: Stance) -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    body = Axes(SIDE / 2 - (10 if stance.tilt < 135 else -8), SIDE / 2 + stance.sink, stance.tilt)
    head = body.turned(21, -1, stance.nod)
    is_upturned = abs(stance.tilt - 180) < 30
    for number in range(3):
        _leg(canvas, body, stance, number, far=True)
    if stance.wings is not None:
        _wing(canvas, body.turned(0, -10, stance.wings + 16), 0.4)
    _abdomen(canvas, body.turned(0, 4 * is_upturned, 0), is_upturned or stance.is_spent)
    if stance.wings is None:
        _case(canvas, body.turned(0, -11, 0))
    else:
        _case(canvas, body.turned(12, -12, 104 if stance.is_spent else 38))
        _wing(canvas, body.turned(0, -4 if stance.is_spent else -8, stance.wings), 0)
    _gloss(canvas, body.limb(canvas, (7, -6, 10), (9, 1, 10), (12, -4, 10)), SHELL, 6)
    canvas.paint(body.limb(canvas, (4, -11, 1), (8, -13, 1)), SHELL[4])
    feeler = head.limb(canvas, (2, -8, 1), (1, -19, 0.8), (9, -23, 0.8), (12, -22, 2))
    canvas.bevel(feeler, STONE[1:4])
    _antler(canvas, head.turned(9, -4, -stance.gape), -1)
    _antler(canvas, head.turned(9, 4, stance.gape * 0.3 - 6), 1)
    _gloss(canvas, head.limb(canvas, (1, -1, 9.5), (6, 0, 9.5)), SHELL, 4)
    _eye(canvas, head, stance.eye)
    for number in range(3):
        _leg(canvas, body, stance, number, far=False)
    if stance.wings is None and abs(stance.tilt) < 40:
        x, y = body.at(-13, -20)
        canvas.paste(sketch(TOADSTOOL), round(x) - 3, round(y) - 5)
    if stance.has_flag:
        x, y = body.at(-8, 27)
        wave = 2 * sin(tau * stance.step)
        canvas.paint(canvas.limb([(x, y, 1), (x + wave, y - 26, 1)]), EARTH[3])
        cloth = canvas.polygon(
            (x + wave, y - 26), (x + 18, y - 24 - wave), (x + 17, y - 13 - wave), (x + 1, y - 15)
        )
        canvas.bevel(cloth, (STONE[4], WHITE, WHITE), 2)
    canvas.outline(INK)
    return canvas.mirrored() if stance.tilt > 135 else canvas


def _round(stance: Stance, frames: int, sink: float = 0, gape: float = 0, tilt: float = 0) -> list[Stance]:
    """A loop, in which the legs go round once and the rest sways by so much."""
    sways = [sin(tau * frame / frames + 0.8) for frame in range(frames)]
    return [
        stance._replace(
            step=frame / frames,
            sink=stance.sink + round(sink * sway),
            gape=stance.gape + gape * sway,
            tilt=stance.tilt + tilt * sway,
        )
        for frame, sway in enumerate(sways)
    ]


FLY = Stance(tilt=-10, legs="tuck", nod=4)
SPENT = Stance(tilt=4, legs="kick", nod=22, gape=26, eye="weary", is_spent=True)
UPTURNED = Stance(tilt=180, sink=4, legs="kick", nod=14, gape=6, eye="dazed")
FRAMES: dict[str, list[Stance]] = {
    "sleep": _round(Stance(sink=7, nod=-4, gape=2, eye="shut"), 2, sink=1),
    "stand": _round(Stance(), 4, sink=1, gape=6),
    "roar": _round(Stance(-24, -6, -16, 42, "rage", "rear"), 3, gape=7, tilt=1.5),
    "paw": _round(Stance(6, 1, -10, 28, "rage", "paw"), 4, sink=1, gape=4),
    "run": _round(Stance(3, 0, -4, 20, "rage", "run"), 4, sink=1.5, gape=10),
    "skid": [Stance(-10, 2, -12, 30, "wide", "brace")],
    "crouch": _round(Stance(-5, 7, -20, 8, "rage"), 2, sink=1),
    "leap": [Stance(-22, 0, -4, 36, "rage", "tuck"), Stance(12, 0, 4, 40, "rage", "kick")],
    "spin": [Stance(tilt, 0, 0, 40, "wide", "kick") for tilt in (-45, -90, -135)],
    "stunned": _round(UPTURNED, 4, gape=5, tilt=3),
    "hurt": [UPTURNED._replace(eye="wide", gape=40, nod=34)],
    "fly": [FLY._replace(wings=angle) for angle in (26, 6, -12)],
    "swoop": [Stance(2, 0, 0, gape, "rage", "tuck") for gape in (34, 10)],
    "spent": [SPENT._replace(wings=-angle, step=angle / 60, gape=angle) for angle in (14, 28, 40)],
    "beaten": _round(UPTURNED._replace(has_flag=True), 4),
}


def _burr(frame: int) -> Canvas:
    """A chestnut in its spiny husk."""
    canvas = Canvas(20, 20)
    for spine in range(10):
        angle = tau * (spine + frame / 2) / 10
        canvas.paint(canvas.limb([(10, 10, 3), (10 + 8.4 * cos(angle), 10 + 8.4 * sin(angle), 0.6)]), CREAM)
    canvas.bevel(canvas.ellipse(10, 10, 5.4), (FIRE[0], FIRE[1], PINK), 2)
    return canvas.outline(INK)


def _tremor(frame: int) -> Canvas:
    """Shards of ground, thrown up as it runs to the right."""
    canvas = Canvas(28, 22)
    for x, height in ((5, 7), (11, 12), (19, 18)):
        top = 21 - height + (frame + x) % 3
        shard = canvas.polygon((x - 4, 21), (x + 3, top), (x + 5, 21))
        canvas.paint(grow(shard) & canvas.solid, INK)
        canvas.bevel(shard, (FIRE[2], CREAM, WHITE), 2)
    canvas.paint(canvas.rect(4 + frame * 3, 7 - frame * 2, 2, 2), EARTH[5])
    return canvas.outline(INK)


def _mark() -> Canvas:
    """Where he will land."""
    canvas = Canvas(84, 12)
    ring = canvas.ellipse(42, 6, 40, 4.6) & ~canvas.ellipse(42, 6, 35, 2.4)
    canvas.paint(ring, WHITE)
    canvas.paint(ring & (np.abs(canvas.x - 41.5) // 6 % 2 == 0), FIRE[1])
    return canvas.outline(INK)


def _chevron() -> Canvas:
    """Nearly as tall as he is, so that a row of them shows all that a swoop will hit."""
    canvas = Canvas(16, 30)
    shape = canvas.polygon((1, 1), (6, 1), (15, 15), (6, 29), (1, 29), (9, 15))
    canvas.bevel(shape, (FIRE[0], FIRE[1], WHITE))
    return canvas.outline(INK)


def sprites() -> Sprites:
    for name, stances in FRAMES.items():
        for frame, stance in enumerate(stances):
            yield f"stag_{name}_{frame}", puppet(stance)
    yield "stag_beetle", puppet(Stance()).crop(18, FLOOR - 64, 128, 64)
    for frame in range(2):
        yield f"stag_burr_{frame}", _burr(frame)
    for frame in range(3):
        yield f"stag_tremor_{frame}", _tremor(frame)
    yield "stag_mark", _mark()
    yield "stag_chevron", _chevron()
    yield "stag_snore", Canvas(8, 8).paste(sketch("wwwww ...w. ..w.. .w... wwwww"), 1, 1).outline(INK)
