"""Drawing the Magpie's quills and wind, the lines that he will attack along, and the arrow while he is exposed."""

from math import atan2, sin, tau

from game.anchors import CORNER, MIDDLE
from game.kinds.looks.pen import Pen
from game.kinds.rules.bosses.boss import Action, Position
from game.kinds.rules.bosses.magpie import Magpie
from game.kinds.rules.bosses.magpie_phases import PHASES, TELL_TICKS, Quill
from game.sim.state import Box

_QUILL_FRAMES = 16  # These make a full turn.
_MARK_GAP = 22  # pixels
_MARK_SPEED = 40  # A line of marks grows by this many pixels a tick.
_LAST_WARNING_TICKS = 14  # The marks swell this long before an attack.
_LAST_CHANCE_TICKS = 45  # The arrow blinks this long before he stops being exposed.
_ARROW_ABOVE = {"stuck": 66, "pant": 30}  # This many pixels clear his wings.
_STREAKS = 26


def draw_attacks(pen: Pen, magpie: Magpie, action: Action, age: float) -> None:
    ticks_to_attack = TELL_TICKS - age
    match action.name:
        case "swoop":
            ages = range(TELL_TICKS + 3, min(action.ticks, TELL_TICKS + int(age * 4)), 3)
            ahead = [magpie.position_in(action, later) for later in ages if later > age]
            _draw_marks(pen, "mark", ahead, ticks_to_attack)
        case "peck" | "dive":
            x, ground = action.target.x, action.target.y + magpie.air.legs
            ys = range(ground - 20, magpie.position_in(action, age).y + magpie.air.legs, -_MARK_GAP)
            _draw_marks(pen, "chevron", [Position(x, y + pen.clock % 11) for y in ys], ticks_to_attack)
            _draw_marks(pen, "target", [Position(x, ground - 3)], ticks_to_attack)
        case "gust":
            _draw_wind(pen, magpie.arena, action, age)
        case "stuck" | "pant" if action.ticks - age > _LAST_CHANCE_TICKS or pen.blinks(age):
            above = round(_ARROW_ABOVE[action.name] * magpie.scale.y)
            pen.draw("magpie_opening", action.start.x, action.start.y - above + round(3 * sin(pen.clock / 5)))
    for quill in PHASES[action.name].quills(magpie.air, action):
        _draw_quill(pen, quill, action, age)


def _draw_marks(pen: Pen, name: str, positions: list[Position], ticks_to_attack: float) -> None:
    step = 1 if ticks_to_attack < _LAST_WARNING_TICKS else 0
    for x, y in positions:
        pen.draw(f"magpie_{name}", x, y, step, MIDDLE, unlit=True)


def _draw_quill(pen: Pen, quill: Quill, action: Action, age: float) -> None:
    """Draw a quill being plucked and aimed, in flight, or stuck where it landed."""
    shown_for = age - quill.thrown + TELL_TICKS
    if shown_for < 0:
        return
    x, y = quill.point(quill.flown(age))
    if shown_for < TELL_TICKS:
        distances = range(_MARK_GAP, min(quill.range, int(shown_for * _MARK_SPEED)), _MARK_GAP)
        _draw_marks(pen, "mark", [quill.point(distance) for distance in distances], TELL_TICKS - shown_for)
        plucked, start = min(shown_for / 10, 1), action.start
        x, y = round(start.x + (x - start.x) * plucked), round(start.y + (y - start.y) * plucked)
    has_landed = shown_for > TELL_TICKS and not quill.is_flying(age)
    opacity = min((action.ticks - age) * 10, 140) if has_landed else 255
    step = round(atan2(quill.way[1], quill.way[0]) / tau * _QUILL_FRAMES) % _QUILL_FRAMES
    pen.draw("magpie_quill", x, y, step, MIDDLE, opacity=opacity, unlit=True)


def _draw_wind(pen: Pen, arena: Box, action: Action, age: float) -> None:
    """Draw streaks across the arena. They are faint during the tell."""
    strength = min(age / TELL_TICKS, (action.ticks - age) / 12, 1)
    for streak in range(_STREAKS):
        x = round(arena.left + (streak * 173 + action.way * age * (9 + streak % 4)) % arena.width)
        y = arena.top + (streak * 2 + 1) * arena.height // (2 * _STREAKS)
        length = strength * (12 + streak * 7 % 16)
        pen.draw("pixel", x, y, anchor=CORNER, scale=(length, 0.5), opacity=150 * strength)
