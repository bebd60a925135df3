"""Detecting a long press of the retry key, which restarts the level."""

from game.input.controls import Controls

_SECONDS = 0.5
_TAP_SECONDS = 0.12


class RetryHold:
    """Times the press in real seconds, whatever the game's speed."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._source, self._seconds = "", 0.0

    @property
    def fraction(self) -> float:
        """How full the restart indicator is, from 0 to 1. A mere tap leaves it at 0."""
        return max(self._seconds - _TAP_SECONDS, 0) / (_SECONDS - _TAP_SECONDS)

    def press(self, source: str) -> None:
        self._source, self._seconds = source, 0

    def completes(self, seconds: float) -> bool:
        """Let some time pass, and return whether the key has now been held long enough."""
        self._seconds = self._seconds + seconds if self._controls.is_held(self._source) else 0
        if self._seconds < _SECONDS - 1e-9:
            return False
        self._controls.release(self._source)  # otherwise the new run would begin with a retry
        self._seconds = 0
        return True
