"""The [hero] and [kind.NAME] tables of a manifest."""

from pathlib import Path
from typing import Any

from game.campaigns.findings import complaint_about
from game.campaigns.manifest.custom_kinds import Variant
from game.campaigns.manifest.toml_table import Table
from game.kinds import OBJECT_KINDS, TILE_KINDS, kind_for
from game.kinds.base.kind import Kind
from game.sim.entity import Role

_LOOK_KEYS = "art", "frame", "faces", "sounds"
_LARGEST = 1024  # pixels a side


def read_variants(top: Table) -> dict[str, Variant]:
    hero, variants = kind_for(Role.START), {}
    if values := top.get("hero", dict, {}):
        table = top.inner(values, "hero")
        table.allow(*_LOOK_KEYS)
        variants[hero.name] = Variant(hero.name, hero, **_look(table, sounds_of(hero)))
    for name, values in top.get("kind", dict, {}).items():
        if not isinstance(values, dict):
            raise top.error("kind", f"each should begin with a line such as [kind.slime], not with {name!r}")
        variants[name] = _variant(name, top.inner(values, f"kind.{name}"))
    return variants


def _variant(name: str, table: Table) -> Variant:
    shown = {it.name: it for it in OBJECT_KINDS.values() if not it.is_marker}
    if name in shown:
        # Tiled fills in the defaults of the game's classes, so only a new class can have others.
        for key in table.values.keys() & {"like", "size", *shown[name].properties}:
            raise table.error(key, f'for that, give it a name of its own, with like = "{name}"')
        table.allow(*_LOOK_KEYS)
        return Variant(name, shown[name], **_look(table, sounds_of(shown[name])))
    if name in OBJECT_KINDS or name in TILE_KINDS or not name:
        raise table.error("like", f"the name {name!r} is taken; the hero's own table is [hero]")
    if "like" not in table.values:
        raise table.error("like", f"it is missing: a new class is like one of {', '.join(shown)}")
    kind = shown[table.choice("like", table.get("like", str), shown)]
    settable = {key: rule for key, rule in kind.properties.items() if rule.type != "object"}
    table.allow("like", "size", *_LOOK_KEYS, *settable)
    defaults = {key: value for key, value in table.values.items() if key in settable}
    for key, value in defaults.items():
        if wanted := complaint_about(value, settable[key]):
            raise table.error(key, f"it should be {wanted}, but is {repr(value)[:40]}")
    return Variant(name, kind, size_of(table, "size"), defaults, **_look(table, sounds_of(kind)))


def size_of(table: Table, key: str) -> tuple[int, int] | None:
    match table.values.get(key):
        case None:
            return None
        case [int(width), int(height)] if 4 <= min(width, height) <= max(width, height) <= _LARGEST:
            return width, height
    raise table.error(key, f"it should be a width and a height from 4 to {_LARGEST}, as in [24, 16]")


def sounds_of(kind: Kind) -> list[str]:
    effects = [*kind.effects.values()]
    if kind.role is Role.START:  # tiles that give way are no objects, so their sounds go with the hero's
        effects += [it for tile in TILE_KINDS.values() if tile.loose for it in tile.loose.effects.values()]
    return list(dict.fromkeys(it.sound for it in effects if it.sound))


def _look(table: Table, known_sounds: list[str]) -> dict[str, Any]:
    given = table.get("sounds", dict, {})
    sounds: dict[str, Path] = {}
    for name, reference in given.items():
        if not known_sounds:
            raise table.error("sounds", "this kind makes no sound")
        sounds[table.choice("sounds", name, known_sounds)] = table.file("sounds", reference, ".ogg")
    return {
        "art": table.path("art", table.values["art"]) if "art" in table.values else None,
        "frame": size_of(table, "frame"),
        "faces_left": table.choice("faces", table.get("faces", str, "right"), ("left", "right")) == "left",
        "sounds": sounds,
    }
