"""The title screen."""

from collections.abc import Callable
from math import sin

from game.menus.menu import Item, Menu
from game.menus.options import Options
from game.menus.scenery import Scenery
from game.menus.shell import Shell
from game.ui.painter import HEIGHT, MIDDLE, WIDTH, Painter, frame
from game.ui.text import write


class Title(Menu):
    width, middle, dims = 130, 166, False

    def __init__(self, shell: Shell, play: Callable[[], None], select: Callable[[], None]) -> None:
        items = [
            Item("Continue" if shell.progress.records else "Play", play),
            Item("Levels", select),
            Item("Options", lambda: shell.push(Options(shell))),
            Item("Quit", shell.quit),
        ]
        super().__init__(shell, items)
        self._scenery = Scenery(shell, shell.campaign[0].path, playing=True)
        self._time = 0.0

    def back(self) -> None:
        self.cursor = len(self.items) - 1

    def update_behind(self, seconds: float) -> None:
        self._time += seconds
        self._scenery.update(seconds)

    def draw_scenery(self) -> None:
        self._scenery.draw()

    def draw(self, painter: Painter) -> None:
        painter.add(frame("ui/logo"), WIDTH // 2, 76 + round(3 * sin(self._time * 1.6)), MIDDLE)
        super().draw(painter)
        write(
            painter,
            self.shell.controls.with_keys("{up} {down} to move    {jump} to choose"),
            WIDTH / 2,
            HEIGHT - 20,
            align=0.5,
        )

    def close(self) -> None:
        self._scenery.release()
