"""How the hero looks: pose, squash and stretch, and the trail of a dash."""

from collections import deque

from game.anchors import Pair
from game.kinds import EFFECTS
from game.kinds.looks.pose import Pose
from game.palette import WHITE, Color
from game.sim import tuning
from game.sim.buttons import DOWN, across
from game.sim.mover import Space
from game.sim.state import Event, Medium, State
from game.sim.terrain import SOLID
from game.stage.run import Run
from game.stage.sprite_resolver import SpriteResolver
from game.ui.painter import Painter

_TRAIL_TICKS = 14
_LONGEST_DROP = 104  # After the exit, his picture sinks to the ground by this many pixels at most.
_DROP_SPEED = 3  # pixels a tick
_TRAIL, _DASH_SPENT = (110, 200, 255), (175, 200, 255)
# Each frame of the game's own hero is shown for this many ticks.
_FRAME_TICKS = {
    "idle": 11,
    "run": 4,
    "rise": 6,
    "fall": 6,
    "slide": 6,
    "climb": 6,
    "dash": 3,
    "swim": 7,
    "float": 14,
    "soar": 5,
    "brace": 4,
    "cheer": 12,
    "death": 4,
}


def pose_of(state: State, clock: int) -> tuple[str, int]:
    """Return the name of the hero's pose, and how many ticks its animation has run."""
    if state.dying:
        return "death", tuning.DEATH_TICKS - state.dying
    if state.finished:
        return "cheer", clock
    if state.dashing:
        return "dash", clock
    if state.climbing:
        return "climb", state.x + state.y
    if state.sliding:
        return "slide", clock
    if state.medium and (pose := _pose_in(state, state.medium, clock)):
        return pose
    if not state.grounded:
        return "rise" if state.speed_y < 0 else "fall", clock
    return "run" if abs(state.speed_x) > 20 else "idle", clock


def _pose_in(state: State, medium: Medium, clock: int) -> tuple[str, int] | None:
    """Return the hero's pose in water or wind, or None if he looks as he does in still air."""
    if medium.surface is not None:
        if state.stroke:
            return "swim", tuning.STROKE_TICKS - state.stroke
        return "swim" if across(state.held) or state.held & DOWN else "float", clock
    if state.grounded and medium.flow_x:
        return "run" if across(state.held) else "brace", clock
    if not state.grounded and medium.flow_y < 0 and not state.held & DOWN:
        return "soar", clock
    return None


class HeroLook:
    def __init__(self, run: Run, resolver: SpriteResolver, color: Color = WHITE, opacity: int = 255) -> None:
        self.run, self._color, self._opacity = run, color, opacity
        self._resolver = resolver
        self._clock = 0
        self._stretch = self._sink = 0.0
        self._trail: deque[tuple[int, State]] = deque(maxlen=6)

    def tick(self, events: list[Event]) -> None:
        state = self.run.state
        self._clock += 1
        self._stretch *= 0.8
        for event in events:
            self._stretch = EFFECTS[event.kind].stretch or self._stretch
        if state.dashing % 2 and not state.dying and not state.finished:
            self._trail.append((self._clock, state.copy()))
        if not state.finished:
            self._sink += (self._slope_gap(state) - self._sink) * 0.5
            return
        # The simulation has stopped, but he should not cheer in mid-air.
        space = Space(self.run.level.terrain)
        for _ in range(_DROP_SPEED):
            if self._sink < _LONGEST_DROP and not space.supported(state.x, state.y + round(self._sink)):
                self._sink += 1

    def _slope_gap(self, state: State) -> int:
        """Return the gap under the hero's middle. On a slope, his box rests on its corner."""
        at = self.run.level.terrain.at
        for way in (-1, 1) if state.grounded else ():
            if at(state.x + 4 * way, state.y) & SOLID and not at(state.x + 4 * way, state.y - 4) & SOLID:
                return 4 if at(state.x + 4 * way, state.y - 2) & SOLID else 2
        return 0

    def draw(self, painter: Painter, left: int, top: int, blend: float) -> None:
        state = self.run.state
        to_x, to_y = tuning.WIDTH // 2 - left, tuning.HEIGHT - top
        for born, then in self._trail:
            if (fade := 1 - (self._clock - born) / _TRAIL_TICKS) > 0:
                feet = then.x + to_x, then.y + to_y
                self._draw_body(painter, then, born, feet, 0, _TRAIL, fade * self._opacity * 0.6)
        if 0 < state.dying < tuning.DEATH_TICKS - 22:
            return
        x, y = self.run.position(blend)
        stretch = round(self._stretch * 12) / 12  # This keeps to whole pixels, and is exactly 0 at rest.
        color = self._color if state.can_dash or self._color != WHITE else _DASH_SPENT
        feet = round(x) + to_x, round(y) + round(self._sink) + to_y
        self._draw_body(painter, state, self._clock, feet, stretch, color, self._opacity)

    def _draw_body(
        self,
        painter: Painter,
        state: State,
        clock: int,
        feet: Pair,
        stretch: float,
        color: Color,
        opacity: float,
    ) -> None:
        name, ticks = pose_of(state, clock)
        squash = 1 - stretch, 1 + stretch
        if skin := self._resolver.hero:
            pose = Pose(name, facing=state.facing)
            if state.dying:  # Art with no death animation shows nothing.
                pose = pose._replace(age=ticks, opacity=0)
            skin.draw(painter, *feet, pose, ticks, squash, color, opacity / 255)
            return
        frames, step = self._resolver.strip(f"hero/{name}"), ticks // _FRAME_TICKS[name]
        picture = frames[min(step, len(frames) - 1) if state.dying else step % len(frames)]
        painter.add(picture, *feet, scale=(state.facing * squash[0], squash[1]), color=color, opacity=opacity)
