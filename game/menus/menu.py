"""A list of choices on a panel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.anchors import MIDDLE
from game.menus.shell import Screen, Shell
from game.palette import GOLD, INK, MIST, WHITE
from game.ui.label import label
from game.ui.painter import HEIGHT, WIDTH, Painter, frame
from game.ui.text import width_of, write

ROW = 18  # pixels
_MOST_ROWS = 12  # a longer list scrolls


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
        first = max(min(self.cursor - _MOST_ROWS // 2, len(self.items) - _MOST_ROWS), 0)
        shown = self.items[first : first + _MOST_ROWS]
        height = heading + self.header + ROW * len(shown) + 20
        left, top = (WIDTH - self.width) // 2, self.middle - height // 2
        if self.dims:
            painter.fill(0, 0, WIDTH, HEIGHT, INK, 120)
        painter.panel(left, top, self.width, height, opacity=235, edge=True)
        label(painter, self.title, WIDTH / 2, top + 12, self.width - 12, GOLD, 0.5, 2)
        self.draw_header(painter, left, top + heading + 10)
        for number, item in enumerate(shown):
            y = top + heading + self.header + 10 + number * ROW
            self._draw_item(painter, item, left, y, first + number == self.cursor)
        label(painter, self.items[self.cursor].hint, WIDTH / 2, top + height + 8, WIDTH - 20, align=0.5)

    def _draw_item(self, painter: Painter, item: Item, left: int, top: int, chosen: bool) -> None:
        if chosen:
            painter.panel(left + 8, top, self.width - 16, ROW, WHITE, 30)
            painter.add(frame("ui/cursor"), left + 18, top + ROW // 2, MIDDLE, color=GOLD)
        value = item.value() if item.value else ""
        if chosen and item.adjust:
            value = f"← {value} →"
        room = self.width - 50 - width_of(value)
        label(painter, item.label, left + 28, top + 4, room, GOLD if chosen else WHITE, shadow=False)
        write(painter, value, left + self.width - 16, top + 4, GOLD if chosen else MIST, 1, shadow=False)
