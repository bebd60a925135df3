"""Reading the JSON of a save or of the settings into dataclasses, whose fields declare the keys."""

from dataclasses import is_dataclass
from types import NoneType
from typing import Annotated, Any, get_args, get_origin

from msgspec import Meta

from game.campaigns.schema import checked, fields_of, split

_WRONG_TYPE: dict[type, str] = {
    kind: f"{{name}} should be of type {kind.__name__}, but is {{text!r}}"
    for kind in (str, int, bool, list, dict)
}
Names = Annotated[list[str], Meta(description="{name} should be a list of names")]


class Since(int):
    """The version of the format that added a field's key. It is required from then on, and ignored before."""


def parse_stored(value: Any, annotation: Any, name: str = "it", version: int = 1) -> Any:
    """Return a JSON value as its annotated type. Raises KeyError for a missing key, and else ValueError."""
    bare, *metadata = split(annotation)
    container, parts = get_origin(bare), get_args(bare)
    if isinstance(bare, type) and is_dataclass(bare):
        return _parse_object(checked(value, dict, name, _WRONG_TYPE), bare, version)
    if NoneType in parts:
        is_null = value is None and is_dataclass(parts[0])  # only an object may be null
        return None if is_null else parse_stored(value, parts[0], name, version)
    if container is None or any(isinstance(part, Meta) for part in metadata):
        value = checked(value, annotation, name, _WRONG_TYPE)
        for check in filter(callable, metadata):  # a function in the annotation is a further check
            check(value)
        return value
    items = checked(value, container, name, _WRONG_TYPE)
    if container is list:
        return [parse_stored(item, parts[0], version=version) for item in items]
    return {key: _parse_item(key, item, parts[1], version) for key, item in items.items()}


def _parse_object(given: dict[str, Any], model: type, version: int) -> Any:
    fields = {}
    for key, (annotation, is_required) in fields_of(model).items():
        since = next((part for part in split(annotation) if isinstance(part, Since)), 0)
        if since <= version and (since or is_required or key in given):
            fields[key] = parse_stored(given[key], annotation, key, version)
    return model(**fields)


def _parse_item(key: str, value: Any, annotation: Any, version: int) -> Any:
    """Parse one value of a dict. A dict of objects, or of lists of them, goes by level."""
    if not any(map(is_dataclass, (annotation, *get_args(annotation)))):
        return parse_stored(value, annotation, key)
    try:
        return parse_stored(value, annotation, version=version)
    except ValueError as error:
        raise ValueError(f"level {key}: {error}") from error
