"""The error and the warnings that report a problem in a file, and helpers for their messages."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from enum import Enum, auto
from os import PathLike
from pathlib import Path

StrPath = str | PathLike[str]
_CONTROLS = re.compile("[\\x00-\\x1f\\x7f-\\x9f\u2028-\u202e\u2066-\u2069]")


class ErrorKind(Enum):
    """What sort of fault an `AssetError` reports. Import it from `atlas_core.errors`."""

    MISSING_FILE = auto()
    """A file does not exist."""
    LETTER_CASE = auto()
    """The file exists, but its path is spelt in another letter case."""
    MISSING_IMAGE = auto()
    """An image of a map or a tileset does not exist."""
    IMAGE_LETTER_CASE = auto()
    """An image of a map or a tileset exists, but its path is spelt in another letter case."""
    UNKNOWN_TILE = auto()
    """No tileset holds a gid that the map uses."""
    WRONG_TYPE = auto()
    """A custom property's value is not of its declared type."""
    OTHER = auto()
    """The fault is none of the above."""

    @property
    def has_placeholder(self) -> bool:
        """Whether only a picture is missing, so that a map can be drawn with a placeholder for it."""
        return self in (ErrorKind.MISSING_IMAGE, ErrorKind.IMAGE_LETTER_CASE, ErrorKind.UNKNOWN_TILE)


class AssetError(Exception):
    """The exception for a fault in a file. Its message joins the path, the place and the cause."""

    def __init__(
        self, path: StrPath, cause: str, place: str = "", *, kind: ErrorKind = ErrorKind.OTHER
    ) -> None:
        super().__init__(path, cause, place)
        self.path: Path = Path(path)
        """The file that has the fault."""
        self.cause: str = cause
        """What is wrong, in words."""
        self.place: str = place
        """Where in the file it is, such as a line or a layer. It may be empty."""
        self.kind: ErrorKind = kind
        """The sort of fault, for code that treats some differently from others."""
        self._context = ""  # the end of `cause` that `with_context` added last

    def with_context(self, context: str) -> "AssetError":
        """Return a copy whose cause ends with what needed the file, as in "(a tileset of level.tmx)"."""
        error = AssetError(self.path, f"{self.cause} ({context})", self.place, kind=self.kind)
        error._context = f" ({context})"
        return error

    def __str__(self) -> str:
        return printable(": ".join(part for part in (str(self.path), self.place, self.cause) if part))


def without_context(error: AssetError) -> AssetError:
    """Return a copy of the error without what `with_context` added last."""
    return AssetError(error.path, error.cause.removesuffix(error._context), error.place, kind=error.kind)


class WrongTypeError(ValueError):
    """A value is not of its declared type. A caller that knows the file reports it as an AssetError."""


def kind_of(error: ValueError) -> ErrorKind:
    """Return the kind for the AssetError that reports a parser's ValueError."""
    return ErrorKind.WRONG_TYPE if isinstance(error, WrongTypeError) else ErrorKind.OTHER


class AssetWarning(UserWarning):
    """The warning that a file loaded, but that something in it was replaced or will not be drawn."""

    def __str__(self) -> str:
        return printable(super().__str__())


class TextNotDrawnWarning(AssetWarning):
    """A map has text objects, which the renderer does not draw."""


def printable(text: str) -> str:
    """Escape control characters, because text from a file could use them to take over a terminal."""
    return _CONTROLS.sub(lambda control: control[0].encode("unicode_escape").decode(), text)


def nearest_hint(name: str, known: Iterable[str]) -> str:
    """Return "; did you mean ...?" with the known name most like `name`, or "" if none is close."""
    by_lower_case = {candidate.lower(): candidate for candidate in known}
    nearest = get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.55)
    return f"; did you mean {by_lower_case[nearest[0]]!r}?" if nearest else ""
