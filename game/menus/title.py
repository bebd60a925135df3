"""The title screen."""

from collections.abc import Sequence
from math import sin

from atlas_core import AssetError, Texture2D
from game.anchors import CORNER
from game.campaigns.art.branding import read_logo
from game.campaigns.campaign import Campaign
from game.menus.hats import HatsScreen
from game.menus.level_backdrop import LevelBackdrop
from game.menus.menu import ROW, Item, Menu
from game.menus.options import OptionsMenu
from game.menus.shell import Shell
from game.palette import GOLD
from game.ui.label import headline, label
from game.ui.painter import HEIGHT, WIDTH, Painter

_LOGO_Y = 76
_MARGIN = 6  # pixels between the menu and the side of the picture
_HERO_REACH = 12  # pixels from the hero's middle to his side


class TitleScreen(Menu):
    width, dims_scenery = 130, False

    def __init__(self, shell: Shell, campaign: Campaign, items: Sequence[Item]) -> None:
        self._progress = progress = shell.progress_in(campaign)
        items = list(items)
        if campaign.manifest.story.hats:
            items.append(Item("Hats", lambda: shell.push(HatsScreen(shell, progress, self._put_on_hat))))
        items += [Item("Options", lambda: shell.push(OptionsMenu(shell))), Item("Quit", shell.quit)]
        super().__init__(shell, items)
        self._name = campaign.manifest.title
        self._logo: Texture2D | None = None
        if campaign.manifest.logo:
            try:
                with campaign.origin.reading():
                    self._logo = Texture2D(read_logo(campaign.manifest.logo))
            except AssetError as error:
                shell.notify(str(error))
        self.backdrop = LevelBackdrop(shell, campaign.first, campaign.manifest.music, progress.hat_art())
        # The camera keeps the hero near the middle, so only at his start can he be at the menu's side.
        start = self.backdrop.hero_x
        self.center_x = _MARGIN + self.width // 2
        if start is not None and start - _HERO_REACH < _MARGIN + self.width:
            self.center_x = WIDTH - self.center_x
        self.center_y = HEIGHT - 42 - ROW * len(self.items) // 2
        self._time = 0.0

    def _put_on_hat(self) -> None:
        self.backdrop.hat = self._progress.hat_art()

    def back(self) -> None:
        self.cursor = len(self.items) - 1

    def update_behind(self, seconds: float) -> None:
        self._time += seconds
        self.backdrop.update(seconds)

    def draw_scenery(self) -> None:
        self.backdrop.draw()

    def draw(self, painter: Painter) -> None:
        middle = _LOGO_Y + round(3 * sin(self._time * 1.6))
        if self._logo:
            width, height = self._logo.size
            painter.add(self._logo, (WIDTH - width) // 2, middle - height // 2, CORNER)
        else:
            headline(painter, self._name, WIDTH // 2, middle, WIDTH - 40, GOLD)
        super().draw(painter)

    def draw_hint(self, painter: Painter, hint: str) -> None:
        keys = self.shell.controls.with_keys("{up} {down} to move · {jump} to choose")
        label(painter, hint or keys, WIDTH / 2, HEIGHT - 20, WIDTH - 20, align=0.5)

    def close(self) -> None:
        self.backdrop.release()
        if self._logo:
            self._logo.release()
