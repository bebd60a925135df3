"""A map's tile layers as the simulation's terrain."""

from typing import Any, NamedTuple

import numpy as np

from atlas_core import FLIP_DIAGONAL, FLIP_X, FLIP_Y, AssetError, Tile, TileLayer, TileMap
from game.campaigns.findings import Finding, read_properties, unknown_class
from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.kinds.base.tiles import Cell, LooseTile
from game.sim.state import Box
from game.sim.terrain import Mask, Terrain, TerrainLayer

MOST_CELLS = 2048**2
LARGEST_CELL = 256
MOST_LOOSE = 50_000


class PaintedCell(NamedTuple):
    layer: TileLayer
    column: int
    row: int
    gid: int


def read_terrain(tilemap: TileMap, findings: list[Finding]) -> tuple[Terrain, dict[LooseTile, PaintedCell]]:
    """Every tile layer counts, whatever its name, unless it is hidden or has parallax."""
    width, height = tilemap.tile_width, tilemap.tile_height
    playing = [
        it for it in tilemap.layers if isinstance(it, TileLayer) and it.visible and it.parallax == (1, 1)
    ]
    used: list[tuple[int, int, int, int]] = [
        layer.cells.bounds for layer in playing if tilemap.infinite and any(layer.cells.bounds)
    ] or [(0, 0, tilemap.width, tilemap.height)]
    left, top, _, _ = np.min(used, axis=0).tolist()
    _, _, right, bottom = np.max(used, axis=0).tolist()
    if (right - left) * (bottom - top) > MOST_CELLS or max(width, height) > LARGEST_CELL:
        cause = f"it is over the limit for a level of {MOST_CELLS:,} cells, {LARGEST_CELL} pixels a side"
        raise AssetError(tilemap.path, cause)

    layers = []
    loose: dict[LooseTile, PaintedCell] = {}
    checked: dict[Tile, dict[str, Any]] = {}
    for layer in playing:
        columns, rows, gids = layer.cells.occupied()
        inside = (columns >= left) & (columns < right) & (rows >= top) & (rows < bottom)
        columns, rows, gids = columns[inside], rows[inside], gids[inside]
        distinct, firsts, gid_numbers = np.unique(gids, return_index=True, return_inverse=True)
        x, y = round(layer.offset[0]), round(layer.offset[1])
        masks: dict[bytes, int] = {bytes(width * height): 0}
        numbers = np.zeros(len(distinct), np.uint16)
        for number, (gid, first) in enumerate(zip(distinct.tolist(), firsts.tolist(), strict=True)):
            tile = tilemap.tile(gid)
            if tile is None or not tile.class_name:
                continue
            if tile not in checked:
                place = f"layer {layer.name!r}, cell ({columns[first]}, {rows[first]})"
                checked[tile] = _properties(tile, tilemap, place, findings)
            kind = TILE_KINDS.get(tile.class_name)
            if kind and kind.mask:
                mask = kind.mask(Cell(width, height, tile.frame, checked[tile]))
                mask = _flipped(mask, gid) if kind.flips else mask
                numbers[number] = masks.setdefault(mask.tobytes(), len(masks))
            if kind and kind.loose:
                chosen = gid_numbers == number
                if len(loose) + np.count_nonzero(chosen) > MOST_LOOSE:
                    raise AssetError(
                        tilemap.path, f"it is over the limit of {MOST_LOOSE:,} cells that give way"
                    )
                for column, row in zip(columns[chosen].tolist(), rows[chosen].tolist(), strict=True):
                    box = Box(0, 0, width, height).moved(x + column * width, y + row * height)
                    loose[kind.loose(box)] = PaintedCell(layer, column, row, gid)
        if len(masks) > 1:
            cells = np.zeros((bottom - top, right - left), np.uint16)
            cells[rows - top, columns - left] = numbers[gid_numbers]
            stacked = np.frombuffer(b"".join(masks), np.uint8).reshape(-1, height, width)
            layers.append(TerrainLayer(cells, stacked, x + left * width, y + top * height))
    return Terrain(layers, Box(left * width, top * height, right * width, bottom * height)), loose


def _properties(tile: Tile, tilemap: TileMap, place: str, findings: list[Finding]) -> dict[str, Any]:
    place += f" (tile {tile.id} of {tile.tileset.path.name})"
    if tile.class_name in TILE_KINDS:
        return read_properties(tile.properties, TILE_KINDS[tile.class_name], tilemap.path, place, findings)
    if tile.class_name in OBJECT_KINDS:
        problem, remedy = (
            f"a {tile.class_name} painted as a tile does nothing",
            "Place it on an object layer.",
        )
        findings.append(Finding("misplaced", tilemap.path, place, problem, remedy))
    else:
        findings.append(unknown_class(tile.class_name, TILE_KINDS, tilemap.path, place))
    return {}


def _flipped(mask: Mask, gid: int) -> Mask:
    if gid & FLIP_DIAGONAL and mask.shape[0] == mask.shape[1]:
        mask = mask.T
    return mask[:: -1 if gid & FLIP_Y else 1, :: -1 if gid & FLIP_X else 1]
