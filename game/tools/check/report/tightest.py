"""A level's tightest moment, in words and as JSON."""

from collections.abc import Sequence
from typing import Any

from game.campaigns.level.level_file import LevelFile
from game.tools.check.difficulty.tightest_press import Moment
from game.tools.check.difficulty.window import WIDEST_WINDOW
from game.tools.check.goals.attempts import Outcome
from game.tools.check.report.report import Verdict

_PRESS_NAMES = {"jump": "a jump", "dash": "a dash", "release": "letting go of jump", "steer": "a direction"}


def difficulty_of(file: LevelFile, sections: Sequence[Outcome]) -> Verdict:
    rows = [_row(file, section) for section in sections]
    # An unmeasured section counts as the tightest, since nothing can be said of the level without it.
    tightest = min(rows, key=lambda row: row["ticks"] or 0)
    lines = [f"tightest moment: {_words(tightest)}"]
    if len(rows) > 1:
        lines += (f"  section {number}: {_words(row)}" for number, row in enumerate(rows, 1))
    return Verdict(tightest | {"sections": rows}, "\n  ".join(lines))


def _row(file: LevelFile, section: Outcome) -> dict[str, Any]:
    moment = section.tightest or Moment()
    return {
        "ticks": moment.window if section.tightest else None,
        "or_more": bool(section.fault) or moment.window >= WIDEST_WINDOW,
        "press": moment.press or None,
        "cell": list(file.cell_at(*moment.position)) if moment.press else None,
        "finished": not section.fault,
    }


def _words(row: dict[str, Any]) -> str:
    if row["ticks"] is None:
        return "not measured, as the time ran out; --seconds gives it longer"
    ticks = f"{row['ticks']} ticks" if row["ticks"] > 1 else f"{row['ticks']} tick"
    if row["or_more"]:
        ticks += " or more"
    if not row["press"]:
        return f"{ticks}, for every press"
    unfinished = "" if row["finished"] else "; the time ran out in the search for an easier way"
    return f"{ticks}, for {_PRESS_NAMES[row['press']]} at cell {tuple(row['cell'])}{unfinished}"
