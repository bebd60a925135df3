"""Timed phases, such as an enemy's warning, attack and recovery."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar


class Contact(Enum):
    """What happens when the hero touches a body."""

    HARMLESS = auto()
    DEADLY = auto()  # The body kills from every side.
    STOMPABLE = auto()  # A stomp hits the body. Any other touch kills.
    ARMOURED = auto()  # A stomp bounces off the body. Any other touch kills.
    EXPOSED = auto()  # A stomp hits the body. Any other touch is safe.


@dataclass(frozen=True)
class Phase:
    """One row of a table of phases."""

    name: str
    ticks: int = 0  # A row leaves this at 0 if the rule works out the length each time.
    contact: Contact = Contact.STOMPABLE
    events: Mapping[int, str] = field(default_factory=dict)  # The keys are ticks since the phase began.


class CurrentPhase(NamedTuple):
    """A phase that is under way."""

    row: Phase
    age: int  # This counts the ticks since the phase began.

    @property
    def name(self) -> str:
        return self.row.name

    @property
    def share(self) -> float:
        """How far the phase has got, from 0 to 1. Its row must state its ticks."""
        return self.age / self.row.ticks

    @property
    def event(self) -> str | None:
        """The event that is due at this tick."""
        return self.row.events.get(self.age)


Row = TypeVar("Row", bound=Phase, covariant=True)


class PhaseTable(Generic[Row]):
    """The phases of one kind. A rule runs through them in order with `at`, or picks each by its name."""

    def __init__(self, *rows: Row) -> None:
        self._rows = {row.name: row for row in rows}

    def __getitem__(self, name: str) -> Row:
        return self._rows[name]

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows.values())

    def at(self, elapsed: int, lengths: Mapping[str, int] = {}) -> CurrentPhase | None:
        """Return the phase that is under way this many ticks after the first began, or None after the last.

        `lengths` replaces the ticks of the phases that it names. A phase of no ticks is skipped.
        """
        for name, row in self._rows.items():
            ticks = lengths.get(name, row.ticks)
            if elapsed < ticks:
                return CurrentPhase(row, elapsed)
            elapsed -= ticks
        return None
