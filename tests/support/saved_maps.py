"""Comparing a map with its saved copy, as the library and as Tiled see them."""

import csv
import json
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple

from atlas_core import ImageLayer, ObjectLayer, TileLayer, load_map
from tests.support.pictures import (
    assert_matches,
    canvas_of_tiled_1_8,
    corpus,
    need,
    picture_of,
    rasterize,
    tiled,
)

FORMATS = ("tmx", "tmj")
# Tiled 1.8 reads a repeated image, a list and an empty class in one way from TMX and in another from JSON.
_MISREAD_BY_TILED = re.compile(r'"repeat[xy]": true|"type": "list"|"value": \{}')
_HEADER = """orientation render_order width height tile_width tile_height infinite stagger_axis stagger_index
    hex_side_length skew parallax_origin background_color class_name properties"""
_TILESET = "name first_gid offset object_alignment render_size fill_mode class_name properties isometric_grid"
_LAYER = "name class_name visible opacity offset parallax blend_mode properties"
_OBJECT = "id name class_name shape x y width height rotation visible opacity properties gid"


def plain(value):
    """Return a value in a form that shows a property's type, and ignores the last digits of a number."""
    if isinstance(value, dict):
        return {name: (type(member).__name__, plain(member)) for name, member in value.items()}
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    return round(value, 6) if isinstance(value, float) else value


def fields(part, names):
    return {name: plain(getattr(part, name)) for name in names.split()}


def object_values(item):
    extras = {"points": plain(item.points), "text": item.text and astuple(item.text)}
    return fields(item, _OBJECT) | extras


def layer_values(layer):
    values = fields(layer, _LAYER) | {"groups": [fields(group, "name properties") for group in layer.groups]}
    if isinstance(layer, TileLayer):
        values["cells"] = sorted(zip(*(array.tolist() for array in layer.cells.occupied()), strict=True))
    elif isinstance(layer, ObjectLayer):
        values |= {"objects": [*map(object_values, layer.objects)], "draw_order": layer.draw_order}
    elif isinstance(layer, ImageLayer):
        values |= {"pixels": layer.frame and layer.frame.read().tobytes(), "repeat": plain(layer.repeat)}
    return values


def tile_values(tile):
    animation = [(frame.read().tobytes(), duration) for frame, duration in tile.animation]
    looks = {"pixels": tile.frame.read().tobytes(), "animation": animation}
    return fields(tile, "class_name properties") | looks | {"shapes": [*map(object_values, tile.shapes)]}


def assert_same_map(one, other, most_tiles=200):
    assert fields(one, _HEADER) == fields(other, _HEADER)
    assert [fields(each, _TILESET) for each in one.tilesets] == [
        fields(each, _TILESET) for each in other.tilesets
    ]
    assert list(one.tiles) == list(other.tiles)
    for gid in list(one.tiles)[:most_tiles]:
        assert tile_values(one.tiles[gid]) == tile_values(other.tiles[gid])
    for layer, copy in zip(one.layers, other.layers, strict=True):
        assert layer_values(layer) == layer_values(copy)
        assert max(abs(a - b) for a, b in zip(layer.tint, copy.tint, strict=True)) < 2 / 255


def saved(tilemap, path):
    """Save a map, check that it loads as the same, and return what was loaded."""
    tilemap.save(path)
    copy = load_map(path)
    assert_same_map(tilemap, copy)
    return copy


def public_maps():
    folder = corpus("maps")
    rows = csv.DictReader((folder / "index.tsv").read_text().splitlines(), delimiter="\t")
    return [folder / row["map"] for row in rows]


def project_of(tilemap):
    return next((file for file in tilemap.files if file.suffix == ".tiled-project"), None)


def as_tiled_sees(paths, folder):
    """Return Tiled's export and its picture of each map."""
    need("tiled")
    need("tmxrasterizer")

    def look(number, path):
        out = folder / f"export-{number}.json"
        tiled("tiled", "--export-map", "json", path, out)
        picture = rasterize(path, out.with_suffix(".png"))
        return json.loads(out.read_text("utf-8")), picture

    with ThreadPoolExecutor() as pool:
        return list(pool.map(look, range(len(paths)), paths))


def assert_tiled_sees_no_difference(path, folder):
    """Save a map in both formats, and also by way of the other format and back to its own."""
    own, other = FORMATS if path.suffix == ".tmx" else reversed(FORMATS)
    copies = [folder / "saves" / name for name in (f"copy.{own}", f"copy.{other}", f"back.{own}")]
    tilemap = load_map(path)
    tilemap.save(copies[0])
    tilemap.save(copies[1])
    load_map(copies[1], project=project_of(tilemap)).save(copies[2])
    if _MISREAD_BY_TILED.search(copies[0].with_suffix(".tmj").read_text("utf-8")):
        del copies[1]
    (export, picture), *others = as_tiled_sees([path, *copies], folder)
    for other_export, other_picture in others:
        assert other_export == export
        assert other_picture == picture


def assert_tiled_draws_the_edits(tilemap, folder):
    """Tiled must see both formats as one map, and draw it as a view draws the map in memory."""
    copies = [folder / "saves" / f"copy.{suffix}" for suffix in FORMATS]
    for copy in copies:
        tilemap.save(copy)
    (export, picture), (json_export, json_picture) = as_tiled_sees(copies, folder)
    if not _MISREAD_BY_TILED.search(copies[1].read_text("utf-8")):
        assert json.dumps(json_export).replace("copy.tmj.", "copy.tmx.") == json.dumps(export)
        assert json_picture == picture
    assert_matches(picture_of(tilemap, canvas_of_tiled_1_8(tilemap)), picture)
