"""Sound effects and the tune. With no sound device it is silent, and that is no error."""

from contextlib import suppress

import arcade  # noqa: F401 - first, as it chooses the display that pyglet.media opens on import
from pyglet import media
from pyglet.media import Player, Source

from game.campaigns.campaign import ASSETS
from game.kinds.classes import LANDS
from game.saves.settings import Settings

SOUNDS = ASSETS / "sounds"


class Audio:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sources: dict[str, Source] = {}
        self._music: Player | None = None
        self.tune = ""

    def open(self) -> None:
        with suppress(Exception):  # each audio driver fails with a type of its own
            if "Silent" not in type(media.get_audio_driver()).__name__:
                self._sources = {
                    path.stem: media.load(str(path), streaming=False) for path in SOUNDS.glob("*.wav")
                }

    def play(self, name: str) -> None:
        if name in self._sources and name not in LANDS and self._settings.effects:
            with suppress(Exception):  # a device may be unplugged at any time
                self._sources[name].play().volume = self._settings.effects / 100

    def play_tune(self, land: str) -> None:
        if land != self.tune and land in self._sources:
            with suppress(Exception):
                if self._music is not None:
                    self._music.delete()
                self._music = Player()
                self._music.loop = True
                self._music.queue(self._sources[land])
                self.apply_volume()
                self._music.play()
        self.tune = land

    def apply_volume(self) -> None:
        if self._music is not None:
            self._music.volume = self._settings.music / 100
