"""Small pictures that both the HUD and the menus use."""

from collections.abc import Iterable, Sequence

from game.anchors import MIDDLE
from game.kinds import kind_for
from game.palette import INK, MIST
from game.sim.entity import Role
from game.sim.state import Box
from game.sim.tuning import RATE
from game.ui.label import label
from game.ui.painter import HEIGHT, WIDTH, Painter, frame
from game.ui.text import clock_time, write

GEM_ICON, COIN_ICON = kind_for(Role.GEM).icon, kind_for(Role.COIN).icon
MOST_GEMS = 12  # in a row
TABLE_ROW = 18  # pixels
_WIPE_CELL = 40
_OWNED_TINT = (150, 190, 255)
# These are the places of the clickable hints in the bottom corners.
BACK_HINT = Box(6, HEIGHT - 24, 88, HEIGHT - 6)
PLAY_HINT = BACK_HINT.moved(WIDTH - BACK_HINT.right - BACK_HINT.left, 0)


def draw_gem_row(
    painter: Painter, found: Iterable[bool], x: float, y: float, owned: Sequence[bool] = ()
) -> None:
    """Draw a row of gems. One that is `owned` from an earlier run, but not found in this one, is faint."""
    for number, has in enumerate(found):
        middle = x + 16 * number
        if not has and number < len(owned) and owned[number]:
            painter.add(frame(GEM_ICON), middle, y, MIDDLE, color=_OWNED_TINT, opacity=130)
        else:
            painter.add(frame(GEM_ICON if has else "ui/gem_empty"), middle, y, MIDDLE)


def draw_table(
    painter: Painter, rows: Sequence[tuple[str, str, str]], left: int, width: int, top: int
) -> None:
    """Draw a table whose rows are each an icon's name, a label and a value."""
    for number, (icon, name, value) in enumerate(rows):
        y = top + number * TABLE_ROW
        painter.add(frame(icon), left + 26, y + 5, MIDDLE)
        write(painter, name, left + 40, y, MIST, shadow=False)
        write(painter, value, left + width - 20, y, align=1, shadow=False)


def draw_key_hint(painter: Painter, text: str, box: Box) -> None:
    """Draw a small button that says what a key does."""
    painter.panel(box.left, box.top, box.width, box.height, INK, 235, edge=True)
    label(painter, text, box.center[0], box.top + 5, box.width - 6, align=0.5, shadow=False)


def gap_time(ticks: int) -> str:
    """Format a time difference, such as +1.25 when behind or -1:02.50 when ahead."""
    size = abs(ticks)
    return ("-" if ticks < 0 else "+") + (clock_time(size) if size >= 60 * RATE else f"{size / RATE:.2f}")


def draw_medal(painter: Painter, rank: int, x: float, y: float) -> None:
    """Draw a medal centred on a point. Rank 0 draws nothing."""
    if rank:
        painter.add(frame(f"ui/medal_{rank}"), x, y, MIDDLE)


def draw_wipe(painter: Painter, cover: float) -> None:
    """Draw the transition between screens: squares grow from the left, and hide everything when `cover` is 1."""
    if cover <= 0:
        return
    for x in range(_WIPE_CELL // 2, WIDTH, _WIPE_CELL):
        half = round(min(max(cover * 2 - x / WIDTH, 0), 1) * _WIPE_CELL / 2)
        if not half:
            return
        for y in range(_WIPE_CELL // 2, HEIGHT, _WIPE_CELL):
            painter.fill(x - half, y - half, 2 * half, 2 * half, INK)
