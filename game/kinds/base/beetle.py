"""What the charger and the stag beetle share: a hard shell, a soft belly, and a run between two walls."""

from typing import NamedTuple

from game.anchors import MIDDLE
from game.kinds.base.effects import DUST, Burst, Effect, Effects
from game.kinds.base.enemy import bounce, comes_down_on
from game.kinds.base.pen import Pen
from game.sim import tuning
from game.sim.hero import hurt
from game.sim.state import Box, Event, State
from game.sim.tracks import Floors

BELLY_BOUNCE = 585  # pixels a second: about six tiles high
_LEAVING_SLACK = 12  # how deep in a shell his feet may be on the way up, as it takes ticks to bounce clear
_STARS = (-1, 0), (-0.7, 0.7), (0, 1), (0.7, 0.7), (1, 0), (0.7, -0.7), (0, -1), (-0.7, -0.7)

BEETLE_EFFECTS: Effects = {
    "clink": Effect("clink", Burst("spark", 5, 70, 0.2), stretch=0.2),
    "notice": Effect("notice", DUST),
    "skid": Effect("skid", DUST._replace(amount=8)),
}


class Lane:
    """The ground that a body can run along, by the x of its middle. It keeps within `left` and `right`."""

    def __init__(self, floors: Floors, body: Box, left: int, right: int) -> None:
        x, y = body.stance
        y = floors.drop(x, y)[-1]
        self._ground = ground = floors.stretch(x, y)
        half, middle = (body.right - body.left) // 2, body.center[0]
        self.left = min(max(ground.left + half, left), middle)
        self.right = max(min(ground.right + tuning.WIDTH - half, right), middle)
        self.walls: list[int] = []  # the ways in which it ends at a wall, and not at an edge or a limit
        for way, end in ((-1, ground.left), (1, ground.right)):
            within_limits = left <= end + tuning.WIDTH // 2 - way * (half - tuning.WIDTH // 2) <= right
            if within_limits and floors.space(end).blocked(end + way, ground.y_at(end)):
                self.walls.append(way)

    def end(self, way: int) -> int:
        return self.right if way > 0 else self.left

    def within(self, x: int) -> int:
        return min(max(x, self.left), self.right)

    def floor(self, x: int) -> int:
        ground = self._ground
        return ground.y_at(min(max(x - tuning.WIDTH // 2, ground.left), ground.right)) + tuning.HEIGHT


class Place(NamedTuple):
    """Of the middle of its feet."""

    x: int
    y: int

    def box(self, width: int, height: int) -> Box:
        return Box(self.x - width // 2, self.y - height, self.x + width // 2, self.y)


def middle_of(state: State) -> int:
    return state.x + tuning.WIDTH // 2


def meet_shell(state: State, last_y: int, top: int, events: list[Event]) -> None:
    """For a hero who touches it: from above he glances off, and from any other side it kills."""
    if state.speed_y < 0 and state.y + tuning.HEIGHT <= top + _LEAVING_SLACK:
        return
    if comes_down_on(state, last_y, top):
        bounce(state)
        events.append(state.event("clink"))
    else:
        hurt(state, events)


def draw_stars(pen: Pen, x: float, y: float, reach: int) -> None:
    """Round a dazed head."""
    for star in range(3):
        across, down = _STARS[(pen.clock // 4 + star * 3) % len(_STARS)]
        pen.draw("daze", x + round(across * reach), y + round(down * reach / 3), anchor=MIDDLE)
