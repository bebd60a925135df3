"""The one mover: whole pixels, one axis at a time, carrying the fraction."""

from game.sim.state import Body, Box, Medium
from game.sim.terrain import LADDER, LEDGE, SOLID, Terrain
from game.sim.tuning import HEIGHT, LADDER_GRIP

_STILL = Medium()


def approach(value: float, target: float, step: float) -> float:
    return min(value + step, target) if value < target else max(value - step, target)


class Space:
    """The terrain, and the doors, platforms and loose rock that are solid at this tick; and what he is in."""

    __slots__ = ("at", "carried", "ledges", "medium", "solids", "terrain")

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.at = terrain.at
        self.solids: list[Box] = []
        self.ledges: list[Box] = []
        self.carried = False  # whether a platform has taken the hero sideways
        self.medium: Medium | None = None  # round the hero

    def stir(self, flow_x: float, flow_y: float) -> None:
        """Set what is round the hero flowing. Flows add up."""
        was = self.medium or _STILL
        self.medium = Medium(was.flow_x + flow_x, was.flow_y + flow_y, was.surface)

    def flood(self, surface: int) -> None:
        """Put him in a liquid. Of several that he is in, the highest has the surface."""
        was = self.medium or _STILL
        self.medium = Medium(
            was.flow_x, was.flow_y, surface if was.surface is None else min(surface, was.surface)
        )

    def blocked(self, x: int, y: int) -> bool:
        if self.at(x, y) & SOLID:
            return True
        for box in self.solids:  # noqa: SIM110 - the solver's hottest loop; any() doubles its cost
            if box.meets(x, y):
                return True
        return False

    def supported(self, x: int, y: int) -> bool:
        if self.at(x, y) & LEDGE or self.blocked(x, y + 1):
            return True
        return bool(self.ledges) and any(box.carries(x, y) for box in self.ledges)

    def ladder_below(self, x: int, y: int) -> bool:
        """Whether a ladder goes on down from a body's feet."""
        return bool(self.at(x, y + HEIGHT - LADDER_GRIP) & LADDER) and not self.blocked(x, y + 1)

    def move_x(self, body: Body, amount: float, hug: bool = False) -> bool:
        """Returns whether a wall stopped it. It walks up slopes, and with `hug` down them too."""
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
            elif hug and not self.supported(x, y) and self.supported(x, y + 1):
                body.y += 1
            body.x = x
        return False

    def move_y(self, body: Body, amount: float, climbing: bool = False) -> bool:
        """Returns whether a floor or a ceiling stopped it. A climber passes the ledges that his ladder does."""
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
        """Move it by whole pixels, as a platform does, as far as walls allow."""
        pushed = Body(body.x, body.y)
        self.move_x(pushed, x)
        self.move_y(pushed, y)
        body.x, body.y = pushed.x, pushed.y
