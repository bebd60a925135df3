"""Working out a scene's actors and view at any time. No state is kept, so a scene can be skipped to its end."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import sin, tau
from random import Random
from typing import Any

from game.anchors import Pair
from game.campaigns.manifest.story import EASES, Actor, Move

Values = dict[str, Any]  # an actor's or the view's properties, with the keys of the defaults below

_ACTOR = {"x": 0, "y": 0, "size": 1, "opacity": 1, "turn": 0, "pose": "", "faces": "right", "trail": False}
_VIEW = {"zoom": 1, "shake": 0, "flash": 0, "dark": 0}
_BOB_SECONDS = 1.6
_STRIDES = 0.7548776662, 0.5698402910  # stepping by these fills an area evenly, in no visible rows
_JITTER = 0.05  # the random offset of each copy, as a fraction of that area


def _begun(moves: Sequence[Move], seconds: float) -> Iterator[tuple[Move, float]]:
    """Yield each move that has begun, with the fraction of its time that has passed."""
    for move in moves:
        if move.at > seconds:
            return
        yield move, min((seconds - move.at) / move.seconds, 1) if move.seconds else 1


def _glide(values: Values, goals: Mapping[str, float], move: Move, fraction: float) -> None:
    eased = EASES[move.ease](fraction)
    for key, goal in goals.items():
        values[key] += (goal - values[key]) * eased


def view_at(moves: Sequence[Move], seconds: float, middle: Pair) -> Values:
    values: Values = _VIEW | {"x": middle[0], "y": middle[1]}
    for move, fraction in _begun(moves, seconds):
        _glide(values, move.glides, move, fraction)
    return values


@lru_cache(4096)
def _scatter_offset(actor: int, copy: int, area: Pair) -> Pair:
    """Return where one copy of an actor goes, relative to the middle of the area that they scatter over."""
    rng, start = Random(f"{actor} {copy} {area}"), Random(f"{actor} {area}")
    x, y = ((start.random() + copy * stride + rng.uniform(0, _JITTER)) % 1 - 0.5 for stride in _STRIDES)
    return x * area[0], y * area[1]


class ActorSnapshot:
    """The properties of a scene's actors at one time."""

    def __init__(self, actors: Sequence[Actor], seconds: float) -> None:
        self._actors, self.seconds = actors, seconds
        self._places: dict[int, Pair] = {}

    def actor(self, number: int, copy: int = 0) -> Values | None:
        """Return an actor's values, or None before its first move. "age" is the seconds spent in its pose."""
        actor = self._actors[number]
        seconds = max(self.seconds - copy * actor.every, 0)
        if seconds < actor.moves[0].at:
            return None
        return self._values(number, copy, seconds)

    def _values(self, number: int, copy: int, seconds: float) -> Values:
        actor = self._actors[number]
        values: Values = dict(_ACTOR)
        lift = posed_at = 0.0
        for move, fraction in _begun(actor.moves, seconds):
            goals = self._goals(move, number, copy)
            if move is actor.moves[0]:  # the first move starts at its goal
                values["x"], values["y"] = goals["x"], goals["y"]
            _glide(values, goals, move, fraction)
            lift += 4 * move.arc * fraction * (1 - fraction)
            if "pose" in move.sets:
                posed_at = move.at
                values.pop("fps", None)
            values |= move.sets
        values["y"] -= lift + actor.bob * sin(self.seconds * tau / _BOB_SECONDS + copy)
        values["age"] = self.seconds - posed_at
        return values

    def _goals(self, move: Move, number: int, copy: int) -> Mapping[str, float]:
        if move.on is None and not any(move.scatter):
            return move.glides
        spot = _scatter_offset(number, copy, move.scatter)
        base = (0, 0) if move.on is None else self._place(move.on)
        x, y = move.glides["x"] + spot[0] + base[0], move.glides["y"] + spot[1] + base[1]
        return {**move.glides, "x": x, "y": y}

    def _place(self, number: int) -> Pair:
        """Return the position of an actor that carries another. Earlier actors come first, as they may carry it."""
        for earlier in range(len(self._places), number + 1):
            values = self._values(earlier, 0, max(self.seconds, self._actors[earlier].moves[0].at))
            self._places[earlier] = values["x"], values["y"]
        return self._places[number]
