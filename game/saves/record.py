"""The best that the player has done in one level."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from game.campaigns.par import Par
from game.saves.replay import parse_runs
from game.saves.user_files import typed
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

    def medal(self, par: Par | None) -> int:
        return par.rank(self.ticks) if par and not self.assisted else 0

    def beats(self, other: Record) -> bool:
        """Any run without assists beats every run with them."""
        return (self.assisted, self.ticks) < (other.assisted, other.ticks)

    def best_of(self, other: Record) -> Record:
        best = other if other.beats(self) else self
        return replace(
            best,
            coins=max(self.coins, other.coins),
            gems=sorted({*self.gems, *other.gems}),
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
    return Record(ticks, inputs, coins, gems, deaths, rules, assisted)
