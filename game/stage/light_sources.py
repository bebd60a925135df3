"""The fixed lights of a level: those that were placed, and those of tiles that glow."""

from collections.abc import Callable, Iterable, Iterator
from math import isnan
from typing import NamedTuple

import numpy as np

from atlas_core import ObjectLayer, Tile, TileLayer
from game.campaigns.level.level_file import LevelFile
from game.campaigns.level.logic.presence import Presence
from game.campaigns.level.maps import LevelMap
from game.campaigns.level.objects import PlacedObject
from game.kinds.effects import Glow, Shelter
from game.sim.state import Box, State

_SIZES = 16, 1024  # A tile's glow is kept between these diameters.


IsThere = Callable[[State], bool] | None  # None stands for always.


class Lamp(NamedTuple):
    box: Box
    glow: Glow
    is_there: IsThere = None


def lighting_effects(file: LevelFile) -> Iterator[tuple[PlacedObject, Glow | Shelter]]:
    """Yield each object that changes the light or the weather in its area, with that change."""
    for entry in file.placed:
        if entry.kind.lighting_effect and (effect := entry.kind.lighting_effect(entry.values)):
            yield entry, effect


def lamps_of(file: LevelFile, lit_maps: Iterable[LevelMap]) -> list[Lamp]:
    """Return the level's fixed lights. Tiles glow only in the `lit_maps`."""
    placed = [
        Lamp(entry.box, effect, file.presence.get(entry.item))
        for entry, effect in lighting_effects(file)
        if isinstance(effect, Glow)
    ]
    return placed + [lamp for source in lit_maps for lamp in _tile_lamps(source, file.presence)]


def lamp_at(middle: tuple[float, float], glow: Glow, is_there: IsThere = None) -> Lamp:
    x, y = map(round, middle)
    return Lamp(Box(x, y, x, y).grown(glow.size // 2), glow, is_there)


def _glow_of(tile: Tile | None) -> Glow | None:
    """Read a tile's properties `glow`, `glow_size` and `flicker`. The alpha of `glow` is the strength."""
    if tile is None or not isinstance(color := tile.properties.get("glow"), tuple):
        return None

    def number(name: str, usual: float, least: float, most: float) -> float:
        value = tile.properties.get(name)
        return min(max(value, least), most) if isinstance(value, int | float) and not isnan(value) else usual

    flicker, size = number("flicker", 0, 0, 1), round(number("glow_size", 96, *_SIZES))
    return Glow(color[:3], color[3] / 255, flicker, size)


def _tile_lamps(source: LevelMap, presence: Presence) -> Iterator[Lamp]:
    for layer in source.tilemap.layers:
        if not layer.visible or layer.parallax != (1, 1):
            continue
        if isinstance(layer, TileLayer):
            yield from _cell_lamps(source, layer, presence.get(layer))
        elif isinstance(layer, ObjectLayer):
            for item in layer.objects:
                if glow := _glow_of(item.tile):
                    middle = (0.5 - item.alignment[0]) * item.width, (0.5 - item.alignment[1]) * item.height
                    yield lamp_at(source.object_to_level(layer, item, *middle), glow, presence.get(item))


def _cell_lamps(source: LevelMap, layer: TileLayer, is_there: IsThere) -> Iterator[Lamp]:
    tilemap = source.tilemap
    by_glow: dict[tuple[Glow, tuple[int, int]], list[int]] = {}
    for gid in layer.cells.distinct():
        if (tile := tilemap.tile(gid)) and (glow := _glow_of(tile)):
            by_glow.setdefault((glow, tile.frame.source_size), []).append(gid)
    if not by_glow:
        return
    columns, rows, gids = layer.cells.occupied()
    for (glow, (width, height)), glowing in by_glow.items():
        chosen = np.isin(gids, glowing)
        xs = columns[chosen] * tilemap.tile_width + width / 2
        ys = (rows[chosen] + 1) * tilemap.tile_height - height / 2
        # A lake of lava is hundreds of cells. One light for each patch of them keeps it even, and cheap.
        patch = glow.size / 3 / source.scale
        for index in np.unique(np.stack([xs // patch, ys // patch]), axis=1, return_index=True)[1]:
            yield lamp_at(source.to_level(layer, xs[index], ys[index]), glow, is_there)
