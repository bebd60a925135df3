"""The Shell, which is the game without its window, and the base class of its screens."""

from __future__ import annotations

import warnings
from collections.abc import Callable

import arcade

from atlas_core import AssetError, AssetWarning
from game.audio.audio import Audio
from game.campaigns.campaign import Campaign
from game.input.controls import DIRECTIONS, Controls
from game.palette import ALARM, INK, Color
from game.saves.progress import Progress
from game.saves.settings import SettingsFile
from game.ui.bubble import draw_bubble
from game.ui.canvas import GameCanvas
from game.ui.painter import HEIGHT, WIDTH, Painter
from game.ui.text import width_of, write
from game.ui.widgets import draw_wipe

_WIPE_SECONDS = 0.2
_NOTICE_SECONDS = 9
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.1  # seconds, for a direction that is held down


class Screen:
    """The base class of everything on the Shell's stack, such as a level or a menu.

    The top screen gets input, `update` and `draw`. The bottom one gets `update_behind` and `draw_scenery`, even
    while it is covered. Positions are the canvas's pixels, y down.
    """

    opens_with: Screen | None = None  # a menu that is already open over this screen when it appears

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def update(self, seconds: float) -> None:
        pass

    def update_behind(self, seconds: float) -> None:
        pass

    def draw_scenery(self) -> None:
        pass

    def draw(self, painter: Painter) -> None:
        pass

    def press(self, source: str) -> None:
        self.command(self.shell.controls.command(source))

    def command(self, command: str) -> None:
        """Handle "left", "right", "up", "down", "choose" or "back"."""

    def point(self, x: int, y: int) -> None:
        """Handle a move of the mouse pointer."""

    def click(self, x: int, y: int) -> None:
        pass

    def scroll(self, steps: int) -> None:
        """Handle a turn of the mouse wheel. Toward the player is positive."""

    def interrupt(self) -> None:
        """Handle the window losing focus, or a gamepad being unplugged."""

    def close(self) -> None:
        pass


MakeScreen = Callable[[], Screen]


class Shell:
    """Holds the stack of screens and what they share: settings, saves, controls, audio and the canvas."""

    def __init__(self) -> None:
        self._notices: list[tuple[str, Color]] = []
        self._notice_age = 0.0
        self._settings_file = SettingsFile(self.notify)
        self.settings = self._settings_file.settings
        self._progress: dict[str, Progress] = {}
        self.controls = Controls(self.settings)
        self.audio = Audio(self.settings, self.notify)
        self.canvas, self.painter = GameCanvas(), Painter()
        self.use_camera()
        self.screens: list[Screen] = []
        self.running = True
        self.stats_line = ""  # the frame statistics that F3 shows
        self._wipe = 0.0  # how much the wipe hides, from 0 to 1
        self._next_screen: MakeScreen | None = None  # set during a wipe, when screens get no input
        self._repeating, self._repeat_in = "", 0.0
        self._wheel = 0.0

    @staticmethod
    def use_camera() -> None:
        """Give the window the same camera as the canvas, so that a frame never has to switch cameras."""
        arcade.Camera2D(position=(0, 0), projection=arcade.LBWH(0, 0, WIDTH, HEIGHT)).use()

    def notify(self, message: str) -> None:
        """Report a problem on screen for a while, and on standard error."""
        warnings.warn(message, AssetWarning, stacklevel=2)
        self._notices.append((message, ALARM))

    def tell(self, news: str) -> None:
        """Show a piece of news on screen for a while."""
        self._notices.append((news, INK))

    def progress_in(self, campaign: Campaign, slot: int | None = None) -> Progress:
        """Return the progress in a slot, by default the one in use. It is cached, so it lasts even if saving fails."""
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
        if screen.opens_with:
            self.push(screen.opens_with)

    def pop(self) -> None:
        self.screens.pop().close()
        self.controls.forget_menu_presses()

    def go(self, make: MakeScreen) -> None:
        """Wipe the picture, then replace every screen with the one that `make` returns."""
        self._next_screen = make

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        while self.screens:
            self.pop()

    def press(self, source: str) -> None:
        self.controls.press(source)
        if self._next_screen is None:
            top = self.screens[-1]
            top.press(source)
            if top is self.screens[-1] and self.controls.command(source) in DIRECTIONS:
                self._repeating, self._repeat_in = source, _REPEAT_AFTER

    def point(self, x: int, y: int) -> None:
        if self._next_screen is None:
            self.screens[-1].point(x, y)

    def click(self, x: int, y: int) -> None:
        if self._next_screen is None:
            self.screens[-1].click(x, y)

    def right_click(self) -> None:
        if self._next_screen is None:
            self.screens[-1].command("back")

    def scroll(self, notches: float) -> None:
        """Pass whole steps of the wheel to the top screen. A touchpad sends fractions, which add up."""
        self._wheel += notches
        steps = int(self._wheel)
        self._wheel -= steps
        if steps and self._next_screen is None:
            self.screens[-1].scroll(steps)

    def interrupt(self) -> None:
        self.controls.release_all()
        if self._next_screen is None:
            self.screens[-1].interrupt()

    def update(self, seconds: float) -> None:
        self._notice_age = self._notice_age + seconds if self._notices else 0
        if self._notice_age > _NOTICE_SECONDS:
            del self._notices[0]
            self._notice_age = 0
        step = min(seconds, 0.05) / _WIPE_SECONDS
        if self._next_screen is not None:
            self._wipe = min(self._wipe + step, 1)
            if self._wipe == 1:
                self._change(self._next_screen)
            return
        self._wipe = max(self._wipe - step, 0)
        self._repeat_in -= seconds
        if self._repeat_in < 0 and self.controls.is_held(self._repeating):
            self._repeat_in = _REPEAT_EVERY
            self.screens[-1].command(self.controls.command(self._repeating))
        self.screens[0].update_behind(seconds)
        self.screens[-1].update(seconds)

    def _change(self, make: MakeScreen) -> None:
        self._next_screen = None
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
            draw_wipe(self.painter, self._wipe)
            if self._notices:
                message, color = self._notices[0]
                draw_bubble(self.painter, message, WIDTH / 2, HEIGHT, WIDTH - 60, color)
            if self.stats_line:
                self.painter.panel(4, HEIGHT - 20, width_of(self.stats_line) + 12, 16, opacity=200)
                write(self.painter, self.stats_line, 10, HEIGHT - 17, shadow=False)
            self.painter.draw()
