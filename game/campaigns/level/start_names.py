"""Telling from its names whether an object is where the hero starts."""

from collections.abc import Iterator, Sequence

from atlas_core import MapObject, ObjectLayer, TileMap
from game.campaigns.names import words_of
from game.kinds import kind_for
from game.sim.entity import Role

_HERO = {"player", "hero"}
_START = {kind_for(Role.START).name, "spawnpoint", "start", "playerspawn", "playerstart", *_HERO}
_FILLERS = set("point pos position location level zone area one entity object actor".split())  # noqa: SIM905
_MORE_FILLERS = _FILLERS | {"main", "my", "the", "first", "initial", "default", "starting", "character"}
_OTHER_THINGS = set(
    "item items enemy enemies monster monsters mob mobs npc npcs pickup pickups coin coins loot boss "  # noqa: SIM905
    "powerup powerups collectible collectibles".split()
)
_NAMES_HERO = 0  # the surest rank


def _says_start(fillers: set[str], *names: str) -> bool:
    """A name such as "Spawn Point" does, and "enemy spawn" does not."""
    words = {word for name in names for word in words_of(name)} - fillers
    return bool(words) and words <= _START


def start_rank(layer: ObjectLayer, item: MapObject, cautious: bool) -> int | None:
    """Return how surely the hero starts at the object. The lowest is the surest, and None is not at all."""
    if item.text is not None:
        return None
    fillers = _MORE_FILLERS if cautious else _FILLERS
    names = item.name, item.class_name, str(item.properties.get("type", ""))
    if any(_says_start(fillers, name) and not _HERO.isdisjoint(words_of(name)) for name in names):
        return _NAMES_HERO
    if cautious and _spawns_something_else(layer, item):
        return None
    return 1 if _says_start(fillers, *names) else 2 if _says_start(fillers, layer.name, *names) else None


def _spawns_something_else(layer: ObjectLayer, item: MapObject) -> bool:
    """Whether its layer or a property says so, as a layer Items or a property `nodeType` does."""
    values = {word for it in item.properties.values() if isinstance(it, str) for word in words_of(it)}
    keys = {word for name in item.properties for word in words_of(name)}
    words = {*words_of(layer.name), *keys, *values}
    return _HERO.isdisjoint(words) and (not _OTHER_THINGS.isdisjoint(words) or "type" in keys)


def objects_of(tilemaps: Sequence[TileMap]) -> Iterator[tuple[ObjectLayer, MapObject]]:
    layers = (layer for it in tilemaps for layer in it.layers if isinstance(layer, ObjectLayer))
    return ((layer, item) for layer in layers for item in layer.objects)


def hero_spawns(tilemaps: Sequence[TileMap]) -> list[MapObject]:
    """Return the objects of class spawn that are the hero's, in a map whose spawns may be for anything."""
    spawn, end = kind_for(Role.START).name, kind_for(Role.EXIT).name
    ranks = {item: start_rank(layer, item, cautious=True) for layer, item in objects_of(tilemaps)}
    spawns = [item for item in ranks if item.class_name == spawn]
    if _NAMES_HERO in ranks.values():
        return [item for item in spawns if ranks[item] == _NAMES_HERO]
    if len(spawns) == 1 and any(item.class_name == end for item in ranks):
        return spawns  # the map was made for this game, whatever its designer called the spawn
    return [item for item in spawns if ranks[item] is not None]
