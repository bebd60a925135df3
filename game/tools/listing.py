"""`quadhop levels`: a campaign's levels, with the player's progress."""

import warnings
from typing import Any

from rich.text import Text

from atlas_core import AssetWarning
from atlas_core.errors import printable
from game.campaigns.campaign import Campaign, LevelEntry
from game.campaigns.manifest.par import MEDALS
from game.saves.progress import Progress
from game.saves.settings import SettingsFile
from game.sim.tuning import RATE

Row = dict[str, Any]
# These words follow a best time, each if its key of the row is true.
_MARKS = {"assisted": "assisted", "secret_exit": "by a secret exit", "exit_to_find": "another exit to find"}


def _warn(message: str) -> None:
    warnings.warn(message, AssetWarning, stacklevel=2)


def level_rows(campaign: Campaign) -> list[Row]:
    progress = Progress(campaign, _warn, SettingsFile(_warn).settings.slot)
    opened = progress.open_levels()
    return [_row(progress, entry, index in opened) for index, entry in enumerate(campaign.entries)]


def _row(progress: Progress, entry: LevelEntry, is_open: bool) -> Row:
    best, earlier = progress.best(entry), progress.earlier_record(entry)
    return {
        "id": entry.id,
        "title": entry.summary.title,
        "path": progress.campaign.origin.shown(entry.path),
        "land": entry.land.title,
        "open": is_open,
        "gems_wanted": entry.gems_needed or None,
        "secret": entry.is_secret,
        "opens": list(entry.summary.opens),
        "exit_to_find": progress.has_exit_to_find(entry),
        "best_ticks": best.ticks if best else None,
        "earlier_ticks": earlier.ticks if earlier else None,
        "assisted": best is not None and best.assisted,
        "secret_exit": best is not None and best.secret_exit,
        "medal": MEDALS[progress.medal(entry)] or None,
        "error": entry.summary.fault or None,
    }


def as_table(rows: list[Row]) -> str:
    rows = [row | {key: printable(row[key]) for key in ("id", "title", "path")} for row in rows]
    width = max(5, *(len(row["id"]) for row in rows))
    lines = (f"{row['id']:{width}} {_fitted(row['title'])} {row['path']}{_status(row)}" for row in rows)
    return "\n".join(lines)


def _fitted(title: str) -> str:
    text = Text(title)
    text.truncate(24, overflow="ellipsis", pad=True)  # by columns, as some letters take two
    return text.plain


def _status(row: Row) -> str:
    if row["error"]:
        return f"  BROKEN: {row['error']}"
    if row["best_ticks"] is not None:
        marks = [row["medal"], *(words for key, words in _MARKS.items() if row[key])]
        return ", ".join([f"  best {row['best_ticks'] / RATE:.2f} s", *filter(None, marks)])
    if row["earlier_ticks"] is not None:
        return f"  {row['earlier_ticks'] / RATE:.2f} s on an earlier edition"
    if row["open"]:
        return ""
    ways = ["an exit opens it"] if row["secret"] else []
    if row["gems_wanted"]:
        ways.append(f"{row['gems_wanted']} of its land's gems are found")
    return f"  locked until {' or '.join(ways)}" if ways else "  locked"
