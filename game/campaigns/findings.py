"""A mistake found in a level, and the checks of Tiled classes and properties that find some."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from atlas_core import AssetError, ObjectRef
from atlas_core.errors import nearest_hint
from game.kinds.properties import Property, TiledClass

_TYPES: dict[str, tuple[type, ...]] = {
    "float": (int, float),
    "int": (int,),
    "bool": (bool,),
    "string": (str,),
    "object": (ObjectRef,),
    "color": (tuple, type(None)),
    "file": (type(Path()), type(None)),
}


@dataclass(frozen=True)
class Finding:
    kind: str
    file: Path
    place: str  # the layer, and the object's id or the cell
    problem: str
    remedy: str
    fatal: bool = False  # whether it makes the level unplayable

    def error(self) -> AssetError:
        full_stop = "" if self.problem.endswith("?") else "."
        return AssetError(self.file, f"{self.problem}{full_stop} {self.remedy}", self.place)

    def __str__(self) -> str:
        return str(self.error())


def complaint_about(value: object, rule: Property) -> str | None:
    """Return what the value should be, such as "of type int", or None if it is valid."""
    if type(value) not in _TYPES[rule.type]:
        return f"of type {rule.type}"
    if rule.range and isinstance(value, int | float) and not rule.range[0] <= value <= rule.range[1]:
        return f"from {rule.range[0]:g} to {rule.range[1]:g}"
    if rule.choices and value not in rule.choices:
        return f"one of {', '.join(rule.choices)}"
    return None


def near_miss(name: str, known: Collection[str]) -> str | None:
    """Return the known name that this one is a misspelling of. Typos seldom touch the first letter."""
    name = name.strip().lower()
    alike = [other for other in known if other[:1] == name[:1]]
    return next(iter(get_close_matches(name, alike, n=1, cutoff=0.75)), None)


def read_properties(
    given: Mapping[str, Any],
    definition: TiledClass,
    file: Path,
    place: str,
    findings: list[Finding],
    has_logic: bool = True,
) -> dict[str, Any]:
    """Return every property of the class: the given value if it is valid, and else the default.

    Under rules that have no logic, the properties that need it keep their defaults.
    """
    values = {name: rule.default for name, rule in definition.properties.items()}
    for name, value in given.items():
        rule = definition.properties.get(name)
        if rule is None:
            if meant := near_miss(name, values):  # any other is the designer's own, or another program's
                problem = f"unknown property {name!r}"
                remedy = f"Rename or remove it; did you mean {meant!r}?"
                findings.append(Finding("unknown-property", file, place, problem, remedy))
        elif rule.needs_logic and not has_logic:
            continue
        elif wanted := complaint_about(value, rule):
            findings.append(Finding("wrong-type", file, place, f"{name} is {value!r}", f"Make it {wanted}."))
        else:
            values[name] = value
    return values


def unknown_class(name: str, known: Collection[str], file: Path, place: str) -> Finding:
    hint = nearest_hint(name, known) or f": {', '.join(known)}."
    remedy = f"Clear it or use a known one{hint}"
    return Finding("unknown-class", file, place, f"unknown class {name!r}", remedy)
