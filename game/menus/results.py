"""The screen after a level, with the run's time, gems, medal and rewards."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from game.campaigns.level.level_file import LevelFile
from game.campaigns.manifest.par import MEDALS, Par
from game.menus.menu import Item, Menu
from game.menus.rewards import BANNER_ROW, MOST_BANNERS, Reward, draw_banners
from game.menus.shell import Shell
from game.palette import GOLD, MIST
from game.saves.record import Record
from game.sim.entity import Role
from game.ui.painter import WIDTH, Painter
from game.ui.text import clock_time, width_of, write
from game.ui.widgets import COIN_ICON, MOST_GEMS, TABLE_ROW, draw_gem_row, draw_medal, draw_table, gap_time

_MEDAL_AT, _REWARDS_AT = 0.35, 0.6  # seconds after the screen opens
# Jump and dash are ignored for a time after the screen opens, and for a time after each ignored press.
_IGNORE_SECONDS, _QUIET_SECONDS = 0.7, 0.3
_MEDAL_HEIGHT = 38


class RunResult(NamedTuple):
    run: Record
    best: Record | None = None  # the record before this run
    par: Par | None = None
    split: str = ""  # the full run's time at this exit
    rewards: Sequence[Reward] = ()  # those that this run has earned
    owned: Set[int] = frozenset()  # the ids of the gems from earlier runs

    @property
    def rank(self) -> int:
        return self.run.medal(self.par)

    @property
    def verdict(self) -> str:
        run, best = self.run, self.best
        if run.secret_exit:
            return "Secret exit, assisted" if run.assisted else "Secret exit!"
        if best and best.secret_exit:
            return "Assisted run" if run.assisted else "First time by the main exit!"
        if run.assisted and best and not best.assisted:
            return f"Assisted run  ·  Best: {clock_time(best.ticks)}"
        if run.assisted:
            return "Assisted run"
        if best is None:
            return ""
        if best.assisted:
            return "First time without assists!"
        gap = gap_time(run.ticks - best.ticks)
        return f"New best time!  {gap}" if run.beats(best) else f"Best: {clock_time(best.ticks)}  {gap}"

    @property
    def target(self) -> str:
        """The line that names the next medal to aim for, and its time."""
        if self.par is None or self.run.assisted or self.run.secret_exit:
            return ""
        held = max(self.rank, self.best.medal(self.par) if self.best else 0)
        if held == len(self.par):
            return f"You have the gold, for {clock_time(self.par.gold)} or less"
        kept = f"You keep the {MEDALS[held]}. " if held > self.rank else ""
        return f"{kept}Next: {MEDALS[held + 1]} at {clock_time(self.par[held])}"

    @property
    def why_no_medal(self) -> str:
        if self.run.secret_exit:
            return "Medals are for the main exit"
        return "No medal with assists" if self.run.assisted else "No medal this time"


class AfterExitMenu(Menu):
    """A menu that opens by itself at the exit, while the player may still be pressing keys."""

    def __init__(self, shell: Shell, items: Sequence[Item]) -> None:
        super().__init__(shell, items)
        self._age, self._ignore_until = 0.0, _IGNORE_SECONDS

    def press(self, source: str) -> None:
        action = self.shell.controls.action(source)
        if action in ("jump", "dash") and self._age < self._ignore_until:  # the player is still playing
            self._ignore_until = max(self._ignore_until, self._age + _QUIET_SECONDS)
        elif action == "retry" and not self.shell.controls.command(source):
            self.shell.screens[0].press(source)
        else:
            super().press(source)

    def back(self) -> None:
        self.cursor = len(self.items) - 1

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.shell.screens[0].update(seconds)  # the hero goes on cheering


class ResultsScreen(AfterExitMenu):
    title, width = "Level complete!", 250

    def __init__(self, shell: Shell, file: LevelFile, result: RunResult, items: Sequence[Item]) -> None:
        super().__init__(shell, items)
        self.result = result
        run = result.run
        gems = [gem.object_id for gem in file.level.with_role(Role.GEM)[:MOST_GEMS]]
        self._found = [gem in run.gems for gem in gems]
        self._owned = [gem in result.owned for gem in gems]
        self._rows = [
            ("ui/clock", "Time", clock_time(run.ticks)),
            (COIN_ICON, "Coins", f"{run.coins} / {len(file.level.with_role(Role.COIN))}"),
            ("ui/skull", "Falls", str(run.deaths)),
        ]
        if result.split:
            self._rows.append(("ui/clock", "Full run", result.split))
        self._medal_top = 28 + TABLE_ROW * len(self._rows) + (18 if result.verdict else 0)
        self._rewards_top = self._medal_top + (_MEDAL_HEIGHT if result.par else 4)
        self.header = self._rewards_top + BANNER_ROW * min(len(result.rewards), MOST_BANNERS)

    def update(self, seconds: float) -> None:
        before = self._age
        super().update(seconds)
        if self.result.rank and before < _MEDAL_AT <= self._age:
            self.shell.audio.play("medal")
        if self.result.rewards and before < _REWARDS_AT <= self._age:
            self.shell.audio.play("star_chirps")

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        draw_gem_row(painter, self._found, WIDTH // 2 - 8 * (len(self._found) - 1), top + 8, self._owned)
        draw_table(painter, self._rows, left, self.width, top + 28)
        medal_top = top + self._medal_top
        write(painter, self.result.verdict, WIDTH / 2, medal_top - 17, GOLD, align=0.5, shadow=False)
        if self.result.par:
            self._draw_medal(painter, medal_top)
        age = self._age - _REWARDS_AT
        draw_banners(painter, self.result.rewards, top + self._rewards_top, self.width - 16, age)

    def _draw_medal(self, painter: Painter, top: int) -> None:
        rank = self.result.rank
        write(painter, self.result.target, WIDTH / 2, top + 20, MIST, align=0.5, shadow=False)
        if not rank:
            write(painter, self.result.why_no_medal, WIDTH / 2, top + 4, MIST, align=0.5, shadow=False)
        elif (age := self._age - _MEDAL_AT) >= 0:
            text = f"{MEDALS[rank].title()} medal!"
            drop = round(max(1 - age / 0.12, 0) * 10)
            draw_medal(painter, rank, (WIDTH - width_of(text)) // 2 - 4, top + 8 - drop)
            write(painter, text, WIDTH / 2 + 10, top + 4, align=0.5, shadow=False)
