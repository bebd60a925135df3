"""What tmxrasterizer 1.8 cannot show: newer features, cameras and edits. Expected pixels are worked out here."""

import arcade
import numpy as np
import pytest
from PIL import Image

from atlas_core import FLIP_X, MapView, draw_stats, load_map, load_world
from atlas_core.frames import growing_atlas
from atlas_core.view.layers import image_batch
from tests.support import maps
from tests.support.maps import tag
from tests.support.pictures import Target, picture_of

RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)
pytestmark = pytest.mark.usefixtures("gl")


def canvas(size, *pasted):
    image = Image.new("RGBA", size)
    for picture, corner in pasted:
        image.paste(picture, corner)
    return np.asarray(image)


def test_sub_rectangles(tmp_path):
    picture = maps.noise(30, 30)
    tiles = maps.collection(tmp_path, {0: picture}).replace(
        '<tile id="0"', '<tile id="0" x="3" y="5" width="8" height="12"'
    )
    path = maps.write_map(tmp_path, tiles, maps.layer([[1]]), width=1, height=1)
    assert np.array_equal(picture_of(path), canvas((16, 16), (picture.crop((3, 5, 11, 17)), (0, 4))))


@pytest.mark.parametrize(
    ("fill", "size", "corner"), [("stretch", (16, 16), (0, 0)), ("preserve-aspect-fit", (8, 16), (4, 0))]
)
def test_render_size_and_fill_mode(tmp_path, fill, size, corner):
    picture = maps.noise(4, 8)
    tiles = maps.collection(tmp_path, {0: picture}, tilerendersize="grid", fillmode=fill)
    path = maps.write_map(tmp_path, tiles, maps.layer([[1]]), width=1, height=1)
    assert np.array_equal(picture_of(path), canvas((16, 16), (picture.resize(size, 0), corner)))


def test_oblique(tmp_path):
    sheet = maps.noise(32, 16)
    objects = tag("objectgroup", tag("object", id=1, gid=2, x=16, y=32))
    parts = maps.sheet(tmp_path, sheet), maps.layer([[1, 2], [2, 0]]), objects
    one, two = sheet.crop((0, 0, 16, 16)), sheet.crop((16, 0, 32, 16))
    expected = canvas((48, 40), (one, (8, 0)), (two, (24, 4)), (two, (16, 16)), (two, (32, 20)))
    assert np.array_equal(
        picture_of(maps.write_map(tmp_path, *parts, orientation="oblique", skewx=8, skewy=4)), expected
    )


def test_object_opacity(tmp_path):
    objects = tag("objectgroup", tag("object", id=1, gid=1, y=16, opacity=0.5), opacity=0.5)
    assert picture_of(maps.write_map(tmp_path, maps.sheet(tmp_path, maps.flat([RED])), objects)).getpixel(
        (3, 3)
    ) == (255, 0, 0, 64)


def hard_light(b, s):
    return b * 2 * s if s <= 0.5 else b + (2 * s - 1) - b * (2 * s - 1)


def soft_light(b, s):
    bright = ((16 * b - 12) * b + 4) * b if b <= 0.25 else b**0.5
    return b - (1 - 2 * s) * b * (1 - b) if s <= 0.5 else b + (2 * s - 1) * (bright - b)


MODES = {
    "multiply": lambda b, s: b * s,
    "screen": lambda b, s: b + s - b * s,
    "add": lambda b, s: b + s,
    "overlay": lambda b, s: hard_light(s, b),
    "darken": min,
    "lighten": max,
    "color-dodge": lambda b, s: min(1, b / (1 - s)),
    "color-burn": lambda b, s: 1 - min(1, (1 - b) / s),
    "hard-light": hard_light,
    "soft-light": soft_light,
    "difference": lambda b, s: abs(b - s),
    "exclusion": lambda b, s: b + s - 2 * b * s,
}


@pytest.mark.parametrize("mode", MODES)
def test_blend_modes(tmp_path, mode):
    under, over = (40, 200, 120), (190, 90, 220)
    layers = maps.layer([[1, 0]]), maps.layer([[2, 2]], mode=mode, opacity=0.6)
    picture = picture_of(
        maps.write_map(tmp_path, maps.sheet(tmp_path, maps.flat([under, over])), *layers, height=1)
    )
    mixed = [
        min(0.4 * b + 0.6 * 255 * MODES[mode](b / 255, s / 255), 255)
        for b, s in zip(under, over, strict=True)
    ]
    assert picture.getpixel((5, 5)) == pytest.approx((*mixed, 255), abs=2)
    assert picture.getpixel((20, 5)) == pytest.approx((*over, 153), abs=2)


@pytest.mark.parametrize("zoom", [0.1, 0.23, 0.5, 0.77, 1, 1.5, 2.9, 8])
def test_no_seams_and_no_bleeding(tmp_path, zoom):
    sheet = Image.new("RGBA", (48, 48), RED)
    sheet.paste(GREEN, (16, 16, 32, 32))
    gids = 5 | np.random.default_rng(0).integers(0, 8, (200, 200)) << 29
    view = MapView(
        load_map(
            maps.write_map(tmp_path, maps.sheet(tmp_path, sheet), maps.layer(gids), width=200, height=200)
        )
    )
    target = Target(160, 120)
    target.camera.zoom = zoom
    for x, y, angle in [(0, 0, 0), (0.5, 0.5, 0), (0.37, 0.91, 0), (1 / 128, 0.49, 0), (0.2, 0.3, 31)]:
        target.camera.position, target.camera.angle = (1600 + x, 1600 + y), angle
        assert (target.map_shot(view) == GREEN).all()


def test_it_agrees_with_arcades_camera(tmp_path):
    view = MapView(
        load_map(
            maps.write_map(tmp_path, maps.sheet(tmp_path, maps.flat([RED])), maps.layer([[0, 1], [0, 0]]))
        )
    )
    target = Target(200, 200)
    lens = arcade.LRBT(-20, 80, -70, 50)
    target.camera = arcade.Camera2D(
        arcade.LBWH(30, 10, 150, 180), (9, 14), zoom=1.5, projection=lens, render_target=target.framebuffer
    )
    target.camera.angle = 25
    rows, columns = np.nonzero(target.map_shot(view)[::-1, :, 0])
    assert (columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx(
        tuple(target.camera.project((24, 24))), abs=0.3
    )


def test_several_pages_and_a_cut_up_image_take_one_call_each(tmp_path, monkeypatch):
    monkeypatch.setattr(growing_atlas, "PAGE_SIDE", 20)
    monkeypatch.setattr(image_batch, "_LONGEST_SIDE", 13)
    sheet = maps.noise(32, 32)
    tiles, image = (
        maps.sheet(tmp_path, sheet),
        tag("imagelayer", tag("image", source="sheet.png"), name="image"),
    )
    tilemap = load_map(maps.write_map(tmp_path, tiles, maps.layer([[1, 2], [3, 4]]), image))
    assert len({tile.frame.texture for tile in tilemap.tiles.values()}) == 4
    for name in ("ground", "image"):
        draw_stats.reset()
        assert np.array_equal(Target(32, 32).map_shot(MapView(tilemap), layers=[name]), sheet)
        assert draw_stats.calls == 1


def test_distant_chunks_cost_no_memory_or_precision(tmp_path):
    chunks = "".join(tag("chunk", "1", x=at, y=at, width=1, height=1) for at in (-50_000_001, 50_000_001))
    tile = maps.noise(16, 16)
    path = maps.write_map(
        tmp_path, maps.sheet(tmp_path, tile), tag("layer", tag("data", chunks, encoding="csv")), infinite=1
    )
    for at in (-50_000_001, 50_000_001):
        assert np.array_equal(picture_of(path, (at * 16, at * 16, 16, 16)), tile)


@pytest.mark.parametrize("header", [{}, {"orientation": "isometric"}, {"infinite": 1}], ids=str)
def test_edits_equal_a_fresh_view(tmp_path, header):
    rng = np.random.default_rng(3)
    tilesets = (
        maps.sheet(tmp_path, maps.noise(64, 16), maps.animation(3, (0, 50), (1, 50))),
        maps.collection(tmp_path, {0: maps.noise(30, 40)}, firstgid=9),
    )
    view = MapView(
        load_map(
            maps.write_map(
                tmp_path, *tilesets, maps.layer(rng.integers(0, 2, (8, 8)) * 2), width=8, height=8, **header
            )
        )
    )
    target = Target(128, 128)
    for step in range(120):
        cell, gid = rng.integers(0, 8, 2), rng.choice([0, 0, 1, 2, 3 | FLIP_X, 4, 9][: 5 + step // 40])
        view.set_tile("ground", *cell, gid)
        view.update(0.03)
        fresh = MapView(view.tilemap)
        fresh.time = view.time
        assert view.get_tile("ground", *cell) == gid
        assert np.array_equal(target.map_shot(view), target.map_shot(fresh))
    with pytest.raises(ValueError, match="tile id 7"):
        view.set_tile("ground", 0, 0, 7)
    with pytest.raises(KeyError, match="did you mean 'ground'"):
        view.set_tile("grund", 0, 0, 1)


@pytest.mark.parametrize(
    ("header", "cell", "screen"),
    [
        ({}, (-1, 2), (-16, 40)),
        ({"orientation": "isometric"}, (1, 0), (48, 16)),
        ({"orientation": "staggered", "staggeraxis": "y", "staggerindex": "odd"}, (0, -1), (32, 0)),
        ({"orientation": "staggered", "staggeraxis": "x", "staggerindex": "even"}, (2, 0), (48, 16)),
        (
            {"orientation": "hexagonal", "staggeraxis": "y", "staggerindex": "even", "hexsidelength": 8},
            (1, 2),
            (64, 32),
        ),
        (
            {"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "odd", "hexsidelength": 8},
            (1, 0),
            (36, 16),
        ),
        ({"orientation": "oblique", "skewx": 4, "skewy": 2}, (1, 1), (54, 27)),
    ],
    ids=str,
)
def test_cells_and_world_positions(tmp_path, header, cell, screen):
    view = MapView(load_map(maps.write_map(tmp_path, tilewidth=32, **header)))
    assert view.cell_to_world(*cell) == view.screen_to_world(*screen)
    for column, row in np.ndindex(6, 6):
        x, y = view.cell_to_world(column - 3, row - 3)
        for dx, dy in [(0, 0), (13, 0), (-13, 0), (0, 7), (0, -7), (7, 3), (-7, 3)]:
            assert view.world_to_cell(x + dx, y + dy) == (column - 3, row - 3)


def test_parallax_counts_from_its_origin(tmp_path):
    layer = maps.layer([[1]], parallaxx=0.5, parallaxy=0.25)
    sheet = maps.sheet(tmp_path, maps.flat([RED]))
    view = MapView(load_map(maps.write_map(tmp_path, sheet, layer, width=1, height=1, parallaxoriginx=8)))
    target = Target(80, 64)
    target.aim(view, 0, 0)
    assert Image.fromarray(target.map_shot(view)).getbbox() == (16, 24, 32, 40)
    view.parallax = False
    assert Image.fromarray(target.map_shot(view)).getbbox() == (0, 0, 16, 16)


def test_a_world(tmp_path):
    sheet = maps.sheet(tmp_path, maps.flat([RED, GREEN, BLUE]))
    for gid, name in enumerate(["home.tmx", "at_1_0.tmx", "at_0_1.tmx"], 1):
        maps.write_map(tmp_path, sheet, maps.layer([[gid]]), name=name, width=1, height=1)
    pattern = r'{"regexp": "at_(\\d)_(\\d)", "multiplierX": 16, "multiplierY": 16, "offsetX": -16}'
    (tmp_path / "a.world").write_text(
        f'{{"maps": [{{"fileName": "home.tmx", "x": -16}}], "patterns": [{pattern}]}}'
    )
    places = [(entry.path.name, entry.x, entry.y) for entry in load_world(tmp_path / "a.world")]
    assert places == [("home.tmx", -16, 0), ("at_0_1.tmx", -16, 16), ("at_1_0.tmx", 0, 0)]


def test_a_groups_blend_mode_is_passed_down_only_from_a_program(tmp_path):
    inner = tag("group", maps.layer([[0]]) + maps.layer([[0]], mode="screen"), mode="multiply")
    tilemap = load_map(maps.write_map(tmp_path, tag("group", inner, name="outer", mode="add")))
    assert tilemap.group("outer").blend_mode == "add"
    assert [layer.blend_mode for layer in tilemap.layers] == ["normal", "screen"]
    for mode in ("darken", "normal"):
        tilemap.group("outer").blend_mode = mode
        assert [layer.blend_mode for layer in tilemap.layers] == [mode, "screen"]


@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize(
    ("version", "across"), [("", 33), ("1.8.2", 33), ("1.10.0", 33), ("1.10.1", 37), ("1.12", 37)]
)
def test_odd_hexagons_are_those_of_the_tiled_that_saved_them(tmp_path, axis, version, across):
    """Three lines of 15 with a side of 7: tips of 4, or of 3 where 15 is first rounded down to 14."""
    header = {"orientation": "hexagonal", "staggeraxis": axis, "hexsidelength": 7, "tiledversion": version}
    path = maps.write_map(tmp_path, **header, width=3, height=3, tilewidth=15, tileheight=15)
    size = MapView(load_map(path)).bounds[2:]
    assert size == ((across, 49) if axis == "x" else (49, across))
