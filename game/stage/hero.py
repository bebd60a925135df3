"""How the hero looks: pose, squash and stretch, and the trail of a dash."""

from collections import deque

from game.anchors import MIDDLE, Pair
from game.kinds import EFFECTS
from game.kinds.looks.pose import Pose
from game.palette import WHITE, Color
from game.sim import tuning
from game.sim.buttons import DOWN, across
from game.sim.mover import Space
from game.sim.state import Box, Event, Medium, State
from game.sim.terrain import SOLID
from game.stage.run import Run
from game.stage.sprite_resolver import SpriteResolver
from game.ui.painter import Painter

_TRAIL_TICKS = 14
_LONGEST_DROP = 104  # After the exit, his picture sinks to the ground by this many pixels at most.
_DROP_SPEED = 3  # pixels a tick
_TRAIL = 255, 190, 120
_FLUSHED = 255, 204, 184  # He has this tint while his dash is spent. It is warm, as most backdrops are blue.
_RING_ABOVE = 30  # With no companion, a ring this many pixels above his feet shows a spent dash.
_SKID_SPEED, _SKID_TICKS = 90, 7  # Turning at this speed makes him skid, which shows this much longer.
_OVERHANG = 6  # He teeters if a step of this many pixels would make him fall.
_DROP = 14  # A fall of fewer pixels than this does not alarm him.
# Standing still, he starts a pose after this many ticks, holds it for this many, and repeats it after this many.
_PASTIMES = {"look": (150, 108, 330), "gaze": (70, 170, 300)}
# A repainted hero who lacks one of these poses shows the other, and not a frame of Quad.
_STAND_INS = {"skid": "run", "crouch": "idle", "teeter": "idle", "look": "idle", "gaze": "idle"}
_CROUCH_SQUASH = 1.125, 0.75  # This stands in for a crouch that the art lacks.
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
    "skid": 3,
    "crouch": 24,
    "teeter": 7,
    "look": 18,
    "gaze": 30,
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
        self.pose, self._pose_ticks = pose_of(run.state, 0)
        self.still_for = 0  # He has stood idle for this many ticks.
        self._skidding = 0  # This counts down the ticks for which a skid still shows.
        # A companion changes these two.
        self.shows_spent_dash = True
        self.misses_star = False

    def middle(self, blend: float) -> complex:
        """Return the middle of his body in the picture, with y as the imaginary part."""
        x, y = self.run.position(blend)
        return complex(x + tuning.WIDTH / 2, y + tuning.HEIGHT / 2 + self._sink)

    def tick(self, events: list[Event]) -> None:
        state = self.run.state
        self._clock += 1
        self.pose, self._pose_ticks = self._next_pose(state)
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

    def _next_pose(self, state: State) -> tuple[str, int]:
        """Return `pose_of` the state, or a pose on the ground that takes more than one state to tell."""
        name, ticks = pose_of(state, self._clock)
        steer = across(state.held)
        self.still_for = self.still_for + 1 if name == "idle" and not steer and not state.held & DOWN else 0
        if name not in ("idle", "run") or state.medium or state.travelling:
            self._skidding = 0
            return name, ticks
        self._skidding = _SKID_TICKS if steer * state.speed_x < -_SKID_SPEED else max(self._skidding - 1, 0)
        if steer and (self._skidding or (self.pose == "skid" and steer * state.speed_x < 0)):
            return "skid", ticks
        if state.held & DOWN and not steer:
            return "crouch", ticks
        if not self.still_for:
            return name, ticks
        if self._is_at_edge(state):
            return "teeter", ticks
        pastime = "gaze" if self.misses_star else "look"
        first, length, period = _PASTIMES[pastime]
        if self.still_for >= first and (age := (self.still_for - first) % period) < length:
            return pastime, age
        return name, ticks

    def _is_at_edge(self, state: State) -> bool:
        """Return whether he faces a drop, with his middle past the edge of the ground."""
        level, x = self.run.level, state.x + _OVERHANG * state.facing
        space = Space(level.terrain)
        if not space.supported(state.x, state.y) or any(
            space.supported(x, state.y + y) for y in range(_DROP)
        ):
            return False
        under_step = Box(x, state.feet, x + tuning.WIDTH, state.feet + 1)
        near = level.near(state.x, state.y)
        return not any(each.present(state) and each.box_at(state).overlaps(under_step) for each in near)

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
                color = _TRAIL if self._color == WHITE else self._color
                self._draw_body(
                    painter, then, pose_of(then, born), feet, 0, color, fade * self._opacity * 0.8
                )
        if 0 < state.dying < tuning.DEATH_TICKS - 22:
            return
        x, y = self.run.position(blend)
        stretch = round(self._stretch * 12) / 12  # This keeps to whole pixels, and is exactly 0 at rest.
        is_spent = not (state.can_dash or state.dying or state.finished)
        color = _FLUSHED if is_spent and self._color == WHITE else self._color
        feet = round(x) + to_x, round(y) + round(self._sink) + to_y
        self._draw_body(painter, state, (self.pose, self._pose_ticks), feet, stretch, color, self._opacity)

    def draw_spent_dash(self, painter: Painter, left: int, top: int, blend: float) -> None:
        """Draw the ring that shows a spent dash by its shape, whatever the colours of the hero's art."""
        state = self.run.state
        if self.shows_spent_dash and not (state.can_dash or state.dashing or state.dying or state.finished):
            x, y = self.run.position(blend)
            place = round(x) + tuning.WIDTH // 2 - left, round(y) + tuning.HEIGHT - _RING_ABOVE - top
            painter.add(self._resolver.frame("dash_spent"), *place, MIDDLE)

    def _draw_body(
        self,
        painter: Painter,
        state: State,
        posed: tuple[str, int],
        feet: Pair,
        stretch: float,
        color: Color,
        opacity: float,
    ) -> None:
        name, ticks = posed
        squash = 1 - stretch, 1 + stretch
        stand_in_squash = _CROUCH_SQUASH if name == "crouch" else (1, 1)
        if skin := self._resolver.hero:
            pose = Pose(name, facing=state.facing, squash=stand_in_squash)
            if state.dying:  # Art with no death animation shows nothing.
                pose = pose._replace(age=ticks, opacity=0)
            skin.draw(painter, *feet, pose, ticks, squash, color, opacity / 255)
            return
        is_repainted = self._resolver.is_repainted
        if (
            name in _STAND_INS
            and is_repainted(f"hero/{_STAND_INS[name]}_")
            and not is_repainted(f"hero/{name}_")
        ):
            name, ticks = _STAND_INS[name], self._clock
            squash = squash[0] * stand_in_squash[0], squash[1] * stand_in_squash[1]
        frames, step = self._resolver.strip(f"hero/{name}"), ticks // _FRAME_TICKS[name]
        picture = frames[min(step, len(frames) - 1) if state.dying else step % len(frames)]
        painter.add(picture, *feet, scale=(state.facing * squash[0], squash[1]), color=color, opacity=opacity)
