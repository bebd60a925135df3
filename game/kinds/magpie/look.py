"""How the Magpie is drawn, with the signs of what he is about to do."""

from math import atan2, cos, sin, tau
from typing import NamedTuple

from game.anchors import CORNER, MIDDLE
from game.kinds.base.boss import Act
from game.kinds.base.pen import Pen
from game.kinds.magpie.moves import TELL, Dive, Fall, Gust, Move, Quill, Reel, Swoop
from game.palette import WHITE
from game.sim.tracks import Offset

_QUILL_FRAMES = 16  # round the compass
_MARK_GAP = 22  # pixels between the marks of a line of attack
_MARK_SPEED = 40  # pixels a tick at which a line is drawn out
_LAST_WARNING = 14  # ticks before an attack, in which its marks swell
_LAST_CHANCE = 45  # ticks before an opening closes, in which its arrow blinks
_ARROW_ABOVE = {"stuck": 66, "pant": 30}  # pixels, to clear his wings
_LAUGH = range(24, 84)  # of his waking
_LYING = 15  # pixels by which he lies lower than he stands
_CROWN_AHEAD = 72
_STREAKS = 26
_FLUSH = (255, 150, 150)


class Moment(NamedTuple):
    move: Move
    act: Act
    age: float
    hero: int  # his x
    is_gloating: bool = False

    @property
    def place(self) -> Offset:
        return self.move.place(self.act, self.age)

    @property
    def facing(self) -> int:
        is_arriving = self.act.name == "fly" and not self.is_travelling
        if self.act.name == "wake" or self.is_gloating or is_arriving:
            return -1 if self.hero < self.place[0] else 1
        return self.move.facing(self.act)

    @property
    def is_travelling(self) -> bool:
        return abs(self.act.aim - self.place[0]) > 24

    @property
    def is_over(self) -> bool:
        return self.age >= self.move.lasts(self.act)


def _frames(moment: Moment) -> tuple[str, int]:
    """Their name, and the ticks of each."""
    is_perched, is_telling = moment.move.air.is_perched, moment.age < TELL
    if moment.is_gloating:
        return "gloat", 3
    match moment.act.name:
        case "wake" if int(moment.age) in _LAUGH:
            return ("laugh", 5) if is_perched else ("gloat", 4)
        case "wake":
            return ("perch", 14) if is_perched else ("hover", 5)
        case "fly":
            return ("fly", 3) if moment.is_travelling else ("hover", 4)
        case "swoop" | "peck" | "dive" | "volley" | "gust" if is_telling:
            return "rear", 4
        case "swoop":
            return "swoop", 3
        case "peck" | "dive":
            return "dive", 3
        case "gust":
            return "hover", 2
        case "stuck":
            return "stuck", 6
        case "pant":
            return "pant", 7
        case "reel" | "flee":
            return ("hurt", 4) if moment.age < Reel.ticks else ("fly", 2)
        case "fall":
            return ("slump", 30) if moment.is_over else ("tumble", 4)
    return "hover", 5


def draw_body(pen: Pen, moment: Moment) -> None:
    (name, ticks), (x, y), facing = _frames(moment), moment.place, moment.facing
    scale = moment.move.air.scale
    if name in ("swoop", "dive"):
        for back in (6, 3):
            ghost = moment.move.place(moment.act, max(moment.age - back, TELL))
            scale.pen(pen, *ghost).draw(
                f"magpie_{name}_0", *ghost, None, MIDDLE, (facing, 1), opacity=120 - 14 * back
            )
    if name == "tumble":
        facing *= 1 if moment.age // 12 % 2 else -1
    color = _FLUSH if name == "hurt" and moment.age // 4 % 2 else WHITE
    lower = _LYING if name == "slump" else 0
    scaled = scale.pen(pen, x, y)
    scaled.draw(f"magpie_{name}", x, y + lower, pen.clock / ticks, MIDDLE, (facing, 1), color)
    if name == "slump":
        for star in range(3):
            angle = pen.clock / 14 + star * tau / 3
            where = round(x + 20 * facing + 16 * cos(angle)), round(y - 16 + 4 * sin(angle))
            scaled.draw("freed_star_small", *where, pen.clock / 8 + star, MIDDLE)
    if isinstance(moment.move, Fall):
        _draw_crown(pen, moment)


def _draw_crown(pen: Pen, moment: Moment) -> None:
    """It spins up off his head, and comes down in front of him, if there is ground there."""
    act, air, share = moment.act, moment.move.air, moment.age / Fall.ticks
    end_x = act.aim + _CROWN_AHEAD * moment.facing
    start_y, end_y = act.y - 36, air.fixed_ground(end_x, air.high) - 8
    x, y = act.x + (end_x - act.x) * share, start_y + (end_y - start_y) * share - 560 * share * (1 - share)
    if y < air.arena.bottom:
        pen.draw("magpie_crown", round(x), round(y), share * 40, MIDDLE)


def draw_signs(pen: Pen, moment: Moment) -> None:
    """The lines that he will attack along, his quills and his wind, and the arrow over an opening."""
    move, act, age = moment.move, moment.act, moment.age
    if isinstance(move, Swoop):
        ahead = range(TELL + 3, min(move.lasts(act), TELL + int(age * 4)), 3)
        _draw_marks(pen, [move.place(act, it) for it in ahead if it > age], TELL - age)
    elif isinstance(move, Dive):
        _draw_drop(pen, moment)
    elif isinstance(move, Gust):
        _draw_wind(pen, moment)
    elif move.is_open and (move.lasts(act) - age > _LAST_CHANCE or age // 4 % 2):
        above = round(_ARROW_ABOVE[act.name] * move.air.scale.y)
        pen.draw("magpie_opening", act.x, act.y - above + round(3 * sin(pen.clock / 5)))
    for quill in move.quills(act):
        _draw_quill(pen, quill, moment)


def _draw_marks(pen: Pen, places: list[Offset], ticks_left: float, name: str = "mark") -> None:
    for x, y in places:
        pen.draw(f"magpie_{name}", x, y, ticks_left < _LAST_WARNING, MIDDLE)


def _draw_drop(pen: Pen, moment: Moment) -> None:
    act, ground = moment.act, moment.act.aim_y + moment.move.air.legs
    heights = range(ground - 20, moment.place[1] + moment.move.air.legs, -_MARK_GAP)
    _draw_marks(pen, [(act.aim, y + pen.clock % 11) for y in heights], TELL - moment.age, "chevron")
    _draw_marks(pen, [(act.aim, ground - 3)], TELL - moment.age, "target")


def _draw_quill(pen: Pen, quill: Quill, moment: Moment) -> None:
    shown = moment.age - quill.thrown + TELL
    if shown < 0:
        return
    x, y = quill.point(quill.flown(moment.age))
    if shown < TELL:
        ahead = range(_MARK_GAP, min(quill.reach, int(shown * _MARK_SPEED)), _MARK_GAP)
        _draw_marks(pen, [quill.point(it) for it in ahead], TELL - shown)
        plucked = min(shown / 10, 1)
        x, y = (round(his + (its - his) * plucked) for his, its in zip(moment.place, (x, y), strict=True))
    is_spent = shown > TELL and not quill.is_flying(moment.age)
    heading = round(atan2(quill.way[1], quill.way[0]) / tau * _QUILL_FRAMES) % _QUILL_FRAMES
    left = moment.move.lasts(moment.act) - moment.age
    pen.draw("magpie_quill", x, y, heading, MIDDLE, opacity=min(left * 10, 140) if is_spent else 255)


def _draw_wind(pen: Pen, moment: Moment) -> None:
    """It is faint during the tell."""
    left, top, right, bottom = moment.move.air.arena
    strength = min(moment.age / TELL, (moment.move.ticks - moment.age) / 12, 1)
    for streak in range(_STREAKS):
        along = (streak * 173 + moment.facing * moment.age * (9 + streak % 4)) % (right - left)
        x, y = round(left + along), top + (streak * 2 + 1) * (bottom - top) // (2 * _STREAKS)
        length = strength * (12 + streak * 7 % 16)
        pen.draw("pixel", x, y, None, CORNER, (length, 0.5), opacity=150 * strength)
