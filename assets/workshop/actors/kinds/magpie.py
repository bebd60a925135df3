"""The Magpie is one jointed figure, posed for each frame. He faces right, with his body in the picture's middle."""

from collections.abc import Sequence
from math import cos, radians, sin, tau
from typing import NamedTuple

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import Mask, Point, grow, shift
from ...toolkit.palette import BLUE, EARTH, FIRE, INK, LEAF, PINK, STONE, VIOLET, WHITE, Ramp, hazed, mix
from ..transform import Transform

WIDTH, HEIGHT = 160, 144
BLACK = (mix(INK, STONE[0], 0.45), STONE[0], STONE[1])
WHITE_FEATHER = (STONE[3], WHITE, WHITE)
TEAL = (LEAF[0], mix(LEAF[2], BLUE[1], 0.5), mix(LEAF[3], BLUE[3], 0.6))
COBALT = BLUE[:3]
PURPLE = (BLUE[0], *VIOLET)
BRASS = (EARTH[3], FIRE[3], FIRE[4])
MOONLIGHT = mix(BLUE[2], STONE[3], 0.4)  # lights his upper edges, or black would be lost in the night


class MagpiePose(NamedTuple):
    """A pose places the Magpie's parts for one frame. Angles are in degrees, clockwise."""

    tilt: float = 0  # the angle of the body
    head: Point = (23, -11)  # measured from the middle of the picture
    gaze: float = 0  # the angle of the head
    gape: float = 0  # the angle of the open beak
    tail: float = 0  # the tail's angle to the body
    fan: float = 4  # the angle between two tail feathers
    wing: Point | None = None  # how high the wrist and the tip are, from -1 to 1; None is folded
    sweep: float = 0  # how far the wings are swept toward the tail
    feet: Point | None = None  # None is tucked in
    eye: str = "smug"
    crown: float | None = -12  # the crown's lean; None is no crown
    bob: int = 0


def _draw_part(canvas: Canvas, mask: Mask, ramp: Ramp) -> None:
    """Draw a part over the others, with a dark line where it covers them."""
    canvas.paint(grow(mask) & canvas.solid, BLACK[0])
    canvas.bevel(mask, ramp)


def _draw_tail(canvas: Canvas, body: Transform, pose: MagpiePose) -> None:
    for place in (-3, 3, -2, 2, -1, 1, 0):
        quill = body.child(-15, 0, pose.tail + place * pose.fan)
        length = 50 - 7 * abs(place)
        mask = quill.limb(canvas, (0, 0, 3), (-length * 0.8, 0, 3.7), (-length, 0, 2))
        _draw_part(canvas, mask, PURPLE)
        for share, ramp in ((0.88, COBALT), (0.68, TEAL), (0.2, BLACK)):
            band = canvas.ellipse(quill.x, quill.y, length * share)
            dither = canvas.ellipse(quill.x, quill.y, length * share + 2) & canvas.checker
            feather = Canvas(WIDTH, HEIGHT)
            feather.bevel(mask, ramp)
            feather.erase(~(band | dither))
            canvas.paste(feather)


def _draw_open_wing(canvas: Canvas, shoulder: Transform, lift: Point, sweep: float, far: bool) -> None:
    def place(chord: float, span: float) -> Point:
        rise = min(span, 18) * lift[0] + max(span - 18, 0) * lift[1]
        return chord * 1.1 - span * sweep, -rise * 1.15

    def feather(root: Point, angle: float, length: float, width: float, start: float = 0) -> Mask:
        shares = ((start, width * 0.7), ((start + 2) / 3, width), (1, 1.1))
        dx, dy = -sin(radians(angle)) * length, cos(radians(angle)) * length
        joints = [(*place(root[0] + dx * share, root[1] + dy * share), radius) for share, radius in shares]
        return shoulder.limb(canvas, *joints)

    def tone(ramp: Ramp) -> Ramp:
        return hazed(ramp, BLUE[0], 0.5) if far else ramp

    for number in range(5):
        _draw_part(canvas, feather((0, number * 4), 98 - number * 6, 22 + number, 3.6), tone(COBALT))
    for number, length in enumerate((26, 28, 32, 36, 38, 34)):
        angle = 66 - number * 14
        _draw_part(canvas, feather((3, 19), angle, length, 3.6), tone(WHITE_FEATHER))
        canvas.bevel(feather((3, 19), angle, length, 2.2, start=0.86), tone(COBALT))
    for number in range(8):
        root, angle = (2, min(number * 4.5, 19)), 100 - number * 14
        _draw_part(canvas, feather(root, angle, 14, 3.2), tone(TEAL))
    arm = [(*place(0, 0), 5.5), (*place(4, 17), 4.6), (*place(7, 29), 1.5)]
    canvas.bevel(shoulder.limb(canvas, *arm), tone(BLACK))
    if not far:
        canvas.bevel(shoulder.limb(canvas, (3, 0, 3.5), (-4, 0, 4), (-13, 0, 1.2)), WHITE_FEATHER)


def _draw_folded_wing(canvas: Canvas, body: Transform) -> None:
    for number in range(4):
        ramp = WHITE_FEATHER if number == 0 else COBALT
        tip = (-31 + number * 4, 1 - number * 2.2, 1)
        _draw_part(canvas, body.limb(canvas, (2, 2 - number * 2.4, 4), (-12, 3 - number * 3, 3.6), tip), ramp)
    for number in range(3):
        _draw_part(canvas, body.limb(canvas, (5, -1 - number * 2, 3.6), (-10, 3 - number * 4, 2)), TEAL)
    _draw_part(canvas, body.limb(canvas, (6, -7, 4), (-3, -9, 3.6), (-14, -8, 1)), WHITE_FEATHER)


def _draw_leg(canvas: Canvas, hip: Point, foot: Point) -> None:
    x, y = foot
    knee = (hip[0] + x) / 2 - 4, (hip[1] + y) / 2
    canvas.bevel(canvas.limb([(*knee, 1.7), (x, y - 2, 1.4)]), STONE[1:4])
    for toe in (-5, 3, 7):
        canvas.bevel(canvas.limb([(x, y - 3, 1.3), (x + toe, y - 1, 1)]), STONE[1:4])
    canvas.bevel(canvas.limb([(*hip, 5), (*knee, 2.2)]), BLACK)
    canvas.bevel(canvas.ellipse((knee[0] + x) / 2, (knee[1] + y) / 2, 2.8, 1.6), BRASS)  # a stolen ring


def _draw_beak(canvas: Canvas, head: Transform, gape: float) -> None:
    lower, upper = head.child(6, 2, gape * 0.6), head.child(6, 2, -gape * 0.4)
    if gape > 10:
        canvas.paint(canvas.polygon(head.at(3, 2), upper.at(13, 0), lower.at(12, 0)), FIRE[0])
        canvas.paint(head.limb(canvas, (7, 3, 1.3), (15, 3, 0.8)), PINK)
    _draw_part(canvas, lower.polygon(canvas, (0, 0), (17, 0), (10, 3), (0, 4)), STONE[1:4])
    bill = upper.polygon(canvas, (1, -6), (9, -6), (16, -4), (21, 1), (16, -1), (0, -1))
    _draw_part(canvas, bill, STONE[2:])
    canvas.paint(upper.line(canvas, (4, -4), (6, -4)), STONE[0])


def _draw_eye(canvas: Canvas, head: Transform, look: str) -> None:
    eye = head.child(2, -2, 0)
    if look == "shut":
        canvas.paint(eye.line(canvas, (-4, 0), (-2, -2), (1, -2), (3, 0)), STONE[4])
        return
    ball = canvas.ellipse(eye.x, eye.y, 4.7 if look in ("wide", "dazed") else 4)
    canvas.paint(grow(ball), INK)
    canvas.paint(ball, WHITE if look in ("wide", "dazed") else FIRE[3])
    if look == "dazed":
        canvas.paint(eye.line(canvas, (-2, -2), (1, 1)) | eye.line(canvas, (-2, 1), (1, -2)), INK)
    elif look == "wide":
        canvas.paint(canvas.ellipse(*eye.at(0.5, 0), 1.3), INK)
    else:
        canvas.paint(ball & ~shift(ball, 0, -2), FIRE[4] if look == "smug" else FIRE[2])
        canvas.paint(canvas.ellipse(*eye.at(1.2, 0.4), 1.6, 2.3), INK)
        left, right = (-2, -2) if look == "smug" else (-5, 0)
        lid = eye.polygon(canvas, (-5, -7), (5, -7), (5, right), (-5, left)) & grow(ball)
        canvas.paint(lid, VIOLET[0] if look == "smug" else BLACK[1])
        canvas.paint(eye.line(canvas, (-5, left), (4, right)), INK if look == "smug" else STONE[4])


def draw_crown(canvas: Canvas, transform: Transform) -> None:
    """Draw the crown, with the middle of its rim at `transform`."""
    peaks: Sequence[Point] = ((-10, -10), (-4, -5), (0, -12), (4, -5), (10, -10))
    mask = transform.polygon(canvas, (-7, 0), *peaks, (7, 0))
    for peak in peaks[::2]:
        mask |= canvas.ellipse(*transform.at(peak[0] + 0.4, peak[1]), 1.9)
    canvas.paint(grow(mask) & canvas.solid, INK)
    canvas.bevel(mask, BRASS, 2)
    canvas.paint(transform.line(canvas, (-7, -2), (7, -2)) & mask, EARTH[3])
    canvas.bevel(canvas.ellipse(*transform.at(0.4, -4.5), 2, 2.4), (FIRE[0], FIRE[1], PINK))


def _posed(pose: MagpiePose) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    x, y = WIDTH / 2, HEIGHT / 2
    body = Transform(x, y + pose.bob, pose.tilt)
    head = Transform(x + pose.head[0], y + pose.head[1] + pose.bob, pose.gaze)
    if pose.wing:
        _draw_open_wing(canvas, body.child(10, -6, 14 * pose.wing[0]), pose.wing, pose.sweep, far=True)
    _draw_tail(canvas, body, pose)
    if pose.feet:
        for aside in (5, -4):
            _draw_leg(canvas, body.at(aside - 3, 9), (x + pose.feet[0] + aside, y + pose.feet[1]))

    trunk = body.limb(canvas, (-20, 0, 5), (-8, 1, 12), (5, 1, 15))
    neck = canvas.limb([(*body.at(8, -1), 12), (head.x, head.y, 9.5)]) | canvas.ellipse(head.x, head.y, 11)
    for tuft in (-4, 1, 6):
        neck |= head.polygon(canvas, (-6, tuft - 4), (-15, tuft), (-6, tuft + 3))
    canvas.bevel(trunk | neck, BLACK, 2)
    bib = body.limb(canvas, (19, 2, 11), (15, -6, 11))
    for scallop in (3, 8, 13):
        bib |= body.limb(canvas, (14, scallop - 2, 3), (5 + scallop / 3, scallop, 1))
    belly = trunk & body.limb(canvas, (-8, 9, 8), (6, 7, 12)) & ~bib
    canvas.paint(belly, WHITE)
    canvas.paint(belly & ~shift(trunk, -1, -5), STONE[4])
    canvas.paint(belly & ~shift(trunk, -1, -2), STONE[3])
    black = (trunk | neck) & ~belly
    sheen = black & ~shift(trunk | neck, 2, 4)
    canvas.paint(black & ~shift(trunk | neck, 3, 6) & canvas.checker, BLUE[0])
    canvas.paint(sheen, BLUE[0])
    for link in range(6):  # a chain of office
        bead = canvas.ellipse(*body.at(10 + link * 1.7, -8 + link * 3.4 - link * link * 0.22), 1.4)
        canvas.bevel(bead & black & ~canvas.ellipse(head.x, head.y, 11), BRASS)

    if pose.wing:
        _draw_open_wing(canvas, body.child(2, -5, 0), pose.wing, pose.sweep, far=False)
    else:
        _draw_folded_wing(canvas, body)
    _draw_beak(canvas, head, pose.gape)
    _draw_eye(canvas, head, pose.eye)
    dark = canvas.where(BLACK[1]) | canvas.where(BLACK[2]) | canvas.where(BLUE[0])
    canvas.paint(dark & ~(shift(canvas.solid, 0, 1) & shift(canvas.solid, 1, 0)), MOONLIGHT)
    canvas.paint((dark | canvas.where(BLACK[0])) & ~shift(canvas.solid, -1, -1), STONE[2])
    if pose.crown is None:
        for lean in (-5, 0, 5):
            canvas.paint(head.line(canvas, (lean / 3, -10), (lean, -16), (lean + 2, -17)), MOONLIGHT)
    else:
        draw_crown(canvas, Transform(head.x, head.y, pose.crown).child(0, -9, 0))
    return canvas.outline(INK)


def _wingbeat(pose: MagpiePose) -> list[MagpiePose]:
    """Return the poses of a wingbeat. The wing is spread going down and swept back going up, and the body bobs."""
    lifts = ((1, 1), (0.5, 0.75), (-0.6, -0.45), (-1, -0.95), (-0.45, -0.7), (0.75, 0.5))
    sweeps = (0, -0.1, -0.1, 0.1, 0.55, 0.5)
    poses = []
    for frame, (lift, sweep) in enumerate(zip(lifts, sweeps, strict=True)):
        tail = pose.tail + 6 * sin(tau * frame / 6)
        bob = round(2 * cos(tau * frame / 6))
        poses.append(pose._replace(wing=lift, sweep=pose.sweep + sweep, tail=tail, bob=bob))
    return poses


PERCH = MagpiePose(tilt=-38, head=(14, -23), gaze=-8, tail=36, feet=(2, 32))
LAUGH = PERCH._replace(head=(9, -25), gaze=-42, gape=44, eye="shut", crown=-42, fan=9, tail=44)
FLY = MagpiePose(tilt=-8, head=(25, -9), fan=6, sweep=0.15)
HOVER = MagpiePose(
    tilt=-48, head=(15, -22), gaze=18, tail=6, fan=11, sweep=0.1, feet=(12, 28), eye="fierce", crown=-4
)
REAR = HOVER._replace(head=(11, -23), gaze=24, gape=46, wing=(1, 1), fan=14, feet=(19, 22))
GLOAT = HOVER._replace(head=(9, -25), gaze=-42, gape=44, eye="shut", crown=-42)
PANT = MagpiePose(
    tilt=-14,
    head=(25, -2),
    gaze=26,
    gape=38,
    tail=-14,
    fan=5,
    wing=(0.3, -0.3),
    sweep=0.45,
    feet=(2, 30),
    eye="wide",
    crown=34,
)
SWOOP = MagpiePose(head=(26, 1), fan=2, wing=(0.6, 0.5), sweep=0.7, eye="fierce", crown=-28)
DIVE = SWOOP._replace(tilt=90, head=(0, 24), gaze=90, crown=62)
STUCK = MagpiePose(
    tilt=28,
    head=(24, 17),
    gaze=66,
    tail=14,
    fan=9,
    wing=(0.8, 0.8),
    sweep=0.7,
    feet=(-8, 32),
    eye="wide",
    crown=4,
)
HURT = MagpiePose(
    tilt=-30,
    head=(14, -20),
    gaze=-25,
    gape=50,
    tail=20,
    fan=15,
    wing=(1, 0.7),
    sweep=0.45,
    feet=(20, 20),
    eye="dazed",
    crown=-48,
)
SLUMP = MagpiePose(
    tilt=-16,
    head=(20, -13),
    gaze=22,
    gape=14,
    tail=4,
    fan=9,
    wing=(-0.5, -0.1),
    sweep=0.7,
    feet=(20, 15),
    eye="dazed",
    crown=None,
)

FRAMES: dict[str, list[MagpiePose]] = {
    "perch": [
        PERCH,
        PERCH._replace(bob=1, tail=39),
        PERCH._replace(bob=1, tail=48, fan=6, gaze=-14, eye="shut"),
        PERCH._replace(tail=41, gaze=-12),
    ],
    "laugh": [LAUGH, LAUGH._replace(bob=2, gape=22, gaze=-34, crown=-34, tail=38)],
    "fly": _wingbeat(FLY),
    "hover": _wingbeat(HOVER),
    "gloat": _wingbeat(GLOAT)[::2],
    "pant": [PANT, PANT._replace(wing=(-0.2, -0.7), gape=20, bob=2), PANT._replace(wing=(-0.7, -0.8), bob=1)],
    "rear": [REAR, REAR._replace(wing=(0.95, 0.85), gape=38, fan=12, bob=1)],
    "swoop": [SWOOP, SWOOP._replace(wing=(0.55, 0.56), tail=3)],
    "dive": [DIVE, DIVE._replace(wing=(0.55, 0.56), tail=3)],
    "stuck": [
        STUCK,
        STUCK._replace(wing=(0.6, 0.8), tail=22, feet=(-14, 28), tilt=31),
        STUCK._replace(wing=(0.45, 0.5), tail=28, feet=(-4, 32), eye="shut", tilt=33),
        STUCK._replace(wing=(0.8, 0.55), tail=18, feet=(0, 29)),
    ],
    "hurt": [HURT, HURT._replace(wing=(0.6, 0.9), gaze=-15, crown=-30, tail=12, feet=(17, 24))],
    "tumble": [
        HURT._replace(crown=None, eye="wide"),
        HURT._replace(crown=None, eye="wide", wing=(-0.8, -0.6), gaze=-15, tail=10, feet=(17, 24)),
    ],
    "slump": [SLUMP, SLUMP._replace(bob=1, gaze=28, gape=6)],
}


def sprites() -> Sprites:
    for name, poses in FRAMES.items():
        for frame, pose in enumerate(poses):
            canvas = _posed(pose)
            if name == "stuck":  # the rest of his beak is in the ground
                canvas.erase(canvas.y > HEIGHT / 2 + 32)
            yield f"magpie_{name}_{frame}", canvas
    yield "magpie_icon", _posed(PERCH).crop(58, 24, 64, 64)
    for frame in range(8):
        canvas = Canvas(32, 32)
        draw_crown(canvas, Transform(16, 16, frame * 45).child(0, 6, 0))
        yield f"magpie_crown_{frame}", canvas.outline(INK)
