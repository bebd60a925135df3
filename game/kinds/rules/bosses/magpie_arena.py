"""What the Magpie knows of his arena: where he hovers, and what his beak or a quill would strike."""

from functools import lru_cache

from game.kinds.rules.bosses.boss import Position, inward
from game.kinds.rules.bosses.nest import Thatch
from game.sim import tuning
from game.sim.map_entity import Scale
from game.sim.state import Box, State
from game.sim.terrain import HAZARD
from game.sim.tracks import Floors

# These are in pixels.
OFF_SCREEN = 96  # None of him shows when he is this far past an edge of the arena.
_LEGS = 32  # This is from the middle of his body to the ground.
_ATTACK_DEPTH = 88  # He attacks from this far below the top of the arena.
_SIDE_MARGIN = 72
_FOOTING = 40  # He wants this much ground on either side of him.
_QUILL_PROBE_GAP = 4
_QUILL_OVERSHOOT = 18  # A quill flies this far out of the arena.


class Airspace:
    """Where the Magpie can hover, dive and land.

    Positions are those of the middle of his body. The ground is probed with a box of the hero's size.
    """

    def __init__(self, arena: Box, placed: Box, floors: Floors, scale: Scale) -> None:
        self.arena = arena
        self.scale = scale
        self.legs = round(_LEGS * scale.y)
        self.roost = Position(placed.center[0], placed.bottom - self.legs)
        self.attack_y = arena.top + _ATTACK_DEPTH
        self.thatch: list[Thatch] = []
        self._floors = floors
        self.ground_under = lru_cache(1024)(self._ground_under)
        self.quill_range = lru_cache(256)(self._quill_range)
        self.is_perched = self.ground_under(*self.roost) == placed.bottom

    def far_side(self, x: int) -> int:
        """Return the x at which he hovers on the side of the arena that is farther from `x`."""
        inner = self.arena.grown(-_SIDE_MARGIN)
        return inner.right if inward(self.arena, x) > 0 else inner.left

    def roost_near(self, x: int) -> Position:
        """Return where he was placed, or the mirror image of that, whichever is nearer."""
        mirrored = self.arena.left + self.arena.right - self.roost.x
        return Position(min(self.roost.x, mirrored, key=lambda roost: abs(roost - x)), self.roost.y)

    def clamp(self, x: int) -> int:
        return min(max(x, self.arena.left + tuning.WIDTH), self.arena.right - tuning.WIDTH)

    def dive_x(self, state: State, x: int) -> int:
        """Return the nearest x at which he can dive. While any thatch is left, he goes for that."""
        spans = [thatch.box for thatch in self.thatch if thatch.is_whole(state)] or [self.arena]
        candidates = (min(max(x, box.left + _FOOTING), box.right - _FOOTING) for box in spans)
        return min(candidates, key=lambda candidate: abs(candidate - x))

    def thatch_at(self, state: State, x: int) -> list[Thatch]:
        return [each for each in self.thatch if each.is_whole(state) and each.box.left <= x <= each.box.right]

    def landing_y(self, state: State, x: int) -> int:
        """Return his y at the end of a dive. With no ground there, that is off screen."""
        tops = [each.box.top for each in self.thatch_at(state, x) if each.box.top > self.attack_y + self.legs]
        return min([self.ground_under(x, self.attack_y, state.y), *tops]) - self.legs

    def is_on_ground(self, landing_y: int) -> bool:
        return landing_y + self.legs < self.arena.bottom

    def place_to_fall(self, start: Position) -> Position:
        """Return the nearest ground that is wide enough for him to lie on, or else a place below the arena."""
        xs = range(self.arena.left + _FOOTING, self.arena.right - _FOOTING, 8)
        for x in sorted(xs, key=lambda x: abs(x - start.x)):
            tops = {self.ground_under(x + aside, self.attack_y) for aside in (-_FOOTING, 0, _FOOTING)}
            y = min(tops) - self.legs
            if len(tops) == 1 and self.is_on_ground(y):
                return Position(x, y)
        return Position(start.x, max(start.y, self.arena.bottom + OFF_SCREEN))

    def _ground_under(self, x: int, y: int, hero_y: int | None = None) -> int:
        """Return the top of the first fixed floor under a point, or a y off screen if there is only a hazard.

        A ledge above `hero_y` does not count, so that it gives the hero no shelter.
        """
        left = x - tuning.WIDTH // 2
        space = self._floors.space(left)
        for top in range(y, self.arena.bottom - tuning.HEIGHT):
            if space.at(left, top) & HAZARD:
                break
            is_skipped = hero_y is not None and top < hero_y and not space.blocked(left, top + 1)
            if space.supported(left, top) and not space.blocked(left, top) and not is_skipped:
                return top + tuning.HEIGHT
        return self.arena.bottom + OFF_SCREEN + self.legs

    def _quill_range(self, origin: Position, way: tuple[float, float]) -> int:
        """Return how far a quill flies before it strikes the ground or has left the arena."""
        bounds = self.arena.grown(_QUILL_OVERSHOOT)
        distance = 0
        while True:
            x, y = round(origin.x + way[0] * distance), round(origin.y + way[1] * distance)
            top_left = x - tuning.WIDTH // 2, y - tuning.HEIGHT // 2 - 1
            if not bounds.holds(x, y) or self._floors.space(x).blocked(*top_left):
                return distance
            distance += _QUILL_PROBE_GAP
