"""One table of a TOML file, which names the key in every complaint."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from atlas_core import AssetError
from atlas_core.errors import nearest_hint
from atlas_core.files import beside

_LONGEST_TEXT = 1000  # letters
_TYPE_NAMES = {str: "text in quotes", list: "a list in [ ]", dict: "a table", int: "a whole number"}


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
