"""Playing sound effects and the tune."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path

import arcade  # noqa: F401 - first, as it chooses the display that pyglet.media opens on import
from pyglet import media
from pyglet.media.codecs import AudioData, AudioFormat

from atlas_core import AssetError
from game.audio.decode import Decoder
from game.paths import ASSETS
from game.saves.settings import Settings

SOUNDS = ASSETS / "sounds"
_LONGEST_EFFECT = 10  # seconds


class _Stream(media.StreamingSource):
    def __init__(self, decoder: Decoder, seconds: float = inf) -> None:
        self._decoder, self._frames_left = decoder, seconds * decoder.rate
        self.audio_format = AudioFormat(decoder.channels, 16, decoder.rate)  # type: ignore[assignment]

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        frames = int(min(max(int(num_bytes) // (2 * self._decoder.channels), 1), self._frames_left))
        self._frames_left -= frames
        data = self._decoder.read(frames)
        return AudioData(data, len(data)) if data else None


class Audio:
    """Silent until it is opened. Whatever goes wrong with a file or the device is reported once."""

    def __init__(self, settings: Settings, report: Callable[[str], None]) -> None:
        self._settings, self._report = settings, report
        self._effects: dict[str | Path, media.Source] = {}
        self._reported: set[Path | None] = set()
        self._tune: Path | None = None
        self.music: media.Player | None = None

    def open(self, without_device: bool = False) -> None:
        """A machine with no sound device is no error: it stays silent, and spends nothing on sound."""
        with self._device():
            if without_device or "Silent" not in type(media.get_audio_driver()).__name__:
                files = SOUNDS.glob("*.wav")
                self._effects = {it.stem: media.StaticSource(_Stream(Decoder(it))) for it in files}

    def load_own(self, files: Iterable[Path]) -> None:
        """A campaign's sounds, in place of the last one's. Each can then be played by its path."""
        self._effects = {name: sound for name, sound in self._effects.items() if isinstance(name, str)}
        for file in files if self._effects else ():
            with self._device():
                self._effects[file] = media.StaticSource(_Stream(Decoder(file), _LONGEST_EFFECT))

    def play(self, name: str | Path) -> None:
        if name in self._effects and self._settings.effects:
            with self._device():
                self._effects[name].play().volume = self._settings.effects / 100

    def play_tune(self, path: Path | None) -> None:
        """In a loop. The same tune plays on undisturbed."""
        if path == self._tune or not self._effects:
            return
        self._tune, earlier, self.music = path, self.music, None
        with self._device():
            if earlier is not None:
                earlier.delete()
            if path is not None:
                source = _Stream(Decoder(path, loop=True))
                self.music = media.Player()
                self.music.queue(source)
                self.apply_volume()
                self.music.play()

    def apply_volume(self) -> None:
        if self.music is not None:
            with self._device():
                self.music.volume = self._settings.music / 100

    @contextmanager
    def _device(self) -> Iterator[None]:
        try:
            yield
        except AssetError as error:
            self._say_once(error.path, f"{error}. Play goes on without it.")
        except Exception as error:  # each driver fails with a type of its own, as when it is unplugged
            self._say_once(None, f"The sound device failed ({str(error) or type(error).__name__}).")

    def _say_once(self, subject: Path | None, message: str) -> None:
        if subject not in self._reported:
            self._reported.add(subject)
            self._report(message)
