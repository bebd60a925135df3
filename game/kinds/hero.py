"""Where the hero appears, and where he leaves."""

from game.kinds.base.effects import DUST, Burst, Effect
from game.kinds.base.glow import Glow
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Piece, Placement, standing_in
from game.kinds.base.pose import Pose
from game.kinds.base.registry import placed
from game.kinds.base.scale import scale_of
from game.palette import GOLD, WHITE
from game.sim.entity import Role
from game.sim.state import Box, Event, State
from game.sim.tracks import Floors
from game.sim.tuning import HEIGHT


@placed
class Spawn(Piece):
    name = "spawn"
    meaning = "Where the hero starts. A level has exactly one."
    role = Role.START
    size = 24, 24
    icon = "hero/idle_0"
    poses = (
        "idle",
        "run",
        "rise",
        "fall",
        "slide",
        "climb",
        "dash",
        "swim",
        "float",
        "soar",
        "brace",
        "cheer",
        "death",
    )
    is_marker = True
    # The hero's own.
    effects = {
        "jump": Effect("jump", DUST, stretch=0.3),
        "land": Effect("land", DUST._replace(amount=6, speed=60), stretch=-0.3),
        "wall_jump": Effect("wall_jump", DUST._replace(flat=1), stretch=0.3),
        "step": Effect("", DUST._replace(amount=1, speed=12)),
        "dash": Effect("dash", Burst("puff", 8, 70, 0.3, (170, 230, 255)), shake=4, stop=3, kick=5),
        "die": Effect("die", Burst("spark", 18, 150, 0.5, (255, 130, 130)), shake=12),
        "respawn": Effect("respawn", Burst("spark", 10, 70, 0.4), stretch=-0.6),
    }


@placed
class Exit(Piece):
    name = "exit"
    meaning = "Ends the level."
    role = Role.EXIT
    size = 32, 48
    icon = "exit_0"
    glow = Glow(GOLD, 1.3, size=176)
    effects = {"exit": Effect("exit", Burst("leaf", 40, 130, 1.2, GOLD, gravity=220, lift=120))}

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        if placement.has_picture:  # a plain rectangle counts all over
            width, height = scale_of(placement, self.size, placement.rules.sized_kinds).size(16, 40)
            self.box = standing_in(
                placement.box, max(width, 16), max(height, 40)
            )  # a small door is still easy to reach

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if self.box.meets(state.x, state.y) and not state.finished:
            state.finished = True
            events.append(Event("exit", *self.box.center))

    def is_reached(self, state: State) -> bool:
        return state.finished and self.box.meets(state.x, state.y)

    def draw(self, pen: Pen, state: State) -> None:
        pen.draw("exit", self.box.center[0], self.box.bottom, pen.clock / 9)


@placed
class Checkpoint(Piece):
    name = "checkpoint"
    meaning = "Where the hero returns after dying."
    role = Role.CHECKPOINT
    size = 16, 32
    icon = "checkpoint_on_0"
    glow = Glow(WHITE)
    poses = "off", "on"
    effects = {"checkpoint": Effect("checkpoint", Burst("spark", 12, 60, 0.6, GOLD, lift=50))}
    REACH = 64  # above it, so that jumping over it counts

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        top = self.box.top - self.REACH
        if placement.rules.floors_hide_checkpoints:
            top = self._ceiling(placement.floors, top)
        self._zone = self.box._replace(top=top)

    def _ceiling(self, floors: Floors, highest: int) -> int:
        """The underside of the floor or ledge above it, if that is below `highest`."""
        x, standing = self.box.stance
        space = floors.space(x)
        for y in range(standing - 1, highest - HEIGHT, -1):
            if space.blocked(x, y):
                return max(y + 1, highest)
            if space.supported(x, y) and y + HEIGHT <= standing:
                return y + HEIGHT
        return highest

    @property
    def extent(self) -> Box:
        return self._zone

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if state.home != self.box.stance and self.extent.meets(state.x, state.y):
            state.home, state.checkpoint_time = self.box.stance, state.tick - state.lag
            events.append(Event("checkpoint", *self.box.center))

    def is_reached(self, state: State) -> bool:
        return state.home == self.box.stance

    def draw(self, pen: Pen, state: State) -> None:
        if self.is_reached(state):
            pen.draw("checkpoint_on", self.box.center[0], self.box.bottom, pen.clock / 8)
        else:
            pen.draw("checkpoint_off", self.box.center[0], self.box.bottom)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        return Pose("on") if state.home == self.box.stance else Pose("off", opacity=150)
