"""Playing sound effects and the tune."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import monotonic

import arcade  # noqa: F401 - first, as it chooses the display that pyglet.media opens on import
from pyglet import media

from atlas_core import AssetError
from game.audio.sources import Clip, endless
from game.audio.variation import Variation
from game.paths import ASSETS
from game.pyglet_internals import disable_audio_sync, is_silent_driver
from game.saves.settings import Settings

SOUNDS = ASSETS / "sounds"

disable_audio_sync()


def _start(source: media.Source, volume: float) -> media.Player:
    """Play a source. pyglet's `Source.play` would start it at full volume, before another could be set."""
    player = media.Player()
    player.volume = volume
    player.queue(source)
    player.play()
    return player


class Audio:
    """Silent until it is opened. Whatever goes wrong with a file or the device is reported once."""

    def __init__(
        self, settings: Settings, report: Callable[[str], None], clock: Callable[[], float] = monotonic
    ) -> None:
        self._settings, self._report, self._clock = settings, report, clock
        self._variation = Variation()
        self._effects: dict[str | Path, Clip] = {}
        self._reported: set[Path | None] = set()
        self._tune: Path | None = None
        self.music: media.Player | None = None
        self.sounding: list[media.Player] = []  # the effects that have not ended, oldest first

    def open(self, without_device: bool = False) -> None:
        """A machine with no sound device is no error: it stays silent, and spends nothing on sound."""
        with self._device():
            if without_device or not is_silent_driver(media.get_audio_driver()):
                files = SOUNDS.glob("*.wav")
                self._effects = {it.stem: Clip(it) for it in files}

    def load_own(self, files: Iterable[Path]) -> None:
        """A campaign's sounds, in place of the last one's. Each can then be played by its path."""
        self._effects = {name: sound for name, sound in self._effects.items() if isinstance(name, str)}
        for file in files if self._effects else ():
            with self._device():
                self._effects[file] = Clip(file)

    def play(self, name: str | Path) -> None:
        if name in self._effects and self._settings.effects:
            clip, now = self._effects[name], self._clock()
            source = clip.source(self._variation.semitones(name, clip.seconds, now))
            with self._device():
                player = _start(source, self._variation.gain(now) * self._settings.effects / 100)
                self.sounding.append(player)
                player.push_handlers(on_player_eos=partial(self._end_effect, player))

    def _end_effect(self, player: media.Player) -> None:
        self.sounding.remove(player)
        player.pop_handlers()  # the handler refers to the player, which would keep both alive
        player.delete()

    def play_tune(self, path: Path | None) -> None:
        """In a loop. The same tune plays on undisturbed."""
        if path == self._tune or not self._effects:
            return
        self._tune, earlier, self.music = path, self.music, None
        with self._device():
            if earlier is not None:
                earlier.delete()
            if path is not None:
                self.music = _start(endless(path), self._settings.music / 100)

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
