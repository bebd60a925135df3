"""Collision and movement. A body moves by whole pixels, one axis at a time, and carries the fraction over."""

from collections.abc import Callable, Iterable

from game.sim.state import Body, Box, Medium
from game.sim.terrain import LADDER, LEDGE, SOLID, Terrain
from game.sim.tuning import HEIGHT, LADDER_GRIP

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_STILL = Medium()


def sign(value: float) -> int:
    """Return -1, 0 or 1."""
    return (value > 0) - (value < 0)


def approach(value: float, target: float, step: float) -> float:
    """Return the value moved toward the target by at most one step."""
    return min(value + step, target) if value < target else max(value - step, target)


def probe(
    is_blocked: Callable[[int, int], object],
    start: tuple[int, int],
    direction: tuple[float, float],
    steps: Iterable[int],
    per: int = 1,
) -> int | None:
    """Follow a straight line, and return the first of the steps at which it is blocked.

    The line covers `direction` once in `per` steps.
    """
    for step in steps:
        across, down = round(direction[0] * step / per), round(direction[1] * step / per)
        if is_blocked(start[0] + across, start[1] + down):
            return step
    return None


class _Overlaid(list[Terrain]):
    """Several terrains, which are sensed as one."""

    def __call__(self, x: int, y: int) -> int:
        flags = 0
        for terrain in self:
            flags |= terrain.at(x, y)
        return flags


class Space:
    """What a body collides with in one tick: the terrain, and the solids and ledges that entities add.

    An `x` and a `y` are the top left of a body of the hero's size.
    """

    __slots__ = ("at", "carried", "gravity", "ledges", "medium", "solids", "terrain")

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.at: Callable[[int, int], int] = terrain.at
        self.solids: list[Box] = []
        self.ledges: list[Box] = []
        self.carried = False  # This is set once a platform has moved the hero sideways.
        self.medium: Medium | None = None  # This is the wind or liquid around the hero.
        self.gravity: float | None = None  # This is a multiple of the usual, if any zone has set one.

    def add_terrain(self, terrain: Terrain) -> None:
        """Add ground that is there only some of the time."""
        # The terrains are kept in one list, since a chain of a thousand functions would overflow the stack.
        if not isinstance(self.at, _Overlaid):
            self.at = _Overlaid([self.terrain])
        self.at.append(terrain)

    def add_current(self, flow_x: float, flow_y: float) -> None:
        """Make the air or liquid around the hero flow. Currents add up."""
        was = self.medium or _STILL
        self.medium = Medium(was.flow_x + flow_x, was.flow_y + flow_y, was.surface)

    def set_liquid_surface(self, surface: int) -> None:
        """Put the hero in a liquid. If he is in several, the highest surface counts."""
        was = self.medium or _STILL
        if was.surface is None or surface < was.surface:
            self.medium = Medium(was.flow_x, was.flow_y, surface)

    def blocked(self, x: int, y: int) -> bool:
        if self.at(x, y) & SOLID:
            return True
        for box in self.solids:  # noqa: SIM110 - the solver's hottest loop; any() doubles its cost
            if box.meets(x, y):
                return True
        return False

    def supported(self, x: int, y: int) -> bool:
        # A fall asks this at every pixel, so `blocked` is called only if an entity is solid.
        if self.at(x, y) & LEDGE or self.at(x, y + 1) & SOLID or (self.solids and self.blocked(x, y + 1)):
            return True
        return bool(self.ledges) and any(box.carries(x, y) for box in self.ledges)

    def ladder_below(self, x: int, y: int) -> bool:
        """Return whether a ladder goes on down from a body's feet."""
        return bool(self.at(x, y + HEIGHT - LADDER_GRIP) & LADDER) and not self.blocked(x, y + 1)

    def move_x(self, body: Body, amount: float, follow_slopes: bool = False) -> bool:
        """Move a body sideways, and return whether a wall stopped it.

        The body always walks up slopes. With `follow_slopes` it walks down them too.
        """
        body.carry_x += amount
        pixels = round(body.carry_x)
        body.carry_x -= pixels
        way = 1 if pixels > 0 else -1
        for _ in range(abs(pixels)):
            x, y = body.x + way, body.y
            if self.blocked(x, y):
                if self.blocked(x, y - 1):
                    body.carry_x = 0
                    return True
                body.y -= 1
            elif follow_slopes and not self.supported(x, y) and self.supported(x, y + 1):
                body.y += 1
            body.x = x
        return False

    def move_y(self, body: Body, amount: float, climbing: bool = False) -> bool:
        """Move a body up or down, and return whether it was stopped. A ladder takes it through ledges."""
        body.carry_y += amount
        pixels = round(body.carry_y)
        body.carry_y -= pixels
        way = 1 if pixels > 0 else -1
        for _ in range(abs(pixels)):
            lands = way > 0 and not (climbing and self.ladder_below(body.x, body.y))
            if self.supported(body.x, body.y) if lands else self.blocked(body.x, body.y + way):
                body.carry_y = 0
                return True
            body.y += way
        return False

    def shove(self, body: Body, x: int, y: int) -> None:
        """Push a body by whole pixels, as a platform does, as far as walls allow."""
        pushed = Body(body.x, body.y)
        self.move_x(pushed, x)
        self.move_y(pushed, y)
        body.x, body.y = pushed.x, pushed.y
