"""How high and how loud an effect is played, given what was played before it."""

from collections import deque
from math import inf
from pathlib import Path
from random import Random

_FREQUENT = {"jump", "wall_jump", "land", "dash", "stomp", "spring", "crack", "break", "step"}
_JINGLE = 1.0  # seconds. A campaign's own sound that is shorter is taken to be a frequent one
_SPREAD = (-1.2, -0.8, -0.4, 0.0, 0.4, 0.8, 1.2)  # semitones

# Semitones that keep both of the coin's notes in the key of every tune.
_COIN_LADDER = (0, 2, 5, 7, 12)
_COIN_SPREAD = (-0.15, 0.0, 0.15)
_COIN_RUN = 0.8  # seconds from one coin to the next, at most

_TOGETHER = 0.1  # seconds


class Variation:
    def __init__(self) -> None:
        self._random = Random(0)
        self._last: dict[str | Path, float] = {}
        self._coin_at, self._rung = -inf, 0
        self._starts: deque[float] = deque(maxlen=16)

    def semitones(self, name: str | Path, seconds: float, now: float) -> float:
        """`seconds` is the effect's length. A frequent one never has the same pitch twice running."""
        if name == "coin":
            self._rung = min(self._rung + 1, len(_COIN_LADDER) - 1) if now - self._coin_at <= _COIN_RUN else 0
            self._coin_at = now
            return _COIN_LADDER[self._rung] + self._another(name, _COIN_SPREAD)
        frequent = seconds < _JINGLE if isinstance(name, Path) else name in _FREQUENT
        return self._another(name, _SPREAD) if frequent else 0

    def gain(self, now: float) -> float:
        """Each effect that starts with others is softer than the last, so that their sum does not clip."""
        self._starts.append(now)
        return float(sum(now - start < _TOGETHER for start in self._starts) ** -0.5)

    def _another(self, name: str | Path, choices: tuple[float, ...]) -> float:
        self._last[name] = self._random.choice([it for it in choices if it != self._last.get(name)])
        return self._last[name]
