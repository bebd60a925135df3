"""Running the search within a time budget, and playing back whatever it finds."""

import gc
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from game.saves.replay import play_back
from game.sim.level import Level
from game.sim.state import State
from game.sim.things import Role, Thing
from game.sim.tuning import HEIGHT, WIDTH
from game.tools.check.compass import FAR
from game.tools.check.search import Search

_SLICE = 400  # states between looks at the clock
_PATIENCE = 4  # slices with no progress before another goal has a turn
_SEALED_SLICES = 60  # spent on a goal that is walled in, only to map where the hero gets to


@dataclass
class Verdict:
    goal: Thing
    inputs: list[int] | None  # a run that reaches it, already played back; None if not proven
    nearest: tuple[int, int]  # the closest that the hero came
    reason: str  # why it is not proven


@dataclass
class Proof:
    verdicts: list[Verdict]  # the exit, then each prize
    reached: set[tuple[int, int]]  # centres of the hero

    @property
    def proven(self) -> bool:
        return all(verdict.inputs is not None for verdict in self.verdicts)


def prove(
    level: Level, seconds: float, progress: Callable[[int, int], None] = lambda *_: None, dashes: bool = True
) -> Proof:
    """`progress` is told how many goals are proven, of how many. Any of several exits will do."""
    deadline, exits, prizes = monotonic() + seconds, level.with_role(Role.EXIT), level.with_role(Role.PRIZE)
    search = Search(level, exits + prizes, dashes)
    sealed = {goal for goal in exits + prizes if search.compass.field(goal)(*level.spawn) == FAR}
    turn = slices = 0
    gc.disable()  # the tree has no cycles, and scanning it again and again takes a third of the time
    try:
        while monotonic() < deadline and not search.exhausted:
            wanted = [goal for goal in exits + prizes if goal not in search.found]
            if not wanted or (sealed.issuperset(wanted) and slices > _SEALED_SLICES):
                break
            # A trigger may matter in a way that distances do not show, so each gets turns too.
            wanted += [trigger for trigger in search.compass.triggers if trigger not in search.found]
            goal, stalled = wanted[turn % len(wanted)], 0
            search.aim(goal)
            while stalled < _PATIENCE + turn and goal not in search.found and monotonic() < deadline:
                before = search.nearest
                search.advance(_SLICE)
                stalled, slices = 0 if search.nearest < before else stalled + 1, slices + 1
                progress(sum(it in search.found for it in exits[:1] + prizes), 1 + len(prizes))
            turn += goal not in search.found
    finally:
        gc.enable()

    verdicts = []
    for goal in exits[:1] + prizes:
        inputs = search.found[goal].inputs() if goal in search.found else None
        if inputs is not None and not goal.is_reached(play_back(level, inputs)):
            inputs = None
        (x, y), distance = goal.box.center, search.compass.field(goal)
        nearest = min(search.places(), key=lambda s: (distance(s.x, s.y), abs(s.x - x) + abs(s.y - y)))
        if goal in sealed:
            reason = "walls or hazards seem to shut it in"
        else:
            reason = (
                "the search ran out of moves to try" if search.exhausted else f"the {seconds:g} s ran out"
            )
        verdicts.append(Verdict(goal, inputs, _center(nearest), "" if inputs is not None else reason))
    return Proof(verdicts, {_center(s) for s in search.places()})


def _center(s: State) -> tuple[int, int]:
    return s.x + WIDTH // 2, s.y + HEIGHT // 2
