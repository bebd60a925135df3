"""Every kind, by its class in Tiled, and the effect of every event."""

from typing import TypeVar

from game.kinds.base.effects import Effect, Effects
from game.kinds.base.piece import Piece
from game.kinds.base.tiles import TileKind
from game.sim.entity import Role

OBJECT_KINDS: dict[str, type[Piece]] = {}
TILE_KINDS: dict[str, TileKind] = {}
EFFECTS: dict[str, Effect] = {}

P = TypeVar("P", bound=type[Piece])


def placed(kind: P) -> P:
    """Register a kind of object."""
    _claim(kind.name, kind.effects)
    OBJECT_KINDS[kind.name] = kind
    return kind


def painted(kind: TileKind) -> None:
    """Register a kind of tile."""
    _claim(kind.name, kind.loose.effects if kind.loose else {})
    TILE_KINDS[kind.name] = kind


def kind_for(role: Role) -> type[Piece]:
    """The first kind with a role, to name or picture that role by."""
    return next(kind for kind in OBJECT_KINDS.values() if kind.role is role)


def _claim(name: str, effects: Effects) -> None:
    if name in OBJECT_KINDS or name in TILE_KINDS:
        raise ValueError(f"two kinds are named {name!r}")
    for event, effect in effects.items():
        if EFFECTS.setdefault(event, effect) != effect:
            raise ValueError(f"{name!r} gives the event {event!r} another effect than an earlier kind")
