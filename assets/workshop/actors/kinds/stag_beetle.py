"""The stag beetle, an old giant with moss on his shell, is a jointed figure. His attacks are drawn here too."""

from math import cos, sin, tau
from typing import NamedTuple

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import Mask, grow, shift, shrink
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, LEAF, PINK, STONE, VIOLET, WHITE, Ramp, mix
from ...toolkit.sheets import numbered
from ..transform import Transform

SIDE = 160
FLOOR = SIDE // 2 + 24
SHELL = (
    mix(VIOLET[0], INK, 0.55),
    mix(VIOLET[0], BLUE[0], 0.5),
    mix(BLUE[0], BLUE[1], 0.5),
    BLUE[2],
    BLUE[4],
)
JAW = (mix(FIRE[0], INK, 0.4), FIRE[0], FIRE[1], FIRE[2], FIRE[4])
BELLY = (EARTH[3], FIRE[2], FIRE[3], FIRE[4], WHITE)
LEG = (STONE[0], STONE[1], STONE[3])
TOADSTOOL = "..rrr.. .rwrrr. rrrrwrq .qqqqq. ...c... ...F..."


class BeetlePose(NamedTuple):
    """A pose places the stag beetle's parts for one frame. Angles are in degrees, clockwise."""

    tilt: float = 0
    sink: float = 0  # how far the body sinks toward the feet
    nod: float = -8
    gape: float = 14
    eye: str = "glare"
    legs: str = "stand"
    step: float = 0  # how far the legs are through their cycle, from 0 to 1
    wings: float | None = None  # the wings' angle above his back; None is folded away
    is_spent: bool = False  # his soft back shows
    has_flag: bool = False


def _draw_glossy(canvas: Canvas, mask: Mask, ramp: Ramp, depth: int) -> None:
    """Draw a rounded, polished part over the others, with a dark line where it covers them."""
    canvas.paint(grow(mask) & canvas.solid, INK)
    canvas.paint(mask, ramp[0])
    canvas.paint(mask & shift(mask, -1, -max(depth // 2, 1)), ramp[1])
    lit = mask & shift(mask, -depth // 2, -depth - 1)
    if depth > 4:
        canvas.paint(mask & shift(lit, 1, 2) & canvas.checker, ramp[2])
    canvas.paint(lit, ramp[2])
    canvas.paint(lit & ~shift(mask, 1, max(depth // 3, 1)), ramp[3])


def _draw_leg(canvas: Canvas, body: Transform, pose: BeetlePose, number: int, far: bool) -> None:
    along = ((-21, -3, 15) if far else (-26, -8, 10))[number]
    splay = number - 1
    hip = body.at(along, 9)
    # Each leg is half a cycle from the next, and from the one opposite.
    turn = tau * (pose.step + (number + 1 if far else number) / 2)
    knee = body.at(along + splay * 8 - 3, 13)
    foot = hip[0] + splay * 12 - 1, FLOOR - 2.0
    if pose.legs == "run" or (pose.legs == "paw" and number == 0 and not far):
        foot = foot[0] + 9 * cos(turn), foot[1] - max(-6 * sin(turn), 0)
        knee = knee[0] + 4 * cos(turn), knee[1]
    elif pose.legs == "brace":
        foot, knee = (hip[0] + 15, foot[1]), body.at(along + 8, 14)
    elif pose.legs == "tuck":
        knee, foot = body.at(along - 5, 16), body.at(along - 15, 19 + sin(turn))
    elif pose.legs == "kick" or (pose.legs == "rear" and number):
        knee = body.at(along + splay * 7 - 3 + 2 * sin(turn), 19)
        foot = body.at(along + splay * 8 + 3 + 5 * sin(turn), 27 + 2 * cos(turn))
    limb = canvas.limb([(*hip, 3), (*knee, 2.6), (*foot, 1.3)]) | canvas.ellipse(*knee, 3.1)
    limb |= canvas.limb([(*foot, 1.4), (foot[0] + 4, foot[1] + 0.5, 1)])
    canvas.paint(grow(limb) & canvas.solid, INK)
    canvas.bevel(limb, (INK, STONE[0], STONE[1]) if far else LEG)


def _draw_jaw(canvas: Canvas, root: Transform, side: int) -> None:
    """Draw the upper jaw if `side` is -1, or the lower if it is 1."""
    curve = ((0, 0, 4.2), (9, 5, 3.8), (19, 8, 3.3), (28, 6, 2.6), (35, 0, 1))
    mask = root.limb(canvas, *((x, y * side, radius) for x, y, radius in curve))
    for x, y, reach in ((12, 5, 5), (21, 7, 8)):
        mask |= root.limb(canvas, (x, y * side, 2.4), (x + 2, (y - reach) * side, 0.8))
    mask |= root.limb(canvas, (27, 6 * side, 2), (36, 9 * side, 0.8))
    _draw_glossy(canvas, mask, JAW, 2)
    canvas.paint(mask & ~canvas.ellipse(root.x, root.y, 30), FIRE[3])
    canvas.paint(mask & ~canvas.ellipse(root.x, root.y, 33), CREAM)


def _draw_eye(canvas: Canvas, head: Transform, look: str) -> None:
    eye = head.child(4, -2, 0)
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
        middle = (left + right) / 2
        brow = eye.limb(canvas, (-6, left - 1.5, 1.8), (0, middle - 1.3, 1.6), (6, right - 0.5, 0.9))
        canvas.paint(grow(brow) & ball, INK)
        canvas.bevel(brow, (STONE[3], STONE[4], WHITE))


def _draw_wing(canvas: Canvas, root: Transform, haze: float) -> None:
    film = root.limb(canvas, (0, 0, 2), (-22, 0, 7), (-42, 0, 8), (-52, 1, 4))
    canvas.paint(film, mix(BLUE[4], BLUE[2], haze))
    for spread in (-5, 0, 5):
        canvas.paint(root.line(canvas, (0, 0), (-28, spread * 0.8), (-50, spread)) & film, BLUE[2])
    canvas.paint(film & ~shrink(film), WHITE)


def _draw_wing_case(canvas: Canvas, hinge: Transform) -> None:
    """Draw the hard cover of his wings. `hinge` is where it joins his shoulders."""
    dome = hinge.limb(canvas, (-12, 8, 16), (-25, 9, 17), (-35, 14, 11))
    dome &= hinge.polygon(canvas, (2, -20), (-60, -20), (-60, 20), (-20, 19), (1, 16))
    _draw_glossy(canvas, dome, SHELL, 9)
    for drop, colour in ((5, SHELL[1]), (12, SHELL[0])):
        groove = hinge.line(canvas, (-2, drop - 2), (-16, drop - 4), (-31, drop - 1), (-43, drop + 8))
        canvas.paint(groove & shrink(dome), colour)
    canvas.paint(hinge.limb(canvas, (-36, 2, 0.8), (-31, -2, 1.5), (-26, -3, 1)), SHELL[4])
    canvas.paint(hinge.line(canvas, (-13, 6), (-18, 14)) | hinge.line(canvas, (-10, 7), (-14, 13)), SHELL[3])
    moss = hinge.limb(canvas, (-20, -7, 2.4), (-12, -6, 3.4), (-5, -4, 2.4))
    moss |= hinge.limb(canvas, (-14, -5, 2), (-14, 0, 1.2)) | hinge.limb(canvas, (-8, -4, 2), (-8, -1, 1))
    canvas.bevel(moss, (LEAF[1], LEAF[2], LEAF[4]))


def _draw_abdomen(canvas: Canvas, body: Transform, is_soft: bool) -> None:
    plump = 2 if is_soft else 0
    belly = body.limb(canvas, (-34, 3, 8 + plump), (-20, 2, 12 + plump), (4, 3, 10))
    _draw_glossy(canvas, belly, BELLY if is_soft else (EARTH[1], *BELLY[:3]), 5)
    for along in range(-35, 4, 7):
        ring = body.line(canvas, (along + 1, -16), (along - 1, 2), (along + 1, 18))
        canvas.paint(ring & belly, BELLY[1] if is_soft else BELLY[0])


def _posed(pose: BeetlePose) -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    body = Transform(SIDE / 2 - (10 if pose.tilt < 135 else -8), SIDE / 2 + pose.sink, pose.tilt)
    head = body.child(21, -1, pose.nod)
    is_upturned = abs(pose.tilt - 180) < 30
    for number in range(3):
        _draw_leg(canvas, body, pose, number, far=True)
    if pose.wings is not None:
        _draw_wing(canvas, body.child(0, -10, pose.wings + 16), 0.4)
    _draw_abdomen(canvas, body.child(0, 4 if is_upturned else 0, 0), is_upturned or pose.is_spent)
    if pose.wings is None:
        _draw_wing_case(canvas, body.child(0, -11, 0))
    else:
        _draw_wing_case(canvas, body.child(12, -12, 104 if pose.is_spent else 38))
        _draw_wing(canvas, body.child(0, -4 if pose.is_spent else -8, pose.wings), 0)
    _draw_glossy(canvas, body.limb(canvas, (7, -6, 10), (9, 1, 10), (12, -4, 10)), SHELL, 6)
    canvas.paint(body.limb(canvas, (4, -11, 1), (8, -13, 1)), SHELL[4])
    feeler = head.limb(canvas, (2, -8, 1), (1, -19, 0.8), (9, -23, 0.8), (12, -22, 2))
    canvas.bevel(feeler, STONE[1:4])
    _draw_jaw(canvas, head.child(9, -4, -pose.gape), -1)
    _draw_jaw(canvas, head.child(9, 4, pose.gape * 0.3 - 6), 1)
    _draw_glossy(canvas, head.limb(canvas, (1, -1, 9.5), (6, 0, 9.5)), SHELL, 4)
    _draw_eye(canvas, head, pose.eye)
    for number in range(3):
        _draw_leg(canvas, body, pose, number, far=False)
    if pose.wings is None and abs(pose.tilt) < 40:
        x, y = body.at(-13, -20)
        canvas.paste(sketch(TOADSTOOL), round(x) - 3, round(y) - 5)
    if pose.has_flag:
        x, y = body.at(-8, 27)
        wave = 2 * sin(tau * pose.step)
        canvas.paint(canvas.limb([(x, y, 1), (x + wave, y - 26, 1)]), EARTH[3])
        free_edge = (x + 18, y - 24 - wave), (x + 17, y - 13 - wave)
        cloth = canvas.polygon((x + wave, y - 26), *free_edge, (x + 1, y - 15))
        canvas.bevel(cloth, (STONE[4], WHITE, WHITE), 2)
    canvas.outline(INK)
    return canvas.mirrored() if pose.tilt > 135 else canvas


def _cycle(
    pose: BeetlePose, frames: int, sink: float = 0, gape: float = 0, tilt: float = 0
) -> list[BeetlePose]:
    """Return a loop in which the legs go round once, while `sink`, `gape` and `tilt` sway by the given amounts."""
    sways = [sin(tau * frame / frames + 0.8) for frame in range(frames)]
    return [
        pose._replace(
            step=frame / frames,
            sink=pose.sink + round(sink * sway),
            gape=pose.gape + gape * sway,
            tilt=pose.tilt + tilt * sway,
        )
        for frame, sway in enumerate(sways)
    ]


FLY = BeetlePose(tilt=-10, legs="tuck", nod=4)
SPENT = BeetlePose(tilt=4, legs="kick", nod=22, gape=26, eye="weary", is_spent=True)
UPTURNED = BeetlePose(tilt=180, sink=4, legs="kick", nod=14, gape=6, eye="dazed")
FRAMES: dict[str, list[BeetlePose]] = {
    "sleep": _cycle(BeetlePose(sink=7, nod=-4, gape=2, eye="shut"), 2, sink=1),
    "stand": _cycle(BeetlePose(), 4, sink=1, gape=6),
    "roar": _cycle(
        BeetlePose(tilt=-24, sink=-6, nod=-16, gape=42, eye="rage", legs="rear"), 3, gape=7, tilt=1.5
    ),
    "paw": _cycle(BeetlePose(tilt=6, sink=1, nod=-10, gape=28, eye="rage", legs="paw"), 4, sink=1, gape=4),
    "run": _cycle(BeetlePose(tilt=3, nod=-4, gape=20, eye="rage", legs="run"), 4, sink=1.5, gape=10),
    "skid": [BeetlePose(tilt=-10, sink=2, nod=-12, gape=30, eye="wide", legs="brace")],
    "crouch": _cycle(BeetlePose(tilt=-5, sink=7, nod=-20, gape=8, eye="rage"), 2, sink=1),
    "leap": [
        BeetlePose(tilt=-22, nod=-4, gape=36, eye="rage", legs="tuck"),
        BeetlePose(tilt=12, nod=4, gape=40, eye="rage", legs="kick"),
    ],
    "spin": [BeetlePose(tilt=tilt, nod=0, gape=40, eye="wide", legs="kick") for tilt in (-45, -90, -135)],
    "stunned": _cycle(UPTURNED, 4, gape=5, tilt=3),
    "hurt": [UPTURNED._replace(eye="wide", gape=40, nod=34)],
    "fly": [FLY._replace(wings=angle) for angle in (26, 6, -12)],
    "swoop": [BeetlePose(tilt=2, nod=0, gape=gape, eye="rage", legs="tuck") for gape in (34, 10)],
    "spent": [SPENT._replace(wings=-angle, step=angle / 60, gape=angle) for angle in (14, 28, 40)],
    "beaten": _cycle(UPTURNED._replace(has_flag=True), 4),
}


def _burr(frame: int) -> Canvas:
    """Return a chestnut in its spiny husk."""
    canvas = Canvas(20, 20)
    for spine in range(10):
        angle = tau * (spine + frame / 2) / 10
        canvas.paint(canvas.limb([(10, 10, 3), (10 + 8.4 * cos(angle), 10 + 8.4 * sin(angle), 0.6)]), CREAM)
    canvas.bevel(canvas.ellipse(10, 10, 5.4), (FIRE[0], FIRE[1], PINK), 2)
    return canvas.outline(INK)


def _tremor(frame: int) -> Canvas:
    """Return the shards of ground that a tremor throws up as it runs to the right."""
    canvas = Canvas(28, 22)
    for x, height in ((5, 7), (11, 12), (19, 18)):
        top = 21 - height + (frame + x) % 3
        shard = canvas.polygon((x - 4, 21), (x + 3, top), (x + 5, 21))
        canvas.paint(grow(shard) & canvas.solid, INK)
        canvas.bevel(shard, (FIRE[2], CREAM, WHITE), 2)
    canvas.paint(canvas.rect(4 + frame * 3, 7 - frame * 2, 2, 2), EARTH[5])
    return canvas.outline(INK)


def _landing_mark() -> Canvas:
    canvas = Canvas(84, 12)
    ring = canvas.ellipse(42, 6, 40, 4.6) & ~canvas.ellipse(42, 6, 35, 2.4)
    canvas.paint(ring, WHITE)
    canvas.paint(ring & (np.abs(canvas.x - 41.5) // 6 % 2 == 0), FIRE[1])
    return canvas.outline(INK)


def _chevron() -> Canvas:
    """Return a chevron nearly as tall as he is, so that a row of them shows all that a swoop will hit."""
    canvas = Canvas(16, 30)
    shape = canvas.polygon((1, 1), (6, 1), (15, 15), (6, 29), (1, 29), (9, 15))
    canvas.bevel(shape, (FIRE[0], FIRE[1], WHITE))
    return canvas.outline(INK)


def sprites() -> Sprites:
    for name, poses in FRAMES.items():
        yield from numbered(f"stag_{name}", map(_posed, poses))
    yield "stag_beetle", _posed(BeetlePose()).crop(18, FLOOR - 64, 128, 64)
    yield from numbered("stag_burr", map(_burr, range(2)))
    yield from numbered("stag_tremor", map(_tremor, range(3)))
    yield "stag_mark", _landing_mark()
    yield "stag_chevron", _chevron()
    yield "stag_snore", Canvas(8, 8).paste(sketch("wwwww ...w. ..w.. .w... wwwww"), 1, 1).outline(INK)
