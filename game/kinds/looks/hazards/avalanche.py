"""The looks of the avalanche, of the Magpie who may kick it loose, and of the sledge."""

from game.anchors import MIDDLE
from game.kinds.looks.hazards.billows import draw_billows
from game.kinds.looks.look import Look
from game.kinds.looks.pen import Pen
from game.kinds.looks.pose import Pose
from game.kinds.rules.hazards.avalanche import BROW, LENGTH, WARNING_TICKS, Avalanche
from game.kinds.rules.hazards.sledge import Sledge
from game.sim.state import State

# The camera, in pixels.
_VIEW_AHEAD, _VIEW_UP = 190, 56  # The view's middle is this far from the avalanche's foot.
_VIEW_BACK = 40  # Past the slope's end, it is this far behind the hero.
_HANDOVER = 400  # It gets from the one to the other over this distance.

# The Magpie is only a picture here, and harms nobody.
_PERCH_HEIGHT = 64
_FLIGHT_HEIGHT = 0.8  # This is a share of the avalanche's height.
_FLIGHT_LAG = 24  # He flies this many pixels behind the foot.
_TAKE_OFF_TICKS = 50
_LEAVING = 400  # He is out of sight once the snow has gone this many pixels since he turned away.
_LEAVING_AHEAD, _LEAVING_UP = 380, 440  # He gains this many pixels meanwhile.

_TILT_FRAMES = 8  # This many frames lead from a level sledge to the steepest, either way.
_FLAKES, _FLAKE_TICKS = 5, 15


class AvalancheLook(Look[Avalanche]):
    depth = 9  # It covers all but the hero, who may be in it with the Invincible assist.

    def pose(self, pen: Pen, state: State) -> Pose:
        slope, reach = self.entity.slope, self.entity.reach(state, pen.ticks_ago)
        if not reach:
            return Pose(facing=slope.way)
        if reach >= slope.length:  # Only the game's art goes on, to pour off the end.
            return Pose("gone", opacity=0)
        shift = round(slope.way * reach), round(slope.y_at(reach)) - self.entity.box.bottom
        return Pose("rush", shift, slope.way)

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        avalanche, slope = self.entity, self.entity.slope
        motion, reach = avalanche.recall(state), avalanche.reach(state, pen.ticks_ago)
        if reach < BROW:
            tremble = pen.clock // 2 % 3 - 1 if motion else 0
            scale = slope.way, 1 - reach / BROW
            pen.draw(self.kind.icon, slope.x + tremble, avalanche.box.bottom, scale=scale)
        if reach:
            draw_billows(pen, slope, reach, avalanche.height)
        if self.values["magpie"] == "none":
            return
        age = state.tick - motion.woke - 1 + pen.blend if motion else 0
        if age >= WARNING_TICKS:
            self._draw_flying_magpie(pen, reach, age - WARNING_TICKS)
            return
        frames = "magpie_perch"
        if motion:
            frames = "magpie_laugh" if age < WARNING_TICKS * 2 / 3 else "magpie_rear"
        pen.draw(frames, slope.x, slope.y_at(0) - _PERCH_HEIGHT, pen.clock / 10, MIDDLE, (slope.way, 1))

    def _draw_flying_magpie(self, pen: Pen, reach: float, ticks: float) -> None:
        """Draw him over the snow's brow, and then leaving: at once, or just before the slope ends."""
        slope = self.entity.slope
        leaves_at = max(slope.length - LENGTH / 2, 0) if self.values["magpie"] == "follows" else 0
        gone = (max(reach - leaves_at, 0) / _LEAVING) ** 2
        if gone >= 1:
            return
        aloft = min(ticks / _TAKE_OFF_TICKS, 1)
        distance = reach - _FLIGHT_LAG * aloft
        climbed = (self.entity.height * _FLIGHT_HEIGHT - _PERCH_HEIGHT) * aloft
        rise = _PERCH_HEIGHT + climbed + _LEAVING_UP * gone
        x, y = slope.x_at(distance + _LEAVING_AHEAD * gone), slope.y_at(min(distance, leaves_at)) - rise
        pen.draw("magpie_fly", round(x), round(y), pen.clock / 5, MIDDLE, (slope.way, 1))

    def camera_focus(self, state: State) -> tuple[float, float] | None:
        avalanche, slope = self.entity, self.entity.slope
        if not avalanche.recall(state) or avalanche.reach(state) >= avalanche.last_stop:
            return None
        ahead = avalanche.reach(state) + _VIEW_AHEAD
        x, y = slope.x_at(ahead), slope.y_at(min(ahead, slope.length - BROW)) - _VIEW_UP
        # Past its end the slope says nothing of the ground, so the view falls back to look down past the hero.
        overshoot = min(ahead + BROW, avalanche.last_stop) - slope.length
        share = min(max(overshoot, 0) / _HANDOVER, 1)
        return x + (state.x - slope.way * _VIEW_BACK - x) * share, y + (state.y + _VIEW_UP - y) * share


class SledgeLook(Look[Sledge]):
    def pose(self, pen: Pen, state: State) -> Pose:
        sledge = self.entity
        old = sledge.deck_at(sledge.travelled(state, ticks_ago=1))
        new = sledge.deck_at(sledge.travelled(state))
        shift = pen.interpolate(old.x, new.x) - sledge.slope.x, pen.interpolate(old.y, new.y) - sledge.box.top
        return Pose(shift=shift, facing=sledge.slope.way)

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        sledge, way = self.entity, pose.facing
        distance = sledge.travelled(state)
        tilt = sledge.deck_at(distance).tilt
        x, y = sledge.slope.x + pose.shift[0], sledge.box.top + pose.shift[1]
        across, down = 2 * sledge.half_length / self.kind.size[0], sledge.box.height / self.kind.size[1]
        step = min(max(round(tilt * way * across / down * _TILT_FRAMES), -_TILT_FRAMES), _TILT_FRAMES)
        pen.draw("sledge_tilted", x, y, step + _TILT_FRAMES, MIDDLE, (way * across, down))
        if 0 < distance < sledge.slope.length:  # Snow flies from under its runners.
            for flake in range(_FLAKES):
                share = (pen.clock / _FLAKE_TICKS + flake / _FLAKES) % 1
                aside = -way * (sledge.half_length - 6 + 30 * share)
                rise = share * (8 + flake % 3 * 8)
                pen.draw("puff", x + aside, y + sledge.box.height + tilt * aside - rise, share * 4, MIDDLE)
