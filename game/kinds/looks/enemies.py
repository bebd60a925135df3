"""The base of enemies' looks, and the snapper's."""

from typing import TypeVar

from game.anchors import MIDDLE
from game.kinds.looks.look import Look
from game.kinds.looks.pen import Pen
from game.kinds.looks.pose import Pose
from game.kinds.rules.enemies.enemy import Enemy
from game.kinds.rules.enemies.snapper import Snapper
from game.sim.mover import sign
from game.sim.state import State

AnyEnemy = TypeVar("AnyEnemy", bound=Enemy)

_FLATTENED = 1.4, 0.4
_STAR_ORBIT = (-1, 0), (-0.7, 0.7), (0, 1), (0.7, 0.7), (1, 0), (0.7, -0.7), (0, -1), (-0.7, -0.7)


class EnemyLook(Look[AnyEnemy]):
    """An enemy's pose has the name of its phase, or is "walk" at rest. A stomp flattens it, and it fades away."""

    death_ticks = 14

    def pose(self, pen: Pen, state: State) -> Pose | None:
        pose = self.living_pose(pen, state)
        if self.entity.present(state):
            return pose
        age = self.entity.age(state) or 0
        if age >= self.death_ticks:
            return None
        return Pose("death", pose.shift, pose.facing, age, 255 * (1 - age / self.death_ticks), _FLATTENED)

    def living_pose(self, pen: Pen, state: State) -> Pose:
        phase = self.entity.phase(state)
        facing = sign(self.entity.heading(state)[0])
        return Pose(phase.name if phase else "walk", pen.shift_of(self.entity, state), facing)

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        if pose.name == "death":
            self.draw_dying(pen, pose)
        else:
            self.draw_living(pen, state, pose)

    def draw_living(self, pen: Pen, state: State, pose: Pose) -> None:
        super().draw_body(pen, state, pose)

    def draw_dying(self, pen: Pen, pose: Pose) -> None:
        x, y = self.entity.box.moved(*pose.shift).foot
        across, down = self.entity.scale
        pen.draw(
            self.kind.icon, x, y, scale=(across * pose.squash[0], down * pose.squash[1]), opacity=pose.opacity
        )


def draw_daze(pen: Pen, x: float, y: float, radius: int) -> None:
    """Draw stars that circle a dazed head."""
    for star in range(3):
        across, down = _STAR_ORBIT[(pen.clock // 4 + star * 3) % len(_STAR_ORBIT)]
        pen.draw("daze", x + round(across * radius), y + round(down * radius / 3), anchor=MIDDLE)


class SnapperLook(EnemyLook[Snapper]):
    """A pose's `detail` names the game's frames."""

    death_ticks = 22

    def living_pose(self, pen: Pen, state: State) -> Pose:
        snapper = self.entity
        hunt, phase = snapper.recall(state), snapper.phase(state)
        name = phase.name if phase else "calm"
        if name == "calm" or not hunt:
            across = snapper.heading(state)[0]
        elif name == "watch":
            across = state.x - snapper.box_at(state).stance[0]
        else:
            across = -hunt.lunge[0] if name == "return" else hunt.lunge[0]
        shift, facing = pen.shift_of(snapper, state), 1 if across > 0 else -1
        match name:
            case "watch" | "gape":
                return Pose("warning", shift, facing, squash=(0.8, 1.2 + pen.clock // 3 % 2 / 8), detail=name)
            case "bite":
                return Pose("attack", shift, facing, detail=name)
            case "dazed":
                return Pose("dazed", shift, facing, opacity=140, detail=name)
        return Pose("walk", shift, facing, detail="swim")

    def draw_dying(self, pen: Pen, pose: Pose) -> None:
        """Draw it sinking, belly up."""
        x, y = self.position(pose)
        pen = pen.scaled(self.entity.scale, x, y)
        pen.draw("snapper_dazed", x, y + (pose.age or 0), 0, MIDDLE, (1, -1), opacity=pose.opacity)

    def draw_living(self, pen: Pen, state: State, pose: Pose) -> None:
        x, y = self.position(pose)
        hunt = self.entity.recall(state)
        if hunt and pose.detail == "gape":  # Bubbles mark the line that it will take.
            for share in (0.3, 0.5, 0.7, 0.9):
                mark = x + round(hunt.lunge[0] * share), y + round(hunt.lunge[1] * share)
                pen.draw("snapper_mark", *mark, anchor=MIDDLE, unlit=True)
            x += pen.clock // 2 % 2
        pen = pen.scaled(self.entity.scale, x, y)
        ticks_a_frame = 8 if pose.detail == "swim" else 4
        pen.draw(f"snapper_{pose.detail}", x, y, pen.clock / ticks_a_frame, MIDDLE, (pose.facing, 1))
        if pose.detail == "watch":
            pen.draw("alarm", x, y - 12)
