"""Animation: frames shown one after another."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from atlas_core.frames.frame import SpriteFrame


class Animation:
    """A sequence of frames for `Sprite.play`.

    Each frame lasts `delay` seconds, or else its own `duration`, or else a tenth of a second. A delay or a
    duration of 0 counts as none. Raises `ValueError` if there are no frames, or a duration is negative or NaN.
    """

    def __init__(self, frames: Iterable[SpriteFrame], delay: float | None = None, repeat: int = 0) -> None:
        self.frames: tuple[SpriteFrame, ...] = tuple(frames)
        """The frames, in the order that they are shown."""
        self.durations: tuple[float, ...] = tuple(delay or frame.duration or 0.1 for frame in self.frames)
        """The seconds that each frame lasts."""
        if not self.frames or not all(duration > 0 for duration in self.durations):
            raise ValueError("an animation needs at least one frame, and durations above zero")
        self.repeat: int = repeat
        """How many times it runs before it stays on its last frame. With 0, it repeats for ever."""
        self._ends = list(accumulate(self.durations))
        self.duration: float = self._ends[-1]
        """The seconds that one pass takes."""

    def frame_at(self, seconds: float) -> SpriteFrame:
        """Return the frame that shows this many seconds after the start."""
        if self.repeat and seconds >= self.duration * self.repeat:
            return self.frames[-1]
        return self.frames[bisect_right(self._ends, seconds % self.duration, hi=len(self.frames) - 1)]
