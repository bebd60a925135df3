"""Finding the objects of a foreign map whose class is spelt as one of the game's, but means something else."""

from collections.abc import Sequence

from atlas_core import MapObject, ObjectRef, TileMap
from game.campaigns.level.start_names import hero_spawns
from game.campaigns.manifest.custom_kinds import CustomKinds
from game.campaigns.names import words_of
from game.kinds.rules.doors import Door, Key
from game.sim.entity import Role

_DESTINATIONS = words_of("to goto leads link warp next dest destination target level map room scene stage")


def name_clashes(tilemaps: Sequence[TileMap], custom_kinds: CustomKinds, notes: list[str]) -> set[MapObject]:
    """Return the spawns that are not the hero's and the doors that are no locks, and say so in `notes`."""
    items = (item for tilemap in tilemaps for item in tilemap.objects)
    kinds = {item: variant.kind for item in items if (variant := custom_kinds.variant(item.class_name))}
    spawns = {item for item, kind in kinds.items() if kind.role is Role.START} - set(hero_spawns(tilemaps))
    doors = {item for item in kinds if kinds[item].rule is Door and item.class_name == kinds[item].name}
    if any(kind.rule is Key for kind in kinds.values()) and not any(map(_leads_somewhere, doors)):
        doors = set()  # a spare key opens any of them
    for tilemap in tilemaps:
        by_id = {item.id: item for item in tilemap.objects if item in kinds}
        for item in by_id.values():
            for name, wanted in kinds[item].properties.items():
                reference = item.properties.get(name)
                target = by_id.get(reference) if isinstance(reference, ObjectRef) else None
                if target and wanted.type == "object" and issubclass(kinds[target].rule, wanted.points_at):
                    doors -= {item, target}  # a door that names its key, or that a switch names, is a lock
    if doors:
        note = f"Objects of class door that lead elsewhere, or that nothing opens, are scenery: {len(doors)}."
        notes.append(note)
    if spawns:
        notes.append(f"Objects of class spawn that are not the hero's are scenery: {len(spawns)}.")
    return doors | spawns


def _leads_somewhere(door: MapObject) -> bool:
    return any(word in _DESTINATIONS for name in door.properties for word in words_of(name))
