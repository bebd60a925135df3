"""`confined_to` reads nothing outside its folder, and does not reveal whether such a file exists."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from atlas_core import AssetError, SpriteFrameCache, TextureCache, load_map, load_world, pack
from atlas_core.files import confined_to, read_bytes
from tests.support import maps
from tests.support.disk import link
from tests.support.maps import tag


@pytest.fixture
def inside(tmp_path):
    (tmp_path / "zip").mkdir()
    return tmp_path / "zip"


@pytest.fixture
def outside(tmp_path):
    """Return a folder outside the confined one, whose name starts with the same letters."""
    folder = tmp_path / "zip2"
    (folder / "art").mkdir(parents=True)
    maps.noise(16, 16).save(folder / "art" / "tile.png")
    pack(folder / "art", folder / "atlas.plist")
    (folder / "set.tsx").write_text(tag("tileset", name="set", tilewidth=16, tileheight=16))
    (folder / "thing.tx").write_text(tag("template", tag("object")))
    for file in folder.glob("atlas.*"):
        os.utime(file, (0, 0))  # old enough for maps to share it
    return folder


def refusal(folder, function, path):
    with confined_to(folder), pytest.raises(AssetError, match="is outside") as caught:
        function(path)
    return caught.value


def image_tileset(source):
    return tag("tileset", tag("tile", tag("image", source=source), id=0), firstgid=1)


def test_the_refusal_is_the_same_whether_or_not_the_file_exists(inside, outside):
    paths = [outside / "set.tsx", outside / "SET.tsx", outside / "none", inside / ".." / "zip2" / "set.tsx"]
    errors = [refusal(inside, read_bytes, path) for path in paths]
    assert [error.path for error in errors] == paths
    assert len({error.cause for error in errors}) == 1


@pytest.mark.parametrize(
    "part",
    [
        tag("tileset", firstgid=1, source="../zip2/set.tsx"),
        image_tileset("../zip2/art/tile.png"),
        tag("objectgroup", tag("object", id=1, template="../zip2/thing.tx")),
        maps.properties(atlas=("file", "../zip2/atlas.plist")),
    ],
    ids=["tileset", "image", "template", "atlas"],
)
def test_a_map_reaches_nothing_outside_even_if_it_is_loaded_already(inside, outside, part):
    loaded = load_map(maps.write_map(inside, part))
    assert refusal(inside, load_map, loaded.path).path.is_relative_to(outside)


def test_links_are_resolved(inside, outside, tmp_path):
    link(inside / "file", outside / "set.tsx")
    link(inside / "folder", outside)
    link(inside / "dangling", outside / "none")
    for name in ("file", "folder/set.tsx", "dangling"):
        refusal(inside, read_bytes, inside / name)
    (inside / "own").write_text("own")
    link(inside / "twin", inside / "own")
    link(tmp_path / "alias", inside)
    with confined_to(tmp_path / "alias"):
        assert read_bytes(tmp_path / "alias" / "twin") == read_bytes(inside / "own") == b"own"


def test_the_search_for_a_project_stops_at_the_folder(inside, tmp_path):
    (inside / "maps").mkdir()
    path = maps.write_map(inside / "maps")
    (tmp_path / "above.tiled-project").write_text("{}")
    assert len(load_map(path).files) == 2
    with confined_to(inside):
        assert load_map(path).files == [path]
        (inside / "own.tiled-project").write_text(json.dumps({"objectTypesFile": "../above.tiled-project"}))
        assert load_map(path).files == [path, inside / "own.tiled-project"]


def test_an_atlas_inside_serves_for_an_image_outside_without_a_look_at_it(inside, outside):
    packed = pack(outside / "art", inside / "atlas.plist")["tile.png"].read()
    maps.noise(16, 16, seed=1).save(outside / "art" / "tile.png")
    atlas = maps.properties(atlas=("file", "atlas.plist"))
    path = maps.write_map(inside, atlas, image_tileset("../zip2/art/tile.png"))
    assert not np.array_equal(load_map(path).tiles[1].frame.read(), packed)
    with confined_to(inside):
        assert np.array_equal(load_map(path).tiles[1].frame.read(), packed)


def test_caches_do_not_hand_out_what_they_read_before(inside, outside):
    textures, frames = TextureCache(), SpriteFrameCache()
    (inside / "atlas.plist").write_bytes((outside / "atlas.plist").read_bytes())
    link(inside / "atlas.png", outside / "atlas.png")
    for load, path in [
        (textures.load, outside / "atlas.png"),
        (frames.load, outside / "atlas.plist"),
        (frames.load, inside / "atlas.plist"),
    ]:
        load(path)
        refusal(inside, load, path)


def test_a_world_matches_no_link_that_leads_outside(inside, outside):
    maps.write_map(inside, name="0_0.tmx")
    link(inside / "0_1.tmx", maps.write_map(outside))
    (inside / "a.world").write_text(json.dumps({"patterns": [{"regexp": r"(\d)_(\d)"}]}))
    with confined_to(inside):
        assert [entry.path.name for entry in load_world(inside / "a.world")] == ["0_0.tmx"]


def test_faults_inside_are_explained_as_ever(inside):
    (inside / "Name").write_text("")
    cause = (
        "is empty" if (inside / "name").exists() else "letter case differs"
    )  # as the disk goes by case or not
    with confined_to(inside), pytest.raises(AssetError, match=cause):
        read_bytes(inside / "name")


def test_it_only_narrows_ends_with_its_block_and_leaves_other_threads_alone(inside, outside):
    path = outside / "set.tsx"
    with confined_to(inside), ThreadPoolExecutor() as pool:
        refusal(Path(path.anchor), read_bytes, path)
        assert pool.submit(read_bytes, path).result()
    assert read_bytes(path)
