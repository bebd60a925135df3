"""Flags, and the conditions that read them.

A flag stores nothing. Its count follows from the state of the entities that set it, so a death, a replay and the
solver need not know of flags at all.
"""

from __future__ import annotations

import operator
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.sim.state import State

if TYPE_CHECKING:
    from game.sim.entity import Entity

COMPARISONS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Condition(ABC):
    @abstractmethod
    def holds(self, state: State) -> bool: ...

    @property
    def parts(self) -> Sequence[Condition]:
        return ()

    def walk(self) -> Iterator[Condition]:
        """Yield this condition and every one inside it."""
        yield self
        for part in self.parts:
            yield from part.walk()

    @property
    def flags(self) -> list[Flag]:
        return list(dict.fromkeys(part for part in self.walk() if isinstance(part, Flag)))


class Flag(Condition):
    """A count of the entities that are on, taken, met or beaten. As a condition, it holds if that is above 0."""

    def __init__(self, name: str = "") -> None:
        self.name = name  # The flag of a `target` link has none.
        self.setters: list[Entity] = []
        self._bits = 0  # These setters are on while their bit of `consumed` or of `toggled` is set.
        # These are on for some time after they are triggered, or for good.
        self._timed: dict[int, Entity] = {}

    def add(self, setter: Entity) -> None:
        self.setters.append(setter)
        if setter.is_on_by_timer:
            self._timed[setter.index] = setter
        else:
            self._bits |= 1 << setter.index

    def count(self, state: State) -> int:
        count = ((state.consumed | state.toggled) & self._bits).bit_count() if self._bits else 0
        # Only the setters that the hero has touched are asked.
        for index in state.triggered_at.keys() & self._timed.keys():
            count += self._timed[index].is_reached(state)
        return count

    def holds(self, state: State) -> bool:
        return self.count(state) > 0

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Comparison(Condition):
    left: Flag | int
    sign: str  # This is a key of COMPARISONS.
    right: Flag | int

    def holds(self, state: State) -> bool:
        left = self.left if isinstance(self.left, int) else self.left.count(state)
        right = self.right if isinstance(self.right, int) else self.right.count(state)
        return bool(COMPARISONS[self.sign](left, right))

    @property
    def parts(self) -> Sequence[Condition]:
        return [side for side in (self.left, self.right) if isinstance(side, Flag)]

    def __str__(self) -> str:
        return f"{self.left} {self.sign} {self.right}"


@dataclass(frozen=True)
class Not(Condition):
    inner: Condition

    def holds(self, state: State) -> bool:
        return not self.inner.holds(state)

    @property
    def parts(self) -> Sequence[Condition]:
        return (self.inner,)

    def __str__(self) -> str:
        return f"not {_bracketed(self.inner)}"


@dataclass(frozen=True)
class Junction(Condition):
    """Conditions that are joined by `and`, or by `or`. With `or` and no terms, it never holds."""

    word: str
    terms: tuple[Condition, ...]

    def holds(self, state: State) -> bool:
        return (all if self.word == "and" else any)(term.holds(state) for term in self.terms)

    @property
    def parts(self) -> Sequence[Condition]:
        return self.terms

    def __str__(self) -> str:
        return f" {self.word} ".join(map(_bracketed, self.terms))


NEVER = Junction("or", ())


def joined(word: str, *conditions: Condition | None) -> Condition | None:
    """Join those of the conditions that are given with "and" or "or". Return None if none is."""
    terms = tuple(filter(None, conditions))
    return Junction(word, terms) if len(terms) > 1 else next(iter(terms), None)


def _bracketed(condition: Condition) -> str:
    return f"({condition})" if isinstance(condition, Junction) else str(condition)
