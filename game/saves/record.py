"""The best that the player has done in one edition of a level."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from game.campaigns.level.maps import IDS_A_MAP
from game.campaigns.manifest.par import Par
from game.saves.replay import parse_runs
from game.saves.user_files import typed, typed_names
from game.sim.buttons import ENDLESS_DASH, INVINCIBLE
from game.sim.rules import FIRST

ASSISTS = INVINCIBLE | ENDLESS_DASH


@dataclass(frozen=True)
class Record:
    ticks: int  # the best time
    inputs: str  # of that run, for the ghost
    coins: int  # the most in one run
    gems: list[int]  # object ids, over all runs
    deaths: int  # the fewest in one run
    rules: int = FIRST.number  # that `inputs` were played under
    assisted: bool = False  # no run without assists has won
    # The rest says which level it is of, and is empty in a record from before version 5.
    edition: str = field(default="", compare=False)  # the digest of the level that it was set on
    maps: list[str] = field(default_factory=list, compare=False)  # by which `gems` are numbered
    checked: dict[str, bool] = field(default_factory=dict, compare=False)  # by digest, whether it wins there

    def medal(self, par: Par | None) -> int:
        return par.rank(self.ticks) if par and not self.assisted else 0

    def beats(self, other: Record) -> bool:
        """Any run without assists beats every run with them."""
        return (self.assisted, self.ticks) < (other.assisted, other.ticks)

    def renumbered(self, maps: Sequence[str]) -> Record:
        """Return it with its gems' ids as in a world of these maps. Maps that only it knows come last."""
        names = list(dict.fromkeys([*maps, *self.maps]))
        shifts = {place: (names.index(name) - place) * IDS_A_MAP for place, name in enumerate(self.maps)}
        return replace(self, gems=[gem + shifts.get(gem // IDS_A_MAP, 0) for gem in self.gems], maps=names)

    def best_of(self, other: Record) -> Record:
        other = other.renumbered(self.maps)
        best = other if other.beats(self) else self
        return replace(
            best,
            coins=max(self.coins, other.coins),
            gems=sorted({*self.gems, *other.gems}),
            maps=other.maps,
            deaths=min(it.deaths for it in (self, other) if it.assisted == best.assisted),
        )


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 1 << 32


def parse_record(given: dict[str, Any], version: int) -> Record:
    ticks, coins, deaths = (typed(given, name, int) for name in ("ticks", "coins", "deaths"))
    inputs, gems = typed(given, "inputs", str), typed(given, "gems", list)
    if not all(map(is_count, (ticks, coins, deaths, *gems))):
        raise ValueError("its counts and gems should be whole numbers")
    rules = typed(given, "rules", int) if version >= 2 else FIRST.number
    runs = parse_runs(inputs)
    if version >= 3:
        assisted = typed(given, "assisted", bool)
    else:
        assisted = any(held and buttons & ASSISTS for held, buttons in set(runs))
    record = Record(ticks, inputs, coins, gems, deaths, rules, assisted)
    if version < 5:
        return record
    edition, maps, checked = (
        typed(given, "edition", str),
        typed_names(given, "maps"),
        typed(given, "checked", dict),
    )
    return replace(
        record, edition=edition, maps=maps, checked={it: typed(checked, it, bool) for it in checked}
    )
