"""The looks of enemies."""

from typing import TypeVar

from game.anchors import MIDDLE, Pair
from game.kinds.looks.look import Frames, Look
from game.kinds.looks.pen import Pen
from game.kinds.looks.pose import Pose
from game.kinds.rules.enemies.charger import Charger
from game.kinds.rules.enemies.enemy import Enemy
from game.kinds.rules.enemies.snapper import Snapper
from game.sim.mover import sign
from game.sim.state import State

AnyEnemy = TypeVar("AnyEnemy", bound=Enemy)

_FLATTENED = 1.4, 0.4
_STAR_ORBIT = (-1, 0), (-0.7, 0.7), (0, 1), (0.7, 0.7), (1, 0), (0.7, -0.7), (0, -1), (-0.7, -0.7)
_TUMBLE_TICKS, _TUMBLE_HEIGHT = 16, 12
_GETTING_UP_TICKS = 40  # A stunned charger rocks for this long before it is up again.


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
        pen.draw(self.kind.icon, x, y, scale=pose.squash, opacity=pose.opacity)


def _in_halves(scale: float) -> float:
    """Round a picture's scale to a half, so that its pixels stay even."""
    return max(round(scale * 2) / 2, 0.5)


def draw_daze(pen: Pen, x: float, y: float, radius: int) -> None:
    """Draw stars that circle a dazed head."""
    for star in range(3):
        across, down = _STAR_ORBIT[(pen.clock // 4 + star * 3) % len(_STAR_ORBIT)]
        pen.draw("daze", x + round(across * radius), y + round(down * radius / 3), anchor=MIDDLE)


class WalkerLook(EnemyLook[Enemy]):
    animations = {"walk": Frames("walker", 7)}


class HopperLook(EnemyLook[Enemy]):
    def living_pose(self, pen: Pen, state: State) -> Pose:
        shift = pen.shift_of(self.entity, state)
        across, down = self.entity.heading(state)
        if not across:  # At rest, it watches the hero.
            across = state.x - self.entity.box.center[0] - shift[0]
        return Pose({-1: "rise", 0: "", 1: "fall"}[sign(down)], shift, 1 if across > 0 else -1)

    def draw_living(self, pen: Pen, state: State, pose: Pose) -> None:
        step = ("", "rise", "fall").index(pose.name)
        pen.draw("hopper", *self.position(pose), step, scale=self.sprite_scale(pose))


class FlyerLook(EnemyLook[Enemy]):
    animations = {"walk": Frames("flyer", 6)}

    def sprite_scale(self, pose: Pose) -> Pair:
        size = _in_halves(self.entity.box.width / 10)
        return size * (pose.facing or -1), size


class SawLook(EnemyLook[Enemy]):
    depth = -1  # A saw is often half buried in something.
    animations = {"walk": Frames("saw", 2)}

    def sprite_scale(self, pose: Pose) -> Pair:
        size = _in_halves(self.entity.box.width / 20)
        return size, size


class ChargerLook(EnemyLook[Charger]):
    def living_pose(self, pen: Pen, state: State) -> Pose:
        phase = self.entity.phase(state)
        name = phase.name if phase else "idle"
        squash = {"alert": (0.8, 1.3), "stunned": (1.2, 0.6)}.get(name, (1, 1))
        return Pose(name, self.entity.shift(state, pen.ticks_ago), self.entity.way(state), squash=squash)

    def draw_dying(self, pen: Pen, pose: Pose) -> None:
        size = _in_halves(self.entity.scale.x)
        scale = pose.squash[0] * pose.facing * size, pose.squash[1] * size
        pen.draw("charger_stunned", *self.position(pose), 0, scale=scale, opacity=pose.opacity)

    def draw_living(self, pen: Pen, state: State, pose: Pose) -> None:
        phase = self.entity.phase(state)
        age = phase.age if phase else 0
        size, way = _in_halves(self.entity.scale.x), pose.facing
        x, y = self.position(pose)
        top = y - self.kind.size[1] * size
        if pose.name == "stunned":
            share = min(age / _TUMBLE_TICKS, 1)
            y -= round(4 * _TUMBLE_HEIGHT * share * (1 - share))
            if age < self.entity.phases["stunned"].ticks - _GETTING_UP_TICKS:
                draw_daze(pen, x, top - 3, radius=9)
            else:
                x += pen.clock // 3 % 2 * 2 - 1
        elif pose.name == "alert":
            pen.draw("alarm", x, top - min(age, 4))
        if pose.name in ("alert", "run", "skid"):
            behind = way * size * (-12 if pose.name == "skid" else 12)
            pen.draw("puff", x - behind - way * (age % 12), y, age % 12 / 3)
        ticks_a_frame = 24 if pose.name == "idle" else 4
        pen.draw(f"charger_{pose.name}", x, y, pen.clock / ticks_a_frame, scale=(way * size, size))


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
                pen.draw("snapper_mark", *mark, anchor=MIDDLE)
            x += pen.clock // 2 % 2
        pen = pen.scaled(self.entity.scale, x, y)
        ticks_a_frame = 8 if pose.detail == "swim" else 4
        pen.draw(f"snapper_{pose.detail}", x, y, pen.clock / ticks_a_frame, MIDDLE, (pose.facing, 1))
        if pose.detail == "watch":
            pen.draw("alarm", x, y - 12)
