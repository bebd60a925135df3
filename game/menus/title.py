"""The title screen."""

from collections.abc import Sequence
from math import sin

from game.anchors import MIDDLE
from game.campaigns.campaign import Campaign
from game.menus.menu import ROW, Item, Menu
from game.menus.options import Options
from game.menus.scenery import Scenery
from game.menus.shell import Shell
from game.palette import GOLD
from game.ui.label import label
from game.ui.painter import HEIGHT, WIDTH, Painter, frame
from game.ui.text import write


class Title(Menu):
    width, dims = 130, False

    def __init__(self, shell: Shell, campaign: Campaign, items: Sequence[Item]) -> None:
        ends = [Item("Options", lambda: shell.push(Options(shell))), Item("Quit", shell.quit)]
        super().__init__(shell, [*items, *ends])
        self._name = "" if campaign.is_own else campaign.manifest.title
        # The menu grows downward, clear of the logo and the campaign's name.
        self.middle = 130 + ROW * len(self.items) // 2 + (30 if self._name else 0)
        self._scenery = Scenery(shell, campaign.entries[campaign.playable_from(0) or 0], playing=True)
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
        label(painter, self._name, WIDTH / 2, 120, WIDTH - 60, GOLD, 0.5, 2)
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
