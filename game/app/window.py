"""The game's window: it feeds events to the Shell, and shows the canvas."""

import signal
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from typing import Any, Literal

import pyglet
from pyglet.window import key, mouse

from atlas_core import draw_stats
from game.app.flow import add_dropped
from game.app.icon import icons
from game.campaigns.campaign import main_campaign
from game.desktop.window import DesktopWindow
from game.input.gamepads import Gamepads
from game.menus.shell import Screen, Shell
from game.opengl import freeze_garbage_collector
from game.pyglet_internals import mend_x11_drops
from game.ui.painter import HEIGHT, WIDTH

_NEVER = 1e6  # seconds
_STOP_SIGNALS = "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"  # no system has them all
_POINTER_SECONDS = 2.5  # a pointer at rest is hidden after this long in fullscreen


class _TakesDrops(pyglet.window.Window):  # type: ignore[misc]
    """Turns on `file_drops`, which arcade does not pass on, by standing between its window class and pyglet's."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options | {"file_drops": True})
        mend_x11_drops(self)


class GameWindow(DesktopWindow, _TakesDrops):
    def __init__(self, first_screen: Callable[[Shell], Screen]) -> None:
        campaign = main_campaign()
        # arcade's own timer skips a draw whenever a frame comes a little early, so frames are timed here.
        super().__init__(campaign.manifest.title, update_rate=_NEVER, draw_rate=_NEVER)
        freeze_garbage_collector()
        self.set_minimum_size(WIDTH, HEIGHT)
        self.set_icon(*icons(campaign))
        self.shell = Shell()
        self.shell.controls.letters = self.keys.letters()
        self.shell.audio.open()
        self.shell.push(first_screen(self.shell))
        self._has_focus = True
        self._failure: BaseException | None = None
        self._gamepads = Gamepads(self._press_on_pad, self.shell.controls.release, self.shell.interrupt)
        self._gamepads.watch()
        self._show_stats = self._is_fullscreen = self._lost_focus = False
        self._pointer_shows = True
        self._pointer_idle = _POINTER_SECONDS
        # Each recent frame is the seconds since the one before it, and the seconds of work in it.
        self._frames: deque[tuple[float, float]] = deque([(1 / 60, 0)], maxlen=30)
        self._frame_began = perf_counter()

    def play(self, on_exit: Callable[[], None] = lambda: None) -> None:
        """Run until the player quits, and call `on_exit` however it ends. A signal raises KeyboardInterrupt."""
        signals = []
        if sys.platform == "darwin":
            from game.desktop.mac_quit import before_quitting

            before_quitting(self.shell.close, on_exit)

        def stop(number: int, frame: object) -> None:
            signals.append(number)
            self.shell.quit()

        for number in (getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)):
            if number.name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN:  # nohup ignores it
                signal.signal(number, stop)
        rate = 60.0
        with suppress(Exception):  # not every display reports its refresh rate
            rate = max(self.screen.get_mode().rate, rate)
        pyglet.clock.schedule_interval(self._frame, 0.95 / rate)  # a little fast, so that vsync sets the pace
        try:
            self.run()
        finally:
            on_exit()
        if self._failure:
            raise self._failure
        if signals:
            raise KeyboardInterrupt

    def _frame(self, seconds: float) -> None:
        # An exception is kept for `play` to raise. On an M1 Mac the clock runs in a ctypes callback, which would
        # only print it and never call this again, so nothing would close the window.
        try:
            self._update_and_draw(seconds)
        except BaseException as failure:
            self._failure = failure
        if self._failure or not self.shell.screens:
            pyglet.clock.unschedule(self._frame)
            self.close()

    def _update_and_draw(self, seconds: float) -> None:
        self._frame_began = perf_counter()
        if self._is_fullscreen != self.shell.settings.fullscreen:
            self._is_fullscreen = self.shell.settings.fullscreen
            self.set_fullscreen(self._is_fullscreen)
        self._show_or_hide_pointer(seconds)
        if self._lost_focus:
            self._lost_focus = False
            self.shell.interrupt()
        self.shell.update(seconds)
        if self.shell.running:
            self.draw(seconds)
            self._frames.append((seconds, self._frames[-1][1]))
        else:
            self.shell.close()

    def _show_or_hide_pointer(self, seconds: float) -> None:
        self._pointer_idle += seconds
        shows = not self._is_fullscreen or self._pointer_idle < _POINTER_SECONDS
        if shows != self._pointer_shows:
            self._pointer_shows = shows
            self.set_mouse_visible(shows)

    def on_draw(self) -> None:
        if self._show_stats:
            interval, work = (sum(column) / len(self._frames) for column in zip(*self._frames, strict=True))
            times = f"{1 / interval:.0f} fps · {work * 1000:.1f} ms"
            counts = f"{draw_stats.calls} calls · {draw_stats.quads} quads"
            self.shell.stats_line = f"{times} · {counts} · {draw_stats.bytes_uploaded / 1024:.0f} KB uploaded"
        draw_stats.reset()
        width, height = self.get_framebuffer_size()
        self.shell.canvas.fit_window(width, height, self.shell.settings.fit)
        self.shell.draw()
        self.shell.canvas.present()
        self._frames[-1] = self._frames[-1][0], perf_counter() - self._frame_began

    def on_key_press(self, symbol: int | None, modifiers: int) -> Literal[True]:
        if symbol == key.F3:
            self._show_stats = not self._show_stats
            self.shell.stats_line = ""
        elif symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            self.shell.settings.fullscreen = not self.shell.settings.fullscreen
            self.shell.save_settings()
        elif source := self._source(symbol):
            self.shell.press(source)
        return True

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self.shell.controls.release(self._source(symbol))

    def _press_on_pad(self, source: str) -> None:
        """Ignore a press without the focus. Unlike keys, a gamepad's buttons are reported to every window."""
        if self._has_focus:
            self.shell.press(source)

    def _source(self, symbol: int | None) -> str:
        """Return a key's name in the bindings. On macOS, `symbol` is None for a key that pyglet cannot name."""
        place = self.keys.place_of(symbol) if self.shell.settings.keys_by_place else ""
        return place or ("" if symbol is None else key.symbol_string(symbol))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if dx or dy:  # a window that opens under a resting pointer also gets this event
            self._pointer_idle = 0
            self.shell.point(*self.shell.canvas.under_pointer(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._pointer_idle = 0
        if button == mouse.LEFT:
            self.shell.click(*self.shell.canvas.under_pointer(x, y))
        elif button == mouse.RIGHT:
            self.shell.right_click()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.shell.scroll(scroll_x - scroll_y)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        add_dropped(self.shell, map(Path, paths))

    def on_resize(self, width: int, height: int) -> None:
        Shell.use_camera()  # resizing replaced the projection

    def on_deactivate(self) -> None:
        self._has_focus = False
        self._lost_focus = True  # acted on at the next frame, as focus may flicker and come straight back

    def on_activate(self) -> None:
        self._has_focus, self._lost_focus = True, False
        self.shell.controls.letters = self.keys.letters()  # the layout may have changed

    def on_close(self) -> None:
        self.shell.quit()
