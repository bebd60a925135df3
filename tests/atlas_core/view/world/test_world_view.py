"""WorldView: the picture, what is loaded, and that no edit is lost."""

import json
import weakref
from functools import partial
from random import Random

import arcade
import numpy as np
import pytest

from atlas_core import AssetError, AssetWarning, MapView, Sprite, WorldView, load_map, load_world
from tests.support import maps
from tests.support.maps import tag
from tests.support.pictures import Target, assert_matches, corpus, rasterize

pytestmark = pytest.mark.usefixtures("gl")
SIDE = 128  # pixels a side of each map
HOME, AWAY = (64, -64), (50_000, 0)


def write_part(folder, name, seed=0, **values):
    """Gid 1 has properties and a shape, 2 is animated, 4 is not used, and 9 is twice as tall as a cell."""
    if not (folder / "sheet.png").exists():
        maps.noise(32, 32).save(folder / "sheet.png")
        maps.noise(16, 32, seed=1).save(folder / "tall.png")
    solid = tag("tile", maps.properties(cost=1) + tag("objectgroup", tag("object", width=9, height=7)), id=0)
    sheet = tag("image", source="sheet.png") + solid + maps.animation(1, (1, 100), (2, 100))
    tall = tag("tile", tag("image", source="tall.png"), id=0)
    stats = tag("property", maps.properties(health=3), name="stats", type="class")
    chest = tag("object", tag("properties", stats), id=1, gid=9, x=20, y=4, name=name)
    gids = np.random.default_rng(seed).integers(1, 4, (8, 8))
    return maps.write_map(
        folder,
        maps.properties(title="home"),
        tag("tileset", sheet, firstgid=1, name="sheet", tilewidth=16, tileheight=16),
        tag("tileset", tall, firstgid=9, name="tall", tilewidth=16, tileheight=32),
        maps.layer(gids),
        tag("group", tag("objectgroup", chest, name="props"), name="things"),
        tag("group", maps.layer(gids, name="secret"), name="hidden", visible=0),
        tag("imagelayer", tag("image", source="tall.png"), name="sign"),
        name=name,
        **{"width": 8, "height": 8} | values,
    )


def write_world(folder, columns=1, rows=1, form="sized", **values):
    entries = []
    for column in range(columns):
        for row in range(rows):
            name = write_part(folder, f"{column}_{row}.tmx", [column, row], **values).name
            size = {"width": SIDE, "height": SIDE} if form == "sized" else {}
            entries.append({"fileName": name, "x": column * SIDE, "y": row * SIDE, **size})
    pattern = {"regexp": r"(\d+)_(\d+)\.tmx", "multiplierX": SIDE, "multiplierY": SIDE}
    path = folder / "land.world"
    path.write_text(json.dumps({"patterns": [pattern]} if form == "pattern" else {"maps": entries}))
    return path


def every_view(path):
    views = [MapView(load_map(entry.path)) for entry in load_world(path)]
    for view, entry in zip(views, load_world(path), strict=True):
        x, y = view.screen_to_world(0, 0)
        view.position = entry.x - x, -entry.y - y
    return views


@pytest.fixture(scope="module")
def target():
    return Target(96, 64)


def stay(world, target, position, frames=12):
    target.camera.position = position
    for _ in range(frames):
        world.update(0)
        world.draw(target.camera)


@pytest.mark.parametrize(
    ("form", "orientation", "zoom"),
    [("sized", "orthogonal", 1), ("pattern", "orthogonal", 0.25), ("bare", "isometric", 2)],
)
def test_after_any_step_or_jump_it_shows_what_all_its_maps_would(tmp_path, form, orientation, zoom):
    path = write_world(tmp_path, 14, 2, form, orientation=orientation)
    world, views, target, rng = WorldView(path, margin=32), every_view(path), Target(96, 64), Random(0)
    target.camera.zoom, x = zoom, 0
    for _ in range(30):
        x = rng.randrange(14 * SIDE) if rng.random() < 0.2 else (x + 24) % (14 * SIDE)
        target.camera.position = x, -SIDE + rng.randrange(-40, 40)
        for view in (world, *views):
            view.update(0.04)
        expected = target.shot(lambda: [view.draw(target.camera) for view in views])
        assert expected.any()
        assert np.array_equal(target.map_shot(world), expected)


def test_it_matches_tileds_picture_of_a_public_world(tmp_path):
    path = corpus("maps") / "pytiled_parser/world_tests/static_defined/world.world"
    world = WorldView(path, parallax=False)
    left, bottom, width, height = world.bounds
    target = Target(int(width), int(height))
    target.camera.position = left + width / 2, bottom + height / 2
    assert_matches(target.map_shot(world), rasterize(path, tmp_path / "tiled.png"))


def test_a_tile_that_overhangs_a_map_outside_the_view_shows_at_once(tmp_path, target):
    target.camera.position = 48, 40
    assert target.map_shot(WorldView(write_world(tmp_path))).any()


def test_through_the_camera_in_use_and_in_perspective(tmp_path, target):
    path = write_world(tmp_path, 8, 2)
    world, views = WorldView(path, margin=32, loading_time=1), every_view(path)
    eye = arcade.camera.CameraData(position=(128, -180, 60), forward=(0, 0.6, -0.8), up=(0, 0.8, 0.6))
    lens = arcade.camera.PerspectiveProjectionData(3 / 2, 60, 1, 1000)
    slanted = arcade.camera.PerspectiveProjector(
        view=eye, projection=lens, viewport=arcade.LBWH(0, 0, 96, 64)
    )
    target.camera.position = SIDE, -SIDE
    for camera in (None, slanted, slanted):
        world.update(0)
        expected = target.shot(lambda camera=camera: [view.draw(camera) for view in views])
        assert expected.all(axis=2).mean() > 0.9
        assert (target.shot(lambda camera=camera: world.draw(camera)) == expected).mean() > 0.99


def test_layers_are_chosen_by_name_in_the_maps_that_have_them(tmp_path, target):
    world = WorldView(write_world(tmp_path, 2))
    first, second = world.view_of("0_0.tmx"), world.view_of("1_0.tmx")
    second.tilemap.layer("ground").name = "floor"
    target.camera.position = SIDE, -20
    expected = target.shot(lambda: (first.draw(None, ["ground", "things"]), second.draw(None, ["things"])))
    assert np.array_equal(target.map_shot(world, layers=["ground", "things"]), expected)
    assert not np.array_equal(target.map_shot(world), expected)


def test_sprites_are_sorted_among_the_objects_of_every_map(tmp_path, target):
    world = WorldView(write_world(tmp_path, 1, 2))
    upper, lower = world.view_of("0_0.tmx"), world.view_of("0_1.tmx")
    chest(upper).y, chest(upper).x = SIDE + 12, 26  # It stands in front of the lower map's chest.
    hero, target.camera.position = Sprite(upper.tilemap.tile(1).frame), (48, -SIDE)
    behind, ahead = (partial(view.draw, None, ["props"]) for view in (lower, upper))
    floors = [partial(view.draw, None, ["ground"]) for view in (upper, lower)]
    sign, pictures = partial(lower.draw, None, ["sign"]), []
    for place, y in enumerate((8, 0, -8)):
        hero.position, steps = (30, y - SIDE), [behind, ahead]
        steps.insert(place, hero.draw)
        expected = target.shot(lambda steps=steps: [step() for step in (*floors, *steps, sign)])
        pictures.append(target.map_shot(world, sprites=[hero], among=["things"]))
        assert np.array_equal(pictures[-1], expected)
    assert not np.array_equal(pictures[0], pictures[1])


def test_maps_load_ahead_and_go_behind_and_the_program_hears_of_each(tmp_path, target):
    alive, seen, events = {}, [], []

    def on_load(view):
        alive[view.tilemap.path.stem] = view
        seen.append(weakref.ref(view.tilemap))
        events.append(view.position[0] - target.camera.position[0])

    def on_unload(view):
        assert alive.pop(view.tilemap.path.stem) is view

    world = WorldView(
        write_world(tmp_path, 30), on_load=on_load, on_unload=on_unload, margin=0, loading_time=0
    )
    assert world.loaded == []
    for x in range(64, 30 * SIDE, 10):
        stay(world, target, (x, -64), frames=1)
        assert set(world.loaded) == set(alive.values())
        assert sum(tilemap() is not None for tilemap in seen) <= 14
    assert len(events) == 30
    assert min(events[2:]) > 48  # After the start, each is loaded before it comes into view.
    world.release()
    assert not alive
    assert not any(tilemap() for tilemap in seen)


def test_two_cameras_do_not_unload_each_others_maps(tmp_path, target):
    loads = []
    world = WorldView(write_world(tmp_path, 24), on_load=lambda view: loads.append(view.position), margin=0)
    for _ in range(30):
        for x in (64, 23 * SIDE):
            stay(world, target, (x, -64), frames=1)
    assert len(loads) == len(set(loads))


def chest(view):
    return next(view.tilemap.objects)


def ground(view):
    return view.tilemap.tile_layer("ground")


def setter(name, value):
    return lambda part: setattr(part, name, value)


WHITE = np.full((1, 1, 4), 255, np.uint8)
# Each is how a program reaches a part of a map, and how it then changes that.
EDITS = {
    "view": (lambda view: view, lambda view: view.set_tile("ground", 0, 0, 0)),
    "filter": (lambda view: view, setter("filter", "linear")),
    "map": (lambda view: view.tilemap, setter("background_color", (1, 2, 3, 4))),
    "new layer": (lambda view: view.tilemap.add_tile_layer, lambda add: add("more")),
    "layers": (lambda view: view.tilemap.layers, list.reverse),
    "map properties": (lambda view: view.tilemap.properties, lambda values: values.update(title=np.ones(3))),
    "layer": (ground, setter("opacity", 0.5)),
    "layer in a hidden group": (lambda view: view.tilemap.layer("secret"), setter("visible", False)),
    "groups": (
        lambda view: view.tilemap.layer("props").groups,
        lambda groups: setattr(groups[0], "name", ""),
    ),
    "cells": (lambda view: ground(view).cells, lambda cells: cells.__setitem__((1, 1), 0)),
    "colours": (ground, lambda layer: layer.write_colors(0, 0, WHITE // 2)),
    "objects": (lambda view: view.tilemap.object_layer("props").objects, list.clear),
    "object": (chest, setter("x", 99)),
    "nested property": (lambda view: chest(view).properties["stats"], lambda stats: stats.update(health=2)),
    "tileset": (lambda view: view.tilemap.tilesets[0], setter("offset", (1, 1))),
    "tile": (lambda view: view.tilemap.tile(1), setter("animation", ())),
    "tile property": (lambda view: view.tilemap.tile(1).properties, lambda values: values.update(cost=True)),
    "unused tile": (lambda view: view.tilemap.tile(4), setter("class_name", "lava")),
    "tiles": (lambda view: view.tilemap.tiles, lambda tiles: tiles.pop(4)),
    "shape": (lambda view: view.tilemap.tile(1).shapes[0], setter("width", 1)),
    "frame": (lambda view: view.tilemap.tile(1).frame, lambda frame: frame.texture.update(WHITE)),
    "picture": (lambda view: view.tilemap.image_layer("sign").frame.texture, lambda page: page.update(WHITE)),
}


@pytest.mark.parametrize("when", ["near", "far", "never"])
@pytest.mark.parametrize("name", EDITS)
def test_an_edit_keeps_a_map_even_if_made_through_an_old_reference(tmp_path, target, name, when):
    world, (reach, edit) = WorldView(write_world(tmp_path)), EDITS[name]
    stay(world, target, HOME, frames=1)
    tilemap, part = weakref.ref(world.loaded[0].tilemap), reach(world.loaded[0])
    if when != "near":
        stay(world, target, AWAY)
        world.release()
        assert (world.loaded, world.edited) == ([], [])
    if when != "never":
        edit(part)
    del part
    world.release()
    if when == "never":
        assert tilemap() is None
    else:
        stay(world, target, HOME, frames=1)
        assert [view.tilemap for view in world.edited] == [tilemap()] == [world.loaded[0].tilemap]


def test_an_edit_from_far_away_shows_on_return(tmp_path, target):
    world = WorldView(write_world(tmp_path))
    stay(world, target, HOME)
    cells = ground(world.view_at(*HOME)).cells
    stay(world, target, AWAY)
    cells[:, :] = 0
    del cells
    stay(world, target, AWAY)
    target.camera.position = HOME
    assert not target.map_shot(world).any()


def test_an_edited_map_is_saved_as_one_from_load_map_is(tmp_path):
    world = WorldView(write_world(tmp_path))
    for name, view in (("ours", world.view_of("0_0.tmx")), ("theirs", MapView(load_map(world.paths[0])))):
        view.set_tile("ground", 1, 1, 4)
        view.tilemap.save(tmp_path / f"{name}.tmx")
    assert (tmp_path / "ours.tmx").read_bytes() == (tmp_path / "theirs.tmx").read_bytes()


def test_undoing_an_edit_that_was_saved_is_an_edit(tmp_path):
    world = WorldView(write_world(tmp_path))
    ground(world.view_of("0_0.tmx")).visible = False
    world.edited[0].tilemap.save(world.paths[0])
    ground(world.view_of("0_0.tmx")).visible = True
    world.release()
    assert ground(world.view_of("0_0.tmx")).visible


def test_reading_a_map_in_every_way_is_no_edit(tmp_path, target):
    world = WorldView(write_world(tmp_path), filter="linear", mipmaps=True)
    view = world.view_of("0_0.tmx")
    assert [tile.frame and (tile.shapes, tile.animation) for tile in view.tilemap.tiles.values()]
    assert world.collision_shapes(0, -SIDE, SIDE, SIDE)
    assert ground(view).mask(cost=1).any()
    view.tilemap.save(tmp_path / "copy.tmj")
    stay(world, target, HOME)
    tilemap = weakref.ref(view.tilemap)
    del view
    stay(world, target, AWAY)
    assert tilemap() is None


def test_a_map_that_was_held_is_dropped_later_as_others_are(tmp_path, target):
    world = WorldView(write_world(tmp_path, 20), margin=0)
    held = chest(world.view_of("0_0.tmx"))
    tilemap = weakref.ref(world.view_of("0_0.tmx").tilemap)
    stay(world, target, (19 * SIDE, -64))
    assert held in tilemap().objects
    del held
    stay(world, target, AWAY, frames=30)
    assert tilemap() is None


def test_a_world_that_is_dropped_in_the_middle_of_a_load_frees_its_maps_at_once(tmp_path, target):
    world = WorldView(write_world(tmp_path, 3), margin=0, loading_time=0)
    stay(world, target, HOME, frames=2)
    tilemap = weakref.ref(world.loaded[0].tilemap)
    del world
    assert tilemap() is None


def test_finding_maps_and_shapes_needs_no_camera(tmp_path):
    world = WorldView(write_world(tmp_path, 3, 2))
    assert world.bounds == (0, -2 * SIDE, 3 * SIDE, 2 * SIDE)
    view = world.view_at(2 * SIDE, -SIDE)
    assert view is world.view_of("2_1.tmx") is world.view_of(world.paths[-1])
    assert (view.position, view.world_to_cell(2 * SIDE, -SIDE)) == ((2 * SIDE, -2 * SIDE), (0, 0))
    assert world.view_at(3 * SIDE, -1) is None
    assert [each.tilemap.path.stem for each in world.views_in(100, -9, 50, 5)] == ["0_0", "1_0"]
    box = 100, -150, 60, 60
    expected = [
        shape.points for each in every_view(tmp_path / "land.world") for shape in each.collision_shapes(*box)
    ]
    assert [shape.points for shape in world.collision_shapes(*box)] == expected != []
    assert world.collision_shapes(*box, layers=["things"]) == []
    assert world.loaded == world.edited == []


def test_a_file_that_is_placed_twice_is_two_maps(tmp_path):
    write_part(tmp_path, "a.tmx")
    path = tmp_path / "a.world"
    path.write_text(json.dumps({"maps": [{"fileName": "a.tmx"}, {"fileName": "a.tmx", "x": SIDE}]}))
    world = WorldView(path)
    world.view_at(SIDE + 1, -1).set_tile("ground", 0, 0, 0)
    assert world.view_of("a.tmx").get_tile("ground", 0, 0)
    assert [view.position[0] for view in world.edited] == [SIDE]


@pytest.mark.parametrize("size", [{}, {"width": 256, "height": 256}])
def test_an_infinite_map_is_measured_and_followed_as_it_grows(tmp_path, target, size):
    chunk = tag("chunk", maps.csv(np.ones((16, 16), int)), x=-64, y=0, width=16, height=16)
    layer = tag("layer", tag("data", chunk, encoding="csv"), name="ground")
    maps.write_map(tmp_path, maps.sheet(tmp_path, maps.noise(16, 16)), layer, infinite=1)
    path = tmp_path / "a.world"
    path.write_text(json.dumps({"maps": [{"fileName": "map.tmx", **size}]}))
    world = WorldView(path)
    assert world.bounds == (-1024, -256, 256, 256)
    stay(world, target, (-900, -100), frames=1)
    world.loaded[0].set_tile("ground", 300, 0, 1)
    target.camera.position = 300 * 16, 0
    assert target.map_shot(world).any()


@pytest.mark.parametrize("form", ["sized", "bare"])
@pytest.mark.parametrize(("damage", "cause"), [("missing", "file not found"), ("cut", "cut short")])
def test_a_faulty_map_is_a_hole_and_one_warning_until_it_is_mended(tmp_path, target, form, damage, cause):
    path, part = write_world(tmp_path, 2, form=form), tmp_path / "1_0.tmx"
    text = part.read_text()
    part.unlink() if damage == "missing" else part.write_text(text[:300])
    world = WorldView(path)
    with pytest.warns(AssetWarning, match=cause) as caught:
        for position in ((SIDE, -64), AWAY, (SIDE, -64)):
            stay(world, target, position)
    drawn = target.map_shot(world)[..., 3]
    assert (drawn[:, :48].all(), drawn[:, 48:].any()) == (True, False)
    assert (len(caught), [fault.path for fault in world.faults]) == (1, [part])
    assert world.view_at(SIDE + 9, -9) is None
    with pytest.raises(AssetError, match=cause):
        world.view_of("1_0.tmx")
    part.write_text(text)
    stay(world, target, AWAY)
    target.camera.position = SIDE, -64
    assert target.map_shot(world)[..., 3].all()


def test_a_missing_image_is_a_placeholder(tmp_path, target):
    path = write_world(tmp_path)
    (tmp_path / "tall.png").unlink()
    world, target.camera.position = WorldView(path), HOME
    with pytest.warns(AssetWarning, match="tall.png"):
        assert target.map_shot(world)[..., 3].all()
    tilemap = weakref.ref(world.loaded[0].tilemap)
    world.release()
    assert tilemap() is None


def test_an_error_in_on_load_reaches_the_program_and_the_world_goes_on(tmp_path, target):
    errors = [RuntimeError("no such monster")]

    def on_load(view):
        if errors:
            raise errors.pop()

    world, target.camera.position = WorldView(write_world(tmp_path, 2), on_load=on_load), (SIDE, -64)
    with pytest.raises(RuntimeError, match="monster"):
        world.draw(target.camera)
    assert target.map_shot(world)[..., 3].all()


def test_bad_input_names_its_cause(tmp_path):
    path = write_world(tmp_path)
    world = WorldView(path)
    with pytest.raises(KeyError, match=r"did you mean '0_0\.tmx'"):
        world.view_of("0-0.tmx")
    with pytest.raises(AssetError, match="file not found"):
        WorldView(tmp_path / "other.world")
    with pytest.raises(AssetError, match="MapView"):
        WorldView(tmp_path / "0_0.tmx")
    for options in ({"margin": -1}, {"loading_time": float("nan")}, {"filter": "smooth"}):
        with pytest.raises(ValueError, match=next(iter(options))):
            WorldView(path, **options)
    with pytest.raises(ValueError, match="rectangle"):
        world.views_in(0, 0, -1, 1)
    with pytest.raises(AttributeError):
        world.on_lod = print


@pytest.mark.parametrize("infinite", [False, True])
def test_a_map_is_found_where_it_has_moved_or_grown_while_no_camera_was_near(tmp_path, target, infinite):
    world = WorldView(write_world(tmp_path, infinite=int(infinite)))
    view = world.view_of("0_0.tmx")
    if infinite:
        view.set_tile("ground", -900, 0, 1)
    else:
        view.position = -900 * 16, -SIDE
    target.camera.position = -900 * 16 + 8, -8
    assert target.map_shot(world).any()
    view.position = view.position[0], view.position[1] + 5000
    assert world.view_at(-900 * 16 + 8, 5000 - 8) is view
