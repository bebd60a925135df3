"""The base class of menus: a list of items on a panel, worked by keys, gamepad or mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.anchors import MIDDLE
from game.menus.shell import Screen, Shell
from game.palette import GOLD, INK, MIST, WHITE
from game.sim.state import Box
from game.ui.label import label
from game.ui.painter import HEIGHT, WIDTH, Painter, frame
from game.ui.text import width_of, write

ROW = 18
_MOST_ROWS = 14  # a longer list scrolls
_ARROW_WIDTH = 12
_MIN_VALUE_WIDTH = 30  # keeps the arrows under the pointer as a value changes


@dataclass
class Item:
    label: str
    choose: Callable[[], object]
    value: Callable[[], str] = lambda: ""  # returns the text at the right of the row
    adjust: Callable[[int], None] | None = None  # called with -1 for left and 1 for right
    hint: str = ""


class Menu(Screen):
    title = ""
    width = 170
    header = 0  # pixels between the title and the items, for `draw_header`
    center_x, center_y = WIDTH // 2, HEIGHT // 2
    dims_scenery = True

    def __init__(self, shell: Shell, items: Sequence[Item]) -> None:
        super().__init__(shell)
        self.items, self.cursor = items, 0
        self._first_row = 0

    @property
    def box(self) -> Box:
        height = self._title_height + self.header + ROW * min(len(self.items), _MOST_ROWS) + 20
        left, top = self.center_x - self.width // 2, self.center_y - height // 2
        return Box(left, top, left + self.width, top + height)

    @property
    def _title_height(self) -> int:
        return 34 if self.title else 0

    @property
    def header_top(self) -> int:
        return self.box.top + self._title_height + 10

    def row_boxes(self) -> dict[int, Box]:
        """Return the box of each visible item by its index, after scrolling to keep the cursor in view."""
        first = self._first_row = min(max(self._first_row, self.cursor - _MOST_ROWS + 1), self.cursor)
        left, _, right, _ = self.box
        top = self.header_top + self.header
        return {
            number: Box(left + 8, top + row * ROW, right - 8, top + (row + 1) * ROW)
            for row, number in enumerate(range(len(self.items))[first : first + _MOST_ROWS])
        }

    def item_at(self, x: int, y: int) -> int | None:
        return next((number for number, row in self.row_boxes().items() if row.holds(x, y)), None)

    def back(self) -> None:
        self.shell.pop()

    def command(self, command: str) -> None:
        item = self.items[self.cursor]
        if command in ("up", "down"):
            self.cursor = (self.cursor + (1 if command == "down" else -1)) % len(self.items)
            self.shell.audio.play("move")
        elif command in ("left", "right") and item.adjust:
            item.adjust(1 if command == "right" else -1)
            self.shell.audio.play("move")
        elif command == "choose":
            item.choose()
            self.shell.audio.play("choose")
        elif command == "back":
            self.back()
            self.shell.audio.play("back")

    def point(self, x: int, y: int) -> None:
        if (number := self.item_at(x, y)) is not None:
            self._move_to(number)

    def click(self, x: int, y: int) -> None:
        if (number := self.item_at(x, y)) is None:
            return
        self.cursor = number
        item = self.items[number]
        left, right = _arrows(item, self.row_boxes()[number])
        if item.adjust and x >= left - _ARROW_WIDTH // 2:
            self.command("left" if x < (left + right) / 2 else "right")
        else:
            self.command("choose")

    def scroll(self, steps: int) -> None:
        self._first_row = max(min(self._first_row + steps, len(self.items) - _MOST_ROWS), 0)
        self._move_to(min(max(self.cursor + steps, 0), len(self.items) - 1))

    def _move_to(self, number: int) -> None:
        if number != self.cursor:
            self.cursor = number
            self.shell.audio.play("move")

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        pass

    def draw(self, painter: Painter) -> None:
        left, top, _, bottom = self.box
        if self.dims_scenery:
            painter.fill(0, 0, WIDTH, HEIGHT, INK, 120)
        painter.panel(left, top, self.width, bottom - top, opacity=235, edge=True)
        label(painter, self.title, self.center_x, top + 12, self.width - 12, GOLD, align=0.5, size=2)
        self.draw_header(painter, left, self.header_top)
        rows = self.row_boxes()
        for number, row in rows.items():
            self.draw_item(painter, number, row)
        if len(rows) < len(self.items):
            self._draw_scroll_bar(painter, rows[self._first_row])
        self.draw_hint(painter, self.items[self.cursor].hint)

    def draw_hint(self, painter: Painter, hint: str) -> None:
        label(painter, hint, WIDTH / 2, self.box.bottom + 8, WIDTH - 20, align=0.5)

    def draw_item(self, painter: Painter, number: int, row: Box) -> None:
        item = self.items[number]
        chosen = number == self.cursor
        y = row.top + 4
        if chosen:
            painter.panel(row.left, row.top, row.width, ROW, WHITE, 30)
            painter.add(frame("ui/cursor"), row.left + 10, row.top + ROW // 2, MIDDLE, color=GOLD)
        value = item.value()
        ink = GOLD if chosen else MIST
        if item.adjust:
            left, right = _arrows(item, row)
            write(painter, value, (left + right) // 2, y, ink, align=0.5, shadow=False)
            if chosen:
                write(painter, "←", left, y, ink, shadow=False)
                write(painter, "→", right, y, ink, align=1, shadow=False)
        else:
            left = row.right - 8 - width_of(value)
            write(painter, value, left, y, ink, shadow=False)
        room = left - row.left - 24
        label(painter, item.label, row.left + 20, y, room, GOLD if chosen else WHITE, shadow=False)

    def _draw_scroll_bar(self, painter: Painter, first: Box) -> None:
        track = ROW * _MOST_ROWS
        thumb = max(track * _MOST_ROWS // len(self.items), 8)
        drop = (track - thumb) * self._first_row // (len(self.items) - _MOST_ROWS)
        painter.fill(first.right + 3, first.top, 2, track, WHITE, 30)
        painter.fill(first.right + 3, first.top + drop, 2, thumb, MIST)


def _arrows(item: Item, row: Box) -> tuple[int, int]:
    """Return the x of the outer edges of the two arrows around an item's value."""
    right = row.right - 6
    return right - max(width_of(item.value()), _MIN_VALUE_WIDTH) - 2 * _ARROW_WIDTH, right
