"""Telling from its names and properties whether an object of a foreign map is where the hero starts."""

from collections.abc import Sequence

from atlas_core import MapObject, ObjectLayer, TileMap
from game.campaigns.names import words_of
from game.kinds import kind_for
from game.sim.entity import Role

SPAWN, EXIT = kind_for(Role.START).name, kind_for(Role.EXIT).name
_HERO_WORDS = {"player", "hero"}
_START_WORDS = {SPAWN, "spawnpoint", "start", "playerspawn", "playerstart", *_HERO_WORDS}
# A filler is a word that may stand beside those without changing their meaning.
_FILLERS = set(words_of("point pos position location level zone area one entity object actor"))
_CAUTIOUS_FILLERS = _FILLERS | set(words_of("main my the first initial default starting character"))
_OTHER_SPAWNED = set(words_of("item items enemy enemies monster monsters mob mobs npc npcs pickup pickups"))
_OTHER_SPAWNED |= set(words_of("coin coins loot boss powerup powerups collectible collectibles"))
_NAMES_HERO, _NAMES_START, _LAYER_NAMES_START = range(3)  # the ranks, surest first


def start_rank(layer: ObjectLayer, item: MapObject, cautious: bool) -> int | None:
    """Return how surely the hero starts at the object. The lowest rank is the surest, and None is not at all."""
    if item.text is not None:
        return None
    fillers = _CAUTIOUS_FILLERS if cautious else _FILLERS
    names = item.name, item.class_name, str(item.properties.get("type", ""))
    if any(_says_start(fillers, name) and not _HERO_WORDS.isdisjoint(words_of(name)) for name in names):
        return _NAMES_HERO
    if cautious and _spawns_something_else(layer, item):
        return None
    if _says_start(fillers, *names):
        return _NAMES_START
    return _LAYER_NAMES_START if _says_start(fillers, layer.name, *names) else None


def _says_start(fillers: set[str], *names: str) -> bool:
    """Return whether the names speak of a start and nothing else: "Spawn Point" does, "enemy spawn" does not."""
    words = {word for name in names for word in words_of(name)} - fillers
    return bool(words) and words <= _START_WORDS


def _spawns_something_else(layer: ObjectLayer, item: MapObject) -> bool:
    """Return whether a layer such as Items, or a property such as `nodeType`, shows that it is not the hero's."""
    texts = [value for value in item.properties.values() if isinstance(value, str)]
    keys = {word for name in item.properties for word in words_of(name)}
    words = keys | {word for text in (layer.name, *texts) for word in words_of(text)}
    return _HERO_WORDS.isdisjoint(words) and (not _OTHER_SPAWNED.isdisjoint(words) or "type" in keys)


def hero_spawns(tilemaps: Sequence[TileMap]) -> list[MapObject]:
    """Return the objects of class spawn that are the hero's, in a map whose spawns may be for anything."""
    layers = (layer for tilemap in tilemaps for layer in tilemap.layers if isinstance(layer, ObjectLayer))
    ranks = {item: start_rank(layer, item, cautious=True) for layer in layers for item in layer.objects}
    spawns = [item for item in ranks if item.class_name == SPAWN]
    if _NAMES_HERO in ranks.values():
        return [item for item in spawns if ranks[item] == _NAMES_HERO]
    if len(spawns) == 1 and any(item.class_name == EXIT for item in ranks):
        return spawns  # the map was made for this game, whatever its designer called the spawn
    return [item for item in spawns if ranks[item] is not None]
