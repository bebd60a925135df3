"""The frames of Quad, the hero. Each pose places the same few parts, so an animation is a row of `ANIMATIONS`."""

from dataclasses import dataclass
from functools import partial
from math import cos, radians, sin

from ..toolkit.canvas import Canvas, Sprites, sketch
from ..toolkit.geometry import grow, polar_point, shift
from ..toolkit.palette import CREAM, EARTH, FIRE, INK, PINK, WHITE
from ..toolkit.sheets import numbered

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
    "wistful": "..k...k.. .kw...kw. .kk...kk. pN......p ....q....",
    "startled": "......... .kw...kw. .kk...kk. ......... p..qqq..p ...qqq...",
    "away": ".",
}
SCARF = "rrrooooorrr. qqrrrrrrrrq."
TORSO = "Fccwwwqr FFccwwcq .FFcccc."
BACK = "...qq... ..qooq.. ..qrrq.. FcrFFrcF FcFwwFcF ..FwwF.."
# The loose end of the scarf is a run of (x, y, radius) joints.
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
    glance: int = 0  # the face moves forward on the head by this much
    ears: tuple[int, int] = (-8, 6)  # back and front, in degrees forward of upright
    curl: int = 0  # further degrees at the ears' tips
    feet: tuple[tuple[int, int], tuple[int, int]] = ((7, 21), (13, 21))
    tail: str = "rest"
    paws: tuple[tuple[int, int], ...] = ()  # front paws show only when they reach for something


_climb = partial(Pose, "away", tail="tucked")
_slide = partial(Pose, "down", lean=-1, paws=((15, 16),))
_glad = partial(Pose, "glad")
_teeter = partial(Pose, "startled", lean=2, feet=((5, 19), (10, 21)))
_skid = partial(Pose, "keen", bob=2, lean=3, glance=-1, paws=((19, 20),))
_leaning = partial(Pose, bob=1, lean=3)
ANIMATIONS = {
    "idle": (
        Pose(),
        Pose(ears=(-12, 6), tail="stir"),
        Pose(bob=1, ears=(-14, 10), curl=12, tail="stir"),
        Pose(bob=1, ears=(-8, 10), curl=6),
    ),
    "run": (
        Pose(lean=1, ears=(-38, -16), curl=-10, feet=((5, 20), (15, 21)), tail="level"),
        Pose(bob=1, lean=1, ears=(-30, -10), feet=((7, 20), (12, 21)), tail="high"),
        Pose(bob=-1, lean=1, ears=(-52, -24), curl=-15, feet=((11, 19), (8, 21)), tail="low"),
        Pose(bob=-1, lean=1, ears=(-44, -20), curl=-10, feet=((15, 20), (5, 20)), tail="level"),
        Pose(bob=1, lean=1, ears=(-28, -12), feet=((13, 21), (7, 20)), tail="high"),
        Pose(lean=1, ears=(-50, -22), curl=-15, feet=((8, 21), (12, 19)), tail="low"),
    ),
    "rise": (
        Pose("up", bob=-1, ears=(-55, -24), curl=-25, feet=((7, 21), (13, 19))),
        Pose("up", bob=-1, ears=(-62, -28), curl=-30, feet=((7, 21), (13, 19)), tail="stir"),
    ),
    "fall": (
        Pose("down", ears=(-22, 20), curl=-10, feet=((6, 20), (14, 21)), tail="aloft"),
        Pose("down", ears=(-30, 28), curl=10, feet=((6, 21), (14, 20)), tail="high"),
    ),
    "slide": (
        _slide(ears=(-26, -6), curl=-12, feet=((9, 21), (14, 20)), tail="aloft"),
        _slide(ears=(-18, 0), curl=14, feet=((9, 21), (14, 21)), tail="high"),
    ),
    "dash": (
        _leaning("keen", ears=(-84, -58), curl=-20, feet=((4, 21), (8, 21)), tail="streak", paws=((20, 19),)),
        _leaning("keen", ears=(-76, -64), curl=-8, feet=((5, 20), (9, 21)), tail="level", paws=((20, 19),)),
    ),
    "climb": (
        _climb(ears=(-14, 2), curl=-8, feet=((8, 21), (13, 19)), paws=((3, 11), (19, 16))),
        _climb(bob=-1, ears=(-8, 8), feet=((8, 20), (13, 20)), paws=((3, 13), (19, 14))),
        _climb(ears=(-2, 14), curl=8, feet=((8, 19), (13, 21)), paws=((3, 16), (19, 11))),
        _climb(bob=-1, ears=(-8, 8), feet=((8, 20), (13, 20)), paws=((3, 14), (19, 13))),
    ),
    "swim": (
        _leaning("keen", ears=(-80, -56), curl=-15, feet=((3, 19), (6, 21)), tail="streak", paws=((20, 17),)),
        _leaning(ears=(-72, -50), curl=12, feet=((4, 21), (6, 18)), tail="level", paws=((18, 20),)),
        _leaning(lean=2, ears=(-60, -38), curl=22, feet=((6, 19), (9, 21)), tail="high", paws=((14, 20),)),
        _leaning(lean=2, ears=(-68, -46), feet=((6, 21), (8, 19)), tail="low", paws=((18, 18),)),
    ),
    "float": (
        Pose(ears=(-22, 16), curl=-18, feet=((7, 21), (13, 20)), tail="level", paws=((3, 17), (19, 18))),
        Pose(bob=1, ears=(-16, 22), curl=18, feet=((7, 20), (13, 21)), tail="high", paws=((3, 19), (19, 17))),
    ),
    "soar": (
        _glad(ears=(-58, 58), curl=30, feet=((6, 21), (14, 20)), tail="aloft", paws=((2, 14), (20, 14))),
        _glad(ears=(-44, 44), curl=-12, feet=((6, 20), (14, 21)), tail="high", paws=((2, 13), (20, 13))),
    ),
    "brace": (
        Pose("blink", bob=2, lean=1, ears=(-70, -48), curl=-20, feet=((4, 21), (14, 21)), tail="streak"),
        Pose("blink", bob=2, lean=1, ears=(-60, -56), curl=10, feet=((4, 21), (14, 21)), tail="level"),
    ),
    "skid": (
        _skid(ears=(-10, 14), curl=-35, feet=((2, 21), (6, 21)), tail="aloft"),
        _skid(ears=(-20, 4), curl=-45, feet=((3, 21), (7, 21)), tail="high"),
    ),
    "crouch": (
        Pose("down", bob=3, ears=(-72, 72), curl=20, feet=((3, 21), (18, 21)), tail="high"),
        Pose("down", bob=3, ears=(-76, 64), curl=28, feet=((3, 21), (18, 21)), tail="aloft"),
    ),
    "teeter": (
        _teeter(ears=(-30, 10), curl=-20, tail="high", paws=((3, 12), (21, 18))),
        _teeter(
            lean=3, ears=(-4, 30), curl=15, feet=((5, 18), (10, 21)), tail="aloft", paws=((4, 15), (21, 12))
        ),
        _teeter(lean=3, bob=1, ears=(8, 40), curl=25, tail="aloft", paws=((4, 18), (21, 9))),
        _teeter(lean=1, ears=(-20, 18), feet=((6, 20), (10, 21)), tail="level", paws=((2, 15), (20, 14))),
    ),
    "look": (
        Pose(glance=-1, ears=(-4, 4)),
        Pose(lean=-1, glance=-3, ears=(-24, -4), curl=-10),
        Pose(lean=-1, glance=-3, ears=(-18, 8), curl=10, tail="stir"),
        Pose("blink", glance=-1),
        Pose("up", bob=-1, lean=1, ears=(0, 16)),
        Pose("up", bob=-1, lean=1, ears=(-6, 34), curl=30, tail="stir"),
    ),
    "gaze": (
        Pose("wistful", lean=-1, ears=(-80, -52), curl=-50),
        Pose("wistful", lean=-1, ears=(-86, -58), curl=-55, tail="stir"),
    ),
    "cheer": (
        _glad(bob=1, ears=(-24, 24), curl=20, tail="stir", paws=((3, 15), (19, 15))),
        _glad(bob=-1, ears=(-12, 12), feet=((6, 20), (15, 20)), tail="low", paws=((3, 10), (19, 10))),
    ),
}


def _ear(x: float, y: float, angle: int, curl: int) -> Canvas:
    canvas = Canvas(24, 24)
    middle_x, middle_y = x + 4 * sin(radians(angle)), y - 4 * cos(radians(angle))
    tip_x, tip_y = middle_x + 2.6 * sin(radians(angle + curl)), middle_y - 2.6 * cos(radians(angle + curl))
    lining_end = (middle_x + tip_x) / 2, (middle_y + tip_y) / 2
    canvas.paint(canvas.limb(((x, y, 1.2), (middle_x, middle_y, 1.8), (tip_x, tip_y, 1.3))), WHITE)
    canvas.paint(canvas.limb(((x, y, 0.5), (middle_x, middle_y, 0.65), (*lining_end, 0.5))), PINK)
    return canvas


def _posed(pose: Pose) -> Canvas:
    canvas = Canvas(24, 24)
    x, y = 6 + pose.lean, 9 + pose.bob  # the head's top left
    tail = canvas.limb([(tx + pose.lean / 2, ty + pose.bob, radius) for tx, ty, radius in TAILS[pose.tail]])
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
    canvas.paste(sketch(HEAD), x, y).paste(sketch(FACES[pose.face]), x + 3 + pose.glance, y + 1)
    canvas.paste(sketch(SCARF), x + 1, y + 8)
    if pose.face == "away":
        canvas.paste(sketch(BACK), x + 2, y + 7)
    for px, py in pose.paws:
        shoulder = min(max(px + 1, x + 1), x + 11), y + 8
        canvas.paint(canvas.limb(((px + 1, py + 1, 1.2), (*shoulder, 0.9))), CREAM)
        canvas.paste(sketch("ww cw"), px, py)
    return canvas.outline(INK)


def _burst(step: int) -> Canvas:
    """Return a puff of fur that flies apart, with scraps of scarf in it."""
    canvas = Canvas(24, 24)
    reach, size = ((4.5, 3.2), (7.5, 2.3), (9, 1.6))[step]
    for i in range(8):
        puff = canvas.ellipse(*polar_point(12, 12, reach, i / 8), size - i % 2 * 0.4)
        canvas.bevel(puff, FIRE[1:4] if i % 2 and step else (EARTH[5], WHITE, WHITE))
    if step == 0:
        canvas.paint(canvas.ellipse(12, 12, 3), FIRE[4])
    return canvas.outline(INK)


def sprites() -> Sprites:
    for name, poses in ANIMATIONS.items():
        yield from numbered(f"hero/{name}", map(_posed, poses))
    struck = Pose("hurt", bob=-1, ears=(-35, 35), feet=((5, 20), (16, 20)), tail="aloft")
    squashed = Pose("hurt", bob=2, ears=(-65, 65), feet=((6, 21), (15, 21)), tail="high")
    yield from numbered("hero/death", (_posed(struck), _posed(squashed), *map(_burst, range(3))))
