"""How the hero looks: pose, squash and stretch, and the trail of a dash."""

from collections import deque

from atlas_core import SpriteFrame
from game.kinds import EFFECTS
from game.palette import WHITE, Color
from game.sim import tuning
from game.sim.mover import Space
from game.sim.state import Event, State
from game.sim.terrain import SOLID
from game.stage.run import Run
from game.ui.painter import Painter, cycle, strip

_TRAIL_TICKS = 14
_LONGEST_DROP = 56
_TRAIL, _SPENT = (110, 200, 255), (175, 200, 255)


def pose(s: State, clock: int) -> SpriteFrame:
    if s.dying:
        frames = strip("hero/death")
        return frames[min((tuning.DEATH_TICKS - s.dying) // 4, len(frames) - 1)]
    if s.finished:
        return cycle("hero/cheer", clock / 12)
    if s.dashing:
        return cycle("hero/dash", clock / 3)
    if s.climbing:
        return cycle("hero/climb", (s.x + s.y) / 6)
    if s.sliding:
        return cycle("hero/slide", clock / 6)
    if not s.grounded:
        return cycle("hero/rise" if s.speed_y < 0 else "hero/fall", clock / 6)
    return cycle("hero/run", clock / 4) if abs(s.speed_x) > 20 else cycle("hero/idle", clock / 11)


class HeroLook:
    def __init__(self, run: Run, color: Color = WHITE, opacity: int = 255) -> None:
        self.run, self._color, self._opacity = run, color, opacity
        self._clock = 0
        self._stretch = self._sink = 0.0
        self._trail: deque[tuple[int, SpriteFrame, int, int, int]] = deque(maxlen=6)

    def tick(self, events: list[Event]) -> None:
        s = self.run.state
        self._clock += 1
        self._stretch *= 0.8
        for event in events:
            self._stretch = EFFECTS[event.kind].stretch or self._stretch
        if s.dashing % 2 and not s.dying and not s.finished:
            self._trail.append((self._clock, pose(s, self._clock), s.x, s.y, s.facing))
        if not s.finished:
            self._sink += (self._slope_gap(s) - self._sink) * 0.5
        elif self._sink < _LONGEST_DROP and not Space(self.run.level.terrain).supported(
            s.x, s.y + round(self._sink)
        ):
            self._sink += 1  # the rules have stopped, but he should not cheer in mid-air

    def _slope_gap(self, s: State) -> int:
        """On a slope his box rests on its corner; this is the gap under its middle."""
        at = self.run.level.terrain.at
        for way in (-1, 1) if s.grounded else ():
            if at(s.x + 4 * way, s.y) & SOLID and not at(s.x + 4 * way, s.y - 4) & SOLID:
                return 4 if at(s.x + 4 * way, s.y - 2) & SOLID else 2
        return 0

    def draw(self, painter: Painter, left: int, top: int, blend: float) -> None:
        s = self.run.state
        to_x, to_y = tuning.WIDTH // 2 - left, tuning.HEIGHT - top
        for born, picture, trail_x, trail_y, facing in self._trail:
            if (fade := 1 - (self._clock - born) / _TRAIL_TICKS) > 0:
                opacity = fade * self._opacity * 0.6
                painter.add(
                    picture, trail_x + to_x, trail_y + to_y, scale=(facing, 1), color=_TRAIL, opacity=opacity
                )
        if 0 < s.dying < tuning.DEATH_TICKS - 22:
            return
        x, y = self.run.position(blend)
        stretch = round(self._stretch * 12) / 12  # whole pixels, and exactly none at rest
        color = self._color if s.can_dash or self._color != WHITE else _SPENT
        scale = s.facing * (1 - stretch), 1 + stretch
        feet = round(x) + to_x, round(y) + round(self._sink) + to_y
        painter.add(pose(s, self._clock), *feet, scale=scale, color=color, opacity=self._opacity)
