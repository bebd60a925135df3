"""The sources that pyglet plays: a tune that is decoded as it goes, or an effect at some pitch."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path

import arcade  # noqa: F401 - first, as it chooses the display that pyglet.media opens on import
import numpy as np
from pyglet import media
from pyglet.media.codecs import AudioData, AudioFormat

from game.audio.decode import SoundDecoder

_LONGEST_EFFECT = 10  # seconds
# PulseAudio starts a stream once its buffer fills, so a shorter one would never sound, nor be freed.
_MIN_SECONDS, _MIN_BYTES = 0.5, 16_384


class _Stream(media.StreamingSource):
    def __init__(self, read_frames: Callable[[int], bytes], channels: int, rate: int) -> None:
        self._read_frames = read_frames
        self._frame_size = 2 * channels
        self.audio_format = AudioFormat(channels, 16, rate)  # type: ignore[assignment]

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data = self._read_frames(max(int(num_bytes) // self._frame_size, 1))
        return AudioData(data, len(data)) if data else None


def looping_source(path: Path) -> media.Source:
    """Return a source that repeats a file. The decoder loops it, because pyglet's own looping leaves a gap."""
    decoder = SoundDecoder(path, loop=True)
    return _Stream(decoder.read, decoder.channels, decoder.rate)


class SoundEffect:
    """A sound effect, held in memory."""

    def __init__(self, path: Path) -> None:
        decoder = SoundDecoder(path)
        data = decoder.read(_LONGEST_EFFECT * decoder.rate)
        self._samples = np.frombuffer(data, np.int16).reshape(-1, decoder.channels)
        self._rate = decoder.rate
        self._sources: dict[float, media.Source] = {}
        self.seconds = len(self._samples) / self._rate

    def source(self, semitones: float) -> media.Source:
        """Return the effect at a pitch. Resampling it here makes it start in tune, and alike on every driver."""
        if semitones not in self._sources:
            frames, channels = self._samples.shape
            wanted = np.arange(0, frames, 2 ** (semitones / 12))
            sides = [np.interp(wanted, np.arange(frames), side) for side in self._samples.T]
            min_bytes = max(round(_MIN_SECONDS * self._rate) * 2 * channels, _MIN_BYTES)
            data = BytesIO(np.stack(sides, axis=1).astype(np.int16).tobytes().ljust(min_bytes, b"\0"))
            stream = _Stream(lambda count: data.read(count * 2 * channels), channels, self._rate)
            self._sources[semitones] = media.StaticSource(stream)
        return self._sources[semitones]
