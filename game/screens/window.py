"""The game's window."""

from time import perf_counter

import arcade
from arcade import key

from atlas_core import draw_stats
from game.content.level_file import LevelFile
from game.screens.canvas import Canvas
from game.screens.painter import HEIGHT, WIDTH
from game.screens.run import Run
from game.screens.stage import Stage
from game.screens.text import write
from game.sim import buttons

_KEYS = {key.LEFT: buttons.LEFT, key.RIGHT: buttons.RIGHT, key.SPACE: buttons.JUMP}


class GameWindow(arcade.Window):
    def __init__(self, file: LevelFile) -> None:
        super().__init__(2 * WIDTH, 2 * HEIGHT, "Quadhop", resizable=True, antialiasing=False, vsync=True)
        self.canvas = Canvas()
        self.stage = Stage(file, Run(file.level), self.canvas)
        self._held, self._show_stats, self._stats = 0, False, ""

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._held |= _KEYS.get(symbol, 0)
        self._show_stats ^= symbol == key.F3

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._held &= ~_KEYS.get(symbol, 0)

    def on_update(self, delta_time: float) -> None:
        for _ in self.stage.run.ticks_due(delta_time):
            self.stage.tick(self._held)

    def on_draw(self) -> None:
        started = perf_counter()
        draw_stats.reset()
        if self._show_stats:
            write(self.stage.hud, self._stats, 8, HEIGHT - 16)
        with self.canvas.camera.activate():
            self.stage.draw(self.stage.run.blend)
        self.canvas.present(self.ctx.screen, self.get_framebuffer_size())
        self._stats = f"{(perf_counter() - started) * 1000:.1f} ms  {draw_stats}"
