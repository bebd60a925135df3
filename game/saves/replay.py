"""Replays: the buttons of each tick, as runs such as `12RJ` (right and jump for twelve ticks)."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from atlas_core.files import reading, write_outputs
from game.campaigns.schema import checked
from game.saves.versioned import NewerVersionError, read_versioned, versioned_bytes
from game.sim.level import Level
from game.sim.rules import FIRST, LATEST, RULES, Rules
from game.sim.state import State

VERSION = 2
MOST_TICKS = 60 * 60 * 60 * 6  # six hours
_LETTERS = "LRUDJXTIE"  # in the order of the bits in sim.buttons
_Coordinate = Annotated[int, Meta(gt=-1 << 30, lt=1 << 30)]
_Start = Annotated[tuple[_Coordinate, _Coordinate] | None, Meta(description="should be two whole numbers")]
_RulesNumber = Annotated[int, Meta(ge=1, description=f"should be a number from 1 to {LATEST.number}")]


class Replay(NamedTuple):
    inputs: Sequence[int]
    start: tuple[int, int] | None = None  # where the run began, if not at the spawn
    rules: Rules = LATEST


def encode(inputs: Sequence[int]) -> str:
    runs = []
    for buttons, ticks in groupby(inputs):
        letters = "".join(letter for bit, letter in enumerate(_LETTERS) if buttons >> bit & 1)
        runs.append(f"{len(list(ticks))}{letters}")
    return " ".join(runs)


@lru_cache(4096)  # a save has a replay for each level, and they are made of the same few runs
def _parse_run(run: str) -> tuple[int, int] | None:
    match = re.fullmatch(f"([0-9]{{1,12}})([{_LETTERS}]*)", run)
    if not match:
        return None
    return int(match[1]), sum(1 << _LETTERS.index(letter) for letter in set(match[2]))


def parse_runs(text: str) -> list[tuple[int, int]]:
    """Return the ticks and the buttons of each run. Raises ValueError."""
    words = text.split()
    runs = list(filter(None, map(_parse_run, words)))
    if len(runs) < len(words):
        number, run = next((number, run) for number, run in enumerate(words, 1) if not _parse_run(run))
        raise ValueError(f"run {number}, {run[:20]!r}, is not a count followed by letters of {_LETTERS}")
    if sum(map(itemgetter(0), runs)) > MOST_TICKS:
        raise ValueError(f"it is over the limit of {MOST_TICKS:,} ticks")
    return runs


def decode(text: str) -> list[int]:
    """Return the buttons of each tick. Raises ValueError."""
    inputs: list[int] = []
    for ticks, buttons in parse_runs(text):
        inputs += [buttons] * ticks
    return inputs


def replay_beside(level: Path) -> Path:
    return level.with_suffix(".replay")


def read_replay(path: Path) -> Replay:
    document = read_versioned(path, "replay", VERSION)
    rules = _rules(path, document)  # first, as later rules may have more buttons
    with reading(path):
        text = checked(document.get("inputs"), Annotated[str, Meta(description="it has no inputs")])
    with reading(path, "inputs"):
        inputs = decode(text)
    with reading(path, "start"):
        return Replay(inputs, checked(document.get("start"), _Start), rules)


def _rules(path: Path, document: dict[str, Any]) -> Rules:
    if document["version"] == 1:
        return FIRST
    with reading(path, "rules"):
        number = checked(document.get("rules"), _RulesNumber)
    if number not in RULES:
        cause = f"it was played under rules {number}, of a newer Quadhop; this one has up to {LATEST.number}"
        raise NewerVersionError(path, cause)
    return RULES[number]


def replay_bytes(level_name: str, replay: Replay) -> bytes:
    content = {"level": level_name, "rules": replay.rules.number, "inputs": encode(replay.inputs)}
    start = {"start": replay.start} if replay.start else {}
    return versioned_bytes("replay", VERSION, content | start)


def write_replay(path: Path, level_name: str, replay: Replay) -> None:
    """Write a player's run. A different file in its place is kept aside."""
    write_outputs({path: replay_bytes(level_name, replay)})


def play_back(level: Level, inputs: Sequence[int], start: tuple[int, int] | None = None) -> State:
    state = level.start(start)
    for buttons in inputs:
        level.step(state, buttons)
    return state
