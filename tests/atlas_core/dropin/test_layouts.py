"""Maps that arcade and Tiled read differently: by default they are as in arcade, with one warning."""

import json
import warnings

import arcade
import numpy as np
import pytest

from atlas_core import FLIP_DIAGONAL, FLIP_X, AssetWarning, load_tilemap
from tests.atlas_core.dropin.comparing import differences, facts
from tests.atlas_core.dropin.drawing import both, picture, write_arcade_map
from tests.support.maps import animation, layer, noise, properties, tag

pytestmark = [pytest.mark.usefixtures("gl"), pytest.mark.filterwarnings("ignore::atlas_core.AssetWarning")]
GIDS = [[1, 2 | FLIP_X, 0], [2 | FLIP_DIAGONAL, 0, 1], [3, 2, 1]]
IMAGE = tag("image", source="sheet.png", width=32, height=32)
KEYED = tag("image", source="sheet.png", width=32, height=32, trans="ff00ff")
SHAPES = tag("object", id=5, x=3, y=4, width=9, height=8) + tag("object", tag("point"), id=6, x=1, y=2)
CLASS = tag("property", f"\n {properties(hit=3)}", name="body", type="class", propertytype="Body")


def tileset(body="", image=IMAGE, **values):
    usual = {"firstgid": 1, "name": "sheet", "tilewidth": 16, "tileheight": 16, "tilecount": 4, "columns": 2}
    return tag("tileset", image + body, **usual | values)


def parts(*rectangles, steps=()):
    """A collection of parts of the sheet, of which the first may be animated."""
    frames = tag("animation", "".join(tag("frame", tileid=step, duration=50) for step in steps))
    tiles = (
        tag("tile", IMAGE + frames * (bool(steps) and not n), id=n, x=x, y=y, width=width, height=height)
        for n, (x, y, width, height) in enumerate(rectangles)
    )
    return tileset("".join(tiles), image="", columns=0)


def things(body="", size=(32, 16), **values):
    sides = dict(zip(("width", "height"), size, strict=False))
    item = tag("object", body, **{"id": 1, "gid": 2, "x": 30, "y": 20, "rotation": 90} | sides | values)
    return tag("objectgroup", item + SHAPES, name="things")


def sky(image=IMAGE, **values):
    return tag("imagelayer", image, name="sky", **values)


def group(**values):
    return tag("group", sky(offsetx=3, offsety=5) + layer(GIDS, opacity=0.8) + things(), name="all", **values)


GROUND, SQUARES = layer(GIDS), [(0, 0, 16, 16), (16, 0, 16, 16), (0, 16, 16, 16)]
# What the warning says, the map's contents, and its attributes.
CASES = {
    "plain": (None, tileset() + sky(offsetx=3, offsety=5) + GROUND + things()),
    "tint": (None, tileset() + layer(GIDS, tintcolor="#ff8040", opacity=0.5)),
    "keyed image": (None, tileset() + sky(KEYED.replace("sheet", "keyed"))),
    "harmless order": (None, tileset() + GROUND, {"renderorder": "left-up"}),
    "unused settings": (None, tileset(objectalignment="top", tilerendersize="grid") + GROUND),
    "empty layer": (None, tileset() + layer([[0] * 3] * 3, offsetx=4, offsety=4)),
    "parts": (None, parts(*SQUARES) + GROUND),
    "file": (None, tileset() + things(properties(a=("file", "./a/../b.png"), b=("file", "/c.png")))),
    "moving": (None, tileset(tag("tile", properties(change_x=2), id=1)) + things(properties(change_x=2))),
    "still": (None, tileset(tag("tile", properties(change_x=2), id=1, type="lift")) + things()),
    "layer offset": ("the offset of 'ground'", tileset() + layer(GIDS, offsetx=9, offsety=-4)),
    "object offset": (
        "offset of 'things'",
        tileset() + things().replace("name=", 'offsetx="7" offsety="2" name='),
    ),
    "old image offset": ("offset of 'sky'", tileset() + sky(x=5, y=6)),
    "layer position": ("position", tileset() + layer([[1, 2], [3, 0]], x=1, y=1)),
    "tileset offset": ("tileset offsets", tileset(tag("tileoffset", x=4, y=-6)) + GROUND + things()),
    "alignment": ("alignment", tileset(objectalignment="center") + things()),
    "render size": ("render size", tileset(tilerendersize="grid") + GROUND, {"tilewidth": 24}),
    "fill mode": ("fill mode", tileset(fillmode="preserve-aspect-fit") + things()),
    "hidden group": ("visibility", tileset() + group(visible=0)),
    "faded group": ("opacity", tileset() + group(opacity=0.5)),
    "tinted group": ("tint", tileset() + group(tintcolor="#ff0000")),
    "moved group": ("offset", tileset() + group(offsetx=8, offsety=9)),
    "parallax": ("parallax", tileset() + group(parallaxx=0.5)),
    "render order": ("render order", tileset() + GROUND, {"renderorder": "left-up", "tilewidth": 8}),
    "blend mode": ("blend mode", tileset() + sky(mode="add") + layer(GIDS, mode="multiply")),
    "repeat": ("repetition", tileset() + sky(repeatx=1)),
    "opacity 0": ("opacity", tileset() + layer(GIDS, opacity=0, tintcolor="#80ffff00")),
    "tint alpha": ("opacity", tileset() + layer(GIDS, tintcolor="#40ff8040")),
    "hidden object": ("hidden", tileset() + things(visible=0)),
    "faded object": ("translucent", tileset() + things(opacity=0.3)),
    "no size": ("no size", tileset() + things(size=())),
    "keyed sheet": ("transparent colour", tileset(image=KEYED) + GROUND + things()),
    "stale columns": ("part of an image", tileset(columns=1) + layer([[1, 2, 0]] * 3)),
    "animated parts": ("part of an image", parts(*SQUARES, steps=(1, 2)) + GROUND),
    "no length": ("no length", tileset(animation(0, (1, 20), (2, 0), (3, 90))) + GROUND),
    "point shape": ("collision", tileset(tag("tile", tag("objectgroup", SHAPES), id=0)) + GROUND),
    "same names": ("share the name", tileset() + GROUND + sky() + tag("group", layer([[0, 0, 4]] * 3))),
    "class": ("class and list", tileset() + things(tag("properties", CLASS))),
}


def write(folder, contents, header=None):
    return write_arcade_map(folder, contents, **{"width": 3, "height": 3} | (header or {}))


def load_and_warnings(path, **arguments):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", AssetWarning)
        return load_tilemap(path, **arguments), [str(it.message) for it in caught]


def outcome(tilemap):
    lists = tilemap.sprite_lists.values()
    for sprites in lists:
        sprites.update_animation(0.06)
    return picture(*lists, center=(40, 40)), [[*map(facts, it)] for it in lists], tilemap.object_lists


def assert_as_in_arcade(path, named):
    ours, messages = load_and_warnings(path)
    assert [named in it and 'layout="tiled"' in it for it in messages] == [True] * bool(named), messages
    shown, *rest = outcome(ours)
    assert np.abs(shown - outcome(arcade.load_tilemap(path))[0]).max() <= 2
    assert differences(path) == set()
    tiled, messages = load_and_warnings(path, layout="tiled")
    assert not messages
    return shown, rest, outcome(tiled)


@pytest.mark.parametrize("case", CASES)
def test_a_map_is_as_in_arcade_and_warns_if_tiled_differs(folder, case):
    named, *contents = CASES[case]
    shown, rest, (tiled_shown, *tiled_rest) = assert_as_in_arcade(write(folder, *contents), named)
    if named:
        assert not np.array_equal(shown, tiled_shown) or rest != tiled_rest


def test_frames_of_different_sizes_are_centred(folder):
    noise(8, 24).save(folder / "tall.png")
    frames = tag("animation", tag("frame", tileid=0, duration=50) + tag("frame", tileid=1, duration=50))
    tall = tag("tile", tag("image", source="tall.png", width=8, height=24), id=1)
    tiles = tileset(tag("tile", IMAGE + frames, id=0) + tall, image="", columns=0)
    assert_as_in_arcade(write(folder, tiles + layer([[1, 2, 0]] * 3)), "different sizes")


@pytest.mark.parametrize(
    ("in_group", "own", "named"),
    [(False, {}, None), (True, {}, "templates"), (False, {"gid": 2}, "templates")],
)
def test_a_template_with_a_tile(folder, in_group, own, named):
    (folder / "second.tsx").write_text(tileset(name="second"))
    item = tag("object", properties(a=1), gid=2, width=16, height=16)
    (folder / "thing.tx").write_text(tag("template", tag("tileset", firstgid=1, source="second.tsx") + item))
    objects = tag("objectgroup", tag("object", id=1, template="thing.tx", x=8, y=20, **own), name="things")
    tilesets = tileset() + tag("tileset", firstgid=5, source="second.tsx")
    assert_as_in_arcade(write(folder, tilesets + (tag("group", objects) if in_group else objects)), named)


def test_a_json_map_has_its_values_as_written_and_its_templates_win(folder):
    values = {"float": 2, "file": "./a/../b", "class": {"x": 1.5, "in": {"y": True}}, "object": 4}
    values["list"] = [{"type": "float", "value": 1}, {"type": "color", "value": "#ff000000"}]
    shape = {"width": 9, "height": 8, "rotation": 0, "visible": True, "name": "a", "type": "door"}
    (folder / "box.tj").write_text(json.dumps({"type": "template", "object": shape}))
    item = {"id": 1, "x": 3, "y": 4, "template": "box.tj", "width": 30, "height": 20, "name": "b"}
    header = {"width": 3, "height": 3, "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal"}
    document = header | {
        **{"version": "1.9", "renderorder": "right-down", "nextobjectid": 2, "tilesets": []},
        "properties": [{"name": kind, "type": kind, "value": value} for kind, value in values.items()],
        "layers": [
            {"type": "objectgroup", "name": "things", "opacity": 1, "visible": True, "objects": [item]}
        ],
    }
    document["layers"][0]["draworder"] = "index"
    (path := folder / "map.json").write_text(json.dumps(document))
    assert_as_in_arcade(path, "templates")
    theirs, ours = both(path)
    assert repr(ours.properties) == repr(theirs.properties)


REFUSED = {
    "infinite": (tileset(), {"infinite": 1}),
    "same names": (tileset() + layer(GIDS, name="things"),),
    "unset colour": (tileset(properties(paint=("color", ""))),),
    "no counts": (tileset().replace('columns="2"', ""),),
    "no such tile": (tileset() + layer([[9]]),),
    "no image": (tileset() + sky(""),),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_map_that_arcade_refuses_follows_tiled(folder, case):
    contents, *header = REFUSED[case]
    moved = tag("group", things(), offsetx=8, offsety=9) if case != "same names" else things(visible=0)
    path = write(folder, contents + moved, *header)
    assert differences(path) is None
    (ours, messages), tiled = load_and_warnings(path), load_tilemap(path, layout="tiled")
    assert not any("layout" in message for message in messages)
    assert outcome(ours)[1:] == outcome(tiled)[1:]
    assert outcome(load_tilemap(ours.model))[1:] == outcome(load_tilemap(ours.model, layout="tiled"))[1:]


def test_a_texture_says_where_it_comes_from(folder):
    class Logged(arcade.TextureAnimationSprite):
        def __init__(self, path_or_texture, scale):
            super().__init__(scale=scale)
            self.given = path_or_texture

    noise(16, 16).save(folder / "one.png")
    noise(16, 16, 1).save(folder / "two.png")
    one, two = (tag("image", source=f"{name}.png", width=16, height=16) for name in ("one", "two"))
    frames = tag("animation", tag("frame", tileid=1, duration=50))
    tiles = tileset(tag("tile", one, id=0) + tag("tile", two + frames, id=1), "", firstgid=5, columns=0)
    noise(8, 8).save(folder / "sky.png")
    layers = layer([[2, 5 | FLIP_X]]) + layer([[6]], name="animated") + sky(tag("image", source="sky.png"))
    arcade.texture.default_texture_cache.flush()
    theirs, ours = both(
        write(folder, tileset() + tiles + layers), layer_options={"animated": {"custom_class": Logged}}
    )
    origins = [
        [(it.texture.file_path, it.texture.crop_values) for sprites in lists.values() for it in sprites]
        for lists in (theirs.sprite_lists, ours.sprite_lists)
    ]
    assert origins[0] == origins[1]
    assert (
        ours.sprite_lists["animated"][0].given
        == theirs.sprite_lists["animated"][0].given
        == folder / "two.png"
    )


def test_an_unknown_layout_is_refused():
    with pytest.raises(ValueError, match="not 'Tiled'"):
        load_tilemap(":resources:tiled_maps/map.json", layout="Tiled")
