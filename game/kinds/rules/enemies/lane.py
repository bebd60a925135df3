"""The ground that a charging or chasing body can run along."""

from game.sim import tuning
from game.sim.state import Box, State
from game.sim.tracks import Floors

# An enemy on a lane sees the hero if his feet are this near the height of its own.
_SEES_ABOVE, _SEES_BELOW = 40, 24


class Lane:
    """Each x is that of the body's middle. A `way` is -1 for left and 1 for right."""

    def __init__(self, floors: Floors, body: Box, left: int, right: int) -> None:
        """The lane ends at walls and edges, or else at the limits `left` and `right`."""
        x, y = body.stance
        self._ground = ground = floors.stretch(x, floors.drop(x, y)[-1])
        half, middle = body.width // 2, body.center[0]
        self.left = min(max(ground.left + half, left), middle)
        self.right = max(min(ground.right + tuning.WIDTH - half, right), middle)
        self.walls: list[int] = []  # These are the ways in which the lane ends at a wall.
        for way, end in ((-1, ground.left), (1, ground.right)):
            last_middle = end + tuning.WIDTH // 2 - way * (half - tuning.WIDTH // 2)
            if left <= last_middle <= right and floors.space(end).blocked(end + way, ground.y_at(end)):
                self.walls.append(way)

    def end(self, way: int) -> int:
        return self.right if way > 0 else self.left

    def clamp(self, x: int) -> int:
        return min(max(x, self.left), self.right)

    def floor(self, x: int) -> int:
        """Return the y of the ground at an x."""
        ground = self._ground
        return ground.y_at(min(max(x - tuning.WIDTH // 2, ground.left), ground.right)) + tuning.HEIGHT

    def sees(self, state: State, x: int, sight: int) -> bool:
        """Return whether an enemy at an x sees the hero, if it can see this far to either side."""
        return abs(state.middle_x - x) <= sight and -_SEES_ABOVE <= state.feet - self.floor(x) <= _SEES_BELOW

    def watched_area(self, body: Box, sight: int) -> Box:
        """Return all that a body on the lane can cover or see."""
        floors = [self.floor(x) for x in range(self.left, self.right + 1)]
        beside = sight + body.width
        return Box(
            self.left - beside, min(floors) - _SEES_ABOVE - body.height, self.right + beside, max(floors)
        )
