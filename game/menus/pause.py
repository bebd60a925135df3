"""The pause menu, with the level's name and what the run has come to so far."""

from collections.abc import Sequence

from game.menus.menu import Item, Menu
from game.menus.shell import Shell
from game.sim.entity import Role
from game.stage.stage import Stage
from game.ui.label import label
from game.ui.painter import WIDTH, Painter
from game.ui.widgets import COIN_ICON, GEM_ICON, MOST_GEMS, TABLE_ROW, draw_gem_row, draw_table


class PauseMenu(Menu):
    title, width = "Paused", 220

    def __init__(self, shell: Shell, items: Sequence[Item], stage: Stage, number: str) -> None:
        """`number` is the level's on the map, if it has one."""
        super().__init__(shell, items)
        level, state = stage.run.level, stage.run.state
        title = stage.file.title
        self.level_name = title if number in ("", title) else f"{number}  {title}"
        gems, coins = level.with_role(Role.GEM), level.with_role(Role.COIN)
        self._taken = [gem.is_reached(state) for gem in gems]
        self._owned = [gem.object_id in stage.owned for gem in gems]
        found = sum(map(max, self._taken, self._owned))
        self.rows = [(GEM_ICON, "Gems found", f"{found} / {len(gems)}")] if gems else []
        if coins:
            self.rows.append(
                (COIN_ICON, "Coins", f"{sum(coin.is_reached(state) for coin in coins)} / {len(coins)}")
            )
        self.rows.append(("ui/skull", "Falls", str(state.deaths)))
        self._table_top = 38 if gems else 18
        self.header = self._table_top + TABLE_ROW * len(self.rows) + 4

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        label(painter, self.level_name, WIDTH / 2, top - 2, self.width - 20, align=0.5, shadow=False)
        taken = self._taken[:MOST_GEMS]
        draw_gem_row(painter, taken, WIDTH // 2 - 8 * (len(taken) - 1), top + 22, self._owned)
        draw_table(painter, self.rows, left, self.width, top + self._table_top)
