"""The maps that the benchmark draws, written from a seed as ordinary Tiled files."""

import base64
import zlib
from pathlib import Path

import numpy as np
from PIL import Image

from game.tools.bench.scenes import HEIGHT, OBJECTS, WIDTH

TILE = 16
FILLS = (1.0, 0.3, 0.1)
_SHEET = 8  # tiles a side: the upper half opaque, for the bottom layer, the lower half round
_HALF = _SHEET**2 // 2


def _write_sheet(path: Path) -> None:
    rng = np.random.default_rng(0)
    colors = rng.integers(40, 216, (_SHEET, _SHEET, 4)).repeat(TILE, 0).repeat(TILE, 1)
    pixels = colors + rng.integers(-24, 24, colors.shape)
    y, x = np.indices(colors.shape[:2])
    pixels[..., 3] = 255 * ((y < _SHEET * TILE // 2) | (np.hypot(x % TILE - 7.5, y % TILE - 7.5) < 7.5))
    Image.fromarray(pixels.astype(np.uint8)).save(path)


def write_map(folder: Path, side: int, orientation: str = "orthogonal", animated: bool = False) -> Path:
    """Three layers, 100%, 30% and 10% full. With `animated`, the tiles of the upper two are."""
    path = folder / f"{orientation}-{side}{'-animated' * animated}.tmx"
    if path.exists():
        return path
    _write_sheet(folder / "sheet.png")
    rng, layers = np.random.default_rng(side), []
    for number, fill in enumerate(FILLS):
        gids = rng.integers(1, _HALF + 1, (side, side), np.uint8) + np.uint8(_HALF * bool(number))
        gids *= rng.random((side, side), np.float32) < fill
        data = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes(), 1)).decode()
        layers.append(
            f'<layer id="{number + 1}" name="layer {number}" width="{side}" height="{side}">'
            f'<data encoding="base64" compression="zlib">{data}</data></layer>'
        )
    animations = [
        f'<tile id="{_HALF + tile}"><animation>'
        + "".join(f'<frame tileid="{_HALF + (tile + step) % _HALF}" duration="100"/>' for step in range(4))
        + "</animation></tile>"
        for tile in range(_HALF * animated)
    ]
    _write_tmx(path, (side, side), orientation, "".join(animations), "".join(layers))
    return path


def write_object_map(folder: Path) -> Path:
    """Round tile objects, scattered over a map the size of the view."""
    path = folder / "objects.tmx"
    _write_sheet(folder / "sheet.png")
    low, high = (_HALF + 1, 0, TILE), (2 * _HALF + 1, WIDTH - TILE, HEIGHT)
    objects = "".join(
        f'<object id="{number}" gid="{gid}" x="{x}" y="{y}" width="{TILE}" height="{TILE}"/>'
        for number, (gid, x, y) in enumerate(np.random.default_rng(0).integers(low, high, (OBJECTS, 3)), 1)
    )
    layer = f'<objectgroup id="1" name="objects">{objects}</objectgroup>'
    _write_tmx(path, (WIDTH // TILE, HEIGHT // TILE), "orthogonal", "", layer)
    return path


def _write_tmx(path: Path, size: tuple[int, int], orientation: str, tiles: str, layers: str) -> None:
    path.write_text(
        f'<map version="1.8" tiledversion="1.8.2" orientation="{orientation}" renderorder="right-down"'
        f' width="{size[0]}" height="{size[1]}" tilewidth="{TILE}" tileheight="{TILE}" infinite="0"'
        ' nextlayerid="4" nextobjectid="1">'
        f'<tileset firstgid="1" name="sheet" tilewidth="{TILE}" tileheight="{TILE}" tilecount="{_SHEET**2}"'
        f' columns="{_SHEET}"><image source="sheet.png" width="{_SHEET * TILE}" height="{_SHEET * TILE}"/>'
        f"{tiles}</tileset>{layers}</map>"
    )
