"""The looks of enemies that are made of parts. Each of the game's has its own art, for whatever parts it is given."""

from game.anchors import FEET, MIDDLE, Pair
from game.kinds.looks.bosses.health_bar import draw_pips
from game.kinds.looks.enemies import EnemyLook, draw_daze
from game.kinds.looks.look import Frames
from game.kinds.looks.pen import Pen
from game.kinds.looks.pose import Pose
from game.kinds.looks.shots import draw_shots
from game.kinds.rules.enemies.creature import Creature
from game.sim.mover import sign
from game.sim.state import State

_POSE_OF_PHASE = {"tell": "alert", "roar": "alert", "retreat": "hurt"}  # Any other phase names its own pose.
_SQUASHES = {"alert": (0.8, 1.3), "stunned": (1.2, 0.6), "hurt": (1.2, 0.8)}
_TUMBLE_TICKS, _TUMBLE_HEIGHT = 16, 12
_GETTING_UP_TICKS = 40  # A stunned enemy rocks for this long before it is up again.
_GLINT_EVERY, _GLINT_TICKS = 70, 12
_NATIVE_FRAME_TICKS = {"": 10, "idle": 10, "walk": 7}  # The frames of any other pose are quicker.
_AIM_DOTS = range(14, 44, 10)  # These are pixels along the line that shows where a shot will go.


def _in_halves(scale: float) -> float:
    """Round a picture's scale to a half, so that its pixels stay even."""
    return max(round(scale * 2) / 2, 0.5)


class CreatureLook(EnemyLook[Creature]):
    """Shots, tells, spikes and a boss's health are drawn with any art, since the player depends on them."""

    def living_pose(self, pen: Pen, state: State) -> Pose:
        creature = self.entity
        stage = creature.stage(state)
        shift = (
            creature.shift(state, pen.ticks_ago) if stage.movement.reacts else pen.shift_of(creature, state)
        )
        to_hero = 1 if state.x > creature.box.center[0] + shift[0] else -1
        if phase := creature.phase(state):
            name = _POSE_OF_PHASE.get(phase.name, phase.name)
            facing = to_hero if phase.name == "tell" and stage.aims else creature.way(state)
            return Pose(name, shift, facing, squash=_SQUASHES.get(name, (1, 1)))
        if stage.movement.reacts or stage.moves == "stand" or creature.is_asleep(state):
            return Pose("idle", shift, creature.way(state))
        across, down = creature.heading(state)
        if stage.moves == "hop":  # At rest, it watches the hero.
            return Pose({-1: "rise", 0: "", 1: "fall"}[sign(down)], shift, sign(across) or to_hero)
        return Pose("walk", shift, sign(across))

    def pose(self, pen: Pen, state: State) -> Pose | None:
        pose = super().pose(pen, state)
        is_blinking = pose and pose.name == "hurt" and pen.clock % 10 < 3 and not pen.calm
        return None if is_blinking else pose

    def sprite_scale(self, pose: Pose) -> Pair:
        across, down = super().sprite_scale(pose)
        return across * pose.squash[0], down * pose.squash[1]

    def ticks_stunned_left(self, state: State) -> int:
        phase = self.entity.phase(state)
        return (
            (phase.row.ticks or self.entity.stage(state).halts["attack"]["stunned"]) - phase.age
            if phase
            else 0
        )

    def draw_in_front(self, pen: Pen, state: State) -> None:
        creature = self.entity
        if creature.is_boss:
            area = creature.arena or pen.view
            is_fighting = creature.present(state) and not creature.is_asleep(state)
            draw_pips(pen, creature, area, creature.health, creature.hits(state), is_fighting)
        if (creature.reacts or creature.stages[0].has_spikes) and creature.present(state):
            self._draw_signs(pen, state)
            if gun := creature.stage(state).gun:
                shots = creature.shots(state, with_bursts=True)
                draw_shots(pen, gun, shots, creature.clock(state), "enemy_shot", "enemy_shot")

    def _draw_signs(self, pen: Pen, state: State) -> None:
        """Draw what tells the player whether the enemy can be hit, and what it is about to do."""
        creature = self.entity
        stage, phase = creature.stage(state), creature.phase(state)
        pose = self.living_pose(pen, state)
        body = creature.box.moved(*pose.shift)
        x, top = body.center[0], body.top - body.height // 3  # The picture is larger than the body.
        if pose.name == "stunned":
            if self.ticks_stunned_left(state) > _GETTING_UP_TICKS:
                draw_daze(pen, x, top - 3, radius=max(body.width // 2, 9))
        elif pose.name != "hurt":
            self._draw_defences(pen, state, x, body.top)
        if phase and pose.name == "alert":
            pen.draw("alarm", x, top - min(phase.age, 4))
        if phase and phase.name == "tell" and stage.gun:
            muzzle_x, muzzle_y = creature.muzzle(state)
            for across, down in stage.headings(creature.aim(state)):
                for distance in (stage.gun.radius + each for each in _AIM_DOTS):
                    dot = muzzle_x + round(across * distance), muzzle_y + round(down * distance)
                    pen.draw("turret_dot", *dot, anchor=MIDDLE)

    def _draw_defences(self, pen: Pen, state: State, x: int, top: int) -> None:
        stage, size = self.entity.stage(state), _in_halves(self.entity.box.width / 12)
        if stage.has_spikes:
            pen.draw("spikes_crown", x, top + size, scale=(size, size))
        elif stage.is_armoured and (age := pen.clock % _GLINT_EVERY) < _GLINT_TICKS:
            pen.draw("shell_glint", x, top, age * 3 // _GLINT_TICKS, MIDDLE)


class WalkerLook(CreatureLook):
    animations = {"": Frames("walker", 7), "idle": Frames("walker_0"), "stunned": Frames("walker_0")}


class HopperLook(CreatureLook):
    animations = {"": Frames("hopper_0"), "rise": Frames("hopper_1"), "fall": Frames("hopper_2")}


class ChaserLook(CreatureLook):
    animations = {"": Frames("chaser", 4), "idle": Frames("chaser_idle", 30), "alert": Frames("chaser_0")}


class NativeLook(CreatureLook):
    """A land's own creature has the frames NAME_POSE for each of its kind's poses, and NAME for walking or resting."""

    death_ticks = 20

    def draw_living(self, pen: Pen, state: State, pose: Pose) -> None:
        phase = self.entity.phase(state)
        age = phase.age if phase else 0
        step = pen.clock / _NATIVE_FRAME_TICKS.get(pose.name, 4)
        if pose.name == "alert":  # Its first two frames play once, and the other two alternate.
            step = age // 4 if age < 8 else 2 + age // 3 % 2
        elif pose.name in ("run", "skid") and self.entity.stage(state).moves == "charge":
            x, y = self.position(pose)
            pen.draw("puff", x - pose.facing * (12 + age % 12), y, age % 12 / 3)
        elif pose.name == "stunned" and self.ticks_stunned_left(state) <= _GETTING_UP_TICKS:
            pose = pose._replace(shift=(pose.shift[0] + pen.clock // 3 % 2 * 2 - 1, pose.shift[1]))
        self._draw_frame(pen, pose, step)

    def draw_dying(self, pen: Pen, pose: Pose) -> None:
        self._draw_frame(pen, pose, 0)

    def _draw_frame(self, pen: Pen, pose: Pose, step: float) -> None:
        name, (across, down) = self.kind.name, self.entity.scale
        if pose.name != "walk" and pose.name in self.kind.poses:
            name = f"{name}_{pose.name}"
        anchor = MIDDLE if self.kind.mount == "middle" else FEET
        scale = across * (pose.facing or -1), down
        pen.draw(name, *self.position(pose), step, anchor, scale, opacity=pose.opacity)


class FlyerLook(CreatureLook):
    animations = {"": Frames("flyer", 6)}

    def sprite_scale(self, pose: Pose) -> Pair:
        size = _in_halves(self.entity.box.width / 10)
        return size * (pose.facing or -1), size


class SawLook(CreatureLook):
    depth = -1  # A saw is often half buried in something.
    animations = {"": Frames("saw", 2)}

    def sprite_scale(self, pose: Pose) -> Pair:
        size = _in_halves(self.entity.box.width / 20)
        return size, size


class ChargerLook(CreatureLook):
    def draw_dying(self, pen: Pen, pose: Pose) -> None:
        size = _in_halves(self.entity.scale.x)
        scale = pose.squash[0] * pose.facing * size, pose.squash[1] * size
        pen.draw("charger_stunned", *self.position(pose), 0, scale=scale, opacity=pose.opacity)

    def draw_living(self, pen: Pen, state: State, pose: Pose) -> None:
        phase = self.entity.phase(state)
        age = phase.age if phase else 0
        size, way = _in_halves(self.entity.scale.x), pose.facing or -1
        x, y = self.position(pose)
        name = {"hurt": "stunned", "walk": "run", "rise": "run", "fall": "run"}.get(
            pose.name, pose.name or "idle"
        )
        if pose.name == "stunned":
            share = min(age / _TUMBLE_TICKS, 1)
            y -= round(4 * _TUMBLE_HEIGHT * share * (1 - share))
            if self.ticks_stunned_left(state) <= _GETTING_UP_TICKS:
                x += pen.clock // 3 % 2 * 2 - 1
        if pose.name in ("alert", "run", "skid"):
            behind = way * size * (-12 if pose.name == "skid" else 12)
            pen.draw("puff", x - behind - way * (age % 12), y, age % 12 / 3)
        ticks_a_frame = 24 if name == "idle" else 4
        pen.draw(f"charger_{name}", x, y, pen.clock / ticks_a_frame, scale=(way * size, size))
