"""The look of turrets and their shots."""

from math import atan2, pi

from game.anchors import MIDDLE
from game.kinds.looks.look import Look
from game.kinds.looks.pen import TILE, Pen
from game.kinds.looks.pose import Pose
from game.kinds.looks.shots import draw_shots
from game.kinds.rules.hazards.turret import TELL_TICKS, Turret
from game.sim.mover import sign
from game.sim.state import State

_RECOIL_TICKS = 8
_BARREL_FRAMES = 6  # This many frames make a quarter turn.
_AIM_DOTS = range(22, 72, 10)  # These are pixels along the line that shows its aim.


class TurretLook(Look[Turret]):
    def pose(self, pen: Pen, state: State) -> Pose:
        phase = self.entity.phase(state)
        facing = sign(self.entity.heading(state)[0])
        if not phase or phase.name != "tell":
            return Pose(facing=facing)
        swell = 1 + max(phase.age - _RECOIL_TICKS, 0) / TELL_TICKS / 3
        return Pose("tell", facing=facing, age=phase.age, squash=(swell, 1 / swell))

    def draw_behind(self, pen: Pen, state: State) -> None:
        turret = self.entity
        shots = turret.shots(state, with_bursts=True)
        draw_shots(pen, turret.gun, shots, turret.clock(state), "shot", "shot_spent")

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        turret, box = self.entity, self.entity.box
        phase = turret.phase(state)
        across, down = heading = turret.heading(state)
        size = turret.radius * 2 / TILE
        jolt: float = 0  # The barrel is this many pixels out of place, along its heading.
        if pose.age is not None and pose.age > TELL_TICKS // 2:
            jolt = pen.clock // 2 % 2
        elif phase and phase.name == "reload" and phase.age < _RECOIL_TICKS:
            jolt = -3 * size * (1 - phase.age / _RECOIL_TICKS)
        turn = round(atan2(abs(down), abs(across)) / (pi / 2) * _BARREL_FRAMES)
        flips = size if across >= 0 else -size, size if down <= 0 else -size
        pen.draw("turret_barrel", *turret.point_along(heading, jolt), turn, MIDDLE, flips)

        heat = 0 if pose.age is None else 1 + 3 * pose.age // TELL_TICKS
        body = "turret_eye" if turret.aims else "turret_stove"
        pen.draw(body, *box.center, heat, MIDDLE, (box.width / TILE, box.height / TILE))
        if heat:
            pen.draw("turret_flare", *turret.point_along(heading, 15 * size), heat - 1, MIDDLE)
        if heat and turret.aims:
            for distance in _AIM_DOTS[: 2 * heat]:
                pen.draw("turret_dot", *turret.point_along(heading, distance + turret.radius), anchor=MIDDLE)
