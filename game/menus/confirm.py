"""The dialog that asks the player to confirm a choice."""

from collections.abc import Sequence

from game.menus.menu import Item, Menu
from game.menus.shell import Shell
from game.palette import MIST
from game.ui.painter import WIDTH, Painter
from game.ui.text import LINE, wrapped, write


class ConfirmMenu(Menu):
    """Asks a question, with the cursor on the first of `answers`. Going back always means no."""

    width = 270

    def __init__(self, shell: Shell, question: str, detail: str, answers: Sequence[Item]) -> None:
        super().__init__(shell, answers)
        self.title = question
        self._lines = wrapped(detail, self.width - 32)
        self.header = LINE * len(self._lines) + 10

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        for number, line in enumerate(self._lines):
            write(painter, line, WIDTH / 2, top + LINE * number, MIST, align=0.5, shadow=False)


def confirmed(shell: Shell, item: Item, question: str, detail: str, discards: bool = False) -> Item:
    """Return an item that asks before it does what `item` does. If that `discards` work, the default is no."""
    stay = Item("Keep playing", shell.pop)
    answers = [stay, item] if discards else [item, stay]
    return Item(item.label, lambda: shell.push(ConfirmMenu(shell, question, detail, answers)), hint=item.hint)
