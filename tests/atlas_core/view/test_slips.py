"""A slip in a program raises at once, where it would otherwise show as a map that does not change."""

import re
from math import inf, nan

import pytest

from atlas_core import AssetError, MapView, ScrollCache, TileMap, load_tilemap
from tests.support import maps
from tests.support.pictures import ROOT


@pytest.fixture
def parts():
    tilemap = TileMap.blank(2, 2, 16, 16)
    tileset, layer, view = (
        tilemap.add_tileset(maps.noise(16, 16)),
        tilemap.add_tile_layer("a"),
        MapView(tilemap),
    )
    item = tilemap.add_object(tilemap.add_object_layer("b"), 0, 0, 1)
    named = {"map": tilemap, "tileset": tileset, "tile": tilemap.tile(1), "layer": layer, "object": item}
    return named | {"view": view, "cache": ScrollCache(view)}


@pytest.mark.parametrize("part", ["map", "tileset", "tile", "layer", "object", "view", "cache"])
def test_an_unknown_attribute_cannot_be_set(parts, part):
    with pytest.raises(AttributeError, match="visble"):
        parts[part].visble = False


@pytest.mark.parametrize(("name", "meant"), [("visble", "visible"), ("alpha", "opacity")])
def test_a_layer_says_what_was_meant(parts, name, meant):
    with pytest.raises(AttributeError, match=f"did you mean '{meant}'"):
        setattr(parts["layer"], name, 0)


@pytest.mark.parametrize("number", [nan, inf, -inf])
def test_a_number_that_is_not_finite_is_refused_and_changes_nothing(parts, number):
    slips = [("object", name, number) for name in ("x", "y", "width", "height", "rotation", "opacity")]
    slips += [("layer", name, (0, number)) for name in ("offset", "parallax")]
    slips += [("layer", "opacity", number), ("layer", "tint", (1, 1, number)), ("view", "time", number)]
    for part, name, value in [*slips, ("tileset", "offset", (number, 0))]:
        before = getattr(parts[part], name)
        with pytest.raises(ValueError, match=str(number)):
            setattr(parts[part], name, value)
        assert getattr(parts[part], name) == before
    with pytest.raises(ValueError, match="seconds must be a finite number"):
        parts["view"].update(number)


def test_a_subclass_of_a_view_may_have_attributes_of_its_own(parts):
    view = type("Minimap", (MapView,), {})(parts["map"])
    view.corner = 3
    assert view.corner == 3


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ((255, 255, 255, 1.0), (1, 1, 1, 1)),
        ((255, 51, 0, 0.5), (1, 0.2, 0, 0.5)),
        ((255, 51, 0), (1, 0.2, 0, 1)),
        ((255, 0, 0, 1), (1, 0, 0, 1 / 255)),
        ((0, 0, 0, 51.0), (0, 0, 0, 0.2)),
        ((1, 1, 1, 1), (1, 1, 1, 1)),
        ((1.5, -1, 0.5, 1.1), (1, 0, 0.5, 1)),
    ],
)
def test_a_tint_is_kept_from_0_to_1(parts, given, kept):
    parts["layer"].tint = given
    assert parts["layer"].tint == kept


@pytest.mark.parametrize("part", ["layer", "object"])
def test_an_opacity_is_kept_from_0_to_1(parts, part):
    for given, kept in [(1.5, 1), (-1, 0), (51, 0.2), (0.5, 0.5)]:
        parts[part].opacity = given
        assert parts[part].opacity == kept


def test_an_unknown_orientation_or_shape_is_named(parts, tmp_path):
    with pytest.raises(ValueError, match=r"one of orthogonal.*not 'iso'"):
        parts["map"].orientation = "iso"
    parts["map"].add_object("b", 0, 0).shape = "circle"
    with pytest.raises(AssetError, match="its shape, 'circle', would be read back as 'rectangle'"):
        parts["map"].save(tmp_path / "a.tmx")


@pytest.mark.filterwarnings("error")
def test_the_manuals_walls_stand_where_the_view_has_the_ground(parts):
    view, layer = parts["view"], parts["layer"]
    view.position, layer.offset, layer.cells[1, 0] = (100, 50), (5, 7), 1
    recipe = re.search(r"`(load_tilemap\(view.*?)`", (ROOT / "docs/programming/worlds.md").read_text("utf-8"))
    [wall] = eval(recipe[1], {"load_tilemap": load_tilemap, "view": view}).sprite_lists["a"]
    x, y = view.cell_to_world(1, 0)
    assert wall.position == (x + 5, y - 7)
