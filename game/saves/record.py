"""The best that the player has done in one edition of a level."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from msgspec import Meta

from game.campaigns.level.maps import IDS_PER_MAP
from game.campaigns.manifest.par import Par
from game.saves.replay import parse_runs
from game.saves.stored_object import Names, Since
from game.sim.buttons import ENDLESS_DASH, INVINCIBLE
from game.sim.rules import FIRST

ASSISTS = INVINCIBLE | ENDLESS_DASH
_BAD_COUNT = "its counts and gems should be whole numbers"
_Count = Annotated[int, Meta(ge=0, lt=1 << 32, description=_BAD_COUNT)]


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

    def medal(self, par: Par | None) -> int:
        return par.rank(self.ticks) if par and not self.assisted else 0

    def beats(self, other: Self) -> bool:
        """Say whether this run is the better one. Any run without assists beats every run with them."""
        return (self.assisted, self.ticks) < (other.assisted, other.ticks)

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
        """Return the better run of the two, with the most coins, the fewest deaths and the gems of both."""
        other = other.renumbered(self.maps)
        best = other if other.beats(self) else self
        return replace(
            best,
            coins=max(self.coins, other.coins),
            gems=sorted({*self.gems, *other.gems}),
            maps=other.maps,
            deaths=min(record.deaths for record in (self, other) if record.assisted == best.assisted),
        )
