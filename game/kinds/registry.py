"""Every kind by its class in Tiled, and the effect of every event."""

from typing import Any

from game.kinds.effects import Effect
from game.kinds.hints import SolverHint
from game.kinds.kind import Kind
from game.kinds.tiles import TileKind
from game.sim.entity import Entity, Role

OBJECT_KINDS: dict[str, Kind] = {}
TILE_KINDS: dict[str, TileKind] = {}
EFFECTS: dict[str, Effect] = {}


def register(*kinds: Kind | TileKind) -> None:
    for kind in kinds:
        if kind.name in OBJECT_KINDS or kind.name in TILE_KINDS:
            raise ValueError(f"two kinds are named {kind.name!r}")
        for event, effect in kind.effects.items():
            if EFFECTS.setdefault(event, effect) != effect:
                raise ValueError(f"{kind.name!r} gives the event {event!r} a second effect")
        if isinstance(kind, Kind):
            OBJECT_KINDS[kind.name] = kind
        else:
            TILE_KINDS[kind.name] = kind


def kind_for(role: Role) -> Kind:
    """Return the first kind with a role, by which to name or picture that role."""
    return next(kind for kind in OBJECT_KINDS.values() if kind.role is role)


def hint_for(entity: Entity) -> SolverHint[Any]:
    kind = OBJECT_KINDS.get(entity.name)
    return kind.hint(entity) if kind else SolverHint(entity)
