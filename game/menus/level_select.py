"""Choosing a level: a row of cards for each land."""

from collections.abc import Callable
from itertools import groupby

from game.kinds.classes import LANDS
from game.menus.scenery import Scenery
from game.menus.shell import Screen, Shell
from game.stage.hud import gem_row
from game.ui.painter import GOLD, HEIGHT, INK, MIDDLE, MIST, WHITE, WIDTH, Painter, frame
from game.ui.text import clock_time, wrapped, write

_COLUMNS, _ROWS = 4, 3
_CARD, _GAP = (122, 76), 8
_GEMS = 3
_SETTLE = 0.3  # seconds on a card before its level is loaded as the backdrop


class LevelSelect(Screen):
    def __init__(
        self, shell: Shell, index: int, play: Callable[[int], None], back: Callable[[], None]
    ) -> None:
        super().__init__(shell)
        self.index, self._play, self._back = index, play, back
        self._rows: list[list[int]] = []
        for _, land in groupby(
            range(len(shell.campaign)), key=lambda i: shell.campaign[i].id.partition("-")[0]
        ):
            levels = list(land)
            self._rows += [levels[start : start + _COLUMNS] for start in range(0, len(levels), _COLUMNS)]
        self._scenery = Scenery(shell, shell.campaign[index].path)
        self._resting = 0.0

    @property
    def _row(self) -> int:
        return next(number for number, row in enumerate(self._rows) if self.index in row)

    def _is_open(self, index: int) -> bool:
        return self.shell.progress.is_open(self.shell.campaign, index)

    def command(self, command: str) -> None:
        if command in ("left", "right"):
            self.index = (self.index + (1 if command == "right" else -1)) % len(self.shell.campaign)
        elif command in ("up", "down"):
            column = self._rows[self._row].index(self.index)
            row = self._rows[(self._row + (1 if command == "down" else -1)) % len(self._rows)]
            self.index = row[min(column, len(row) - 1)]
        elif command == "back":
            self._back()
        elif command == "choose" and self._is_open(self.index):
            self._play(self.index)
        else:
            return
        self._resting = 0
        self.shell.audio.play(command if command in ("back", "choose") else "move")

    def update_behind(self, seconds: float) -> None:
        self._resting += seconds
        path = self.shell.campaign[self.index].path
        if self._resting > _SETTLE and path != self._scenery.path and self._is_open(self.index):
            self._scenery.release()
            self._scenery = Scenery(self.shell, path)
        self._scenery.update(seconds)

    def draw_scenery(self) -> None:
        self._scenery.draw()

    def draw(self, painter: Painter) -> None:
        shell = self.shell
        painter.fill(0, 0, WIDTH, HEIGHT, INK, 90)
        write(painter, "Choose a level", 22, 22, GOLD, size=2)
        gems = sum(
            min(len(shell.progress.records[it.id].gems), _GEMS)
            for it in shell.campaign
            if it.id in shell.progress.records
        )
        painter.add(frame("gem_0"), WIDTH - 76, 32, MIDDLE)
        write(painter, f"{gems} / {_GEMS * len(shell.campaign)}", WIDTH - 64, 27)
        first = min(max(self._row - 1, 0), max(len(self._rows) - _ROWS, 0))
        for number, row in enumerate(self._rows[first : first + _ROWS]):
            top, land = 58 + number * (_CARD[1] + 14), shell.campaign[row[0]].land
            painter.add(frame(f"ui/badge_{land if land in LANDS else LANDS[0]}"), 54, top + 30, MIDDLE)
            write(painter, land.title(), 54, top + 60, align=0.5)
            for column, index in enumerate(row):
                self._card(painter, index, 104 + column * (_CARD[0] + _GAP), top)
        write(
            painter, shell.controls.with_keys("{jump} play    {dash} back"), WIDTH / 2, HEIGHT - 24, align=0.5
        )

    def _card(self, painter: Painter, index: int, left: int, top: int) -> None:
        entry, chosen, (width, height) = self.shell.campaign[index], index == self.index, _CARD
        record = self.shell.progress.records.get(entry.id)
        if chosen:
            top -= 2
            painter.panel(left - 2, top - 2, width + 4, height + 4, GOLD)
        painter.panel(left, top, width, height, opacity=255 if chosen else 215)
        write(
            painter, entry.id, left + 9, top + 7, GOLD if self._is_open(index) else MIST, size=2, shadow=False
        )
        if not self._is_open(index):
            painter.add(frame("ui/lock"), left + width // 2, top + 46, MIDDLE, (2, 2))
            return
        write(painter, wrapped(entry.title, width - 18)[0], left + 9, top + 32, shadow=False)
        gem_row(
            painter,
            (bool(record) and n < len(record.gems if record else ()) for n in range(_GEMS)),
            left + 16,
            top + 60,
        )
        best = clock_time(record.ticks) if record else "New"
        write(painter, best, left + width - 9, top + 55, WHITE if record else GOLD, 1, shadow=False)

    def close(self) -> None:
        self._scenery.release()
