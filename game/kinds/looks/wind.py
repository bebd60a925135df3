"""The look of wind: streaks in the air, and the fans or bellows that it comes from."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.anchors import CORNER, MIDDLE
from game.kinds.looks.look import Look
from game.kinds.looks.pen import TILE, Pen
from game.kinds.looks.pose import Pose
from game.kinds.rules.wind import Wind
from game.sim import tuning
from game.sim.state import Box, State
from game.sim.terrain import SOLID

_SOURCE_SIZE = 32  # Each fan or bellows takes this many pixels of the edge.
_BELLOWS_FRAMES = 5
_STREAK_LENGTH = 32
_STREAK_FRAMES = 8
_AREA_A_STREAK = 800  # A small wind has one streak in this many square pixels.
_MOST_STREAKS = 56  # A large wind has this many on screen.
_LANE_WIDTH = tuning.WIDTH
_NARROW = 128  # A wind up to this many pixels wide is tinted all over.
_FADE_TICKS = 12
_WARNING_POWER = 0.45  # The streaks show this strongly during a warning.


class _Span(NamedTuple):
    """A rectangle in the wind's own axes: `start` to `end` runs downwind, and `near` to `far` runs across."""

    start: int
    end: int
    near: int
    far: int


class WindLook(Look[Wind]):
    depth = -2

    def pose(self, pen: Pen, state: State) -> Pose:
        if self.entity.is_blowing(state):
            return Pose("on")
        return Pose("warning", opacity=150) if self.entity.is_warning(state) else Pose("off", opacity=60)

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        power = pen.ease(self, {"on": 1, "warning": _WARNING_POWER, "off": 0}[pose.name], _FADE_TICKS)
        span = self._span(self.entity.box)
        if power > _WARNING_POWER and span.far - span.near <= _NARROW:
            self._draw_haze(pen, opacity=255 * (power - _WARNING_POWER) / (1 - _WARNING_POWER))
        if power:
            self._draw_streaks(pen, span, power)
        if self.values["source"]:
            self._draw_sources(pen, state, span, power)

    def _span(self, box: Box) -> _Span:
        across, down = self.entity.way
        left, top, right, bottom = box
        start, end, near, far = (left, right, top, bottom) if across else (top, bottom, left, right)
        return _Span(start, end, near, far) if across + down > 0 else _Span(-end, -start, near, far)

    def _to_level(self, along: float, aside: float) -> tuple[float, float]:
        across, down = self.entity.way
        return (along * across, aside) if across else (aside, along * down)

    def _downwind(self, name: str) -> tuple[str, tuple[int, int]]:
        """Return the frames and the flips that point a picture downwind. The art blows right and up."""
        across, down = self.entity.way
        return (f"{name}_side", (across, 1)) if across else (f"{name}_up", (1, -down))

    @cached_property
    def _blows_at(self) -> Callable[[int, int], bool]:
        """A cached test of whether the wind reaches a tile's length of a lane."""

        @lru_cache(2048)  # This is more than a screen holds.
        def blows_at(tile: int, aside: int) -> bool:
            x, y = self._to_level((tile + 0.5) * TILE, aside)
            body = int(x) - tuning.WIDTH // 2, int(y) - tuning.HEIGHT // 2
            return not self.entity.terrain.at(*body) & SOLID and not self.entity.is_sheltered(*body)

        return blows_at

    def _draw_haze(self, pen: Pen, opacity: float) -> None:
        box = self.entity.box
        name, (flip_x, flip_y) = self._downwind("wind_haze")
        x = box.left if flip_x > 0 else box.right
        y = box.top if flip_y > 0 else box.bottom
        scale = flip_x * box.width / _STREAK_LENGTH, flip_y * box.height / _STREAK_LENGTH
        pen.draw(name, x, y, anchor=CORNER, scale=scale, opacity=opacity)

    def _draw_streaks(self, pen: Pen, span: _Span, power: float) -> None:
        """Draw the streaks that are in view. They keep to lanes, each with a speed and a start of its own."""
        name, flips = self._downwind("wind_streak" if power > _WARNING_POWER else "wind_wisp")
        opacity = 255 * min(power / _WARNING_POWER, 1)
        view = self._span(pen.view.grown(_STREAK_LENGTH // 2))
        length = min(span.end - span.start, view.end - view.start)
        breadth = min(span.far - span.near, view.far - view.near)
        spacing = max(_AREA_A_STREAK, length * breadth // _MOST_STREAKS) // _LANE_WIDTH
        first, last = max(span.start, view.start), min(span.end, view.end)
        travel = (pen.clock + pen.blend) * (self.entity.strength + tuning.RUN / 2) * tuning.DT
        for aside in range(span.near + _LANE_WIDTH // 2, min(span.far - 2, view.far), _LANE_WIDTH):
            if aside < view.near:
                continue
            noise = aside * aside * 37 % 101 / 101
            moved = int(travel * (0.8 + 0.5 * noise) + noise * 7 * spacing)
            for along in range(first + (moved - first) % spacing, last, spacing):
                if self._blows_at(along // TILE, aside):
                    fade = min(along - span.start, span.end - along, _STREAK_LENGTH) / _STREAK_LENGTH
                    step = (along / 24 + noise * 31) % _STREAK_FRAMES
                    pen.draw(name, *self._to_level(along, aside), step, MIDDLE, flips, opacity=opacity * fade)

    def _draw_sources(self, pen: Pen, state: State, span: _Span, power: float) -> None:
        view = self._span(pen.view.grown(_SOURCE_SIZE))
        if not view.start < span.start < view.end:
            return
        name, flips = self._downwind("bellows" if self.entity.lull_ticks else "fan")
        step: float = 0
        if self.entity.lull_ticks:
            step = self._bellows_frame(state)
        elif power > _WARNING_POWER:
            step = pen.clock / 2
        tremble = pen.clock // 2 % 2 if self.entity.is_warning(state) else 0
        count = max(round((span.far - span.near) / _SOURCE_SIZE), 1)
        for number in range(count):
            aside = span.near + (span.far - span.near) * (2 * number + 1) // (2 * count)
            if view.near < aside < view.far:
                x, y = self._to_level(span.start + _SOURCE_SIZE // 2, aside + tremble)
                pen.draw(name, x, y, step, MIDDLE, flips)

    def _bellows_frame(self, state: State) -> int:
        """Return how full the bellows are. They fill through the lull, and are pressed flat through the gust."""
        wind = self.entity
        if not wind.is_running(state):
            return 0
        ticks = wind.ticks_to_gust(state)
        if ticks <= 0:
            fullness = 1 + ticks / (wind.track.period - wind.lull_ticks)
        else:
            fullness = (wind.lull_ticks - ticks) / max(wind.lull_ticks - wind.warning_ticks, 1)
        return min(int(fullness * _BELLOWS_FRAMES), _BELLOWS_FRAMES - 1)
