"""Parsing a condition. It is data: nothing in it is ever run as Python.

condition  = all ("or" all)*
all        = term ("and" term)*
term       = "not" term | "(" condition ")" | operand [sign operand]
operand    = flag | whole number
"""

import re
from collections.abc import Callable

from game.sim.conditions import COMPARISONS, Comparison, Condition, Flag, Junction, Not

MOST_LETTERS = 500
MOST_DEPTH = 16  # Each bracket and each `not` around a term counts one.
_MOST_DIGITS = 9
_KEYWORDS = "and", "or", "not"
_TOKEN = re.compile(r"\w+|[=!<>]=|=[<>]|<>|&&|\|\||\S")
# What programmers and word processors write for each of our words and signs.
_SYNONYMS = {"&&": "and", "||": "or", "!": "not", "=": "==", "<>": "!=", "≠": "!=", "≥": ">=", "≤": "<="}


class ConditionError(ValueError):
    """The message says what is wrong, and at which letter."""


def is_flag_name(name: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d]\w*", name)) and name.lower() not in _KEYWORDS


def parse_condition(text: str, flag_named: Callable[[str], Flag]) -> Condition:
    if len(text) > MOST_LETTERS:
        raise ConditionError(f"it is over the limit of {MOST_LETTERS} letters")
    return _Parser(text, flag_named).whole()


class _Parser:
    def __init__(self, text: str, flag_named: Callable[[str], Flag]) -> None:
        self._flag_named = flag_named
        self._tokens = list(_TOKEN.finditer(text))[::-1]  # The next is the last.

    @property
    def _next(self) -> str:
        """The next token in its usual spelling, or "" at the end."""
        token = self._tokens[-1][0] if self._tokens else ""
        return token.lower() if token.lower() in _KEYWORDS else _SYNONYMS.get(token, token)

    def _takes(self, token: str) -> bool:
        is_next = self._next == token
        if is_next:
            self._tokens.pop()
        return is_next

    def _error(self, wanted: str) -> ConditionError:
        if not self._tokens:
            return ConditionError(f"it ends where {wanted} should follow")
        token = self._tokens[-1]
        return ConditionError(f"at letter {token.start() + 1} is {token[0][:40]!r}, where {wanted} should be")

    def whole(self) -> Condition:
        condition = self._junction("or", depth=0)
        if self._tokens:
            raise self._error("'and', 'or' or the end")
        return condition

    def _junction(self, word: str, depth: int) -> Condition:
        terms: list[Condition] = []
        while not terms or self._takes(word):
            terms.append(self._junction("and", depth) if word == "or" else self._term(depth))
        return Junction(word, tuple(terms)) if len(terms) > 1 else terms[0]

    def _term(self, depth: int) -> Condition:
        if depth > MOST_DEPTH:
            raise ConditionError(f"its brackets and nots are over the limit of {MOST_DEPTH} deep")
        if self._takes("not"):
            return Not(self._term(depth + 1))
        if self._takes("("):
            inner = self._junction("or", depth + 1)
            if not self._takes(")"):
                raise self._error("')'")
            return inner
        left = self._operand()
        if (sign := self._next) in COMPARISONS:
            self._tokens.pop()
            return Comparison(left, sign, self._operand())
        if isinstance(left, int):
            raise self._error("a sign such as >=")
        return left

    def _operand(self) -> Flag | int:
        token = self._next
        if is_flag_name(token):
            self._tokens.pop()
            return self._flag_named(token)
        if token.isdecimal() and len(token) <= _MOST_DIGITS:
            self._tokens.pop()
            return int(token)
        raise self._error("a flag or a whole number")
