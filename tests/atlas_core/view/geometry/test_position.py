"""A view's place in the world, and the neighbours of its cells."""

from itertools import product

import numpy as np
import pytest

from atlas_core import MapView, ScrollCache, Sprite, TileMap, load_map
from tests.support import maps
from tests.support.maps import tag
from tests.support.pictures import Target

GEOMETRIES = [
    {"orientation": "orthogonal"},
    {"orientation": "isometric", "tilewidth": 32},
    {"orientation": "oblique", "skewx": 8},
    *(
        {"orientation": orientation, "staggeraxis": axis, "staggerindex": index, "hexsidelength": 8}
        for orientation, axis, index in product(["staggered", "hexagonal"], "xy", ["odd", "even"])
    ),
]
X, Y = 4096, -1000


def write(folder, **geometry):
    gids = np.random.default_rng(0).integers(0, 5, (3, 8, 8))
    shape = tag("tile", tag("objectgroup", tag("object", x=2, y=3, width=9, height=7)), id=0)
    return maps.write_map(
        folder,
        maps.sheet(folder, maps.noise(32, 32), shape),
        maps.layer(gids[0]),
        maps.layer(gids[1], name="far", parallaxx=0.5, parallaxy=0.75, offsetx=4),
        maps.layer(gids[2] * (gids[0] == 0), name="walls"),
        tag("objectgroup", tag("object", gid=1, x=20, y=40), name="props"),
        width=8,
        height=8,
        **geometry,
    )


@pytest.mark.parametrize("geometry", GEOMETRIES[:4])
@pytest.mark.parametrize("way", ["view", "far", "cache", "depth", "active camera"])
def test_moving_a_view_and_its_camera_together_changes_no_pixel(gl, tmp_path, geometry, way):
    view, target = MapView(load_map(write(tmp_path, **geometry))), Target(160, 120)
    cache, hero = ScrollCache(view), Sprite(view.tilemap.tile(2).frame)
    target.camera.zoom = 0.25 if way == "far" else 1

    def shot(x, y):
        target.camera.position, hero.position = (x + 72, y + 48), (x + 60, y + 50)
        if way == "cache":
            return target.shot(lambda: cache.draw(target.camera))
        if way == "depth":
            return target.map_shot(view, sprites=[hero], among=["walls", "props"])
        return target.shot(view.draw) if way == "active camera" else target.map_shot(view)

    before = shot(0, 0)
    view.position = X, Y
    assert len(np.unique(before)) > 50
    assert np.array_equal(shot(X, Y), before)
    view.position = X + 8, Y
    assert not np.array_equal(shot(X, Y), before)


@pytest.mark.parametrize("geometry", GEOMETRIES[:5])
def test_conversions_bounds_and_shapes_follow_the_position(gl, tmp_path, geometry):
    view, camera = MapView(load_map(write(tmp_path, **geometry))), Target(8, 8).camera
    (item,), far = view.tilemap.objects, view.tilemap.layer("far")

    def answers(x, y):
        camera.position = x + 30, y + 70
        shapes = view.collision_shapes(x + 10, y + 10, 90, 90)
        points = [view.cell_to_world(2, 3), view.screen_to_world(5, 6), view.object_to_world(item)]
        points += [view.bounds[:2], *(point for shape in shapes for point in shape.points)]
        assert shapes
        moved_back = (np.array(points) - (x, y)).tolist()
        return moved_back, view.world_to_cell(x + 50, y + 41), view.bounds[2:], view.layer_shift(far, camera)

    before = answers(0, 0)
    view.position = X, Y
    assert answers(X, Y) == before


def test_the_position_outlasts_a_change_of_geometry_and_a_bad_value():
    view = MapView(TileMap.blank(4, 4, 16, 16))
    view.position = np.array([7, 9])
    view.tilemap.height = 8
    for bad in (3, (1, 2, 3), (0, float("nan"))):
        with pytest.raises((TypeError, ValueError)):
            view.position = bad
    assert (view.position, view.bounds) == ((7, 9), (7, 9, 64, 128))


@pytest.mark.parametrize("geometry", GEOMETRIES)
def test_neighbours_are_the_cells_that_share_an_edge(tmp_path, geometry):
    view = MapView(load_map(maps.write_map(tmp_path, infinite=1, **geometry)))
    for cell in (0, 0), (1, 0), (-3, -1), (2, 5):
        (x, y), expected = view.cell_to_world(*cell), []
        for row, column in product(range(cell[1] - 2, cell[1] + 3), range(cell[0] - 2, cell[0] + 3)):
            # The line between two centres crosses their edge, and so does a line a little to either side.
            step = complex(*view.cell_to_world(column, row)) - complex(x, y)
            points = [
                complex(x, y) + step * (along / 20 + side) for along in range(21) for side in (0.03j, -0.03j)
            ]
            crossed = {view.world_to_cell(point.real, point.imag) for point in points}
            if step and crossed == {cell, (column, row)}:
                expected.append((column, row))
        assert view.neighbours(*cell) == expected
        assert len(expected) == (6 if geometry["orientation"] == "hexagonal" else 4)


def test_a_finite_map_has_no_neighbours_outside_it():
    view = MapView(TileMap.blank(3, 2, 16, 16))
    assert view.neighbours(0, 0) == [(1, 0), (0, 1)]
    assert view.neighbours(2, 1) == [(2, 0), (1, 1)]
    assert view.neighbours(9, 9) == []
    with pytest.raises(TypeError):
        view.neighbours(0.5, 0)
