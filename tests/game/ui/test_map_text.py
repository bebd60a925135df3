import os
import subprocess
import warnings
from dataclasses import astuple

import arcade
import numpy as np
import pytest
from PIL import Image

from atlas_core import AssetWarning, MapView, draw_stats, load_map
from game.maps import open_map
from game.tools.view.render import render
from game.ui.map_text import show_texts
from tests.support import maps
from tests.support.pictures import need

SIZE = 256, 128
LONG = "The quick brown fox jumps over the lazy dog"


def text(words="Hello", place=None, **style):
    box = {"x": 20, "y": 10, "width": 170.4, "height": 80.7} | (place or {})
    return maps.tag("object", maps.tag("text", words, **style), **box)


def write(folder, *objects, before="", **layer):
    group = maps.tag("objectgroup", "".join(objects), **layer)
    return maps.write_map(folder, before, group, width=16, height=8)


def shown(path):
    tilemap = open_map(path)
    show_texts(tilemap)
    return tilemap


def picture(gl, tilemap, **options):
    target = gl.framebuffer(color_attachments=[gl.texture(SIZE)])
    target.clear()
    camera = arcade.Camera2D(render_target=target, position=(SIZE[0] / 2, SIZE[1] / 2))
    MapView(tilemap, **options).draw(camera)
    return Image.frombytes("RGBA", SIZE, target.read(components=4), "raw", "RGBA", 0, -1)


@pytest.mark.parametrize(
    "item",
    [
        text(),
        text(LONG),
        text(LONG, wrap=1),
        text(LONG, wrap=1, halign="center", valign="center"),
        text(LONG, wrap=1, halign="right", valign="bottom"),
        text(LONG, wrap=1, halign="justify"),
        text("One\n\nthree", bold=1),
        text("Hello 你好", italic=1, pixelsize=24),
        text("...", underline=1, strikeout=1, pixelsize=30),
        text("Привет\nمرحبا"),
        text("iiiiii", fontfamily="monospace"),
        text(place={"rotation": 30}),
    ],
)
def test_text_lies_where_tiled_puts_it(gl, tmp_path, item):
    need("tmxrasterizer")
    path, out = write(tmp_path, item), tmp_path / "tiled.png"
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(["tmxrasterizer", path, out], env=offscreen, check=True, capture_output=True)
    theirs, ours = Image.open(out).getchannel("A"), picture(gl, shown(path)).getchannel("A")
    assert ours.getbbox() == pytest.approx(theirs.getbbox(), abs=3)
    assert np.mean(ours) == pytest.approx(np.mean(theirs), rel=0.25)


def test_colour_opacity_and_offset_apply(gl, tmp_path):
    plain = picture(gl, shown(write(tmp_path, text(pixelsize=40))))
    faint = text(place={"opacity": 0.5}, pixelsize=40, color="#80ff0000")
    moved = picture(gl, shown(write(tmp_path, faint, offsetx=7, offsety=5, opacity=0.5)))
    assert moved.getbbox() == pytest.approx(np.add(plain.getbbox(), (7, 5, 7, 5)), abs=1)
    assert np.max(moved, axis=(0, 1)) == pytest.approx((32, 0, 0, 32), abs=1)


@pytest.mark.parametrize("covered", [False, True])
def test_text_keeps_its_place_among_tile_objects(gl, tmp_path, covered):
    tiles = maps.sheet(tmp_path, maps.flat([(0, 0, 255)]))
    objects = text(color="#ff0000"), maps.tag("object", gid=1, y=128, width=256, height=128)
    path = write(tmp_path, *(objects if covered else objects[::-1]), before=tiles, draworder="index")
    assert np.any(picture(gl, shown(path)).getchannel("R")) != covered


def test_a_text_a_little_too_long_is_squeezed_in(gl, tmp_path):
    left, _, right, _ = picture(gl, shown(write(tmp_path, text("Hello World")))).getbbox()
    tight = {"width": (right - left) * 0.9, "height": 19}
    squeezed = picture(gl, shown(write(tmp_path, text("Hello World", tight, wrap=1))))
    assert squeezed.getbbox()[2] - left > (right - left) * 0.75


def test_objects_stay_as_they_were_and_a_second_call_does_nothing(tmp_path):
    tilemap = open_map(write(tmp_path, text(), text("Other")))
    items = list(tilemap.objects)
    before = list(map(astuple, items))
    show_texts(tilemap)
    once = list(tilemap.objects)
    show_texts(tilemap)
    assert list(tilemap.objects) == once
    assert list(map(astuple, items)) == before


def test_skipped_hidden_and_empty_texts_do_not_show(gl, tmp_path):
    tilemap = open_map(write(tmp_path, text(), text(place={"visible": 0}), text(""), text(" \n ")))
    show_texts(tilemap, skip=[next(tilemap.objects)])
    assert picture(gl, tilemap).getbbox() is None


def test_hundreds_of_texts_are_one_call(gl, tmp_path):
    tilemap = shown(write(tmp_path, *(text(f"No. {number}", pixelsize=40) for number in range(600))))
    before = draw_stats.calls
    assert picture(gl, tilemap, mipmaps=True).getbbox()
    assert draw_stats.calls - before == 1


@pytest.mark.parametrize("side", [-5, 0, 1, 300, 10**9])
@pytest.mark.parametrize("size", [-1, 1, 600, 10**9])
def test_absurd_sizes_stay_small(gl, tmp_path, side, size):
    box = {"width": side, "height": side}
    words = "W" * 5000, "a b\n" * 300, "e" + "\u0301" * 300
    styles = {"wrap": 1, "halign": "justify"}, {"italic": 1, "underline": 1, "valign": "bottom"}
    for item in (text(word, box, pixelsize=size, **style) for word in words for style in styles):
        tilemap = shown(write(tmp_path, item))
        picture(gl, tilemap)
        assert all(max(each.tile.frame.texture.size) <= 2048 for each in tilemap.objects if each.tile)


def test_too_much_text_is_left_out_with_a_warning(tmp_path):
    box = {"width": 5000, "height": 5000}
    path = write(tmp_path, *(text(f"W{number}\n" * 4, box, pixelsize=500) for number in range(500)))
    with pytest.warns(AssetWarning, match="too much text"):
        tilemap = shown(path)
    assert len({item.tile.frame.texture for item in tilemap.objects if item.tile}) < 20


def test_only_the_warning_about_text_is_silenced(tmp_path):
    path = write(tmp_path, text(), mode="unheard-of")
    with warnings.catch_warnings(record=True) as said:
        warnings.simplefilter("default")
        open_map(path)
        open_map(path)
        assert ["unheard-of" in str(warning.message) for warning in said] == [True]
        load_map(path)
        assert any("text is not drawn" in str(warning.message) for warning in said)


def test_render_draws_no_text(gl, tmp_path):
    with pytest.warns(AssetWarning, match="text is not drawn"):
        assert render(write(tmp_path, text())).getbbox() is None
