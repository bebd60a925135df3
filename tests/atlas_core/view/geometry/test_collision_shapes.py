import numpy as np
import pytest
from PIL import Image, ImageDraw

from atlas_core import FLIP_DIAGONAL, FLIP_X, FLIP_Y, MapView, load_map
from tests.support import maps
from tests.support.maps import tag
from tests.support.pictures import Target

WEDGE = tag("object", tag("polygon", points="0,0 14,0 0,-8"), id=1, x=1, y=15, type="slope")


def view_of(folder, shapes, *layers, picture=None, body="", **header):
    picture = picture or maps.noise(16, 16)
    tile = tag("tile", tag("objectgroup", shapes), id=0)
    sheet = maps.sheet(folder, picture, body + tile, tilewidth=picture.width, tileheight=picture.height)
    return MapView(load_map(maps.write_map(folder, sheet, *layers, **{"width": 4, "height": 4} | header)))


def one_cell(gid=1, **values):
    gids = np.zeros((4, 4), np.int64)
    gids[2, 1] = gid
    return maps.layer(gids, **values)


def test_a_shape_comes_in_world_space_with_its_tile_and_cell(tmp_path):
    view = view_of(tmp_path, WEDGE, one_cell(offsetx=100, visible=0))
    [shape] = view.collision_shapes(0, 0, 200, 64)
    assert shape.points == ((117, 17), (131, 17), (117, 25))
    assert (shape.cell, shape.tile, shape.layer) == ((1, 2), view.tilemap.tile(1), view.tilemap.layers[0])
    assert (shape.source.class_name, shape.object, shape.bounds) == ("slope", None, (117, 17, 14, 8))
    view.tilemap.tile_layer("ground").cells[1, 2] = 0
    assert view.collision_shapes(0, 0, 200, 64) == []


@pytest.mark.parametrize(
    ("rectangle", "meets"),
    [
        ((18, 18, 1, 1), True),  # inside
        ((0, 0, 99, 99), True),  # around
        ((20, 0, 2, 99), True),  # across
        ((19, 19, 0, 0), True),  # a point
        ((27, 22, 4, 3), False),  # within its bounds, above the slope
        ((17, 7, 14, 10), False),  # touching
    ],
)
def test_only_a_shape_that_overlaps_meets(tmp_path, rectangle, meets):
    assert len(view_of(tmp_path, WEDGE, one_cell()).collision_shapes(*rectangle)) == meets


@pytest.mark.parametrize(
    ("shape", "bounds", "count"),
    [
        (tag("object", x=-40, y=0, width=8, height=4), (-24, 28, 8, 4), 4),  # far outside its tile
        (tag("object", x=8, y=0, width=8, height=4, rotation=90), (20, 24, 4, 8), 4),
        (tag("object", tag("ellipse"), x=0, y=4, width=16, height=8), (16, 20, 16, 8), 16),
        (tag("object", tag("polyline", points="0,0 8,0"), x=4, y=4), (20, 28, 8, 0), 2),
        (tag("object", tag("point"), x=4, y=4), (20, 28, 0, 0), 1),
    ],
    ids=["rectangle", "turned", "ellipse", "polyline", "point"],
)
def test_each_sort_of_shape(tmp_path, shape, bounds, count):
    left, bottom, width, height = bounds
    [found] = view_of(tmp_path, shape, one_cell()).collision_shapes(
        left - 1, bottom - 1, width + 2, height + 2
    )
    assert (found.bounds, len(found.points)) == (pytest.approx(bounds), count)


@pytest.mark.parametrize("flips", [0, FLIP_X, FLIP_Y, FLIP_DIAGONAL, FLIP_X | FLIP_DIAGONAL])
@pytest.mark.parametrize("orientation", ["orthogonal", "isometric", "hexagonal"])
@pytest.mark.parametrize("as_object", [False, True], ids=["tile", "object"])
def test_a_shape_lies_where_its_part_of_the_picture_is_drawn(gl, tmp_path, flips, orientation, as_object):
    picture = Image.new("RGBA", (24, 32))
    ImageDraw.Draw(picture).rectangle((2, 4, 9, 21), "white")
    stretched = tag("object", id=1, gid=1 | flips, x=20, y=40, width=48, height=32, rotation=90)
    view = view_of(
        tmp_path,
        tag("object", x=2, y=4, width=8, height=18),
        tag("objectgroup", stretched) if as_object else one_cell(1 | flips),
        picture=picture,
        body=tag("tileoffset", x=3, y=-2),
        orientation=orientation,
        hexsidelength=8,
    )
    target = Target(256, 256)
    target.camera.position = 28, 28
    rows, columns = np.nonzero(target.map_shot(view)[::-1, :, 3])
    drawn = columns.min() - 100, rows.min() - 100, np.ptp(columns) + 1, np.ptp(rows) + 1
    [shape] = view.collision_shapes(*drawn)
    assert shape.bounds == pytest.approx(drawn, abs=1.5)
    assert (shape.cell is None, shape.object is None) == (as_object, not as_object)


def test_shapes_of_an_isometric_tileset_follow_its_diamond(tmp_path):
    grid = tag("grid", orientation="isometric", width=32, height=16)
    floor = tag("object", x=0, y=0, width=16, height=16)
    header = {"orientation": "isometric", "tilewidth": 32}
    view = view_of(tmp_path, floor, one_cell(), picture=maps.noise(32, 48), body=grid, **header)
    x, y = view.cell_to_world(1, 2)
    assert view.collision_shapes(x, y, 0, 0)[0].points == ((x, y + 8), (x + 16, y), (x, y - 8), (x - 16, y))
