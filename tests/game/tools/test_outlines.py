import json
import os
import subprocess

import arcade
import numpy as np
import pytest
from PIL import Image, ImageFilter

from game.tools.view.outlines import COLLISION_COLOR, SHAPE_COLOR, Outlines
from game.tools.view.scene import Scene
from tests.support import maps
from tests.support.pictures import need

SIDE = 256
RED = 255, 0, 0
BOX = {"x": 40, "y": 30, "width": 60, "height": 20}
ORIENTATIONS = [
    {"orientation": "orthogonal"},
    {"orientation": "isometric", "tilewidth": 32},
    {"orientation": "staggered", "staggeraxis": "y", "staggerindex": "odd"},
    {"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "even", "hexsidelength": 8},
]


def look(gl, path, focus=(SIDE / 2, -SIDE / 2), zoom=1, frames=3):
    """Return the pixels of a view with its outlines. By default it shows Tiled's pixels from (0, 0)."""
    target = gl.framebuffer(color_attachments=[gl.texture((SIDE, SIDE))])
    camera, window = arcade.Camera2D(render_target=target, zoom=zoom), arcade.Camera2D(render_target=target)
    scene, outlines = Scene(path), Outlines(gl)
    with window.activate():
        for _ in range(frames):
            target.clear()
            camera.position = focus
            scene.view.draw(camera)
            outlines.draw(scene, camera)
    return np.frombuffer(target.read(), np.uint8).reshape(SIDE, SIDE, 3)[::-1]


def where(pixels, color):
    return Image.fromarray((pixels == color).all(axis=2)).convert("L")


def write(folder, *objects, **values):
    return maps.write_map(folder, maps.tag("objectgroup", "".join(objects)), width=8, height=8, **values)


def boxed_tile(folder):
    shape = maps.tag("objectgroup", maps.tag("object", x=0, y=0, width=16, height=16))
    return maps.sheet(folder, maps.flat([RED]), maps.tag("tile", shape, id=0))


@pytest.mark.parametrize("geometry", ORIENTATIONS)
@pytest.mark.parametrize(
    "body", ["", "<ellipse/>", '<polygon points="0,0 40,5 10,30"/>', '<polyline points="0,0 40,5 10,30"/>']
)
def test_outlines_lie_on_tileds(gl, tmp_path, geometry, body):
    need("tmxrasterizer")
    path, out = write(tmp_path, maps.tag("object", body, **BOX, rotation=20), **geometry), tmp_path / "t.png"
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(["tmxrasterizer", path, out], env=offscreen, check=True, capture_output=True)
    alpha = Image.open(out).getchannel("A").crop((0, 0, SIDE, SIDE))
    theirs, ours = alpha.point(lambda level: 255 * (level > 128)), where(look(gl, path), SHAPE_COLOR)
    near_theirs = np.array(theirs.filter(ImageFilter.MaxFilter(5)))
    assert ours.getbbox()
    assert near_theirs[np.array(ours) > 0].mean() > 250


def test_a_capsule_has_round_ends_and_straight_sides(gl, tmp_path):
    lines = where(look(gl, write(tmp_path, maps.tag("object", "<capsule/>", **BOX))), SHAPE_COLOR)
    assert lines.getbbox() == pytest.approx((40, 30, 100, 50), abs=1)
    assert lines.crop((50, 28, 90, 31)).getbbox()[::2] == (0, 40)
    assert lines.crop((38, 28, 42, 32)).getbbox() is None


def test_a_point_is_a_cross_and_hidden_shapes_are_left_out(gl, tmp_path):
    path = write(tmp_path, maps.tag("object", "<point/>", x=20, y=20), maps.tag("object", **BOX, visible=0))
    assert where(look(gl, path), SHAPE_COLOR).getbbox() == pytest.approx((16, 16, 25, 25), abs=1)


def test_a_name_shows_only_where_there_is_room(gl, tmp_path):
    def ink(*names, zoom=1):
        path = write(tmp_path, *(maps.tag("object", **BOX, name=name) for name in names))
        return where(look(gl, path, zoom=zoom), SHAPE_COLOR)

    assert ink("door").getbbox()[1] < ink("").getbbox()[1] - 5
    assert ink("door", "trap") == ink("door")
    assert ink("door", zoom=1 / 16) == ink("", zoom=1 / 16)


@pytest.mark.parametrize("geometry", [*ORIENTATIONS, {"orientation": "oblique", "skewx": 8}])
@pytest.mark.parametrize("kind", ["cell", "object"])
def test_collision_shapes_follow_their_tiles_in_a_world(gl, tmp_path, geometry, kind):
    shift = {"offsetx": 9, "offsety": 5, "parallaxx": 0.75}
    cell = maps.layer([[0, 0], [0, 1]], **shift)
    item = maps.tag("objectgroup", maps.tag("object", gid=1, **BOX, rotation=90), **shift)
    maps.write_map(tmp_path, boxed_tile(tmp_path), cell if kind == "cell" else item, **geometry)
    world = tmp_path / "all.world"
    world.write_text(json.dumps({"maps": [{"fileName": "map.tmx", "x": 5000, "y": -3000}]}))
    pixels = look(gl, world, (5040, 2960), zoom=2)
    assert where(pixels, RED).getbbox()
    assert where(pixels, COLLISION_COLOR).getbbox() == pytest.approx(where(pixels, RED).getbbox(), abs=2)


def test_a_large_map_fills_in_and_from_afar_has_no_cell_outlines(gl, tmp_path):
    path = maps.write_map(
        tmp_path, boxed_tile(tmp_path), maps.layer(np.ones((300, 300), int)), width=300, height=300
    )
    lines = np.array(where(look(gl, path, (2400, -2400), 0.5, frames=30), COLLISION_COLOR))
    assert lines.reshape(32, 8, 32, 8).any(axis=(1, 3)).all()
    assert where(look(gl, path, (2400, -2400), 1 / 16), COLLISION_COLOR).getbbox() is None
