"""What is shown after a level."""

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
from game.ui.widgets import COIN_ICON, MOST_GEMS, TABLE_ROW, gap_time, medal, prize_row, table

_MEDAL_AT, _REWARDS_AT = 0.35, 0.6  # seconds after it opens
_DEAF_SECONDS, _QUIET_SECONDS = 0.7, 0.3  # to jump and dash: after it opens, and after each press so ignored
_MEDAL_ROWS = 38  # pixels


class Outcome(NamedTuple):
    run: Record
    best: Record | None = None  # before this run
    par: Par | None = None
    split: str = ""  # of the full run
    rewards: Sequence[Reward] = ()  # that this run has earned
    owned: Set[int] = frozenset()  # the ids of the gems from earlier runs

    @property
    def rank(self) -> int:
        return self.run.medal(self.par)

    @property
    def verdict(self) -> str:
        run, best = self.run, self.best
        if run.assisted:
            return "Assisted run" + (
                f"  ·  Best: {clock_time(best.ticks)}" if best and not best.assisted else ""
            )
        if best is None:
            return ""
        if best.assisted:
            return "First time without assists!"
        gap = gap_time(run.ticks - best.ticks)
        return f"New best time!  {gap}" if run.beats(best) else f"Best: {clock_time(best.ticks)}  {gap}"

    @property
    def target(self) -> str:
        """The next medal that the player does not have."""
        if self.par is None or self.run.assisted:
            return ""
        held = max(self.rank, self.best.medal(self.par) if self.best else 0)
        if held == len(self.par):
            return f"You have the gold, for {clock_time(self.par.gold)} or less"
        kept = f"You keep the {MEDALS[held]}. " if held > self.rank else ""
        return f"{kept}Next: {MEDALS[held + 1]} at {clock_time(self.par[held])}"


class Results(Menu):
    title, width = "Level complete!", 250

    def __init__(self, shell: Shell, file: LevelFile, outcome: Outcome, items: Sequence[Item]) -> None:
        super().__init__(shell, items)
        self.outcome, run = outcome, outcome.run
        gems = [gem.object_id for gem in file.level.with_role(Role.GEM)[:MOST_GEMS]]
        self._found = [gem in run.gems for gem in gems]
        self._owned = [gem in outcome.owned for gem in gems]
        self._rows = [
            ("ui/clock", "Time", clock_time(run.ticks)),
            (COIN_ICON, "Coins", f"{run.coins} / {len(file.level.with_role(Role.COIN))}"),
            ("ui/skull", "Falls", str(run.deaths)),
        ]
        if outcome.split:
            self._rows.append(("ui/clock", "Full run", outcome.split))
        self._medal_top = 28 + TABLE_ROW * len(self._rows) + 18 * bool(outcome.verdict)
        self._rewards_top = self._medal_top + (_MEDAL_ROWS if outcome.par else 4)
        self.header = self._rewards_top + BANNER_ROW * min(len(outcome.rewards), MOST_BANNERS)
        self._age, self._deaf_until = 0.0, _DEAF_SECONDS

    def press(self, source: str) -> None:
        action = self.shell.controls.action(source)
        if action in ("jump", "dash") and self._age < self._deaf_until:  # the player is still playing
            self._deaf_until = max(self._deaf_until, self._age + _QUIET_SECONDS)
        elif action == "retry" and not self.shell.controls.command(source):
            self.shell.screens[0].press(source)
        else:
            super().press(source)

    def back(self) -> None:
        self.cursor = len(self.items) - 1

    def update(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        if self.outcome.rank and before < _MEDAL_AT <= self._age:
            self.shell.audio.play("medal")
        if self.outcome.rewards and before < _REWARDS_AT <= self._age:
            self.shell.audio.play("star_chirps")
        self.shell.screens[0].update(seconds)  # the hero goes on cheering

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        prize_row(painter, self._found, WIDTH // 2 - 8 * (len(self._found) - 1), top + 8, self._owned)
        table(painter, self._rows, left, self.width, top + 28)
        write(painter, self.outcome.verdict, WIDTH / 2, top + self._medal_top - 17, GOLD, 0.5, shadow=False)
        if self.outcome.par:
            self._draw_medal(painter, top + self._medal_top)
        draw_banners(
            painter, self.outcome.rewards, top + self._rewards_top, self.width - 16, self._age - _REWARDS_AT
        )

    def _draw_medal(self, painter: Painter, top: int) -> None:
        rank, late = self.outcome.rank, self._age - _MEDAL_AT
        write(painter, self.outcome.target, WIDTH / 2, top + 20, MIST, 0.5, shadow=False)
        if not rank:
            text = "No medal with assists" if self.outcome.run.assisted else "No medal this time"
            write(painter, text, WIDTH / 2, top + 4, MIST, 0.5, shadow=False)
        elif late >= 0:
            text, drop = f"{MEDALS[rank].title()} medal!", round(max(1 - late / 0.12, 0) * 10)
            medal(painter, rank, (WIDTH - width_of(text)) // 2 - 4, top + 8 - drop)
            write(painter, text, WIDTH / 2 + 10, top + 4, align=0.5, shadow=False)
