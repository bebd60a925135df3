"""Which layers and objects come and go with a condition, for the stage to show and hide."""

from collections.abc import Callable, Mapping, Sequence

from atlas_core import Layer, MapObject, ObjectLayer
from game.campaigns.level.logic.flags import LevelFlags
from game.campaigns.level.maps import LevelMap
from game.campaigns.level.objects import PlacedObject
from game.sim.entity import Entity
from game.sim.state import State

Element = Layer | MapObject
Presence = Mapping[Element, Callable[[State], bool]]  # Each function says whether its element is there.


def read_presence(
    maps: Sequence[LevelMap],
    placed: Sequence[PlacedObject],
    flags: LevelFlags,
    ground: Mapping[Element, Entity],
) -> Presence:
    """Return the tile layers, image layers, markers and scenery that have a condition. Looks see to the rest."""
    entries = {entry.item: entry for entry in placed}
    presence: dict[Element, Callable[[State], bool]] = {}
    for source in maps:
        for layer in source.tilemap.layers:
            layer_condition = flags.when_of(source, layer)
            if not isinstance(layer, ObjectLayer):
                presence |= {layer: layer_condition.holds} if layer_condition else {}
                continue
            for item in layer.objects:
                if (entry := entries.get(item)) and not entry.kind.is_marker:
                    continue
                if when := flags.when_of_placed(entry) if entry else flags.when_of(source, layer, item):
                    presence[item] = when.holds
    # Ground also waits for the hero to make room.
    return presence | {element: entity.exists for element, entity in ground.items()}
