"""A slip in a program raises at once, where it would otherwise show as a map that does not change."""

from math import inf, nan

import pytest

from atlas_core import MapView, ScrollCache, TileMap
from tests.support import maps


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
