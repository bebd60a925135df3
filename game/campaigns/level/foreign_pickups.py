"""Turning the coins of a map that was made for another engine into the game's coins."""

from atlas_core import ObjectLayer, TileLayer, TileMap
from game.campaigns.names import words_of
from game.kinds import kind_for
from game.sim.entity import Role

_MOST_PAINTED = 5000  # a layer with more tiles is a pattern, and stays scenery


def adopt_pickups(tilemap: TileMap) -> None:
    """Make everything on a visible layer named Coins an object of class coin. This edits the map."""
    name = kind_for(Role.COIN).name
    for layer in tilemap.layers[:]:
        holds_coins = layer.visible and not {name, f"{name}s"}.isdisjoint(words_of(layer.name))
        if isinstance(layer, ObjectLayer):
            for item in layer.objects:
                if item.class_name.lower() == name or (holds_coins and not item.class_name and not item.text):
                    item.class_name = name
        elif isinstance(layer, TileLayer) and holds_coins and layer.parallax == (1, 1):
            _tiles_to_objects(tilemap, layer, name)


def _tiles_to_objects(tilemap: TileMap, layer: TileLayer, name: str) -> None:
    columns, rows, gids = (array.tolist() for array in layer.cells.occupied())
    if not 0 < len(gids) <= _MOST_PAINTED:
        return
    objects = tilemap.add_object_layer(layer.name)
    objects.offset = layer.offset
    tilemap.layers.insert(tilemap.layers.index(layer), tilemap.layers.pop())  # it is drawn where they were
    for column, row, gid in zip(columns, rows, gids, strict=True):
        item = tilemap.add_object(objects, column * tilemap.tile_width, (row + 1) * tilemap.tile_height, gid)
        item.class_name, item.alignment = name, (0, 1)
        layer.cells[column, row] = 0
