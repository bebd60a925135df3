"""What a faulty file raises."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from os import PathLike
from pathlib import Path

StrPath = str | PathLike[str]
_CONTROLS = re.compile("[\\x00-\\x1f\\x7f-\\x9f\u2028-\u202e\u2066-\u2069]")


class AssetError(Exception):
    """A fault in a file: `path` names the file, `place` the spot in it (or is empty), `cause` the fault."""

    def __init__(self, path: StrPath, cause: str, place: str = "") -> None:
        super().__init__(path, cause, place)
        self.path = Path(path)
        self.cause = cause
        self.place = place

    def __str__(self) -> str:
        return printable(": ".join(part for part in (str(self.path), self.place, self.cause) if part))


class AssetWarning(UserWarning):
    """A file loaded, but something in it was replaced or will not be drawn."""

    def __str__(self) -> str:
        return printable(super().__str__())


def printable(text: str) -> str:
    """With its control characters spelt out: from a file, they could rewrite or take over a terminal."""
    return _CONTROLS.sub(lambda control: control[0].encode("unicode_escape").decode(), text)


def nearest_hint(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest known one, if any is near."""
    by_lower_case = {candidate.lower(): candidate for candidate in known}
    nearest = get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.55)
    return f"; did you mean {by_lower_case[nearest[0]]!r}?" if nearest else ""
