"""Copying the parts of a map, so that `load_tilemap` can change what it draws and leave the original as it is."""

from collections.abc import Mapping, MutableMapping
from copy import copy
from dataclasses import replace
from typing import Any, TypeVar

from atlas_core.tiled.model import CellGrid, Layer, ObjectLayer, Tile, TileLayer, Tileset, store_of
from atlas_core.tiled.tilemap import TileMap, map_with_layers

L = TypeVar("L", bound=Layer)


class TileCopies(dict[int, Tile]):
    """A map's tiles by gid. Each is copied, with its tileset, when it is first looked up."""

    def __init__(self, originals: Mapping[int, Tile]) -> None:
        self._originals = originals
        self._tilesets: dict[Tileset, Tileset] = {}

    def __missing__(self, gid: int) -> Tile:
        original = self._originals[gid]
        if original.tileset not in self._tilesets:
            self._tilesets[original.tileset] = replace(original.tileset)
        tile = self[gid] = copy(original)
        tile.tileset = self._tilesets[original.tileset]
        return tile

    def __contains__(self, gid: object) -> bool:
        return gid in self._originals

    def get(self, gid: int, default: Any = None) -> Any:
        return self[gid] if gid in self else default  # noqa: SIM401 (dict.get would not make the copy)


def copy_layer(layer: L, **changes: Any) -> L:
    """Return a shallow copy. It is in no group unless `groups` is given, and keeps the values that it inherited."""
    copied = object.__new__(type(layer))
    copied.__setstate__(layer.__getstate__() | {"groups": ()} | changes)
    return copied


def copy_map(model: TileMap, tiles: MutableMapping[int, Tile]) -> TileMap:
    """Return a map with these tiles, and with its own groups, layers, cells and objects."""
    copies: dict[Layer, Layer] = {}
    for layer in dict.fromkeys(part for leaf in model.layers for part in (*leaf.groups, leaf)):
        copied = copies[layer] = copy_layer(layer, groups=tuple(copies[group] for group in layer.groups))
        if isinstance(copied, TileLayer):
            copied.cells = CellGrid(store_of(copied.cells).copy())
        elif isinstance(copied, ObjectLayer):
            copied.objects = [
                replace(item, tile=None) for item in copied.objects
            ]  # The map looks each tile up.
    return map_with_layers(model, [copies[layer] for layer in model.layers], tiles)
