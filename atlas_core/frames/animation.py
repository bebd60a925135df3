"""Animation: frames shown one after another."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from atlas_core.frames.frame import SpriteFrame


class Animation:
    """A sequence of frames. Each lasts `delay` seconds, or else its own duration, or else a tenth of a second.

    The animation runs `repeat` times and then stays on its last frame; 0 repeats it for ever.
    """

    def __init__(self, frames: Iterable[SpriteFrame], delay: float | None = None, repeat: int = 0) -> None:
        self.frames = tuple(frames)
        self.durations = tuple(delay or frame.duration or 0.1 for frame in self.frames)
        if not self.frames or min(self.durations) <= 0:
            raise ValueError("an animation needs at least one frame, and durations above zero")
        self.repeat = repeat
        self._ends = list(accumulate(self.durations))
        self.duration = self._ends[-1]  # the seconds that one pass takes

    def frame_at(self, seconds: float) -> SpriteFrame:
        if self.repeat and seconds >= self.duration * self.repeat:
            return self.frames[-1]
        return self.frames[bisect_right(self._ends, seconds % self.duration, hi=len(self.frames) - 1)]
