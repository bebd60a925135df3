"""Reading the [hero] and [kind.NAME] tables of a manifest."""

from pathlib import Path
from typing import Any

from game.campaigns.findings import near_miss
from game.campaigns.manifest.custom_kinds import Variant
from game.campaigns.manifest.enemy_tables import (
    PART_KEYS,
    checked_values,
    enemy_that_moves_so,
    explain_misplaced,
    read_parts,
    settable,
)
from game.campaigns.manifest.toml_table import Size, Table, Text
from game.kinds import OBJECT_KINDS, TILE_KINDS, kind_for
from game.kinds.kind import Kind
from game.sim.entity import Role

_LOOK_KEYS = "art", "frame", "faces", "sounds"


def read_variants(top: Table) -> dict[str, Variant]:
    """Return each class that the manifest changes or adds, by its name."""
    variants = {}
    with top.checking():
        if values := top.get("hero", dict, {}):
            hero = kind_for(Role.START)
            variants[hero.name] = _variant(top.inner(values, "hero"), hero.name, hero)
    with top.checking():
        for name, values in top.get("kind", dict, {}).items():
            if not isinstance(values, dict):
                raise top.error(
                    "kind", f"each should begin with a line such as [kind.slime], not with {name!r}"
                )
            table = top.inner(values, f"kind.{name}")
            with table.checking():
                variants[name] = _variant(table, name, _kind_of(table, name))
    return variants


def _kind_of(table: Table, name: str) -> Kind:
    """Return the game's kind that a [kind.NAME] table repaints, or that it makes a new class of."""
    visible = {kind.name: kind for kind in OBJECT_KINDS.values() if not kind.is_marker}
    # A campaign may have used the name of one of the logic's classes before the game did.
    is_older_class = (
        name in OBJECT_KINDS and OBJECT_KINDS[name].needs_logic and table.values.get("like", name) != name
    )
    if name in visible and not is_older_class:
        # Tiled fills in the defaults of the game's classes, so only a new class can have others.
        for key in table.values.keys() & {"like", "size", *visible[name].properties, *PART_KEYS}:
            raise table.error(key, f'for that, give it a name of its own, with like = "{name}"')
        return visible[name]
    if (name in OBJECT_KINDS and not is_older_class) or name in TILE_KINDS or not name:
        raise table.error("like", f"the name {name!r} is taken; the hero's own table is [hero]")
    if "like" not in table.values:
        if enemy := enemy_that_moves_so(table):
            return enemy
        for key in (key for key in table.values if near_miss(key, ["like", "moves"])):
            raise table.error(key, f"unknown key; did you mean {near_miss(key, ['like', 'moves'])!r}?")
        raise table.error(
            "like", f"it is missing: a new class has the key moves, or is like one of {', '.join(visible)}"
        )
    return visible[table.choice("like", table.get("like", Text), visible)]


def _variant(table: Table, name: str, kind: Kind) -> Variant:
    is_new_class = name != kind.name
    kind, parts = read_parts(table, kind) if kind.is_creature and is_new_class else (kind, {})
    part_keys = [key for key in PART_KEYS if key != "phase"] if kind.is_creature else []
    properties = settable(kind.properties)
    if kind.is_creature and is_new_class:
        explain_misplaced(table, kind.properties)
    table.allow(
        *dict.fromkeys(("like", "size", *_LOOK_KEYS, *part_keys, *properties)) if is_new_class else _LOOK_KEYS
    )
    defaults = checked_values(table, properties) | parts
    fields: dict[str, Any] = {}
    with table.checking():
        fields["sounds"] = _sounds(table, kind)
    with table.checking():
        fields["own_size"] = table.get("size", Size, None)
    with table.checking():
        fields["art"] = table.path("art", table.values["art"]) if "art" in table.values else None
    with table.checking():
        fields["frame"] = table.get("frame", Size, None)
    side = table.choice("faces", table.get("faces", Text, "right"), ("left", "right"))
    return Variant(name, kind, defaults=defaults, faces_left=side == "left", **fields)


def _sounds(table: Table, kind: Kind) -> dict[str, Path]:
    sounds = {}
    for sound, reference in table.get("sounds", dict, {}).items():
        if not sounds_of(kind):
            raise table.error("sounds", "this kind makes no sound")
        sounds[table.choice("sounds", sound, sounds_of(kind))] = table.path("sounds", reference, ".ogg")
    return sounds


def sounds_of(kind: Kind) -> list[str]:
    """Return the names of a kind's sounds, which a campaign can replace."""
    effects = [*kind.effects.values()]
    if kind.role is Role.START:  # tiles that give way are not objects, so their sounds go with the hero's
        for tile in TILE_KINDS.values():
            effects += tile.effects.values()
    return list(dict.fromkeys(effect.sound for effect in effects if effect.sound))
