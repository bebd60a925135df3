"""The Shell holds what all screens share, and a stack of them. The window only feeds it events."""

from __future__ import annotations

import warnings
from collections.abc import Callable

import arcade

from atlas_core import AssetError, AssetWarning
from game.audio.audio import Audio
from game.campaigns.campaign import Campaign
from game.input.controls import Controls
from game.palette import ALARM, INK, Color
from game.saves.progress import Progress
from game.saves.settings import SettingsFile
from game.ui.bubble import bubble
from game.ui.canvas import GameCanvas
from game.ui.painter import HEIGHT, WIDTH, Painter
from game.ui.text import width_of, write
from game.ui.widgets import wipe

_WIPE_SECONDS = 0.2
_NOTICE_SECONDS = 9
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.1


class Screen:
    """Only the top screen is updated and given input. The bottom one draws the scenery."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def update(self, seconds: float) -> None:
        pass

    def update_behind(self, seconds: float) -> None:
        """For the bottom screen, whether or not it is on top."""

    def draw_scenery(self) -> None:
        pass

    def draw(self, painter: Painter) -> None:
        pass

    def press(self, source: str) -> None:
        self.command(self.shell.controls.command(source))

    def command(self, command: str) -> None:
        pass

    def point(self, x: int, y: int) -> None:
        """The pointer has moved to a pixel of the canvas."""

    def click(self, x: int, y: int) -> None:
        """At a pixel of the canvas."""

    def scroll(self, steps: int) -> None:
        """The wheel has turned; toward the player is positive."""

    def interrupt(self) -> None:
        """The window lost focus, or a gamepad was unplugged."""

    def close(self) -> None:
        pass


class Shell:
    def __init__(self) -> None:
        self._notices: list[tuple[str, Color]] = []
        self._notice_age = 0.0
        self._settings_file = SettingsFile(self.notify)
        self.settings = self._settings_file.settings
        self._progress: dict[str, Progress] = {}
        self.controls, self.audio = Controls(self.settings), Audio(self.settings, self.notify)
        self.canvas, self.painter = GameCanvas(), Painter()
        self.use_camera()
        self.screens: list[Screen] = []
        self.running = True
        self.footnote = ""  # the frame statistics
        self._cover = 0.0
        self._next: Callable[[], Screen] | None = None
        self._repeating, self._repeat_in = "", 0.0
        self._wheel = 0.0

    @staticmethod
    def use_camera() -> None:
        """The game draws only on its canvas. With the same camera outside it, a frame has none to change."""
        arcade.Camera2D(position=(0, 0), projection=arcade.LBWH(0, 0, WIDTH, HEIGHT)).use()

    def notify(self, message: str) -> None:
        """On screen for a while, and on standard error."""
        warnings.warn(message, AssetWarning, stacklevel=2)
        self._notices.append((message, ALARM))

    def tell(self, news: str) -> None:
        """On screen for a while."""
        self._notices.append((news, INK))

    def progress_in(self, campaign: Campaign, slot: int | None = None) -> Progress:
        """Of the slot in use, by default. The same one each time, so that it lasts where nothing can be saved."""
        slot = slot or self.settings.slot
        name = f"{campaign.save_name} {slot}"
        if name not in self._progress:
            self._progress[name] = Progress(campaign, self.notify, slot)
        progress = self._progress[name]
        progress.campaign = campaign  # it may be a newer version
        return progress

    @property
    def campaigns_opened(self) -> list[Campaign]:
        return [progress.campaign for progress in self._progress.values()]

    def save_settings(self) -> None:
        self.audio.apply_volume()
        self._settings_file.save()

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._repeating = ""

    def pop(self) -> None:
        self.screens.pop().close()
        self.controls.forget_menu_presses()

    def go(self, make: Callable[[], Screen]) -> None:
        """Wipe, then replace every screen by a new one."""
        self._next = make

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        while self.screens:
            self.pop()

    def press(self, source: str) -> None:
        self.controls.press(source)
        if self._next is None:
            top = self.screens[-1]
            top.press(source)
            if top is self.screens[-1] and self.controls.command(source) in ("left", "right", "up", "down"):
                self._repeating, self._repeat_in = source, _REPEAT_AFTER

    def point(self, x: int, y: int) -> None:
        if self._next is None:
            self.screens[-1].point(x, y)

    def click(self, x: int, y: int) -> None:
        if self._next is None:
            self.screens[-1].click(x, y)

    def right_click(self) -> None:
        if self._next is None:
            self.screens[-1].command("back")

    def scroll(self, notches: float) -> None:
        """A touchpad sends parts of a notch, which add up."""
        self._wheel += notches
        steps = int(self._wheel)
        self._wheel -= steps
        if steps and self._next is None:
            self.screens[-1].scroll(steps)

    def interrupt(self) -> None:
        self.controls.release_all()
        if self._next is None:
            self.screens[-1].interrupt()

    def update(self, seconds: float) -> None:
        self._notice_age = self._notice_age + seconds if self._notices else 0
        if self._notice_age > _NOTICE_SECONDS:
            self._notices, self._notice_age = self._notices[1:], 0
        step = min(seconds, 0.05) / _WIPE_SECONDS
        if self._next is not None:
            self._cover = min(self._cover + step, 1)
            if self._cover == 1:
                self._change(self._next)
            return
        self._cover = max(self._cover - step, 0)
        self._repeat_in -= seconds
        if self._repeat_in < 0 and self.controls.is_held(self._repeating):
            self._repeat_in = _REPEAT_EVERY
            self.screens[-1].command(self.controls.command(self._repeating))
        self.screens[0].update_behind(seconds)
        self.screens[-1].update(seconds)

    def _change(self, make: Callable[[], Screen]) -> None:
        self._next = None
        try:
            screen = make()
        except AssetError as error:
            self.notify(str(error))
            return
        self.close()
        self.push(screen)

    def draw(self) -> None:
        with self.canvas.drawing():
            self.screens[0].draw_scenery()
            self.screens[-1].draw(self.painter)
            wipe(self.painter, self._cover)
            if self._notices:
                message, color = self._notices[0]
                bubble(self.painter, message, WIDTH / 2, HEIGHT, WIDTH - 60, color)
            if self.footnote:
                self.painter.panel(4, HEIGHT - 20, width_of(self.footnote) + 12, 16, opacity=200)
                write(self.painter, self.footnote, 10, HEIGHT - 17, shadow=False)
            self.painter.draw()
