"""Playing sound effects and the tune."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import monotonic

import arcade  # noqa: F401 - first, as it chooses the display that pyglet.media opens on import
from pyglet import media

from atlas_core import AssetError
from game.audio.sources import SoundEffect, looping_source
from game.audio.variation import Variation
from game.paths import ASSETS
from game.pyglet_internals import disable_audio_sync, is_silent_driver
from game.saves.settings import Settings

SOUNDS = ASSETS / "sounds"

disable_audio_sync()


def _start(source: media.Source, volume: float) -> media.Player:
    """Play a source at a volume. pyglet's `Source.play` would start it at full volume."""
    player = media.Player()
    player.volume = volume
    player.queue(source)
    player.play()
    return player


class Audio:
    """Plays effects and one tune, once `open` is called. Each fault of a file or the device is reported once."""

    def __init__(
        self, settings: Settings, report: Callable[[str], None], clock: Callable[[], float] = monotonic
    ) -> None:
        self._settings, self._report, self._clock = settings, report, clock
        self._variation = Variation()
        self._effects: dict[str | Path, SoundEffect] = {}
        self._reported: set[Path | None] = set()
        self._tune: Path | None = None
        self.music: media.Player | None = None
        self.sounding: list[media.Player] = []  # the effects that have not ended, oldest first

    def open(self, without_device: bool = False) -> None:
        """Load the game's effects. With no sound device this does nothing, and all stays silent at no cost."""
        with self._reporting_faults():
            if without_device or not is_silent_driver(media.get_audio_driver()):
                self._effects = {file.stem: SoundEffect(file) for file in SOUNDS.glob("*.wav")}

    def load_own(self, files: Iterable[Path]) -> None:
        """Load a campaign's own sounds in place of those loaded before. Each is then played by its path."""
        if not self._effects:
            return
        self._effects = {name: sound for name, sound in self._effects.items() if isinstance(name, str)}
        for file in files:
            with self._reporting_faults():
                self._effects[file] = SoundEffect(file)

    def play(self, name: str | Path) -> None:
        if name in self._effects and self._settings.effects:
            effect = self._effects[name]
            now = self._clock()
            source = effect.source(self._variation.semitones(name, effect.seconds, now))
            with self._reporting_faults():
                player = _start(source, self._variation.gain(now) * self._settings.effects / 100)
                self.sounding.append(player)
                player.push_handlers(on_player_eos=partial(self._end_effect, player))

    def _end_effect(self, player: media.Player) -> None:
        self.sounding.remove(player)
        player.pop_handlers()  # the handler refers to the player, which would keep both alive
        player.delete()

    def play_tune(self, path: Path | None) -> None:
        """Loop a tune, or stop the music if `path` is None. Asking for the current tune does not restart it."""
        if path == self._tune or not self._effects:
            return
        self._tune = path
        earlier, self.music = self.music, None
        with self._reporting_faults():
            if earlier is not None:
                earlier.delete()
            if path is not None:
                self.music = _start(looping_source(path), self._settings.music / 100)

    def apply_volume(self) -> None:
        if self.music is not None:
            with self._reporting_faults():
                self.music.volume = self._settings.music / 100

    @contextmanager
    def _reporting_faults(self) -> Iterator[None]:
        try:
            yield
        except AssetError as error:
            self._report_once(error.path, f"{error}. Play goes on without it.")
        except Exception as error:  # each driver fails with a type of its own, as when it is unplugged
            self._report_once(None, f"The sound device failed ({str(error) or type(error).__name__}).")

    def _report_once(self, subject: Path | None, message: str) -> None:
        if subject not in self._reported:
            self._reported.add(subject)
            self._report(message)
