"""Every kind by its class in Tiled, and the effect of every event."""

from dataclasses import replace
from typing import Any

from game.kinds.effects import Effect, Effects
from game.kinds.hints import SolverHint
from game.kinds.kind import Kind
from game.kinds.properties import WHEN
from game.kinds.rules.enemies.enemy import ReactingEnemy
from game.kinds.tiles import TileKind
from game.sim.entity import Entity, Role
from game.sim.map_entity import Moving

OBJECT_KINDS: dict[str, Kind] = {}
TILE_KINDS: dict[str, TileKind] = {}
EFFECTS: dict[str, Effect] = {}


def register(*kinds: Kind | TileKind) -> None:
    for kind in kinds:
        if kind.name in OBJECT_KINDS or kind.name in TILE_KINDS:
            raise ValueError(f"two kinds are named {kind.name!r}")
        register_effects(kind.effects)
        if isinstance(kind, TileKind):
            TILE_KINDS[kind.name] = kind
            continue
        _check_rule(kind)
        is_always_there = kind.role is Role.START or kind.is_line
        OBJECT_KINDS[kind.name] = (
            kind if is_always_there else replace(kind, properties={**kind.properties, "when": WHEN})
        )


def register_effects(effects: Effects) -> None:
    for event, effect in effects.items():
        if EFFECTS.setdefault(event, effect) != effect:
            raise ValueError(f"the event {event!r} is given a second effect; all kinds share events")


def _check_rule(kind: Kind) -> None:
    """Refuse the mistakes in a new kind that would otherwise show only in play."""
    rule = kind.rule
    leaves_its_box = issubclass(rule, ReactingEnemy) or rule.shift not in (Entity.shift, Moving.shift)
    if leaves_its_box and rule.extent in (Entity.extent, Moving.extent):
        raise ValueError(f"the rule of {kind.name!r} needs an extent that covers where it goes and looks")
    for phase in getattr(rule, "phases", ()):
        for event in set(phase.events.values()) - set(kind.effects):
            raise ValueError(f"{kind.name!r} reports the event {event!r}, which is not in its effects")


def kind_for(role: Role) -> Kind:
    """Return the first kind with a role, by which to name or picture that role."""
    return next(kind for kind in OBJECT_KINDS.values() if kind.role is role)


def hint_for(entity: Entity) -> SolverHint[Any]:
    kind = OBJECT_KINDS.get(entity.name)
    return kind.hint(entity) if kind else SolverHint(entity)
