"""One model, any number of views: whatever changes a map shows at the next draw of each."""

import copy
import os
import pickle
from random import Random

import numpy as np
import pytest
from PIL import Image

from atlas_core import (
    FLIP_X,
    FLIP_Y,
    MapView,
    ScrollCache,
    SpriteFrame,
    Texture2D,
    draw_stats,
    load_cache,
    load_map,
)
from tests.support import maps
from tests.support.disk import let_files_settle
from tests.support.maps import tag
from tests.support.pictures import Target

pytestmark = pytest.mark.usefixtures("gl")
SIDE = 24  # cells
BACKGROUND = (20, 30, 40)
QUAD = 96


def write_world(folder, orientation="orthogonal", infinite=0):
    """Gids 1 to 8 are a sheet, of which 8 is animated, and 21 is tall."""
    rng = np.random.default_rng(0)
    objects = "".join(
        tag("object", id=number, gid=gid, x=x, y=y)
        for number, (gid, x, y) in enumerate(rng.integers((1, 0, 0), (9, 300, 300), (20, 3)).tolist(), 1)
    )
    maps.noise(40, 24, seed=3, border=2).save(folder / "sky.png")
    inner = tag(
        "group", tag("objectgroup", objects + tag("object", id=99, x=50, y=90), name="props"), name="inner"
    )
    return maps.write_map(
        folder,
        maps.sheet(folder, maps.noise(64, 32), maps.animation(7, (7, 100), (0, 100))),
        maps.collection(folder, {0: maps.noise(20, 36, seed=1, border=2)}, firstgid=21),
        tag("imagelayer", tag("image", source="sky.png"), name="sky", repeatx=1),
        maps.layer(rng.integers(0, 4, (SIDE, SIDE)), name="ground"),
        tag("group", maps.layer(np.zeros((SIDE, SIDE), int), name="roof") + inner, name="roofs", offsetx=3),
        width=SIDE,
        height=SIDE,
        orientation=orientation,
        infinite=infinite,
        hexsidelength=8,
    )


class Editor:
    """Each `edit_` method is one route by which a program changes a map."""

    def __init__(self, tilemap, view, seed):
        self.map, self.view, self.rng = tilemap, view, Random(seed)
        self.props = tilemap.object_layer("props")

    def gid(self):
        return self.rng.choice([0, *self.map.tiles]) | self.rng.choice([0, 0, FLIP_X, FLIP_Y])

    def cell(self):
        return self.rng.randrange(SIDE - 4), self.rng.randrange(SIDE - 4)

    def tiles(self):
        return self.rng.choice([it for it in self.map.layers if hasattr(it, "cells")])

    def prop(self):
        return self.rng.choice(self.props.objects)

    def edit_cells(self):
        layer = self.tiles()
        for _ in range(self.rng.choice([1, 3, 80])):
            layer.cells[self.cell()] = self.gid()

    def edit_by_the_view(self):
        self.view.set_tile(self.tiles(), *self.cell(), self.gid())

    def edit_block(self):
        self.tiles().write(*self.cell(), [[self.gid() for _ in range(4)] for _ in range(3)])

    def edit_more_than_is_remembered(self):
        layer, cell = self.tiles(), self.cell()
        layer.cells[cell] = self.gid()
        for _ in range(5000):
            layer.cells[0, 0] = 1

    def colors(self, rows, columns):
        """Some are white, some opaque, some translucent and some clear."""
        rng = np.random.default_rng(self.rng.getrandbits(32))
        colors = rng.integers(0, 256, (rows, columns, 4))
        colors[..., 3] = rng.choice([255, 255, 128, 0], (rows, columns))
        colors[rng.random((rows, columns)) < 0.2] = 255
        return colors

    def edit_colors(self):
        layer = self.tiles()
        if self.rng.random() < 0.4:
            layer.write_colors(0, 0, self.colors(SIDE, SIDE))
        for _ in range(self.rng.choice([1, 3])):
            layer.write_colors(*self.cell(), self.colors(self.rng.choice([1, 4]), self.rng.choice([1, 3])))

    def edit_colors_away(self):
        layer = self.tiles()
        layer.clear_colors()
        if self.rng.random() < 0.5:
            layer.write_colors(*self.cell(), self.colors(4, 4))

    def edit_place(self):
        for item in self.rng.sample(self.props.objects, 3):
            item.x += self.rng.randint(-60, 60)
            item.y += self.rng.choice([0, 1, -40, 40])

    def edit_object_look(self):
        name, values = self.rng.choice(
            [
                ("gid", [self.gid()]),
                ("tile", list(self.map.tiles.values())),
                ("visible", [True, False]),
                ("opacity", [0.5, 1, 200]),
                ("rotation", [0, 90, 180]),
                ("width", [16, 32]),
            ]
        )
        setattr(self.prop(), name, self.rng.choice(values))

    def edit_object_list(self):
        objects, way = self.props.objects, self.rng.randrange(5)
        if way == 0:
            self.map.add_object("props", self.rng.randrange(300), self.rng.randrange(300), 21)
        elif way == 1:
            objects.insert(2, twin := copy.copy(self.prop()))
            twin.x += 9
        elif way == 2:
            objects.remove(self.prop())
        elif way == 3:
            self.props.objects = objects[::-1]
        else:
            self.props.draw_order = self.rng.choice(["index", "topdown"])

    def edit_layer_or_group(self):
        name, values = self.rng.choice(
            [
                ("visible", [True, True, False]),
                ("opacity", [1, 0.5]),
                ("tint", [(1, 1, 1, 1), (255, 128, 0)]),
                ("offset", [(0, 0), (5, -7)]),
                ("blend_mode", ["normal", "add"]),
            ]
        )
        owner = self.rng.choice([*self.map.layers, *self.props.groups])
        setattr(owner, name, self.rng.choice(values))

    def edit_layer_list(self):
        if self.rng.random() < 0.5:
            self.map.add_tile_layer("more").write(*self.cell(), [[1, 2]])
        else:
            self.map.layers.insert(1, self.map.layers.pop())

    def edit_image_layer(self):
        sky, page = self.map.image_layer("sky"), Texture2D(maps.noise(150, 30, self.rng.randrange(9)))
        if self.rng.random() < 0.5:
            sky.frame = SpriteFrame(page, (0, 0, *page.size))
        else:
            sky.repeat = self.rng.random() < 0.5, self.rng.random() < 0.5

    def edit_pixels(self):
        frame = self.rng.choice([self.map.image_layer("sky"), *self.map.tiles.values()]).frame
        frame.texture.update(maps.noise(8, 8, self.rng.randrange(99)), frame.rect[0] + 4, frame.rect[1] + 4)

    def edit_tilesets(self):
        if self.rng.random() < 0.5:  # on a page of its own
            self.tiles().cells[self.cell()] = self.map.add_tileset(maps.noise(32, 16, seed=7)).first_gid
        else:
            self.map.tile(2).frame = self.map.tile(self.rng.randint(3, 7)).frame


ROUTES = [getattr(Editor, name) for name in dir(Editor) if name.startswith("edit_")]


def cleared_and_drawn(target, view):
    target.framebuffer.clear(color=BACKGROUND)
    view.draw(target.camera)
    return target.read()


@pytest.mark.parametrize(
    ("seed", "orientation", "infinite"),
    [
        (0, "orthogonal", 0),
        (1, "orthogonal", 0),
        (2, "orthogonal", 1),
        (3, "isometric", 0),
        (4, "hexagonal", 1),
    ],
)
def test_random_edits_by_every_route_show_in_two_views_and_a_cache(tmp_path, seed, orientation, infinite):
    tilemap = load_map(write_world(tmp_path, orientation, infinite))
    near, smooth, target, rng = (
        MapView(tilemap),
        MapView(tilemap, filter="linear"),
        Target(192, 160),
        Random(seed),
    )
    cache, editor, x, y = ScrollCache(MapView(tilemap), BACKGROUND), Editor(tilemap, near, seed), 180, 180
    routes = ROUTES * 6
    rng.shuffle(routes)
    for step, route in enumerate(routes):
        route(editor)
        x, y = x + rng.randint(-9, 9), y + rng.randint(-9, 9)
        target.camera.position = x, y
        fresh = MapView(tilemap)
        near.time = smooth.time = cache.view.time = fresh.time = step * 0.03
        expected = cleared_and_drawn(target, fresh)
        assert np.array_equal(cleared_and_drawn(target, near), expected), (step, route)
        cache.draw(target.camera)
        assert np.array_equal(target.read(), expected), (step, route)
        if step % 3 == 0:  # so it has several edits to catch up with
            fresh.filter = "linear"
            difference = cleared_and_drawn(target, smooth).astype(int) - cleared_and_drawn(target, fresh)
            assert np.abs(difference).max() <= 3, (step, route)  # their quads have different origins
        fresh.release()


def pictures_of(target, view):
    """At two moments, so that each step of the animation shows."""
    return [cleared_and_drawn(target, view) for view.time in (0.05, 0.15)]


def as_if_never_cached(target, path):
    limit, load_cache.limit = load_cache.limit, 0
    try:
        return pictures_of(target, MapView(load_map(path)))
    finally:
        load_cache.limit = limit


def change_a_file(folder, rng):
    """Each file keeps its size and its time, which is the hardest case for a cache."""
    name = rng.choice(["sheet.png", "tile0.png", "sky.png", "map.tmx"])
    file = folder / name
    before = file.stat()
    if name == "map.tmx":
        file.write_text(file.read_text().replace(f"{rng.randint(1, 3)},0,", f"{rng.randint(4, 8)},0,", 9))
    else:
        with Image.open(file) as old:
            maps.noise(*old.size, seed=rng.randrange(1000)).save(file, compress_level=0)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize("seed", range(3))
def test_an_edit_shows_in_no_other_load_and_a_changed_file_shows_at_the_next(tmp_path, seed):
    path, target, rng = write_world(tmp_path), Target(384, 384), Random(seed)
    for step, route in enumerate(rng.sample(ROUTES, len(ROUTES))):
        if step % 3 == 0:
            load_map(path)
            change_a_file(tmp_path, rng)
            if rng.random() < 0.5:
                let_files_settle()
        first = pictures_of(target, MapView(load_map(path)))
        expected = as_if_never_cached(target, path)
        assert np.array_equal(first, expected), (step, route)

        bystander, edited = MapView(load_map(path)), MapView(load_map(path))
        pictures_of(target, bystander)
        for _ in range(4):
            route(Editor(edited.tilemap, edited, rng.random()))
            pictures_of(target, edited)
        for view in (bystander, MapView(load_map(path))):
            assert np.array_equal(pictures_of(target, view), expected), (step, route)


@pytest.fixture
def world(tmp_path):
    tilemap, target = load_map(write_world(tmp_path)), Target(384, 384)
    view = MapView(tilemap)
    view.draw(target.camera)
    return tilemap, view, target


def uploaded(view, target):
    draw_stats.reset()
    view.draw(target.camera)
    return draw_stats.bytes_uploaded


def test_a_change_costs_its_own_quad(world):
    tilemap, view, target = world
    door = tilemap.object_layer("props").objects[0]
    for change in (
        lambda: setattr(door, "x", door.x + 4),
        lambda: setattr(door, "gid", 21),
        lambda: tilemap.tile_layer("ground").cells.__setitem__((3, 3), 6 | FLIP_X),
        lambda: tilemap.tile_layer("ground").cells.__setitem__((3, 3), 0),
    ):
        change()
        assert uploaded(view, target) == QUAD
    door.name = "nothing that shows"
    assert uploaded(view, target) == 0


def test_a_changed_gid_is_the_tile_that_is_drawn(world):
    tilemap, view, target = world
    item = tilemap.object_layer("props").objects[0]
    item.x, item.y, item.gid = 13, 32, 5 | FLIP_X
    del tilemap.object_layer("props").objects[1:]
    assert item.tile is tilemap.tile(5)
    assert np.array_equal(target.map_shot(view)[16:32, 16:32], item.tile.frame.read()[:, ::-1])
    with pytest.raises(ValueError, match="tile id 77"):
        item.gid = 77


def test_an_object_that_keeps_turning_leaves_no_pile_of_templates(world):
    tilemap, view, target = world
    item, sizes = tilemap.object_layer("props").objects[0], []
    for step in range(900):
        item.rotation = step / 7
        view.draw(target.camera)
        sizes.append(
            len(pickle.dumps(view._renderer.batches.batch_for(tilemap.layer("props")).templates.vertices))
        )
    assert max(sizes) < 400 * QUAD


@pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))], ids=["copy", "pickle"]
)
def test_a_map_that_was_drawn_can_be_duplicated_and_the_two_are_apart(world, duplicate):
    tilemap, view, target = world
    tilemap.object_layer("props").objects[0].x += 5
    before = target.map_shot(view)
    other = duplicate(view)
    assert np.array_equal(target.map_shot(other), before)
    assert np.array_equal(target.map_shot(MapView(duplicate(tilemap))), before)
    other.tilemap.object_layer("props").objects[1].gid = 21
    other.tilemap.group("roofs").offset = 9, 9
    other.tilemap.tile_layer("ground").write(0, 0, [[8, 8]])
    assert np.array_equal(target.map_shot(other), target.map_shot(MapView(other.tilemap)))
    assert not np.array_equal(target.map_shot(other), before)
    assert np.array_equal(target.map_shot(view), before)
