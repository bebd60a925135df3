"""Varying the pitch and the volume of effects, so that repeats do not tire the ear or clip."""

from collections import deque
from math import inf
from pathlib import Path
from random import Random

_FREQUENT = {"jump", "wall_jump", "land", "dash", "stomp", "spring", "crack", "break", "step"}
_JINGLE_SECONDS = 1.0  # a campaign's own sound counts as frequent if it is shorter than this
_SPREAD = (-1.2, -0.8, -0.4, 0.0, 0.4, 0.8, 1.2)  # semitones

# Coins in quick succession climb by these semitones, which keep both notes of the sound in every tune's key.
_COIN_LADDER = (0, 2, 5, 7, 12)
_COIN_SPREAD = (-0.15, 0.0, 0.15)
_STREAK_SECONDS = 0.8  # the longest pause between two coins of a streak

_TOGETHER_SECONDS = 0.1  # effects that start within this time count as simultaneous


class Variation:
    def __init__(self) -> None:
        self._random = Random(0)
        self._last_pitch: dict[str | Path, float] = {}
        self._coin_at, self._rung = -inf, 0
        self._starts: deque[float] = deque(maxlen=16)

    def semitones(self, name: str | Path, seconds: float, now: float) -> float:
        """Return the pitch for an effect that is `seconds` long. A frequent one never repeats its last pitch."""
        if name == "coin":
            is_streak = now - self._coin_at <= _STREAK_SECONDS
            self._rung = min(self._rung + 1, len(_COIN_LADDER) - 1) if is_streak else 0
            self._coin_at = now
            return _COIN_LADDER[self._rung] + self._new_pitch(name, _COIN_SPREAD)
        frequent = seconds < _JINGLE_SECONDS if isinstance(name, Path) else name in _FREQUENT
        return self._new_pitch(name, _SPREAD) if frequent else 0

    def gain(self, now: float) -> float:
        """Return the volume for an effect. Simultaneous ones get softer and softer, so their sum does not clip."""
        self._starts.append(now)
        return float(sum(now - start < _TOGETHER_SECONDS for start in self._starts) ** -0.5)

    def _new_pitch(self, name: str | Path, choices: tuple[float, ...]) -> float:
        others = [pitch for pitch in choices if pitch != self._last_pitch.get(name)]
        self._last_pitch[name] = self._random.choice(others)
        return self._last_pitch[name]
