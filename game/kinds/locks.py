"""Doors and their keys."""

from collections.abc import Mapping
from typing import Self

from game.anchors import CORNER
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.glow import Glow
from game.kinds.base.opener import Switched
from game.kinds.base.pen import Pen, draw_column, parts_in
from game.kinds.base.piece import Piece, Site
from game.kinds.base.pose import AT_REST, Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.kinds.pickups import Pickup
from game.palette import GOLD, INK
from game.sim.mover import Space
from game.sim.state import Event, State
from game.sim.things import Role, bits_of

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
    # Bits of State.done.
    own_doors = 0  # those that name it; with none it is a spare
    plain_doors = 0  # those that take any spare
    earlier_spares = 0  # which count as used before it

    def is_carried(self, s: State) -> bool:
        if self.present(s):
            return False
        if self.own_doors:
            return bool(self.own_doors & ~s.done)
        return (s.done & self.earlier_spares).bit_count() >= (s.done & self.plain_doors).bit_count()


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
    # Bits of State.done.
    keys = 0
    rivals = 0  # the doors that share those keys, one key to a door

    def link(self, site: Site) -> None:
        if isinstance(key := site.piece("key"), Key):
            self.keys = bits_of([key])
            key.own_doors |= bits_of([self])

    @classmethod
    def settle(cls, sites: Mapping[Self, Site], everything: list[Piece]) -> None:
        """Share the spare keys among the plain doors."""
        plain = [door for door, site in sites.items() if not site.values["key"] and not door.switches]
        plain_bits, spare_bits = bits_of(plain), 0
        for key in everything:
            if isinstance(key, Key) and not key.own_doors:
                key.plain_doors, key.earlier_spares = plain_bits, spare_bits
                spare_bits |= bits_of([key])
        for door in plain:
            door.keys, door.rivals = spare_bits, plain_bits
        for door in plain[spare_bits.bit_count() :]:
            remedy = "Place a key, set the door's key property, or point a switch at it."
            sites[door].report("door-without-key", "the door has no key", remedy)

    def unlocks(self, s: State) -> bool:
        """Whether the hero carries a key for it."""
        return (s.done & self.keys).bit_count() > (s.done & self.rivals).bit_count()

    def present(self, s: State) -> bool:
        # It never shuts on the hero.
        switched = any(switch.is_reached(s) for switch in self.switches) or self.box.meets(s.x, s.y)
        return not switched and super().present(s)

    def bars(self, s: State) -> bool:
        return self.present(s) and not self.unlocks(s)

    def prepare(self, s: State, space: Space, events: list[Event]) -> None:
        if not self.present(s):
            return
        if self.unlocks(s) and self.box.grown(8).meets(s.x, s.y):
            self.finish(s, events, "door")
        else:
            space.solids.append(self.box)

    def draw(self, pen: Pen, s: State) -> None:
        """It slides up into its cap, under which a bar shows how long it will stay open."""
        box, height = self.box, self.box.bottom - self.box.top
        shown = round(height * pen.ease(self, self.present(s), _SLIDE_TICKS if not self.present(s) else 3))
        names = ["door_top"] + ["door_bar"] * (parts_in(height) - 1)
        names[max(len(names) - 2, 0)] = "door_cog" if self.switches else "door_lock"
        if shown > _CAP:
            draw_column(pen, names[-parts_in(shown) :], box._replace(bottom=box.top + shown))
        if shown < height:
            draw_column(pen, ["door_top"], box._replace(bottom=box.top + _CAP))
        if share := max((switch.share_left(s) for switch in self.switches), default=0):
            for color, part in ((INK, 1), (GOLD, share)):
                length = round((box.right - box.left) * part)
                pen.draw(
                    "pixel", box.left, box.top + _CAP, anchor=CORNER, scale=(length / 2, 1.5), color=color
                )

    def pose(self, pen: Pen, s: State) -> Pose | None:
        return AT_REST if self.present(s) else Pose("open", opacity=0)
