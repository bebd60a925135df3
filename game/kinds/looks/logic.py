"""The looks of triggers, portals, abilities, talkers and gravity."""

from game.anchors import MIDDLE
from game.kinds.looks.items import PickupLook
from game.kinds.looks.look import Dialogue, Look
from game.kinds.looks.pen import Pen, Tiling
from game.kinds.looks.pose import Pose
from game.kinds.rules.pickups import Ability
from game.kinds.rules.portals import Portal
from game.kinds.rules.switches import Trigger
from game.kinds.rules.talkers import Talker
from game.kinds.rules.zones import PlacedGravityZone
from game.sim.entity import Entity
from game.sim.state import State

_HOW_TO_USE = {
    "dash": "You can dash! Press {dash}, and aim with the directions.",
    "wall_jump": "You can jump off walls! Press {jump} against one.",
    "double_jump": "You can double jump! Press {jump} again in the air.",
}
_CAPTION_TICKS = 300
_LETTERS_A_TICK = 1.5  # A talker's mouth moves for as long as its page would take at this rate.
_BLINK_EVERY, _BLINK_TICKS = 200, 8
_CHEVRON_GAP = 48  # pixels
_LIGHT, _HEAVY = (150, 110, 255), (120, 30, 50)


def draw_prompt(pen: Pen, entity: Entity) -> None:
    """Draw the sign above an entity that says to press up."""
    pen.draw("prompt", entity.box.center[0], entity.box.top - 4 - pen.clock // 20 % 2, pen.clock / 20)


class HiddenLook(Look[Trigger]):
    """The game has no art for it, but a designer's art is shown."""

    def pose(self, pen: Pen, state: State) -> Pose:
        return Pose("on" if self.entity.is_reached(state) else "off")

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        pass


class PortalLook(Look[Portal]):
    depth = -1

    def pose(self, pen: Pen, state: State) -> Pose | None:
        return None if self.values["unseen"] else Pose()

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        box = self.entity.box
        name, step = ("portal_swirl", pen.clock / 5) if self.entity.is_automatic else ("portal", None)
        width, height = self.kind.size
        pen.draw(name, *box.foot, step, scale=(box.width / width, box.height / height))

    def draw_in_front(self, pen: Pen, state: State) -> None:
        if self.entity.answers_up(state) and not state.travelling:
            draw_prompt(pen, self.entity)


class AbilityLook(PickupLook):
    entity: Ability

    @property
    def frames(self) -> str:
        return f"ability_{self.entity.grants}"

    def shows_in_hud(self, state: State) -> bool:
        return not self.entity.present(state)

    def caption(self, state: State) -> str:
        if (age := self.entity.age(state)) is None or age >= _CAPTION_TICKS:
            return ""
        return self.values["text"] or _HOW_TO_USE[self.entity.grants]


class TalkerLook(Look[Talker]):
    def pose(self, pen: Pen, state: State) -> Pose:
        talk = self.entity.recall(state)
        is_speaking = talk and (state.tick - talk.since) * _LETTERS_A_TICK < len(self.entity.pages[talk.page])
        return Pose(
            "talk" if is_speaking else "", facing=1 if state.middle_x > self.entity.box.center[0] else -1
        )

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        if pose.name == "talk":
            step = pen.clock // 7
        else:  # The last frame is a blink.
            step = 3 if pen.clock % _BLINK_EVERY < _BLINK_TICKS else pen.clock // 20 % 3
        name = f"{self.values['character']}_{pose.name or 'idle'}"
        pen.draw(name, *self.position(pose), step, scale=self.sprite_scale(pose))

    def draw_in_front(self, pen: Pen, state: State) -> None:
        if self.entity.answers_up(state) and not self.entity.recall(state):
            draw_prompt(pen, self.entity)

    def dialogue(self, state: State) -> Dialogue | None:
        talker = self.entity
        if not (talk := talker.recall(state)):
            return None
        portrait = f"{self.values['character']}_portrait"
        return Dialogue(talker.label, talker.pages[talk.page], talk.page + 1, len(talker.pages), portrait)


class GravityLook(Look[PlacedGravityZone]):
    """Chevrons drift up where gravity is low, and rush down where it is high."""

    depth = -1

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        box, factor, view = self.entity.box, self.entity.factor, pen.view
        if factor == 1:
            return
        tint = _LIGHT if factor < 1 else _HEAVY
        pen.fill(box, tint, 45)
        for side in (
            box._replace(right=box.left + 1),
            box._replace(left=box.right - 1),
            box._replace(bottom=box.top + 1),
        ):
            pen.fill(side, tint, 150)
        name, drift = ("gravity_up", -pen.clock / 4) if factor < 1 else ("gravity_down", pen.clock * 1.0)
        across, down = Tiling(box.left, box.right, _CHEVRON_GAP), Tiling(box.top, box.bottom, _CHEVRON_GAP)
        for column, left in across.between(view.left, view.right):
            along = (drift + column * 13) % down.step
            for _, top in down.between(view.top - _CHEVRON_GAP, view.bottom):
                pen.draw(name, round(left + across.step / 2), round(top + along), anchor=MIDDLE)
