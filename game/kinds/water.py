"""Water: pools, tanks that fill or drain, and blocks of it that hang in the air."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from math import sin, tau
from typing import Any, NamedTuple, Self

from game.anchors import CORNER, MIDDLE, Pair
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.glow import Shelter
from game.kinds.base.opener import Switched
from game.kinds.base.pen import PART, Pen, shown_box, shown_shift
from game.kinds.base.piece import Piece, Placement
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.kinds.path import path_properties, path_track
from game.sim import tuning
from game.sim.box_index import BoxIndex
from game.sim.entity import Moving, Role
from game.sim.mover import Space
from game.sim.state import Box, Event, State
from game.sim.terrain import SOLID
from game.sim.tracks import Offset

_FOAM = 216, 245, 243
_VEIL = 110  # the opacity of the share of its colour that lies over the hero
_SPRAY = Burst("water_drop", 14, 85, 0.6, gravity=520, lift=120)
_SPLASHES = "splash", "surface", "breach"
_SPLASH_STEPS, _SPLASH_PACE = 6, 4  # ticks a step
_PACE_TICKS = 10  # over which its speed is taken, as it moves by whole pixels
_WAVE_PACE = 6  # ticks a step
_WAVE_STEPS_A_PART = 4
_BUBBLE_SPACING = 56, 120  # across and down
_WOBBLE_LENGTH = 56  # pixels that a bubble rises in one sway
_WOBBLE = [round(2 * sin(tau * y / _WOBBLE_LENGTH)) for y in range(_WOBBLE_LENGTH)]
_RAY_WIDTH, _RAY_LENGTH = 48, 96
_RAY_STEPS = 6 * _WAVE_STEPS_A_PART  # from one ray to the next
_RIM = 4  # pixels of a wave's frame that lie outside the water
_SHALLOWS = 24  # the height of that frame, on top
_SQUARE = 128  # the rims are found again as the view moves by this much


class _Rim(NamedTuple):
    frames: str
    x: int
    y: int
    step: int
    scale: Pair


@placed
class Water(Switched, Moving):
    name = "water"
    meaning = (
        "A rectangle to swim in, with or without ground round it; several may touch. Jump is a stroke, or a hop "
        "from the surface. It gives the dash back, and a dash out of it is a high leap. He never runs out of breath."
    )
    role = Role.CARRIER
    properties = path_properties(40.0, 0.5) | {
        "rise": Property(
            "int",
            0,
            "pixels by which a switch raises its surface at that speed; below 0 it drains",
            (-2048, 2048),
        )
    }
    size = 128, 64
    is_area = True
    mount = "box"
    depth, veils = -3, True
    can_be_timed = False
    # The hero reports these, in any liquid.
    effects = {
        "splash": Effect("splash", _SPRAY),
        "surface": Effect("stroke", _SPRAY._replace(amount=6, lift=70)),
        "breach": Effect("breach", _SPRAY._replace(amount=22, speed=120, lift=190), shake=4, stretch=0.45),
        "stroke": Effect("stroke", Burst("water_bubble", 4, 30, 0.5, gravity=-120)),
    }

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.track = path_track(placement)
        self.rise: int = max(placement.values["rise"], self.box.top - self.box.bottom)
        self._rise_ticks: int = max(round(abs(self.rise) / placement.values["speed"] * tuning.RATE), 1)
        self._is_still = self.track.period == 1 and not self.rise
        self._ground_at = placement.floors.space(self.box.left).at
        self._neighbours: list[Water] = []
        self._rims = lru_cache(1)(self._find_rims)

    @classmethod
    def air(cls, values: Mapping[str, Any]) -> Shelter | None:
        """No rain falls under water that stays where it is."""
        return None if values["path"] or values["rise"] < 0 else Shelter(None)

    @classmethod
    def settle(cls, placements: Mapping[Self, Placement], everything: list[Piece]) -> None:
        waters = BoxIndex((water, water.extent) for water in placements)
        for water, placement in placements.items():
            water._neighbours = [it for it in waters.overlapping(water.extent.grown(1)) if it is not water]
            if water.rise and not water.switches:
                remedy = "Point a switch at it, or set rise to 0."
                placement.report("broken-reference", "the water has a rise, but no switch", remedy)
            elif water.switches and not water.rise:
                remedy = "Set its rise, or point the switch at something else."
                placement.report("broken-reference", "the water has a switch, but no rise", remedy)

    @property
    def extent(self) -> Box:
        box = super().extent
        return box._replace(top=box.top - max(self.rise, 0))

    def risen(self, state: State) -> int:
        if not self.switches:
            return 0
        ticks = max(switch.age(state) or 0 for switch in self.switches)
        return self.rise * min(ticks, self._rise_ticks) // self._rise_ticks

    def box_at(self, state: State, ticks_ago: int = 0) -> Box:
        box = super().box_at(state, ticks_ago) if self.track.period > 1 else self.box
        return box._replace(top=box.top - self.risen(state)) if self.rise else box

    def solver_key(self, state: State) -> Hashable:
        risen = self.risen(state)
        return risen // PART if 0 != risen != self.rise else None

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        box = self.box_at(state)
        if box.top <= state.y + tuning.HEIGHT // 2 and box.top < box.bottom and box.meets(state.x, state.y):
            space.flood(self._surface(state, box.top))
            if self.track.period > 1:
                old, share = self.box_at(state, _PACE_TICKS), tuning.RATE / _PACE_TICKS
                space.stir((box.left - old.left) * share, (box.bottom - old.bottom) * share)
            if 0 < self.risen(state) < self.rise:  # or it would leave a floating hero under
                space.stir(0, -self.rise * tuning.RATE / self._rise_ticks)

    def _surface(self, state: State, top: int) -> int:
        """Its own top is none where other water lies on it."""
        if state.y - top < PART:
            for water in self._neighbours:
                if (above := water.box_at(state)).holds(state.x + tuning.WIDTH // 2, top - 1):
                    return above.top
        return top

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        for kind, x, y in events:
            if kind in _SPLASHES and (box := self.box_at(state))._replace(bottom=box.top).grown(PART).holds(
                x, y
            ):
                self.note(state, (state.tick, x - box.left))

    def pose(self, pen: Pen, state: State) -> Pose | None:
        fullness = 1 + self.risen(state) / max(self.box.bottom - self.box.top, 1)
        return Pose(shift=shown_shift(pen, self, state), squash=(1, fullness), opacity=160)

    def _shown(self, pen: Pen, state: State) -> Box:
        box = shown_box(pen, self, state) if self.track.period > 1 else self.box
        return box._replace(top=box.top - self.risen(state)) if self.rise else box

    def _others(self, state: State) -> tuple[Box, ...]:
        if not self._neighbours:
            return ()
        return tuple([it.box if it._is_still else it.box_at(state) for it in self._neighbours])

    def draw(self, pen: Pen, state: State) -> None:
        """Most of its colour is behind what is in it, which so stays easy to see."""
        box, view = self._shown(pen, state), pen.view.grown(PART)
        if box.overlaps(view) and _shows(box, others := self._others(state)):
            _fill(pen, box, 255)
            self._draw_bubbles(pen, box)
            self._draw_rims(pen, box, others, view)

    def veil(self, pen: Pen, state: State) -> None:
        box = self._shown(pen, state)
        if _shows(box, self._others(state)):
            _fill(pen, box, _VEIL)
            self._draw_splash(pen, state, box)

    def _find_rims(self, box: Box, others: tuple[Box, ...], squares: tuple[int, ...]) -> list[_Rim]:
        """The parts of its edge that meet the air, and not ground or other water."""
        left, top, right, bottom = box
        near = Box(*(side * _SQUARE for side in squares)).grown(_SQUARE)
        # Each with the top left of a body just outside it.
        rims: list[tuple[_Rim, Offset]] = []
        height = min((bottom - top + _RIM) / _SHALLOWS, 1)
        for x, share, step in _parts(left, right, near.left, near.right):
            rims.append(
                (_Rim("water_top", x, top - _RIM, step, (share, height)), (x + 3, top - tuning.HEIGHT))
            )
            rims.append((_Rim("water_bottom", x, bottom - _RIM, step, (share, 1)), (x + 3, bottom)))
        for y, share, step in _parts(top, bottom, near.top, near.bottom):
            rims.append((_Rim("water_side", left + _RIM, y, step, (-1, share)), (left - tuning.WIDTH, y + 1)))
            rims.append((_Rim("water_side", right - _RIM, y, step, (1, share)), (right, y + 1)))
        found = []
        for rim, (x, y) in rims:
            is_near = near.left <= x < near.right and near.top <= y < near.bottom
            if is_near and not self._ground_at(x, y) & SOLID:
                for other in others:
                    if other.meets(x, y):
                        break
                else:
                    found.append(rim)
        return found

    def _draw_rims(self, pen: Pen, box: Box, others: tuple[Box, ...], view: Box) -> None:
        """Waves, and the light that falls through those on top."""
        left, top, right, bottom = view
        time = pen.clock // _WAVE_PACE
        squares = left // _SQUARE, top // _SQUARE, right // _SQUARE, bottom // _SQUARE
        for name, x, y, step, scale in self._rims(box, others, squares):
            # A part lies right of and below its place, but for the few pixels of a left side.
            if left < x < pen.view.right + 2 * _RIM and top < y < pen.view.bottom:
                pen.draw(name, x, y, step + time, CORNER, scale)
            has_ray = (
                name == "water_top" and step % _RAY_STEPS == _WAVE_STEPS_A_PART and x < box.right - _RAY_WIDTH
            )
            if has_ray and left - _RAY_WIDTH < x < right and top - _RAY_LENGTH < y < bottom:
                sway, length = sin(pen.clock / 50 + step), min((box.bottom - box.top) / _RAY_LENGTH, 1)
                opacity = 170 + 80 * sway
                pen.draw(
                    "water_ray", x + round(4 * sway), box.top, None, CORNER, (1, length), opacity=opacity
                )

    def _draw_bubbles(self, pen: Pen, box: Box) -> None:
        (across, down), view = _BUBBLE_SPACING, pen.view
        first, last = max(box.top + 4, view.top - 2), min(box.bottom - 4, view.bottom + 2)
        stop = (min(box.right, view.right + PART) - box.left) // across
        for column in range(max((view.left - box.left) // across, 0), stop):
            luck = (column + self.index) ** 2 * 37 % 101 / 101
            x = int(box.left + (column + 0.2 + 0.6 * luck) * across)
            start = int(box.top + luck * 7 * down - pen.clock * (0.25 + 0.3 * luck))
            for y in range(first + (start - first) % down, last, down):
                if not self._ground_at(x - tuning.WIDTH // 2, y - tuning.HEIGHT // 2) & SOLID:
                    pen.draw(
                        "water_bubble", x + _WOBBLE[y % _WOBBLE_LENGTH], y, column % 2, MIDDLE, opacity=190
                    )

    def _draw_splash(self, pen: Pen, state: State, box: Box) -> None:
        if splash := state.memory.get(self.index):
            step = (state.tick - splash[0]) // _SPLASH_PACE
            if step < _SPLASH_STEPS:
                pen.draw("water_splash", box.left + splash[1], box.top, step)
        is_above = state.y < box.top and box.left < state.x < box.right - tuning.WIDTH and not state.dying
        if is_above and state.medium and state.medium.surface == self.box_at(state).top:
            pen.draw("water_wake", state.x + tuning.WIDTH // 2, box.top + 2, pen.clock / 7, color=_FOAM)


def _shows(box: Box, others: tuple[Box, ...]) -> bool:
    """Not once it has drained, nor while a larger body covers it, where it would be a darker patch."""
    for other in others:
        left, top, right, bottom = other
        if (
            left <= box.left
            and top <= box.top
            and box.right <= right
            and box.bottom <= bottom
            and other != box
        ):
            return False
    return box.top < box.bottom


def _fill(pen: Pen, box: Box, opacity: int) -> None:
    scale = (box.right - box.left) / PART, (box.bottom - box.top) / PART
    pen.draw("water_body", box.left, box.top, None, CORNER, scale, opacity=opacity)


def _parts(start: int, end: int, first: int, last: int) -> list[tuple[int, float, int]]:
    """Of a rim, between `first` and `last`: where each begins, its share of a whole one, and its step of the wave."""
    skipped = max((first - start) // PART, 0)
    places = range(start + skipped * PART, min(end, last), PART)
    return [(at, min(end - at, PART) / PART, (at - start) // PART * _WAVE_STEPS_A_PART) for at in places]
