"""Quad. A pose places the same few parts, so a new animation is a new row of `ANIMATIONS`."""

from dataclasses import dataclass
from math import cos, radians, sin, tau

from ..toolkit.canvas import Canvas, Sprites, grow, shift, sketch
from ..toolkit.palette import CREAM, EARTH, FIRE, INK, PINK, WHITE

HEAD = """
    .cwwwwwwwww. cwwwwwwwwwww cwwwwwwwwwww cwwwwwwwwwww cwwwwwwwwwww
    ccwwwwwwwwww Fcwwwwwwwwww FFccccwwwwcc
"""
FACES = {
    "open": "......... .kw...kw. .kk...kk. .kk...kk. pp..q...p",
    "blink": "......... ......... ......... .kk...kk. pp..q...p",
    "up": ".kw...kw. .kk...kk. .kk...kk. pp......p ...qq....",
    "down": "......... ......... .kw...kw. .kk...kk. pkk...kkp ....q....",
    "hurt": "......... k.......k .kk...kk. k.......k ...qqq... ...qpq...",
    "keen": "kk.....kk ..k...k.. .kk...kk. .kk...kk. p...qq..p",
    "glad": "......... .k.....k. k.k...k.k ......... pp.qqq.pp ...qpq...",
    "away": ".",
}
SCARF = "rrrooooorrr. qqrrrrrrrrq."
TORSO = "Fccwwwqr FFccwwcq .FFcccc."
BACK = "...qq... ..qooq.. ..qrrq.. FcrFFrcF FcFwwFcF ..FwwF.."
TAILS = {
    "rest": ((6, 17.5, 1.2), (4, 19, 1.1), (3.5, 20.5, 0.9)),
    "stir": ((6, 17.5, 1.2), (4, 18.5, 1.1), (2.5, 20, 0.9)),
    "high": ((6, 17.5, 1.2), (3.5, 17.5, 1.1), (1.8, 15.5, 0.9)),
    "level": ((6, 17.5, 1.2), (3.5, 16.5, 1.1), (1.8, 17.5, 0.9)),
    "low": ((6, 17.5, 1.2), (3.5, 18, 1.1), (1.8, 18.5, 0.9)),
    "aloft": ((6, 17.5, 1.2), (3, 16, 1.1), (2.5, 13, 0.9)),
    "streak": ((6, 17.5, 1.2), (3, 17.5, 1.1), (1, 17.5, 0.8)),
    "tucked": (),
}


@dataclass(frozen=True)
class Pose:
    face: str = "open"
    bob: int = 0  # head and body move down by this much
    lean: int = 0  # the head moves forward by this much
    ears: tuple[int, int] = (-8, 6)  # back and front, in degrees forward of upright
    curl: int = 0  # further degrees at the ears' tips
    feet: tuple[tuple[int, int], tuple[int, int]] = ((7, 21), (13, 21))
    tail: str = "rest"
    paws: tuple[tuple[int, int], ...] = ()  # front paws show only when they reach for something


ANIMATIONS = {
    "idle": (
        Pose(),
        Pose(ears=(-12, 6), tail="stir"),
        Pose(bob=1, ears=(-14, 10), curl=12, tail="stir"),
        Pose(bob=1, ears=(-8, 10), curl=6),
    ),
    "run": (
        Pose("open", 0, 1, (-38, -16), -10, ((5, 20), (15, 21)), "level"),
        Pose("open", 1, 1, (-30, -10), 0, ((7, 20), (12, 21)), "high"),
        Pose("open", -1, 1, (-52, -24), -15, ((11, 19), (8, 21)), "low"),
        Pose("open", -1, 1, (-44, -20), -10, ((15, 20), (5, 20)), "level"),
        Pose("open", 1, 1, (-28, -12), 0, ((13, 21), (7, 20)), "high"),
        Pose("open", 0, 1, (-50, -22), -15, ((8, 21), (12, 19)), "low"),
    ),
    "rise": (
        Pose("up", -1, 0, (-55, -24), -25, ((7, 21), (13, 19)), "rest"),
        Pose("up", -1, 0, (-62, -28), -30, ((7, 21), (13, 19)), "stir"),
    ),
    "fall": (
        Pose("down", 0, 0, (-22, 20), -10, ((6, 20), (14, 21)), "aloft"),
        Pose("down", 0, 0, (-30, 28), 10, ((6, 21), (14, 20)), "high"),
    ),
    "slide": (
        Pose("down", 0, -1, (-26, -6), -12, ((9, 21), (14, 20)), "aloft", ((15, 16),)),
        Pose("down", 0, -1, (-18, 0), 14, ((9, 21), (14, 21)), "high", ((15, 16),)),
    ),
    "dash": (
        Pose("keen", 1, 3, (-84, -58), -20, ((4, 21), (8, 21)), "streak", ((20, 19),)),
        Pose("keen", 1, 3, (-76, -64), -8, ((5, 20), (9, 21)), "level", ((20, 19),)),
    ),
    "climb": (
        Pose("away", 0, 0, (-14, 2), -8, ((8, 21), (13, 19)), "tucked", ((3, 11), (19, 16))),
        Pose("away", -1, 0, (-8, 8), 0, ((8, 20), (13, 20)), "tucked", ((3, 13), (19, 14))),
        Pose("away", 0, 0, (-2, 14), 8, ((8, 19), (13, 21)), "tucked", ((3, 16), (19, 11))),
        Pose("away", -1, 0, (-8, 8), 0, ((8, 20), (13, 20)), "tucked", ((3, 14), (19, 13))),
    ),
    "swim": (
        Pose("keen", 1, 3, (-80, -56), -15, ((3, 19), (6, 21)), "streak", ((20, 17),)),
        Pose("open", 1, 3, (-72, -50), 12, ((4, 21), (6, 18)), "level", ((18, 20),)),
        Pose("open", 1, 2, (-60, -38), 22, ((6, 19), (9, 21)), "high", ((14, 20),)),
        Pose("open", 1, 2, (-68, -46), 0, ((6, 21), (8, 19)), "low", ((18, 18),)),
    ),
    "float": (
        Pose("open", 0, 0, (-22, 16), -18, ((7, 21), (13, 20)), "level", ((3, 17), (19, 18))),
        Pose("open", 1, 0, (-16, 22), 18, ((7, 20), (13, 21)), "high", ((3, 19), (19, 17))),
    ),
    "soar": (
        Pose("glad", 0, 0, (-58, 58), 30, ((6, 21), (14, 20)), "aloft", ((2, 14), (20, 14))),
        Pose("glad", 0, 0, (-44, 44), -12, ((6, 20), (14, 21)), "high", ((2, 13), (20, 13))),
    ),
    "brace": (
        Pose("blink", 2, 1, (-70, -48), -20, ((4, 21), (14, 21)), "streak"),
        Pose("blink", 2, 1, (-60, -56), 10, ((4, 21), (14, 21)), "level"),
    ),
    "cheer": (
        Pose("glad", 1, 0, (-24, 24), 20, tail="stir", paws=((3, 15), (19, 15))),
        Pose("glad", -1, 0, (-12, 12), 0, ((6, 20), (15, 20)), "low", ((3, 10), (19, 10))),
    ),
}


def _ear(x: float, y: float, angle: int, curl: int) -> Canvas:
    canvas = Canvas(24, 24)
    mx, my = x + 4 * sin(radians(angle)), y - 4 * cos(radians(angle))
    tx, ty = mx + 2.6 * sin(radians(angle + curl)), my - 2.6 * cos(radians(angle + curl))
    canvas.paint(canvas.limb(((x, y, 1.2), (mx, my, 1.8), (tx, ty, 1.3))), WHITE)
    canvas.paint(canvas.limb(((x, y, 0.5), (mx, my, 0.65), ((mx + tx) / 2, (my + ty) / 2, 0.5))), PINK)
    return canvas


def draw(pose: Pose) -> Canvas:
    canvas, x, y = Canvas(24, 24), 6 + pose.lean, 9 + pose.bob
    tail = canvas.limb([(tx + pose.lean / 2, ty + pose.bob, r) for tx, ty, r in TAILS[pose.tail]])
    canvas.bevel(tail, (FIRE[1], FIRE[1], FIRE[2]))
    back = _ear(x + 3.5, y + 0.5, pose.ears[0], pose.curl)
    back.paint(back.where(WHITE), CREAM)
    front = _ear(x + 8.5, y + 0.5, pose.ears[1], pose.curl)
    if pose.face == "away":
        for ear in (back, front):
            ear.paint(ear.solid, WHITE)
            ear.paint(ear.solid & ~shift(ear.solid, 1, 0), CREAM)
    # The front ear has an outline of its own so that swept-back ears stay two.
    canvas.paste(back).paint(grow(front.solid) & back.solid, INK)
    canvas.paste(front)
    canvas.paste(sketch(".FF FFF"), *pose.feet[0])
    canvas.paste(sketch(TORSO), 8, min(y + 10, 19))
    canvas.paste(sketch("ww. cww"), *pose.feet[1])
    canvas.paste(sketch(HEAD), x, y).paste(sketch(FACES[pose.face]), x + 3, y + 1)
    canvas.paste(sketch(SCARF), x + 1, y + 8)
    if pose.face == "away":
        canvas.paste(sketch(BACK), x + 2, y + 7)
    for px, py in pose.paws:
        canvas.paint(
            canvas.limb(((px + 1, py + 1, 1.2), (min(max(px + 1, x + 1), x + 11), y + 8, 0.9))), CREAM
        )
        canvas.paste(sketch("ww cw"), px, py)
    return canvas.outline(INK)


def _burst(step: int) -> Canvas:
    """A puff of fur that flies apart, with scraps of scarf in it."""
    canvas = Canvas(24, 24)
    reach, size = ((4.5, 3.2), (7.5, 2.3), (9, 1.6))[step]
    for i in range(8):
        puff = canvas.ellipse(
            12 + reach * cos(i * tau / 8), 12 + reach * sin(i * tau / 8), size - i % 2 * 0.4
        )
        canvas.bevel(puff, FIRE[1:4] if i % 2 and step else (EARTH[5], WHITE, WHITE))
    if step == 0:
        canvas.paint(canvas.ellipse(12, 12, 3), FIRE[4])
    return canvas.outline(INK)


def sprites() -> Sprites:
    for name, poses in ANIMATIONS.items():
        for frame, pose in enumerate(poses):
            yield f"hero/{name}_{frame}", draw(pose)
    yield "hero/death_0", draw(Pose("hurt", -1, 0, (-35, 35), 0, ((5, 20), (16, 20)), "aloft"))
    yield "hero/death_1", draw(Pose("hurt", 2, 0, (-65, 65), 0, ((6, 21), (15, 21)), "high"))
    for step in range(3):
        yield f"hero/death_{step + 2}", _burst(step)
