"""The ground that a charging body can run along."""

from game.sim import tuning
from game.sim.state import Box
from game.sim.tracks import Floors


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
