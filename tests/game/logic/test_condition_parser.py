"""Conditions mean what Python would make of the same words, and no text raises anything but ConditionError."""

import os
import time
from functools import cache
from random import Random

import pytest

from game.campaigns.level.logic.parser import MOST_DEPTH, MOST_LETTERS, ConditionError, parse_condition
from game.sim.conditions import COMPARISONS, Flag
from game.sim.entity import Entity
from game.sim.state import Box, State

SECONDS = float(os.environ.get("QUADHOP_FUZZ_SECONDS", 0))
NAMES = "a", "b_2", "clé"
PIECES = [
    *NAMES, *COMPARISONS, "and", "or", "not", "AND", "(", ")", "((", "))",
    "0", "3", "9" * 30, "-1", "1.5", "²", "٣", "=", "=>",
    "&&", "||", "!", "≥", " ", "\n", "\0", "\ud800", "'", ",", "__import__('os')", "a.b", "İ",
]  # fmt: skip


@cache
def flag_named(name):
    """Each flag has three setters, whose bits follow those of the flag before."""
    flag = Flag(name)
    for index in range(3) if name in NAMES else ():
        setter = Entity(Box(0, 0, 1, 1))
        setter.index = 3 * NAMES.index(name) + index
        flag.add(setter)
    return flag


def random_condition(random, depth=0):
    match random.randrange(2 if depth > 3 else 6):
        case 0:
            return random.choice(NAMES)
        case 1:
            left, right = (random.choice([*NAMES, "0", "1", "2", "3"]) for _ in range(2))
            return f"{left} {random.choice(list(COMPARISONS))} {right}"
        case 2:
            return f"not {random_condition(random, depth + 1)}"
        case 3:
            return f"({random_condition(random, depth + 1)})"
    return f"{random_condition(random, depth + 1)} {random.choice(['and', 'or'])} {random_condition(random, depth + 1)}"


def test_a_condition_means_what_python_would_and_prints_as_one_that_means_the_same():
    random = Random(0)
    for _ in range(1500):
        text, consumed = random_condition(random), random.getrandbits(9)
        counts = {name: (consumed >> 3 * number & 7).bit_count() for number, name in enumerate(NAMES)}
        state, condition = State(0, 0, consumed=consumed), parse_condition(text, flag_named)
        assert condition.holds(state) == bool(eval(text, counts)), text
        assert parse_condition(str(condition), flag_named).holds(state) == condition.holds(state), text


def test_any_text_is_a_condition_or_a_clear_error():
    random, deadline = Random(None if SECONDS else 0), time.monotonic() + SECONDS
    parsed = tries = 0
    while tries < 10_000 or time.monotonic() < deadline:
        tries += 1
        words = random_condition(random).split()
        for _ in range(random.randrange(4)):
            at = random.randrange(len(words) + 1)
            words[at : at + random.randrange(2)] = [random.choice(PIECES)] * random.choice([0, 1, 1, 1, 40])
        try:
            condition = parse_condition(random.choice([" ", " ", ""]).join(words), flag_named)
        except ConditionError:
            continue
        assert condition.holds(State(0, 0)) in (True, False)
        parsed += 1
    assert tries / 10 < parsed < tries * 0.9


@pytest.mark.parametrize(
    ("text", "usual"),
    [
        ("a && !b_2", "a and not b_2"),
        ("a=2 || clé≥1", "a == 2 or clé >= 1"),
        ("NOT\xa0a\nAnd (a)", "not a and a"),
    ],
)
def test_other_spellings_are_understood(text, usual):
    assert str(parse_condition(text, flag_named)) == usual


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a and", "it ends where a flag or a whole number should follow"),
        ("red key", "at letter 5 is 'key', where 'and', 'or' or the end should be"),
        ("(a or b_2", "it ends where ')' should follow"),
        ("a >= 1.5", "at letter 7 is '.'"),
        ("3", "it ends where a sign such as >= should follow"),
        ("a or " * MOST_LETTERS + "a", "over the limit of 500 letters"),
        ("not " * (MOST_DEPTH + 1) + "a", "over the limit of 16 deep"),
        ("(" * 200, "over the limit of 16 deep"),
    ],
)
def test_a_mistake_is_named_with_its_place(text, message):
    with pytest.raises(ConditionError) as error:
        parse_condition(text, flag_named)
    assert message in str(error.value)
