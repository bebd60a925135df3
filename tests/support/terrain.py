"""Writing small terrain sets, and reading a painted layer without the code that paints."""

from itertools import product
from xml.etree import ElementTree

import numpy as np
from PIL import Image

from atlas_core import TileMap
from tests.support.maps import sheet, tag

COLORS = [(0, 0, 0, 0), (230, 200, 90, 255), (40, 160, 60, 255), (40, 80, 220, 255), (120, 120, 120, 255)]
PLACES = [
    (1, 0),
    (2, 0),
    (2, 1),
    (2, 2),
    (1, 2),
    (0, 2),
    (0, 1),
    (0, 0),
]  # x and y of each position in a 3×3 tile


def corner_ids(*colors):
    return [(0, a, 0, b, 0, c, 0, d) for a, b, c, d in product(colors, repeat=4)]


def edge_ids(*colors):
    return [(a, 0, b, 0, c, 0, d, 0) for a, b, c, d in product(colors, repeat=4)]


def blob_id(same):
    """Return the Wang id of a blob tile, given which of its eight neighbours are filled."""
    return tuple(int(same[i] and (i % 2 == 0 or (same[i - 1] and same[(i + 1) % 8]))) for i in range(8))


BLOB_IDS = sorted({blob_id(same) for same in product((0, 1), repeat=8)})


def wang_set(kind, names, ids, name="Land", first=0):
    """Return the XML of a set. A terrain is a name or (name, probability)."""
    terrains = [(each, 1) if isinstance(each, str) else each for each in names]
    body = "".join(
        tag("wangcolor", name=each, color="#ff0000", tile=-1, probability=p) for each, p in terrains
    )
    for number, wang_id in enumerate(ids, first):
        body += tag("wangtile", tileid=number, wangid=",".join(map(str, wang_id)))
    return tag("wangset", body, name=name, type=kind, tile=-1)


def write_tileset(folder, body, ids=(), name="land"):
    """Save a tileset of 128 tiles of 3×3 pixels. The first show these Wang ids, a pixel for each position."""
    pixels = np.zeros((3, 3 * 128, 4), np.uint8)
    for number, wang_id in enumerate(ids):
        for (x, y), color in zip(PLACES, wang_id, strict=True):
            pixels[y, 3 * number + x] = COLORS[color]
    path = folder / f"{name}.tsx"
    path.write_text(
        sheet(folder, Image.fromarray(pixels), body, name=name, tilewidth=3, tileheight=3), "utf-8"
    )
    return path


def blank_layer(*tilesets, size=(12, 12), **options):
    """Return a new map with these tilesets, and an empty layer of it."""
    tilemap = TileMap.blank(*size, 3, 3, **options)
    for path in tilesets:
        tilemap.add_tileset(path)
    return tilemap, tilemap.add_tile_layer("ground")


def layer_with(folder, kind, names, ids, extra="", **options):
    return blank_layer(
        write_tileset(folder, extra + tag("wangsets", wang_set(kind, names, ids)), ids), **options
    )


def ids_in(path, set_name):
    """Return a set's Wang ids by tile id, from a TSX or TMX file."""
    node = ElementTree.parse(path).find(f".//wangset[@name='{set_name}']")
    return {
        int(tile.get("tileid")): tuple(map(int, tile.get("wangid").split(",")))
        for tile in node.iter("wangtile")
    }


def wang_ids(gids, ids):
    """Return rows × columns × 8 colours for unflipped gids of a map's first tileset."""
    table = np.zeros((1024, 8), int)
    for number, wang_id in ids.items() if isinstance(ids, dict) else enumerate(ids):
        table[number + 1] = wang_id
    return table[gids]


def seams(colors):
    """Return how many pairs of neighbours on a square grid disagree about the side that they share."""
    across = colors[:, :-1][..., [1, 2, 3]] != colors[:, 1:][..., [7, 6, 5]]
    down = colors[:-1][..., [5, 4, 3]] != colors[1:][..., [7, 0, 1]]
    return int(across.any(axis=2).sum() + down.any(axis=2).sum())
