"""Helpers for atlases that list several frames or tags under one name."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

_EXTENSION = re.compile(r"(\.[A-Za-z]+)?\Z")


class DictWithRepeats(dict[str, Any]):
    """A JSON object or plist dictionary. `pairs` has every item in the file's order, repeated keys too."""

    __slots__ = ("pairs",)

    def __init__(self, pairs: Iterable[tuple[str, Any]] = ()) -> None:
        self.pairs = list(pairs)
        super().__init__(self.pairs)

    def __setitem__(self, key: str, value: Any) -> None:
        self.pairs.append((key, value))
        super().__setitem__(key, value)


def distinct_names(names: Sequence[str]) -> list[str]:
    """Number the repeats: the first `walk.png` keeps its name, the next becomes `walk (2).png`, and so on."""
    taken = set(names)
    last_number: dict[str, int] = {}
    distinct = []
    for name in names:
        choice = name
        while name in last_number and choice in taken:
            last_number[name] += 1
            choice = _EXTENSION.sub(rf" ({last_number[name]})\g<0>", name, count=1)
        last_number.setdefault(name, 1)
        taken.add(choice)
        distinct.append(choice)
    return distinct
