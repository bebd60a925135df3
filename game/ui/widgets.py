"""Small pictures that both the HUD and the menus use."""

from collections.abc import Iterable

from game.anchors import MIDDLE
from game.kinds import kind_for
from game.palette import INK
from game.sim.things import Role
from game.ui.painter import HEIGHT, WIDTH, Painter, frame

PRIZE_ICON, BONUS_ICON = kind_for(Role.PRIZE).icon, kind_for(Role.BONUS).icon
MOST_PRIZES = 12  # in a row
_WIPE_CELL = 40


def prize_row(painter: Painter, found: Iterable[bool], x: float, y: float) -> None:
    for number, has in enumerate(found):
        painter.add(frame(PRIZE_ICON if has else "ui/gem_empty"), x + 16 * number, y, MIDDLE)


def medal(painter: Painter, rank: int, x: float, y: float) -> None:
    """Around this point. Rank 0 draws nothing."""
    if rank:
        painter.add(frame(f"ui/medal_{rank}"), x, y, MIDDLE)


def wipe(painter: Painter, cover: float) -> None:
    """Squares that grow from the left until, at 1, they hide everything."""
    if cover <= 0:
        return
    for x in range(_WIPE_CELL // 2, WIDTH, _WIPE_CELL):
        half = round(min(max(cover * 2 - x / WIDTH, 0), 1) * _WIPE_CELL / 2)
        if not half:
            return
        for y in range(_WIPE_CELL // 2, HEIGHT, _WIPE_CELL):
            painter.fill(x - half, y - half, 2 * half, 2 * half, INK)
