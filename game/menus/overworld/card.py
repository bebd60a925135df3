"""The card under the map, which describes one level."""

from game.anchors import MIDDLE
from game.campaigns.campaign import LevelEntry
from game.menus.rewards import SECRET_ICON
from game.palette import ALARM, GOLD, INK, MIST
from game.saves.progress import Progress
from game.sim.state import Box
from game.ui.label import label
from game.ui.painter import HEIGHT, WIDTH, Painter, actors, frame
from game.ui.text import clock_time, width_of, write
from game.ui.widgets import draw_gem_row, draw_medal

CARD = Box(110, HEIGHT - 54, WIDTH - 110, HEIGHT - 6)
_GEMS_IN_A_ROW = 5  # more are written as a number
_LEFT, _RIGHT = CARD.left + 40, CARD.right - 12
_EXIT_HINT_LEFT = _LEFT + 90  # this leaves room for a row of gems
_UPPER, _LOWER = CARD.top + 6, CARD.top + 31  # the tops of the card's two lines


def draw_card(
    painter: Painter, progress: Progress, entry: LevelEntry, number: str, look: str, is_open: bool
) -> None:
    known = entry.known
    is_broken = known is not None and known.fault != ""
    painter.panel(CARD.left, CARD.top, CARD.width, CARD.height, ALARM if is_broken else INK, edge=True)
    if badge := actors().get(f"ui/badge_{look}.png"):
        painter.add(badge, CARD.left + 6, CARD.center[1], MIDDLE)
    write(painter, number, _LEFT, _UPPER, GOLD if is_open else MIST, size=2, shadow=False)
    title_left = _LEFT + 2 * width_of(number) + 12
    if not is_open and (entry.is_secret or not is_broken):
        title = "Secret" if entry.is_secret else "Locked"
        write(painter, title, title_left, _UPPER, MIST, size=2, shadow=False)
        painter.add(frame("ui/lock"), _LEFT + 6, _LOWER + 4, MIDDLE)
        write(painter, _how_to_unlock(progress, entry), _LEFT + 18, _LOWER, MIST, shadow=False)
    elif known:
        label(painter, known.title, title_left, _UPPER, _RIGHT - title_left, size=2, shadow=False)
        if is_broken:
            write(painter, "Broken", _LEFT, _LOWER, shadow=False)
        else:
            _draw_gems(painter, len(progress.gems_in(entry)), len(known.gems))
            _draw_record(painter, progress, entry)
            if progress.has_exit_to_find(entry):
                painter.add(frame(SECRET_ICON), _EXIT_HINT_LEFT + 6, _LOWER + 4, MIDDLE)
                write(painter, "Another exit to find", _EXIT_HINT_LEFT + 18, _LOWER, GOLD, shadow=False)


def _how_to_unlock(progress: Progress, entry: LevelEntry) -> str:
    if entry.is_secret:
        return "An exit in another level leads here."
    if not entry.is_side:
        return "Win the level before it to open the way."
    lacking = entry.gems_needed - progress.gems_toward(entry)
    return f"Find {lacking} more gem{'s' if lacking > 1 else ''} in this land to open the side path."


def _draw_gems(painter: Painter, found: int, total: int) -> None:
    if total <= _GEMS_IN_A_ROW:
        draw_gem_row(painter, (number < found for number in range(total)), _LEFT + 7, _LOWER + 4)
    else:
        draw_gem_row(painter, [found > 0], _LEFT + 7, _LOWER + 4)
        write(painter, f"{found} / {total}", _LEFT + 18, _LOWER, shadow=False)


def _draw_record(painter: Painter, progress: Progress, entry: LevelEntry) -> None:
    if not progress.is_checked(entry):
        return
    record = progress.best(entry)
    if record is None and (earlier := progress.earlier_record(entry)):
        text = f"Earlier edition: {clock_time(earlier.ticks)}"
        write(painter, text, _RIGHT, _LOWER, MIST, align=1, shadow=False)
        return
    if record is None:
        is_begun = entry.id in progress.suspended or entry.id == progress.left_in
        write(painter, "Unfinished" if is_begun else "New", _RIGHT, _LOWER, GOLD, align=1, shadow=False)
        return
    best = clock_time(record.ticks)
    write(painter, best, _RIGHT, _LOWER, align=1, shadow=False)
    clock = _RIGHT - width_of(best) - 10
    painter.add(frame("ui/clock"), clock, _LOWER + 4, MIDDLE)
    draw_medal(painter, progress.medal(entry), clock - 20, _LOWER + 4)
    if record.secret_exit or record.assisted:
        mark = "Secret exit" if record.secret_exit else "Assisted"
        write(painter, mark, clock - 14, _LOWER, MIST, align=1, shadow=False)
