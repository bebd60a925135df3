"""One table of a manifest, which names its place and the key in every error, and the types of its values."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from msgspec import Meta

from atlas_core import AssetError
from atlas_core.errors import nearest_hint
from atlas_core.files import resolve_path
from game.campaigns.schema import checked, fields_of

T = TypeVar("T")


def should_be(wanted: str, **limits: Any) -> Meta:
    """Return msgspec's limits for a value, with the usual complaint."""
    return Meta(description=f"it should be {wanted}, but is {{value!r:.40}}", **limits)


def between(low: float, high: float) -> Meta:
    return should_be(f"a number from {low:,} to {high:,}", ge=low, le=high)


_TYPE_NAMES = {
    str: "text in quotes",
    list: "a list in [ ]",
    dict: "a table",
    int: "a whole number",
    bool: "true or false",
}
_WRONG_TYPE = {kind: str(should_be(name).description) for kind, name in _TYPE_NAMES.items()}
_MOST_NOTES = 50
_MISPLACED = "it belongs at the top of the file, above every line in [ ]"
_BAD_TABLES = "it should be a list of tables: each in {{ }} within [ ], or under a line in [[ ]]"
_BAD_SIZE = "it should be a width and a height from 4 to 1024, as in [24, 16]"
_Side = Annotated[int, Meta(ge=4, le=1024)]
_Tables = Annotated[Sequence[dict[str, Any]], Meta(description=_BAD_TABLES)]
_Names = Annotated[str | list[str], should_be("a name in quotes or a list of them")]
Text = Annotated[str, Meta(max_length=1000, description="it is over the limit of 1,000 letters")]
Size = Annotated[tuple[_Side, _Side] | None, Meta(description=_BAD_SIZE)]


@dataclass
class Table:
    manifest: Path
    values: dict[str, Any]
    top_keys: Collection[str]
    place: str = ""
    mistakes: list[AssetError] = field(default_factory=list)  # All the tables of a manifest share this.

    def inner(self, values: dict[str, Any], name: str) -> Self:
        return replace(self, values=values, place=f"{self.place}, {name}".lstrip(", "))

    def error(self, key: str, cause: str) -> AssetError:
        return AssetError(self.manifest, cause, f"{self.place}, key {key!r}".lstrip(", "))

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Note a mistake that is raised inside `with`, and go on after it to find the others."""
        try:
            yield
        except AssetError as error:
            self.mistakes.append(error)

    def raise_mistakes(self) -> None:
        """Raise the first mistake that was noted, if any, with each of the others as a note on it."""
        if self.mistakes:
            first, *others = {str(error): error for error in self.mistakes}.values()
            for error in others[:_MOST_NOTES]:
                first.add_note(str(error))
            raise first

    def allow(self, *keys: str) -> None:
        """Note any other key as a mistake. Call this first, so that a misspelt key is not reported as missing."""
        for key in (key for key in self.values if key not in keys):
            hint = nearest_hint(key, keys) or f"; the keys here are {', '.join(keys)}"
            self.mistakes.append(
                self.error(key, _MISPLACED if key in self.top_keys else f"unknown key{hint}")
            )

    def read(self, model: Callable[..., T]) -> T:
        """Return the table as a `model` whose fields are exactly its keys."""
        self.allow(*fields_of(model))
        return self.build(model)

    def build(self, model: Callable[..., T], **fields: Any) -> T:
        """Return a `model` with these fields. Each other field is read from the key of its name."""
        for key, (annotation, is_required) in fields_of(model).items():
            if key not in fields and (is_required or key in self.values):
                with nullcontext() if is_required else self.checking():
                    fields[key] = self.get(key, annotation)
        return model(**fields)

    def get(self, key: str, annotation: Any, default: Any = ...) -> Any:
        """Return a key's value, checked against the annotation. Without a default, the key is required."""
        if key in self.values:
            try:
                return checked(self.values[key], annotation, wrong_type=_WRONG_TYPE)
            except ValueError as error:
                raise self.error(key, str(error)) from error
        if default is ...:
            raise self.why_missing(key) or self.error(key, "it is missing")
        return default

    def why_missing(self, *keys: str) -> AssetError | None:
        """Return the mistake already noted, if one of these keys was misspelt here or belongs here but is elsewhere."""
        own_keys = f"{self.place}, key ".lstrip(", ")
        for error, key in product(self.mistakes, keys):
            is_misspelt = error.place.startswith(own_keys) and f"did you mean {key!r}" in error.cause
            if is_misspelt or (error.cause == _MISPLACED and error.place.endswith(repr(key))):
                return error
        return None

    def given(self, annotations: Mapping[str, Any]) -> dict[str, Any]:
        """Return the checked values of those of these keys that the table has."""
        return {key: self.get(key, annotations[key]) for key in annotations if key in self.values}

    def tables(self, key: str, most: int) -> list[Self]:
        given = self.get(key, _Tables, [])
        if len(given) > most:
            raise self.error(key, f"it is over the limit of {most:,}")
        noun = key.removesuffix("s")
        return [self.inner(values, f"{noun} {number}") for number, values in enumerate(given, 1)]

    def choice(self, key: str, name: str, known: Collection[str], meaning: str = "") -> str:
        """Return the name if it is known. The error suggests the nearest one, or lists them all."""
        if name not in known:
            hint = nearest_hint(name, known) or f"; it should be {meaning}one of {', '.join(known)}"
            raise self.error(key, f"{name!r} is unknown{hint}")
        return name

    def level_ids(self, key: str, known: Collection[str]) -> tuple[str, ...]:
        """Return the ids under a key that may hold one, or a list of them."""
        given = self.get(key, _Names, [])
        names = [given] if isinstance(given, str) else given
        return tuple(self.choice(key, name, known, "a level's id: ") for name in names)

    def path(self, key: str, reference: object, usual_suffix: str = "") -> Path:
        """Return the path that a reference means. Given a `usual_suffix`, it must have an extension."""
        if not isinstance(reference, str) or not reference.strip():
            raise self.error(key, f"{reference!r:.40} should be a file's name in quotes")
        if re.search(r"[\x00-\x1f]", reference):  # TOML reads "maps\first.tmx" as holding a form feed
            raise self.error(key, f"{reference!r} holds a control character; write / between folders")
        path = resolve_path(self.manifest, reference)
        if usual_suffix and not path.suffix:
            example = f"{reference}{usual_suffix}"
            raise self.error(key, f"{reference!r} should have its extension, as in '{example}'")
        return path
