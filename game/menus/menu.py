"""A list of choices on a panel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.menus.shell import Screen, Shell
from game.ui.painter import GOLD, HEIGHT, INK, MIDDLE, MIST, WHITE, WIDTH, Painter, frame
from game.ui.text import write

_ROW = 18


@dataclass
class Item:
    label: str
    choose: Callable[[], object]
    value: Callable[[], str] | None = None
    adjust: Callable[[int], None] | None = None  # by left and right
    hint: str = ""


class Menu(Screen):
    title = ""
    width = 170
    header = 0  # pixels between the title and the items, for `draw_header`
    middle = HEIGHT // 2
    dims = True

    def __init__(self, shell: Shell, items: Sequence[Item]) -> None:
        super().__init__(shell)
        self.items, self.cursor = items, 0

    def back(self) -> None:
        self.shell.pop()

    def command(self, command: str) -> None:
        item, audio = self.items[self.cursor], self.shell.audio
        if command in ("up", "down"):
            self.cursor = (self.cursor + (1 if command == "down" else -1)) % len(self.items)
            audio.play("move")
        elif command in ("left", "right") and item.adjust:
            item.adjust(1 if command == "right" else -1)
            audio.play("move")
        elif command == "choose":
            item.choose()
            audio.play("choose")
        elif command == "back":
            self.back()
            audio.play("back")

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        pass

    def draw(self, painter: Painter) -> None:
        heading = 34 if self.title else 0
        height = heading + self.header + _ROW * len(self.items) + 20
        left, top = (WIDTH - self.width) // 2, self.middle - height // 2
        if self.dims:
            painter.fill(0, 0, WIDTH, HEIGHT, INK, 120)
        painter.panel(left, top, self.width, height, opacity=235, edge=True)
        write(painter, self.title, WIDTH / 2, top + 12, GOLD, 0.5, 2)
        self.draw_header(painter, left, top + heading + 10)
        for number, item in enumerate(self.items):
            y, chosen = top + heading + self.header + 10 + number * _ROW, number == self.cursor
            if chosen:
                painter.panel(left + 8, y, self.width - 16, _ROW, WHITE, 30)
                painter.add(frame("ui/cursor"), left + 18, y + _ROW // 2, MIDDLE, color=GOLD)
            write(painter, item.label, left + 28, y + 4, GOLD if chosen else WHITE, shadow=False)
            if item.value:
                text = f"← {item.value()} →" if chosen and item.adjust else item.value()
                write(painter, text, left + self.width - 16, y + 4, GOLD if chosen else MIST, 1, shadow=False)
        write(painter, self.items[self.cursor].hint, WIDTH / 2, top + height + 8, align=0.5)
