"""Reading the [hero] and [kind.NAME] tables of a manifest."""

from pathlib import Path
from typing import Any

from game.campaigns.findings import complaint_about, near_miss
from game.campaigns.manifest.custom_kinds import Variant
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
    if name in visible:
        # Tiled fills in the defaults of the game's classes, so only a new class can have others.
        for key in table.values.keys() & {"like", "size", *visible[name].properties}:
            raise table.error(key, f'for that, give it a name of its own, with like = "{name}"')
        return visible[name]
    if name in OBJECT_KINDS or name in TILE_KINDS or not name:
        raise table.error("like", f"the name {name!r} is taken; the hero's own table is [hero]")
    if "like" not in table.values:
        for key in (key for key in table.values if near_miss(key, ["like"])):
            raise table.error(key, "unknown key; did you mean 'like'?")
        raise table.error("like", f"it is missing: a new class is like one of {', '.join(visible)}")
    return visible[table.choice("like", table.get("like", Text), visible)]


def _variant(table: Table, name: str, kind: Kind) -> Variant:
    settable = {key: rule for key, rule in kind.properties.items() if rule.type != "object"}
    keys = _LOOK_KEYS if name == kind.name else ("like", "size", *_LOOK_KEYS, *settable)
    table.allow(*keys)
    defaults = {key: value for key, value in table.values.items() if key in settable}
    for key, value in defaults.items():
        if wanted := complaint_about(value, settable[key]):
            table.mistakes.append(table.error(key, f"it should be {wanted}, but is {value!r:.40}"))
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
