"""How each thing looks in a state of the simulation."""

from math import sin

from game.sim.moving import Moving, Platform
from game.sim.state import Box, State
from game.sim.things import Door, Switch, Thing
from game.ui.painter import CORNER, MIDDLE, Painter, cycle, frame, strip

_PIECE = 16
_SQUASH_TICKS = 14


def _between(thing: Thing, s: State, blend: float) -> tuple[int, int, int, int]:
    """Its offset at this point between two ticks, and the way it is going."""
    if not isinstance(thing, Moving):
        return 0, 0, 0, 0
    clock, at = thing.clock(s), thing.track.at
    (x0, y0), (x1, y1) = at(max(clock - 1, 0)), at(clock)
    x2, y2 = (x0, y0) if isinstance(thing, Platform) or thing.kind == "saw" else at(clock + 3)
    # Rounded as the hero is, so that he does not shiver on a platform.
    x, y = round(x0 + (x1 - x0) * blend + 1e-6), round(y0 + (y1 - y0) * blend + 1e-6)
    return x, y, x2 - x0, y2 - y0


def _pieces(painter: Painter, names: list[str], box: Box, upright: bool) -> None:
    """Pieces side by side, stretched to fill the box."""
    width, height = box.right - box.left, box.bottom - box.top
    step = (height if upright else width) / len(names)
    scale = (width / _PIECE, step / _PIECE) if upright else (step / _PIECE, height / _PIECE)
    for number, name in enumerate(names):
        along = number * step
        painter.add(frame(name), box.left + along * (not upright), box.top + along * upright, CORNER, scale)


def _count(length: int) -> int:
    return min(max(round(length / _PIECE), 1), 64)


def draw_thing(
    painter: Painter, thing: Thing, s: State, clock: int, left: int, top: int, blend: float
) -> None:
    if thing.kind == "coin":  # most of what is in view, so it goes first
        if thing.present(s):
            x, y = thing.box.center
            painter.add(cycle("coin", clock / 6 - x / 32 % 6 + 6), x - left, y - top, MIDDLE)
        return
    x, y, going_x, going_y = _between(thing, s, blend)
    box, kind, age = thing.box.moved(x - left, y - top), thing.kind, thing.age(s)
    (x, middle), floor = box.center, box.bottom
    if not thing.present(s):
        if kind == "dash_refill":
            painter.add(frame("dash_refill_empty"), x, middle, MIDDLE)
        elif isinstance(thing, Door):
            _pieces(painter, ["door_top"], box._replace(bottom=box.top + 6), True)
        elif age is not None and age < _SQUASH_TICKS:
            painter.add(cycle(kind, 0), x, floor, scale=(1.4, 0.4), opacity=255 * (1 - age / _SQUASH_TICKS))
    elif kind in ("gem", "key", "dash_refill"):
        painter.add(cycle(kind, clock / 8), x, middle + round(2 * sin(clock / 16 + thing.index)), MIDDLE)
    elif kind == "exit":
        painter.add(cycle(kind, clock / 9), x, floor)
    elif kind == "checkpoint":
        lit = s.home == thing.box.stance
        painter.add(cycle("checkpoint_on", clock / 8) if lit else frame("checkpoint_off"), x, floor)
    elif kind == "spring":
        painter.add(strip(kind)[0 if age is None or age >= 14 else 1 + age // 7], x, floor)
    elif isinstance(thing, Switch):
        ending = thing.ticks and age is not None and thing.ticks - age < 90 and clock // 6 % 2
        painter.add(frame("switch_on" if thing.is_on(s) and not ending else "switch_off"), x, floor)
    elif isinstance(thing, Door):
        names = ["door_top"] + ["door_bar"] * (_count(box.bottom - box.top) - 1)
        names[max(len(names) - 2, 0)] = "door_cog" if thing.switches else "door_lock"
        _pieces(painter, names, box, True)
    elif isinstance(thing, Platform):
        parts = ["left", *["middle"] * (_count(box.right - box.left) - 2), "right"]
        shape = box._replace(bottom=box.top + _PIECE) if thing.one_way else box
        _pieces(
            painter, [f"{'raft' if thing.one_way else 'platform'}_{part}" for part in parts], shape, False
        )
    elif kind in ("saw", "flyer"):
        size = max(round((box.right - box.left) / (20 if kind == "saw" else 10) * 2) / 2, 0.5)
        facing = -1 if kind == "flyer" and going_x <= 0 else 1
        painter.add(
            cycle(kind, clock / (2 if kind == "saw" else 6)), x, middle, MIDDLE, (size * facing, size)
        )
    elif kind == "walker":
        painter.add(cycle(kind, clock / 7), x, floor, scale=(1 if going_x > 0 else -1, 1))
    elif kind == "hopper":
        facing = going_x or s.x - left - x
        step = 1 if going_y < 0 else 2 if going_y > 0 else 0
        painter.add(strip(kind)[step], x, floor, scale=(1 if facing > 0 else -1, 1))
    else:
        painter.add(frame(kind), x, floor)
