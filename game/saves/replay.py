"""Replays: the buttons of each tick, as runs such as `12RJ` (right and jump for twelve ticks)."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from atlas_core import AssetError
from game.saves.versioned import read_versioned, write_versioned
from game.sim.level import Level
from game.sim.state import State

VERSION = 1
MOST_TICKS = 60 * 60 * 60 * 6
_LETTERS = "LRUDJXTIE"  # in the order of the bits in sim.buttons


def encode(inputs: Sequence[int]) -> str:
    return " ".join(
        str(len(list(run))) + "".join(letter for bit, letter in enumerate(_LETTERS) if buttons >> bit & 1)
        for buttons, run in groupby(inputs)
    )


def decode(text: str) -> list[int]:
    """Raises ValueError."""
    inputs: list[int] = []
    for number, run in enumerate(text.split(), 1):
        match = re.fullmatch(f"([0-9]{{1,12}})([{_LETTERS}]*)", run)
        if not match:
            raise ValueError(f"run {number}, {run[:20]!r}, is not a count followed by letters of {_LETTERS}")
        if len(inputs) + int(match[1]) > MOST_TICKS:
            raise ValueError(f"it is over the limit of {MOST_TICKS:,} ticks")
        inputs += [sum(1 << _LETTERS.index(letter) for letter in set(match[2]))] * int(match[1])
    return inputs


def own_replay(level: Path) -> Path:
    return level.with_suffix(".replay")


def read_replay(path: Path) -> tuple[list[int], tuple[int, int] | None]:
    """The inputs, and where the run began if not at the spawn."""
    document = read_versioned(path, "replay", VERSION)
    match document:
        case {"inputs": str(text)}:
            try:
                inputs = decode(text)
            except ValueError as error:
                raise AssetError(path, str(error), "inputs") from error
        case _:
            raise AssetError(path, "it has no inputs")
    match document.get("start"):
        case None:
            return inputs, None
        case [int(x), int(y)] if max(abs(x), abs(y)) < 1 << 30:
            return inputs, (x, y)
    raise AssetError(path, "should be two whole numbers", "start")


def write_replay(
    path: Path, level_name: str, inputs: Sequence[int], start: tuple[int, int] | None = None
) -> None:
    content = {"level": level_name, "inputs": encode(inputs)} | ({"start": list(start)} if start else {})
    write_versioned(path, "replay", VERSION, content)


def play_back(level: Level, inputs: Sequence[int], start: tuple[int, int] | None = None) -> State:
    state = level.start(start)
    for buttons in inputs:
        level.step(state, buttons)
    return state
