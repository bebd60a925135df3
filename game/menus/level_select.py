"""Choosing a level: a row of cards for each land."""

import os
from collections.abc import Callable
from typing import NamedTuple

from game.anchors import MIDDLE
from game.campaigns.campaign import Entry
from game.menus.scenery import Scenery
from game.menus.shell import Screen, Shell
from game.palette import ALARM, GOLD, INK, MIST, WHITE
from game.saves.progress import Progress
from game.ui.bubble import bubble
from game.ui.label import label
from game.ui.painter import HEIGHT, WIDTH, Painter, actors, frame
from game.ui.text import clock_time, width_of, write
from game.ui.widgets import PRIZE_ICON, prize_row

_COLUMNS, _ROWS = 4, 3
_CARD, _GAP = (122, 76), 8
_PRIZES_ON_A_CARD = 3  # more are written as a number
_SETTLE = 0.3  # seconds on a card before its level is loaded as the backdrop


class _Card(NamedTuple):
    position: int  # in the campaign
    number: str  # such as 2-3


class LevelSelect(Screen):
    def __init__(
        self,
        shell: Shell,
        progress: Progress,
        index: int,
        play: Callable[[int], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(shell)
        self.index, self._play, self._back = index, play, back
        self._progress, self._entries = progress, progress.campaign.entries
        self._open = progress.levels_open()
        self._rows = _rows_of(progress)
        self._scenery = Scenery(shell, self._entries[index])
        self._resting = 0.0

    @property
    def _row(self) -> int:
        return next(
            n for n, row in enumerate(self._rows) if row[0].position <= self.index <= row[-1].position
        )

    def command(self, command: str) -> None:
        if command in ("left", "right"):
            self.index = (self.index + (1 if command == "right" else -1)) % len(self._entries)
        elif command in ("up", "down"):
            column = self.index - self._rows[self._row][0].position
            row = self._rows[(self._row + (1 if command == "down" else -1)) % len(self._rows)]
            self.index = row[min(column, len(row) - 1)].position
        elif command == "back":
            self._back()
        elif command == "choose" and self.index < self._open:
            self._play(self.index)  # a broken one is tried again, as it may have been mended
        else:
            return
        self._resting = 0
        self.shell.audio.play(command if command in ("back", "choose") else "move")

    def update_behind(self, seconds: float) -> None:
        self._resting += seconds
        self._study_a_level()
        entry = self._entries[self.index]
        settled = self._resting > _SETTLE and entry is not self._scenery.entry
        if settled and self.index < self._open and not entry.summary.fault:
            self._scenery.release()
            self._scenery = Scenery(self.shell, entry)
        self._scenery.update(seconds)

    def _study_a_level(self) -> None:
        """One a frame, nearest the cursor first, so that a long campaign keeps nobody waiting."""
        if unread := [index for index, entry in enumerate(self._entries) if entry.known is None]:
            self._entries[min(unread, key=lambda index: abs(index - self.index))].study()

    def draw_scenery(self) -> None:
        self._scenery.draw()

    def draw(self, painter: Painter) -> None:
        painter.fill(0, 0, WIDTH, HEIGHT, INK, 90)
        write(painter, "Choose a level", 22, 22, GOLD, size=2)
        if all(entry.known for entry in self._entries):
            self._draw_total(painter)
        first = min(max(self._row - 1, 0), max(len(self._rows) - _ROWS, 0))
        for number, row in enumerate(self._rows[first : first + _ROWS]):
            top = 58 + number * (_CARD[1] + 14)
            _draw_land(painter, self._entries[row[0].position], top)
            for column, card in enumerate(row):
                self._draw_card(painter, card, 104 + column * (_CARD[0] + _GAP), top)
        keys = self.shell.controls.with_keys("{jump} play    {dash} back")
        write(painter, keys, WIDTH / 2, HEIGHT - 24, align=0.5)
        known = self._entries[self.index].known
        if (
            known and self.index < self._open and width_of(known.title) > _CARD[0] - 18
        ):  # its card cuts it short
            label(painter, known.title, 375, 27, 330, align=0.5)
        if known and known.fault:
            folder = self._progress.campaign.manifest.path.parent
            fault = known.fault.replace(self._progress.campaign.origin.shown(folder) + os.sep, "")
            bubble(painter, fault, WIDTH / 2, HEIGHT, WIDTH - 60, ALARM)

    def _draw_total(self, painter: Painter) -> None:
        found, total = self._progress.prizes()
        if total:
            painter.add(frame(PRIZE_ICON), WIDTH - 76, 32, MIDDLE)
            write(painter, f"{found} / {total}", WIDTH - 64, 27)

    def _draw_card(self, painter: Painter, card: _Card, left: int, top: int) -> None:
        entry, (width, height) = self._entries[card.position], _CARD
        chosen, is_open, known = card.position == self.index, card.position < self._open, entry.known
        broken = known is not None and known.fault != ""
        if chosen:
            top -= 2
            painter.panel(left - 2, top - 2, width + 4, height + 4, GOLD)
        painter.panel(left, top, width, height, ALARM if broken else INK, 255 if chosen else 215)
        write(painter, card.number, left + 9, top + 7, GOLD if is_open else MIST, size=2, shadow=False)
        if not is_open and not broken:
            painter.add(frame("ui/lock"), left + width // 2, top + 46, MIDDLE, (2, 2))
            return
        if known is None:
            return
        label(painter, known.title, left + 9, top + 32, width - 18, shadow=False)
        if broken:
            write(painter, "Broken", left + width - 9, top + 55, WHITE, 1, shadow=False)
            return
        record = self._progress.records.get(entry.id)
        found = self._progress.prizes_in(entry)
        if known.prizes <= _PRIZES_ON_A_CARD:
            prize_row(painter, (number < found for number in range(known.prizes)), left + 16, top + 60)
        else:
            prize_row(painter, [found > 0], left + 16, top + 60)
            write(painter, f"{found}/{known.prizes}", left + 26, top + 55, shadow=False)
        best = clock_time(record.ticks) if record else "New"
        write(painter, best, left + width - 9, top + 55, WHITE if record else GOLD, 1, shadow=False)

    def close(self) -> None:
        self._scenery.release()


def _rows_of(progress: Progress) -> list[list[_Card]]:
    lands = [land for land in progress.campaign.manifest.lands if land.levels]
    rows, first = [], 0
    for land_number, land in enumerate(lands, 1):
        prefix = f"{land_number}-" if len(lands) > 1 else ""
        cards = [_Card(first + place, f"{prefix}{place + 1}") for place in range(len(land.levels))]
        rows += [cards[start : start + _COLUMNS] for start in range(0, len(cards), _COLUMNS)]
        first += len(cards)
    return rows


def _draw_land(painter: Painter, first: Entry, top: int) -> None:
    """The badge of the land's name, or else of the game's land that the row's first map names."""
    names = first.land.title.lower(), first.known.land if first.known else ""
    for name in names:
        if badge := actors().get(f"ui/badge_{name}.png"):
            painter.add(badge, 54, top + 30, MIDDLE)
            break
    label(painter, first.land.title, 54, top + 60, 94, align=0.5)
