"""The maps that the benchmark draws, written from a seed as ordinary Tiled files."""

import base64
import json
import os
import zlib
from pathlib import Path
from time import time

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.tools.bench.scenes import HEIGHT, OBJECTS, WIDTH

TILE = 16
FILLS = (1.0, 0.3, 0.1)  # the share of each layer's cells that have a tile
_SHEET = 8  # tiles a side; the upper half is opaque, for the bottom layer, and the lower half is round
_HALF = _SHEET**2 // 2
WORLD_MAP = 40, 30  # cells
_WORLD_OBJECTS = 6  # in each map
_TILES_USED = 50  # distinct tiles in each layer of a world's map
_DAY = 24 * 3600


def _write_sheet(path: Path, side: int = _SHEET, seed: int = 0) -> None:
    rng = np.random.default_rng(seed)
    colors = rng.integers(40, 216, (side, side, 4)).repeat(TILE, 0).repeat(TILE, 1)
    pixels = colors + rng.integers(-24, 24, colors.shape)
    y, x = np.indices(colors.shape[:2])
    in_circle = np.hypot(x % TILE - 7.5, y % TILE - 7.5) < 7.5
    pixels[..., 3] = np.where((y < side * TILE // 2) | in_circle, 255, 0)
    Image.fromarray(pixels.astype(np.uint8)).save(path)


def _tileset(name: str, side: int, tiles: str = "", attributes: str = "") -> str:
    return (
        f'<tileset {attributes}name="{name}" tilewidth="{TILE}" tileheight="{TILE}" tilecount="{side**2}"'
        f' columns="{side}"><image source="{name}.png" width="{side * TILE}" height="{side * TILE}"/>'
        f"{tiles}</tileset>"
    )


def _embedded_tileset(tiles: str = "") -> str:
    return _tileset("sheet", _SHEET, tiles, 'firstgid="1" ')


def _tile_layer(number: int, gids: NDArray[np.integer]) -> str:
    data = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes(), 1)).decode()
    return (
        f'<layer id="{number + 1}" name="layer {number}" width="{gids.shape[1]}" height="{gids.shape[0]}">'
        f'<data encoding="base64" compression="zlib">{data}</data></layer>'
    )


def write_map(folder: Path, side: int, orientation: str = "orthogonal", animated: bool = False) -> Path:
    """Write a map of three layers, 100%, 30% and 10% full. `animated` animates the tiles of the upper two."""
    path = folder / f"{orientation}-{side}{'-animated' if animated else ''}.tmx"
    if path.exists():
        return path
    _write_sheet(folder / "sheet.png")
    rng, layers = np.random.default_rng(side), []
    for number, fill in enumerate(FILLS):
        gids = rng.integers(1, _HALF + 1, (side, side), np.uint8) + np.uint8(_HALF if number else 0)
        gids *= rng.random((side, side), np.float32) < fill
        layers.append(_tile_layer(number, gids))
    animations = [
        f'<tile id="{_HALF + tile}"><animation>'
        + "".join(f'<frame tileid="{_HALF + (tile + step) % _HALF}" duration="100"/>' for step in range(4))
        + "</animation></tile>"
        for tile in range(_HALF if animated else 0)
    ]
    _write_tmx(path, (side, side), orientation, _embedded_tileset("".join(animations)), "".join(layers))
    return path


def write_object_map(folder: Path) -> Path:
    """Write a map the size of the view, scattered with round tile objects."""
    path = folder / "objects.tmx"
    _write_sheet(folder / "sheet.png")
    low, high = (_HALF + 1, 0, TILE), (2 * _HALF + 1, WIDTH - TILE, HEIGHT)
    objects = "".join(
        f'<object id="{number}" gid="{gid}" x="{x}" y="{y}" width="{TILE}" height="{TILE}"/>'
        for number, (gid, x, y) in enumerate(np.random.default_rng(0).integers(low, high, (OBJECTS, 3)), 1)
    )
    layer = f'<objectgroup id="1" name="objects">{objects}</objectgroup>'
    _write_tmx(path, (WIDTH // TILE, HEIGHT // TILE), "orthogonal", _embedded_tileset(), layer)
    return path


def write_world(folder: Path, count: int = 100, sheet_side: int = 64, columns: int | None = None) -> Path:
    """Write small maps, by default in one row. Each layer uses a few tiles of a large tileset that all share.

    A map depends only on its column and row, so a larger world has a smaller one in its top left corner.
    """
    folder = folder / f"world-{count}"
    path = folder / "maps.world"
    if path.exists():
        return path
    folder.mkdir()
    tilesets, maps = "", []
    tile_count = sheet_side**2
    for number in range(len(FILLS)):
        _write_sheet(folder / f"sheet-{number}.png", sheet_side, number)
        (folder / f"sheet-{number}.tsx").write_text(_tileset(f"sheet-{number}", sheet_side))
        tilesets += f'<tileset firstgid="{1 + number * tile_count}" source="sheet-{number}.tsx"/>'
    width, height = WORLD_MAP[0] * TILE, WORLD_MAP[1] * TILE
    for index in range(count):
        row, column = divmod(index, columns or count)
        layers = _world_layers(np.random.default_rng([column, row]), tile_count)
        _write_tmx(folder / f"{index}.tmx", WORLD_MAP, "orthogonal", tilesets, layers)
        place = {"x": column * width, "y": row * height, "width": width, "height": height}
        maps.append({"fileName": f"{index}.tmx", **place})
    path.write_text(json.dumps({"type": "world", "maps": maps}))
    yesterday = time() - _DAY
    for file in folder.iterdir():  # a cache may distrust a file that was saved a moment ago
        os.utime(file, (yesterday, yesterday))
    return path


def _world_layers(rng: np.random.Generator, tile_count: int) -> str:
    """Return three tile layers, and a layer of objects that show tiles of the last."""
    (width, height), layers = WORLD_MAP, ""
    for number, fill in enumerate(FILLS):
        used = 1 + number * tile_count + rng.choice(tile_count, _TILES_USED, replace=False)
        is_filled = rng.random((height, width)) < fill
        layers += _tile_layer(number, rng.choice(used, (height, width)) * is_filled)
    places = rng.integers((0, 1), WORLD_MAP, (_WORLD_OBJECTS, 2)) * TILE
    objects = "".join(
        f'<object id="{number + 1}" gid="{used[number]}" x="{x}" y="{y}" width="{TILE}" height="{TILE}"/>'
        for number, (x, y) in enumerate(places)
    )
    return f'{layers}<objectgroup id="4" name="objects">{objects}</objectgroup>'


def _write_tmx(path: Path, size: tuple[int, int], orientation: str, tilesets: str, layers: str) -> None:
    path.write_text(
        f'<map version="1.8" tiledversion="1.8.2" orientation="{orientation}" renderorder="right-down"'
        f' width="{size[0]}" height="{size[1]}" tilewidth="{TILE}" tileheight="{TILE}" infinite="0"'
        f' nextlayerid="5" nextobjectid="1">{tilesets}{layers}</map>'
    )
