"""How a model tells any number of readers what has changed, without knowing who they are."""

from collections import deque
from itertools import islice
from typing import Generic, TypeVar

T = TypeVar("T")


class Journal(Generic[T]):
    """A log of the latest changes. Each reader remembers the `count` at which it last looked."""

    def __init__(self, kept: int) -> None:
        self.count = 0
        self._latest: deque[T] = deque(maxlen=kept)

    def note(self, change: T) -> None:
        self.count += 1
        self._latest.append(change)

    def note_everything(self) -> None:
        """Record a change that is too large to describe, so that every reader starts over."""
        self.count += 1
        self._latest.clear()

    def since(self, count: int) -> list[T] | None:
        """Return the changes after `count`, newest first, or None if some are lost and anything may have changed."""
        missed = self.count - count
        return list(islice(reversed(self._latest), missed)) if 0 <= missed <= len(self._latest) else None
