"""A list of choices on a panel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.anchors import MIDDLE
from game.menus.shell import Screen, Shell
from game.palette import GOLD, INK, MIST, WHITE
from game.sim.state import Box
from game.ui.label import label
from game.ui.painter import HEIGHT, WIDTH, Painter, frame
from game.ui.text import width_of, write

ROW = 18  # pixels
_MOST_ROWS = 12  # a longer list scrolls
_ARROW, _LEAST_VALUE = 12, 30  # pixels across; the arrows stay under the pointer as a value changes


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
    center, middle = WIDTH // 2, HEIGHT // 2
    dims = True

    def __init__(self, shell: Shell, items: Sequence[Item]) -> None:
        super().__init__(shell)
        self.items, self.cursor = items, 0
        self._scrolled = 0

    @property
    def box(self) -> Box:
        """Of its panel."""
        height = self._heading + self.header + ROW * min(len(self.items), _MOST_ROWS) + 20
        left, top = self.center - self.width // 2, self.middle - height // 2
        return Box(left, top, left + self.width, top + height)

    @property
    def _heading(self) -> int:
        return 34 if self.title else 0

    @property
    def header_top(self) -> int:
        return self.box.top + self._heading + 10

    def row_boxes(self) -> dict[int, Box]:
        """Where each item that shows is, by its number. The list scrolls only to keep the cursor in view."""
        first = self._scrolled = min(max(self._scrolled, self.cursor - _MOST_ROWS + 1), self.cursor)
        left, top, right, _ = self.box
        top += self._heading + self.header + 10
        return {
            number: Box(left + 8, top + row * ROW, right - 8, top + (row + 1) * ROW)
            for row, number in enumerate(range(len(self.items))[first : first + _MOST_ROWS])
        }

    def item_at(self, x: int, y: int) -> int | None:
        rows = self.row_boxes().items()
        return next((n for n, row in rows if row.holds(x, y)), None)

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

    def point(self, x: int, y: int) -> None:
        if (number := self.item_at(x, y)) is not None:
            self._move_to(number)

    def click(self, x: int, y: int) -> None:
        if (number := self.item_at(x, y)) is None:
            return
        self.cursor = number
        item = self.items[number]
        left, right = _arrows(item, self.row_boxes()[number])
        if item.adjust and x >= left - _ARROW // 2:
            self.command("left" if x < (left + right) / 2 else "right")
        else:
            self.command("choose")

    def scroll(self, steps: int) -> None:
        self._scrolled = max(min(self._scrolled + steps, len(self.items) - _MOST_ROWS), 0)
        self._move_to(min(max(self.cursor + steps, 0), len(self.items) - 1))

    def _move_to(self, number: int) -> None:
        if number != self.cursor:
            self.cursor = number
            self.shell.audio.play("move")

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        pass

    def draw(self, painter: Painter) -> None:
        left, top, _, bottom = self.box
        if self.dims:
            painter.fill(0, 0, WIDTH, HEIGHT, INK, 120)
        painter.panel(left, top, self.width, bottom - top, opacity=235, edge=True)
        label(painter, self.title, self.center, top + 12, self.width - 12, GOLD, 0.5, 2)
        self.draw_header(painter, left, self.header_top)
        rows = self.row_boxes()
        for number, row in rows.items():
            self.draw_item(painter, number, row)
        if len(rows) < len(self.items):
            self._draw_scroll_bar(painter, rows[self._scrolled])
        self.draw_hint(painter, self.items[self.cursor].hint)

    def draw_hint(self, painter: Painter, hint: str) -> None:
        label(painter, hint, WIDTH / 2, self.box.bottom + 8, WIDTH - 20, align=0.5)

    def draw_item(self, painter: Painter, number: int, row: Box) -> None:
        item, chosen, y = self.items[number], number == self.cursor, row.top + 4
        if chosen:
            painter.panel(row.left, row.top, row.right - row.left, ROW, WHITE, 30)
            painter.add(frame("ui/cursor"), row.left + 10, row.top + ROW // 2, MIDDLE, color=GOLD)
        value, ink = item.value() if item.value else "", GOLD if chosen else MIST
        if item.adjust:
            left, right = _arrows(item, row)
            write(painter, value, (left + right) // 2, y, ink, 0.5, shadow=False)
            if chosen:
                write(painter, "←", left, y, ink, shadow=False)
                write(painter, "→", right, y, ink, 1, shadow=False)
        else:
            left = row.right - 8 - width_of(value)
            write(painter, value, left, y, ink, shadow=False)
        label(
            painter,
            item.label,
            row.left + 20,
            y,
            left - row.left - 24,
            GOLD if chosen else WHITE,
            shadow=False,
        )

    def _draw_scroll_bar(self, painter: Painter, first: Box) -> None:
        track = ROW * _MOST_ROWS
        thumb = max(track * _MOST_ROWS // len(self.items), 8)
        drop = (track - thumb) * self._scrolled // (len(self.items) - _MOST_ROWS)
        painter.fill(first.right + 3, first.top, 2, track, WHITE, 30)
        painter.fill(first.right + 3, first.top + drop, 2, thumb, MIST)


def _arrows(item: Item, row: Box) -> tuple[int, int]:
    """The outer edges of the two arrows around its value."""
    right = row.right - 6
    return right - max(width_of(item.value() if item.value else ""), _LEAST_VALUE) - 2 * _ARROW, right
