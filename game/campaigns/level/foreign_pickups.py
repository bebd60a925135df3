"""The coins of a map that was made for another engine."""

from atlas_core import ObjectLayer, TileLayer, TileMap
from game.campaigns.names import words_of
from game.kinds import kind_for
from game.sim.entity import Role

_MOST_PAINTED = 5000  # on a layer; more are a pattern, and stay scenery


def adopt_pickups(tilemap: TileMap) -> None:
    """What is on a layer named after them becomes an object of their class. Painted ones leave their cells."""
    name = kind_for(Role.COIN).name
    for layer in tilemap.layers[:]:
        is_theirs = {name, f"{name}s"} & set(words_of(layer.name)) and layer.visible
        if isinstance(layer, ObjectLayer):
            for item in layer.objects:
                if item.class_name.lower() == name or (is_theirs and not item.class_name and not item.text):
                    item.class_name = name
        elif isinstance(layer, TileLayer) and is_theirs and layer.parallax == (1, 1):
            _lift(tilemap, layer, name)


def _lift(tilemap: TileMap, layer: TileLayer, name: str) -> None:
    columns, rows, gids = (it.tolist() for it in layer.cells.occupied())
    if not 0 < len(gids) <= _MOST_PAINTED:
        return
    objects = tilemap.add_object_layer(layer.name)
    objects.offset = layer.offset
    tilemap.layers.insert(tilemap.layers.index(layer), tilemap.layers.pop())
    for column, row, gid in zip(columns, rows, gids, strict=True):
        item = tilemap.add_object(objects, column * tilemap.tile_width, (row + 1) * tilemap.tile_height, gid)
        item.class_name, item.alignment = name, (0, 1)
        layer.cells[column, row] = 0
