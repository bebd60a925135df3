"""A map's tile layers as the simulation's terrain."""

from typing import NamedTuple

import numpy as np

from atlas_core import FLIP_DIAGONAL, FLIP_X, FLIP_Y, AssetError, Tile, TileLayer, TileMap
from atlas_core.tiled.grid import CellBox
from game.campaigns.findings import Finding, read_properties, unknown_class
from game.kinds.classes import OBJECT_CLASSES, TILE_CLASSES
from game.sim.state import Box
from game.sim.terrain import HAZARD, ICE, LADDER, LEDGE, SOLID, Mask, Terrain, TerrainLayer

MOST_CELLS = 2048**2
LARGEST_CELL = 256
MOST_LOOSE = 50_000
_FILLS = {"solid": SOLID, "ice": SOLID | ICE, "ladder": LADDER}
_HAZARD_MARGIN = 2


class LooseTile(NamedTuple):
    """A cell that can vanish: crumbling or breakable."""

    kind: str
    box: Box
    layer: TileLayer
    column: int
    row: int
    gid: int


def read_terrain(tilemap: TileMap, findings: list[Finding]) -> tuple[Terrain, list[LooseTile]]:
    """Every tile layer counts, whatever its name, unless it is hidden or has parallax."""
    width, height = tilemap.tile_width, tilemap.tile_height
    playing = [
        it for it in tilemap.layers if isinstance(it, TileLayer) and it.visible and it.parallax == (1, 1)
    ]
    used = [layer.cells.bounds for layer in playing if tilemap.infinite and any(layer.cells.bounds)]
    used = used or [CellBox(0, 0, tilemap.width, tilemap.height)]
    left, top, _, _ = np.min(used, axis=0).tolist()
    _, _, right, bottom = np.max(used, axis=0).tolist()
    if (right - left) * (bottom - top) > MOST_CELLS or max(width, height) > LARGEST_CELL:
        cause = f"it is over the limit for a level of {MOST_CELLS:,} cells, {LARGEST_CELL} pixels a side"
        raise AssetError(tilemap.path, cause)

    layers = []
    loose: list[LooseTile] = []
    checked: dict[Tile, dict[str, int]] = {}
    for layer in playing:
        columns, rows, gids = layer.cells.occupied()
        inside = (columns >= left) & (columns < right) & (rows >= top) & (rows < bottom)
        columns, rows, gids = columns[inside], rows[inside], gids[inside]
        distinct, firsts, kinds = np.unique(gids, return_index=True, return_inverse=True)
        x, y = round(layer.offset[0]), round(layer.offset[1])
        masks: dict[bytes, int] = {bytes(width * height): 0}
        numbers = np.zeros(len(distinct), np.uint16)
        for kind, (gid, first) in enumerate(zip(distinct.tolist(), firsts.tolist(), strict=True)):
            tile = tilemap.tile(gid)
            if tile is None or not tile.class_name:
                continue
            if tile not in checked:
                place = f"layer {layer.name!r}, cell ({columns[first]}, {rows[first]})"
                checked[tile] = _properties(tile, tilemap, place, findings)
            if tile.class_name in ("crumble", "breakable"):
                if len(loose) + np.count_nonzero(kinds == kind) > MOST_LOOSE:
                    raise AssetError(
                        tilemap.path, f"it is over the limit of {MOST_LOOSE:,} crumbling and breakable cells"
                    )
                for column, row in zip(
                    columns[kinds == kind].tolist(), rows[kinds == kind].tolist(), strict=True
                ):
                    box = Box(0, 0, width, height).moved(x + column * width, y + row * height)
                    loose.append(LooseTile(tile.class_name, box, layer, column, row, gid))
            mask = _mask(tile, gid, checked[tile], width, height)
            numbers[kind] = masks.setdefault(mask.tobytes(), len(masks))
        if len(masks) > 1:
            cells = np.zeros((bottom - top, right - left), np.uint16)
            cells[rows - top, columns - left] = numbers[kinds]
            stacked = np.frombuffer(b"".join(masks), np.uint8).reshape(-1, height, width)
            layers.append(TerrainLayer(cells, stacked, x + left * width, y + top * height))
    return Terrain(layers, Box(left * width, top * height, right * width, bottom * height)), loose


def _properties(tile: Tile, tilemap: TileMap, place: str, findings: list[Finding]) -> dict[str, int]:
    place += f" (tile {tile.id} of {tile.tileset.path.name})"
    if tile.class_name in TILE_CLASSES:
        return read_properties(tile.properties, TILE_CLASSES[tile.class_name], tilemap.path, place, findings)
    if tile.class_name in OBJECT_CLASSES:
        problem, remedy = (
            f"a {tile.class_name} painted as a tile does nothing",
            "Place it on an object layer.",
        )
        findings.append(Finding("misplaced", tilemap.path, place, problem, remedy))
    else:
        findings.append(unknown_class(tile.class_name, TILE_CLASSES, tilemap.path, place))
    return {}


def _mask(tile: Tile, gid: int, properties: dict[str, int], width: int, height: int) -> Mask:
    mask = np.full((height, width), _FILLS.get(tile.class_name, 0), np.uint8)
    if tile.class_name == "one_way":
        mask[0] = LEDGE
        return mask  # whichever way it is flipped
    if tile.class_name == "slope":
        rise = (properties["right"] - properties["left"]) * (np.arange(width) + 0.5) / width
        mask[np.arange(height, 0, -1)[:, None] - 0.5 <= (properties["left"] + rise) * height / 16] = SOLID
    elif tile.class_name == "hazard":
        rows, columns = np.nonzero(tile.frame.read()[-height:, :width, 3])
        rows += max(height - tile.frame.source_size[1], 0)
        spans = [_inset(drawn, side) for drawn, side in ((rows, height), (columns, width))]
        mask[spans[0], spans[1]] = HAZARD
    if gid & FLIP_DIAGONAL and width == height:
        mask = mask.T
    return mask[:: -1 if gid & FLIP_Y else 1, :: -1 if gid & FLIP_X else 1]


def _inset(drawn: np.ndarray[tuple[int], np.dtype[np.intp]], side: int) -> slice:
    first, stop = (int(drawn.min()), int(drawn.max()) + 1) if len(drawn) else (0, side)
    margin = min(_HAZARD_MARGIN, (stop - first - 1) // 2)
    return slice(first + margin, stop - margin)
