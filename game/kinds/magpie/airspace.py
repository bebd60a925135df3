"""What the Magpie knows of his arena: where he hovers, and what a beak or a quill would strike."""

from functools import lru_cache

from game.kinds.base.scale import Scale
from game.kinds.magpie.thatch import Thatch
from game.sim import tuning
from game.sim.state import Box, State
from game.sim.terrain import HAZARD
from game.sim.tracks import Floors, Offset

_LEGS = 32  # from the middle of his body to the ground
BEYOND = 96  # past an edge of the arena, where none of him shows
_HIGH = 88  # below the top of the arena, where he attacks from
_ASIDE = 72  # in from its sides
_FOOTING = 40  # that he wants on either side of him
_QUILL_STEP = 4  # pixels between two looks at the ground on a quill's way


class Airspace:
    """Places are those of the middle of his body."""

    def __init__(self, arena: Box, placed: Box, floors: Floors, scale: Scale) -> None:
        self.arena, self.scale = arena, scale
        self.legs = round(_LEGS * scale.y)
        self.roost = placed.center[0], placed.bottom - self.legs
        self.high = arena.top + _HIGH
        self.thatch: list[Thatch] = []
        self._floors = floors
        self.fixed_ground = lru_cache(1024)(self._fixed_ground)
        self.clear_run = lru_cache(256)(self._clear_run)
        self.is_perched = self.fixed_ground(*self.roost) == placed.bottom

    def far_side(self, x: int) -> int:
        """The side of the arena that is away from here."""
        return self.arena.right - _ASIDE if x < self.arena.center[0] else self.arena.left + _ASIDE

    def roost_near(self, x: int) -> Offset:
        """Where he was placed, or its mirror image."""
        mirrored = self.arena.left + self.arena.right - self.roost[0]
        return min(self.roost[0], mirrored, key=lambda it: abs(it - x)), self.roost[1]

    def within(self, x: int) -> int:
        return min(max(x, self.arena.left + tuning.WIDTH), self.arena.right - tuning.WIDTH)

    def dive_at(self, state: State, x: int) -> int:
        """As near here as he can. While any thatch is left, he goes for that."""
        spans = [it.box for it in self.thatch if it.is_whole(state)] or [self.arena]
        nearest = (min(max(x, box.left + _FOOTING), box.right - _FOOTING) for box in spans)
        return min(nearest, key=lambda it: abs(it - x))

    def thatch_at(self, state: State, x: int) -> list[Thatch]:
        return [it for it in self.thatch if it.is_whole(state) and it.box.left <= x <= it.box.right]

    def landing(self, state: State, x: int) -> int:
        """His height at the end of a dive. With no ground there, it is out of sight."""
        tops = [it.box.top for it in self.thatch_at(state, x) if it.box.top > self.high + self.legs]
        return min([self.fixed_ground(x, self.high, state.y), *tops]) - self.legs

    def is_ground(self, landing: int) -> bool:
        return landing + self.legs < self.arena.bottom

    def refuge(self, x: int, y: int) -> Offset:
        """The nearest ground that is wide enough for him to fall on, or with none the depths."""
        places = range(self.arena.left + _FOOTING, self.arena.right - _FOOTING, 8)
        for place in sorted(places, key=lambda it: abs(it - x)):
            tops = {self.fixed_ground(place + aside, self.high) for aside in (-_FOOTING, 0, _FOOTING)}
            if len(tops) == 1 and self.is_ground(landing := tops.pop() - self.legs):
                return place, landing
        return x, max(y, self.arena.bottom + BEYOND)

    def _fixed_ground(self, x: int, y: int, hero: int | None = None) -> int:
        """The top of the first floor under a point, unless it kills. Ledges above the hero are no shelter."""
        left = x - tuning.WIDTH // 2
        space = self._floors.space(left)
        for top in range(y, self.arena.bottom - tuning.HEIGHT):
            if space.at(left, top) & HAZARD:
                break
            is_passed = hero is not None and top < hero and not space.blocked(left, top + 1)
            if space.supported(left, top) and not space.blocked(left, top) and not is_passed:
                return top + tuning.HEIGHT
        return self.arena.bottom + BEYOND + self.legs

    def _clear_run(self, origin: Offset, way: tuple[float, float]) -> int:
        """How far a quill flies before it strikes the ground or has left the arena."""
        distance, bounds = 0, self.arena.grown(_ASIDE // 4)
        while bounds.holds(
            x := round(origin[0] + way[0] * distance), y := round(origin[1] + way[1] * distance)
        ):
            if self._floors.space(x).blocked(x - tuning.WIDTH // 2, y - tuning.HEIGHT // 2 - 1):
                break
            distance += _QUILL_STEP
        return distance
