"""One table of a TOML file, which names the key in every complaint."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from atlas_core import AssetError
from atlas_core.errors import nearest_hint
from atlas_core.files import beside

_LONGEST_TEXT = 1000  # letters
_TYPE_NAMES = {
    str: "text in quotes",
    list: "a list in [ ]",
    dict: "a table",
    int: "a whole number",
    bool: "true or false",
}


def _is_within(value: Any, low: float, high: float) -> bool:
    return type(value) in (int, float) and low <= value <= high


class Table:
    def __init__(
        self, path: Path, values: dict[str, Any], place: str = "", top_keys: Collection[str] = ()
    ) -> None:
        self.values = values
        self._path, self._place, self._top_keys = path, place, top_keys

    def inner(self, values: dict[str, Any], place: str) -> "Table":
        return Table(self._path, values, place, self._top_keys)

    def error(self, key: str, cause: str) -> AssetError:
        return AssetError(self._path, cause, f"{self._place}, key {key!r}".lstrip(", "))

    def allow(self, *keys: str) -> None:
        for key in (key for key in self.values if key not in keys):
            if self._place and key in self._top_keys:
                raise self.error(key, "it belongs at the top of the file, above every line in [ ]")
            hint = nearest_hint(key, keys) or f"; the keys here are {', '.join(keys)}"
            raise self.error(key, f"unknown key{hint}")

    def get(self, key: str, kind: type, default: Any = None) -> Any:
        """Without a default it is required."""
        value = self.values.get(key, default)
        if value is None:
            raise self.error(key, "it is missing")
        if type(value) is not kind:
            raise self.error(key, f"it should be {_TYPE_NAMES[kind]}, but is {repr(value)[:40]}")
        if isinstance(value, str) and len(value) > _LONGEST_TEXT:
            raise self.error(key, f"it is over the limit of {_LONGEST_TEXT:,} letters")
        return value

    def number(self, key: str, default: float, low: float, high: float) -> float:
        value = self.values.get(key, default)
        if key in self.values and not _is_within(value, low, high):
            raise self.error(
                key, f"it should be a number from {low:,} to {high:,}, but is {repr(value)[:40]}"
            )
        return float(value)

    def whole(self, key: str, default: int | None, low: int, high: int) -> int:
        value: int = self.get(key, int, default)
        self.number(key, value, low, high)
        return value

    def pair(self, key: str, low: float, high: float) -> tuple[float, float]:
        match value := self.values.get(key, [0, 0]):
            case [x, y] if _is_within(x, low, high) and _is_within(y, low, high):
                return x, y
        wanted = f"two numbers from {low:,} to {high:,}, as in [40, 16]"
        raise self.error(key, f"it should be {wanted}, but is {repr(value)[:40]}")

    def tables(self, key: str, most: int) -> list["Table"]:
        """A list of them, or none."""
        given = self.values.get(key, [])
        if not isinstance(given, list) or not all(isinstance(it, dict) for it in given):
            raise self.error(
                key, "it should be a list of tables: each in { } within [ ], or under a line in [[ ]]"
            )
        if len(given) > most:
            raise self.error(key, f"it is over the limit of {most:,}")
        place = f"{self._place}, {key.removesuffix('s')}".lstrip(", ")
        return [self.inner(values, f"{place} {number}") for number, values in enumerate(given, 1)]

    def choice(self, key: str, name: str, known: Collection[str], otherwise: str = "") -> str:
        if name not in known:
            listed = f"; it should be {otherwise}one of {', '.join(known)}"
            raise self.error(key, f"{name!r} is unknown{nearest_hint(name, known) or listed}")
        return name

    def choices(self, key: str, known: Collection[str], otherwise: str = "") -> tuple[str, ...]:
        """One name, a list of them, or none."""
        given = self.values.get(key, [])
        names = given if isinstance(given, list) else [given]
        if not all(isinstance(name, str) for name in names):
            raise self.error(
                key, f"it should be a name in quotes or a list of them, but is {repr(given)[:40]}"
            )
        return tuple(self.choice(key, name, known, otherwise) for name in names)

    def path(self, key: str, reference: object) -> Path:
        if not isinstance(reference, str) or not reference.strip():
            raise self.error(key, f"{repr(reference)[:40]} should be a file's name in quotes")
        if re.search(r"[\x00-\x1f]", reference):  # TOML reads "maps\first.tmx" as holding a form feed
            raise self.error(key, f"{reference!r} holds a control character; write / between folders")
        return beside(self._path, reference)

    def file(self, key: str, reference: object, usual_suffix: str) -> Path:
        file = self.path(key, reference)
        if not file.suffix:
            raise self.error(
                key, f"{reference!r} should have its extension, as in '{reference}{usual_suffix}'"
            )
        return file
