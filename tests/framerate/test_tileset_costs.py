"""What a load costs follows what the map uses, and a second load costs next to nothing. By counts."""

import gc
import weakref
from dataclasses import dataclass, field
from pathlib import Path

import arcade
import numpy as np
import pytest

from atlas_core import MapView, ScrollCache, TileMap, draw_stats, load_cache, load_map, load_tilemap
from atlas_core.frames.growing_atlas import GrowingAtlas
from atlas_core.textures.image_files import ImageFile
from atlas_core.textures.texture import Texture2D
from atlas_core.tiled import documents
from tests.support import maps
from tests.support.counting import python_calls
from tests.support.disk import let_files_settle
from tests.support.maps import tag
from tests.support.pictures import Target

pytestmark = pytest.mark.usefixtures("gl")
USED = [[1, 2, 3], [17, 18, 1]]  # five tiles, from the first two rows of the first sheet


@dataclass
class Costs:
    tiles_cut: int = 0
    pixels_decoded: int = 0
    pixels_uploaded: int = 0
    files_parsed: int = 0
    images_decoded: list[str] = field(default_factory=list)
    files_read: list[str] = field(default_factory=list)


@pytest.fixture
def costs_of(monkeypatch):
    """Gives a function that calls another and returns what that cost."""
    current = [Costs()]

    def count(owner, name, note):
        original = getattr(owner, name)

        def counted(*arguments):
            result = original(*arguments)
            note(current[0], result, *arguments)
            return result

        monkeypatch.setattr(owner, name, counted)

    def decoded(costs, image, file):
        costs.images_decoded.append(file.path.name)
        costs.pixels_decoded += image.width * image.height

    def add(costs, name, amount):
        setattr(costs, name, getattr(costs, name) + amount)

    count(ImageFile, "to_image", decoded)
    count(Path, "read_bytes", lambda costs, _, path: costs.files_read.append(path.name))
    count(GrowingAtlas, "add", lambda costs, frames, *_: add(costs, "tiles_cut", len(frames)))
    count(
        Texture2D, "_write", lambda costs, *given: add(costs, "pixels_uploaded", given[-1][2] * given[-1][3])
    )
    count(documents, "parse_tree", lambda costs, *_: add(costs, "files_parsed", 1))

    def measure(work):
        current[0] = costs = Costs()
        work()
        current[0] = Costs()
        return costs

    return measure


def write_game(folder, rows=32, gids=USED):
    """A small map with two sheets of 16 columns and a collection, of which it uses only the first sheet."""
    folder.mkdir(exist_ok=True)
    for seed, name in enumerate(("used", "unused")):
        (folder / f"{name}.tsx").write_text(maps.sheet(folder, maps.noise(256, 16 * rows, seed), name=name))
    things = maps.collection(folder, {number: maps.noise(8, 8, number) for number in range(rows)})
    (folder / "things.tsx").write_text(things)
    return write_room(folder, "map.tmx", gids)


def write_room(folder, name, gids):
    names = ("used", "unused", "things")
    tilesets = (tag("tileset", firstgid=1 + 10_000 * n, source=f"{it}.tsx") for n, it in enumerate(names))
    height, width = np.shape(gids)
    path = maps.write_map(folder, *tilesets, maps.layer(gids), name=name, width=width, height=height)
    let_files_settle()
    return path


def show_with_view(path):
    Target(64, 64).map_shot(MapView(load_map(path)))


def show_smoothly(path):
    Target(64, 64).map_shot(MapView(load_map(path), filter="linear"))


def show_with_drop_in(path):
    Target(64, 64).shot(arcade.Scene.from_tilemap(load_tilemap(path)).draw)


each_way = pytest.mark.parametrize("show", [show_with_view, show_smoothly, show_with_drop_in])


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """Two games that no test changes, by the rows of tiles in each of their sheets."""
    return {rows: write_game(tmp_path_factory.mktemp("game"), rows) for rows in (32, 320)}


@each_way
def test_ten_times_the_unused_tiles_cuts_decodes_and_uploads_nothing_more(games, costs_of, show):
    load_cache.clear()
    for costs in (costs_of(lambda path=path: show(path)) for path in games.values()):
        assert (costs.tiles_cut, costs.images_decoded) == (5, ["used.png"])
        assert (costs.pixels_decoded, costs.pixels_uploaded) == (256 * 32, 256 * 256)
        assert len(costs.files_read) == len(set(costs.files_read))


@each_way
def test_the_same_map_again_reads_cuts_and_uploads_nothing(tmp_path, costs_of, show):
    path = write_game(tmp_path)
    show(path)
    assert costs_of(lambda: show(path)) == Costs()


def test_a_restart_with_the_drop_in_uploads_no_quad(tmp_path):
    path = write_game(tmp_path)
    show_with_drop_in(path)
    draw_stats.reset()
    show_with_drop_in(path)
    assert (draw_stats.calls, draw_stats.bytes_uploaded) == (1, 0)


@each_way
def test_only_a_changed_file_is_read(tmp_path, costs_of, show):
    path = write_game(tmp_path)
    show(path)
    maps.noise(256, 512, seed=9).save(tmp_path / "used.png")
    costs = costs_of(lambda: show(path))
    assert (costs.files_read, costs.images_decoded, costs.files_parsed) == (["used.png"], ["used.png"], 0)


def test_the_maps_of_a_world_pay_for_a_tileset_once(tmp_path, costs_of):
    show_with_view(write_game(tmp_path, gids=[[1, 500]]))
    for number in range(3):
        path = write_room(tmp_path, f"{number}.tmx", [[100 * number + 7, 100 * number + 8]])
        costs = costs_of(lambda path=path: show_with_view(path))
        assert (costs.files_read, costs.files_parsed) == ([path.name], 1)
        assert (costs.images_decoded, costs.tiles_cut) == ([], 2)


def test_looking_through_all_the_tiles_cuts_none(tmp_path, costs_of):
    tilemap = load_map(write_game(tmp_path))
    assert costs_of(lambda: [tile.properties for tile in tilemap.tiles.values()]) == Costs()


def test_tiles_asked_for_one_by_one_decode_a_sheet_once_more_and_share_a_page(games, costs_of):
    load_cache.clear()
    tilemap, pages = load_map(games[320]), set()
    costs = costs_of(lambda: pages.update(tilemap.tile(gid).frame.texture for gid in range(1, 16 * 320 + 1)))
    assert (costs.images_decoded, costs.tiles_cut) == (["used.png"], 16 * 320 - 5)
    assert len(pages) == 1


def test_a_new_tile_in_a_cell_uploads_only_itself(tmp_path, costs_of):
    view, target = MapView(load_map(write_game(tmp_path))), Target(64, 64)
    for gid in (5, 6):  # the first takes the map's own copy of the page
        view.set_tile("ground", 0, 0, gid)
        costs = costs_of(lambda: target.map_shot(view))
    assert (costs.tiles_cut, costs.pixels_uploaded) == (1, 18 * 18)


def test_scrolling_over_a_small_map_writes_and_paints_nothing(tmp_path):
    path, target = write_game(tmp_path, gids=np.ones((40, 40), int)), Target(320, 180)
    scene, cache = arcade.Scene.from_tilemap(load_tilemap(path)), ScrollCache(MapView(load_map(path)))
    for step in range(60):
        if step == 2:
            draw_stats.reset()
        target.camera.position = 17 * step - 100, 11 * step
        target.shot(scene.draw)
        cache.draw(target.camera)
    assert (draw_stats.calls, draw_stats.bytes_uploaded) == (58, 0)


@pytest.mark.parametrize("load", [load_map, load_tilemap])
def test_a_dropped_map_is_freed_without_the_collector(tmp_path, monkeypatch, load):
    made, start = [], TileMap.__post_init__
    monkeypatch.setattr(
        TileMap, "__post_init__", lambda it: (made.append(weakref.ref(it.layers[0])), start(it))
    )
    things = tag("objectgroup", tag("object", id=1, gid=1, x=0, y=16), name="things")
    sky = tag("imagelayer", tag("image", source="sheet.png"), name="sky", repeatx=1)
    layers = tag("group", maps.layer([[1]]) + things, name="all") + sky
    path, target = maps.write_map(tmp_path, maps.sheet(tmp_path, maps.noise(16, 16)), layers), Target(32, 32)
    let_files_settle()
    gc.disable()
    try:
        loaded = load(path)
        target.shot((MapView(loaded) if load is load_map else arcade.Scene.from_tilemap(loaded)).draw)
        del loaded
        load_cache.clear()
        assert made[0]() is None
    finally:
        gc.enable()


def test_adding_a_layer_costs_the_same_however_many_there_are():
    tilemap, calls = TileMap.blank(4, 4, 16, 16), []
    for _ in range(200):
        calls.append(python_calls(lambda: tilemap.add_tile_layer("more")))
    assert calls[-1] == calls[1]
    assert len({layer.id for layer in tilemap.layers}) == 200
