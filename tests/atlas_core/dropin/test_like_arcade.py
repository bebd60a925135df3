"""Every sprite and object, against arcade's loader, on every map that it loads."""

import json
from importlib.util import find_spec
from pathlib import Path

import arcade
import numpy as np
import pytest
import pytiled_parser

from atlas_core import load_map, load_tilemap
from tests.support.pictures import corpus

RESOURCES = Path(find_spec("arcade").origin).parent / "resources" / "assets" / "tiled_maps"
ARGUMENTS = {"scaling": 0.3, "offset": (7, -11)}
MOTION = ("change_x", "change_y", "boundary_left", "boundary_right", "boundary_top", "boundary_bottom")

pytestmark = [pytest.mark.usefixtures("gl"), pytest.mark.filterwarnings("ignore::atlas_core.AssetWarning")]


def facts(sprite):
    animation = sprite.animation.keyframes if isinstance(sprite, arcade.TextureAnimationSprite) else ()
    return {
        "class": type(sprite),
        "position": sprite.position,
        "size": sprite.size,
        "angle": round(sprite.angle, 9),
        "color": sprite.color,
        "visible": sprite.visible,
        "properties": sprite.properties,
        "motion": [getattr(sprite, name) for name in MOTION],
        "hit box": (np.round(sprite.hit_box.points, 6).tolist(), sprite.hit_box.scale),
        "flips": sprite.texture._vertex_order,
        "animation": [(frame.tile_id, frame.duration) for frame in animation],
    }


def differences(path):
    """Layer and fact, for all that differs; None if arcade refuses the map."""
    try:
        theirs = arcade.load_tilemap(path, **ARGUMENTS)
    except Exception:  # it has no error type of its own
        return None
    ours, found = load_tilemap(path, **ARGUMENTS), set()
    for name in ("width", "height", "tile_width", "tile_height", "background_color", "properties", "offset"):
        if getattr(ours, name) != getattr(theirs, name):
            found.add(("", name))
    assert list(ours.sprite_lists) == list(theirs.sprite_lists)
    assert list(ours.object_lists) == list(theirs.object_lists)
    for name, sprites in theirs.sprite_lists.items():
        mine = ours.sprite_lists[name]
        assert len(mine) == len(sprites)
        found |= {
            (name, f"list {it}")
            for it in ("visible", "properties")
            if getattr(mine, it) != getattr(sprites, it)
        }
        for one, other in zip(map(facts, mine), map(facts, sprites), strict=True):
            found |= {(name, fact) for fact in one if one[fact] != other[fact]}
    for name, entries in theirs.object_lists.items():
        for one, other in zip(ours.object_lists[name], entries, strict=True):
            assert (type(one.shape), np.shape(one.shape)) == (type(other.shape), np.shape(other.shape))
            if not np.allclose(one.shape, other.shape, rtol=0, atol=1e-6):
                found.add((name, "position"))
            found |= {
                (name, it) for it in ("properties", "name", "type") if getattr(one, it) != getattr(other, it)
            }
    return found


def documented(path):
    """What docs/arcade.md says may differ, given the features that this map uses."""
    model, allowed = load_map(path, faults=[]), set()
    tilesets = pytiled_parser.parse_map(path).tilesets.values()
    tiles = [tile for tileset in tilesets for tile in (tileset.tiles or {}).values()]
    keyed = any(tileset.transparent_color for tileset in tilesets)
    animates_parts = any(tile.animation and (tile.x or tile.y) for tile in tiles)
    for layer in model.layers:
        values = [value for item in getattr(layer, "objects", ()) for value in item.properties.values()]
        features = {
            "position": model.orientation != "orthogonal" or layer.offset != (0, 0),
            "hit box": keyed or animates_parts,
            "properties": path.suffix == ".tmx" and any(isinstance(value, dict | list) for value in values),
        }
        allowed |= {(layer.name, fact) for fact, used in features.items() if used}
    return allowed


def assert_like_arcade(paths, least):
    compared = {path: found for path in paths if (found := differences(path)) is not None}
    unexplained = {str(path): found - documented(path) for path, found in compared.items() if found}
    assert not {path: found for path, found in unexplained.items() if found}
    assert len(compared) >= least


def test_arcades_own_maps():
    maps = [path for path in RESOURCES.glob("*.json") if "layers" in json.loads(path.read_text("utf-8"))]
    assert_like_arcade(maps, 14)


def test_the_corpus():
    maps = corpus("maps")
    assert_like_arcade(
        [maps / row.split("\t")[0] for row in (maps / "index.tsv").read_text().splitlines()[1:]], 61
    )
