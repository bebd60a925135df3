"""The best that the player has done in one edition of a level."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from msgspec import Meta

from game.campaigns.campaign import exits_of
from game.campaigns.level.maps import IDS_PER_MAP
from game.campaigns.manifest.par import Par
from game.saves.replay import parse_runs
from game.saves.stored_object import Names, Since
from game.sim.buttons import ENDLESS_DASH, INVINCIBLE
from game.sim.level import Level
from game.sim.rules import FIRST
from game.sim.state import State

ASSISTS = INVINCIBLE | ENDLESS_DASH
_BAD_COUNT = "its counts and gems should be whole numbers"
_Count = Annotated[int, Meta(ge=0, lt=1 << 32, description=_BAD_COUNT)]


def levels_opened(level: Level, end: State) -> list[str]:
    """Return the id that the exit of a finished run opens, if any. Exits that overlap can give several."""
    return sorted({goal.opens for goal in exits_of(level) if goal.opens and goal.is_reached(end)})


def is_secret_win(level: Level, end: State) -> bool:
    """Return whether a finished run passed over the level's main exits, which are those that open nothing."""
    main_exits = [goal for goal in exits_of(level) if not goal.opens]
    return bool(main_exits) and not any(goal.is_reached(end) for goal in main_exits)


@dataclass(frozen=True)
class Record:
    ticks: _Count  # the best time
    inputs: Annotated[str, parse_runs]  # the buttons of that run, which the ghost replays
    coins: _Count  # the most in one run
    gems: Annotated[list[_Count], Meta(description=_BAD_COUNT)]  # the object ids of all that any run took
    deaths: _Count  # the fewest in one run
    rules: Annotated[int, Since(2)] = FIRST.number  # the rules that `inputs` were played under
    assisted: Annotated[bool, Since(3)] = False  # True until a run without assists has won
    # The digest of the level that the record was set on.
    edition: Annotated[str, Since(5)] = field(default="", compare=False)
    # The names of a world's maps, in the order by which `gems` are numbered.
    maps: Annotated[Names, Since(5)] = field(default_factory=list, compare=False)
    # Whether the run still wins, by the digest of another edition that it was replayed on.
    checked: Annotated[dict[str, bool], Since(5)] = field(default_factory=dict, compare=False)
    secret_exit: bool = False  # True until a run has won by the main exit
    opens: Names = field(default_factory=list)  # the ids of the levels that any run's exit has opened

    @property
    def _category(self) -> tuple[bool, bool]:
        """Times are compared only within a category. A run that is marked in either way earns no medal."""
        return self.secret_exit, self.assisted

    def medal(self, par: Par | None) -> int:
        return par.rank(self.ticks) if par and not any(self._category) else 0

    def beats(self, other: Self) -> bool:
        """Say whether this run is the better one. The main exit counts first, then no assists, then the time."""
        return (self._category, self.ticks) < (other._category, other.ticks)

    def with_assists_from_inputs(self) -> Self:
        """Return a copy of a record from before version 3, which does not say whether it had assists."""
        runs = set(parse_runs(self.inputs))
        return replace(self, assisted=any(ticks and buttons & ASSISTS for ticks, buttons in runs))

    def renumbered(self, maps: Sequence[str]) -> Self:
        """Return a copy with its gems' ids as in a world of these maps. Maps that only it knows come last."""
        names = list(dict.fromkeys([*maps, *self.maps]))
        shifts = {index: (names.index(name) - index) * IDS_PER_MAP for index, name in enumerate(self.maps)}
        return replace(self, gems=[gem + shifts.get(gem // IDS_PER_MAP, 0) for gem in self.gems], maps=names)

    def merged_with(self, other: Self) -> Self:
        """Return the better run of the two, with the most coins, the fewest deaths, and the finds of both."""
        other = other.renumbered(self.maps)
        best = other if other.beats(self) else self
        return replace(
            best,
            coins=max(self.coins, other.coins),
            gems=sorted({*self.gems, *other.gems}),
            maps=other.maps,
            opens=sorted({*self.opens, *other.opens}),
            deaths=min(record.deaths for record in (self, other) if record._category == best._category),
        )
