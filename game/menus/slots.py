"""The menus for choosing one of a campaign's save slots and for erasing one."""

from collections.abc import Callable, Sequence
from functools import partial

from game.anchors import MIDDLE
from game.campaigns.campaign import Campaign
from game.menus.confirm import ConfirmMenu
from game.menus.menu import Item, Menu
from game.menus.shell import Shell
from game.palette import GOLD, MIST, WHITE
from game.saves.progress import Progress
from game.saves.save_file import SLOTS
from game.sim.state import Box
from game.ui.painter import Painter, frame
from game.ui.text import clock_time, write
from game.ui.widgets import GEM_ICON, draw_medal

_CARD_WIDTH, _CARD_HEIGHT, _CARD_GAP = 124, 104, 6


def _summary(progress: Progress) -> str:
    if progress.is_empty:
        return "Empty"
    return f"{len(progress.won())} / {len(progress.campaign.entries)} levels"


def _draw_card_row(painter: Painter, icon: str, value: str, left: int, top: int) -> None:
    painter.add(frame(icon), left + 18, top + 5, MIDDLE)
    write(painter, value, left + _CARD_WIDTH - 10, top, align=1, shadow=False)


def _draw_card(painter: Painter, progress: Progress, left: int, top: int, lit: bool) -> None:
    entries = progress.campaign.entries
    middle = left + _CARD_WIDTH // 2
    painter.panel(left, top, _CARD_WIDTH, _CARD_HEIGHT, WHITE, 40 if lit else 14, edge=lit)
    write(painter, f"Slot {progress.slot}", middle, top + 7, GOLD if lit else WHITE, align=0.5, shadow=False)
    if progress.is_empty:
        write(painter, "A new game", middle, top + 50, MIST, align=0.5, shadow=False)
        return
    won = progress.won()
    bar = _CARD_WIDTH - 20
    painter.fill(left + 10, top + 23, bar, 4, WHITE, 40)
    painter.fill(left + 10, top + 23, bar * len(won) // len(entries), 4, GOLD)
    _draw_card_row(painter, GEM_ICON, "{} / {}".format(*progress.gem_totals()), left, top + 37)
    if not all(map(progress.is_checked, won)):
        return
    ticks = sum(record.ticks for record in progress.best_times())
    _draw_card_row(painter, "ui/clock", clock_time(ticks), left, top + 55)
    if any(entry.par for entry in entries):
        ranks = [progress.medal(entry) for entry in entries]
        for number, rank in enumerate((3, 2, 1)):
            draw_medal(painter, rank, left + 18 + 37 * number, top + 84)
            write(painter, str(ranks.count(rank)), left + 29 + 37 * number, top + 80, shadow=False)


class _SlotCards(Menu):
    """The base of both menus: a card for each slot, above the list of items."""

    width, header = len(SLOTS) * (_CARD_WIDTH + _CARD_GAP) + 18, _CARD_HEIGHT + 8

    def __init__(
        self,
        shell: Shell,
        slots: Sequence[Progress],
        choose: Callable[[Progress], None],
        more: Sequence[Item],
    ) -> None:
        rows = [Item(f"Slot {save.slot}", partial(choose, save), partial(_summary, save)) for save in slots]
        super().__init__(shell, [*rows, *more])
        self._slots = slots

    def update(self, seconds: float) -> None:
        for progress in self._slots:
            if progress.check_next(progress.won()):
                break

    def card_boxes(self) -> list[Box]:
        first = Box(0, 0, _CARD_WIDTH, _CARD_HEIGHT).moved(self.box.left + 12, self.header_top)
        return [first.moved(number * (_CARD_WIDTH + _CARD_GAP), 0) for number in range(len(self._slots))]

    def item_at(self, x: int, y: int) -> int | None:
        cards = enumerate(self.card_boxes())
        return next((number for number, card in cards if card.holds(x, y)), super().item_at(x, y))

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        for number, card in enumerate(self.card_boxes()):
            _draw_card(painter, self._slots[number], card.left, card.top, number == self.cursor)


class SlotsMenu(_SlotCards):
    """Chooses the slot in use. `leave` rebuilds the title screen, after that slot is changed or erased."""

    title = "Save slots"

    def __init__(self, shell: Shell, campaign: Campaign, leave: Callable[[], None]) -> None:
        slots = [shell.progress_in(campaign, slot) for slot in SLOTS]
        more = [
            Item("Erase a slot", lambda: shell.push(EraseSlotMenu(shell, slots))),
            Item("Back", self.back),
        ]
        super().__init__(shell, slots, self._use, more)
        self._leave = leave
        self.cursor = SLOTS.index(shell.settings.slot)
        self.items[self.cursor].label += " (in use)"
        self._in_use = slots[self.cursor]
        self._was_empty = self._in_use.is_empty

    def _use(self, progress: Progress) -> None:
        self.shell.settings.slot = progress.slot
        self.shell.save_settings()
        self._leave()

    def back(self) -> None:
        if self._in_use.is_empty == self._was_empty:
            self.shell.pop()
        else:
            self._leave()


class EraseSlotMenu(_SlotCards):
    title = "Erase which slot?"

    def __init__(self, shell: Shell, slots: Sequence[Progress]) -> None:
        super().__init__(shell, slots, self._ask, [Item("Back", shell.pop)])

    def _ask(self, progress: Progress) -> None:
        shell = self.shell
        if progress.is_empty:
            return
        answers = [Item("Keep it", shell.pop), Item("Erase it", partial(self._erase, progress))]
        detail = f"It holds {_summary(progress)}. Its file is set aside in the save folder, not deleted."
        shell.push(ConfirmMenu(shell, f"Erase slot {progress.slot}?", detail, answers))

    def _erase(self, progress: Progress) -> None:
        progress.erase()
        self.shell.pop()  # the question
        self.shell.pop()
