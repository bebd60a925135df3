"""Doors and their keys."""

from collections.abc import Mapping
from typing import Self

from game.anchors import CORNER
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.glow import Glow
from game.kinds.base.opener import Switched
from game.kinds.base.pen import Pen, draw_column, parts_in
from game.kinds.base.piece import Piece, Placement
from game.kinds.base.pose import AT_REST, Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.kinds.pickups import Pickup
from game.palette import GOLD, INK
from game.sim.entity import Role, bits_of
from game.sim.mover import Space
from game.sim.state import Event, State

_SLIDE_TICKS = 10
_CAP = 6  # pixels of an open door that show


@placed
class Key(Pickup):
    name = "key"
    meaning = "Opens the doors that name it, or else any one door that has no key or switch."
    role = Role.TRIGGER
    icon = "key_0"
    glow = Glow(GOLD, 1.3)
    effects = {"key": Effect("key", Burst("spark", 12, 90, 0.5, GOLD))}
    # Bits of State.consumed.
    own_doors = 0  # those that name it; with none it is a spare
    plain_doors = 0  # those that take any spare
    earlier_spares = 0  # which count as used before it

    def shows_in_hud(self, state: State) -> bool:
        if self.present(state):
            return False
        if self.own_doors:
            return bool(self.own_doors & ~state.consumed)
        return (state.consumed & self.earlier_spares).bit_count() >= (
            state.consumed & self.plain_doors
        ).bit_count()


@placed
class Door(Switched):
    """Opened by its switches, by its own key, or with neither by using up any spare key."""

    name = "door"
    meaning = "Solid until opened. Resize it to fill the way."
    role = Role.GATE
    properties = {"key": Property("object", 0, "the key that opens it", points_at=Key)}
    size = 16, 48
    icon = "door"
    mount, poses = "box", ("open",)
    effects = {"door": Effect("door", Burst("puff", 16, 70, 0.5), shake=8)}
    turns_walkers = True
    # Bits of State.consumed.
    keys = 0
    rivals = 0  # the doors that share those keys, one key to a door

    def link(self, placement: Placement) -> None:
        if isinstance(key := placement.piece("key"), Key):
            self.keys = bits_of([key])
            key.own_doors |= bits_of([self])

    @classmethod
    def settle(cls, placements: Mapping[Self, Placement], everything: list[Piece]) -> None:
        """Share the spare keys among the plain doors."""
        plain = [
            door
            for door, placement in placements.items()
            if not placement.values["key"] and not door.switches
        ]
        plain_bits, spare_bits = bits_of(plain), 0
        for key in everything:
            if isinstance(key, Key) and not key.own_doors:
                key.plain_doors, key.earlier_spares = plain_bits, spare_bits
                spare_bits |= bits_of([key])
        for door in plain:
            door.keys, door.rivals = spare_bits, plain_bits
        for door in plain[spare_bits.bit_count() :]:
            remedy = "Place a key, set the door's key property, or point a switch at it."
            placements[door].report("door-without-key", "the door has no key", remedy)

    def unlocks(self, state: State) -> bool:
        """Whether the hero carries a key for it."""
        return (state.consumed & self.keys).bit_count() > (state.consumed & self.rivals).bit_count()

    def present(self, state: State) -> bool:
        # It never shuts on the hero.
        switched = any(switch.is_reached(state) for switch in self.switches) or self.box.meets(
            state.x, state.y
        )
        return not switched and super().present(state)

    def bars(self, state: State) -> bool:
        return self.present(state) and not self.unlocks(state)

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        if not self.present(state):
            return
        if self.unlocks(state) and self.box.grown(8).meets(state.x, state.y):
            self.finish(state, events, "door")
        else:
            space.solids.append(self.box)

    def draw(self, pen: Pen, state: State) -> None:
        """It slides up into its cap, under which a bar shows how long it will stay open."""
        box, height = self.box, self.box.bottom - self.box.top
        shown = round(
            height * pen.ease(self, self.present(state), _SLIDE_TICKS if not self.present(state) else 3)
        )
        names = ["door_top"] + ["door_bar"] * (parts_in(height) - 1)
        names[max(len(names) - 2, 0)] = "door_cog" if self.switches else "door_lock"
        if shown > _CAP:
            draw_column(pen, names[-parts_in(shown) :], box._replace(bottom=box.top + shown))
        if shown < height:
            draw_column(pen, ["door_top"], box._replace(bottom=box.top + _CAP))
        if share := max((switch.share_left(state) for switch in self.switches), default=0):
            for color, part in ((INK, 1), (GOLD, share)):
                length = round((box.right - box.left) * part)
                pen.draw(
                    "pixel", box.left, box.top + _CAP, anchor=CORNER, scale=(length / 2, 1.5), color=color
                )

    def pose(self, pen: Pen, state: State) -> Pose | None:
        return AT_REST if self.present(state) else Pose("open", opacity=0)
