"""Asking before something is done."""

from collections.abc import Sequence

from game.menus.menu import Item, Menu
from game.menus.shell import Shell
from game.palette import MIST
from game.ui.painter import WIDTH, Painter
from game.ui.text import LINE, wrapped, write


class Confirm(Menu):
    """The cursor starts on the first of `answers`. Going back is always a no."""

    width = 270

    def __init__(self, shell: Shell, question: str, detail: str, answers: Sequence[Item]) -> None:
        super().__init__(shell, answers)
        self.title, self._lines = question, wrapped(detail, self.width - 32)
        self.header = LINE * len(self._lines) + 10

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        for number, line in enumerate(self._lines):
            write(painter, line, WIDTH / 2, top + LINE * number, MIST, 0.5, shadow=False)


def asking(shell: Shell, item: Item, question: str, detail: str, discards: bool = False) -> Item:
    """The same item, but it asks first. If it `discards` something, a second press alone does not choose it."""
    stay = Item("Keep playing", shell.pop)
    answers = [stay, item] if discards else [item, stay]
    return Item(item.label, lambda: shell.push(Confirm(shell, question, detail, answers)), hint=item.hint)
