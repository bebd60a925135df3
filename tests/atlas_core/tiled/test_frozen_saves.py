"""A map that a frozen program saves loads in its next run, when the program's files are in another folder."""

import shutil
import sys

import pytest

from atlas_core import AssetError, load_cache, load_map, load_tilemap
from atlas_core.files import confined_to
from tests.support import maps
from tests.support.maps import noise, properties, tag
from tests.support.saved_maps import FORMATS, assert_same_map


@pytest.fixture
def run_from(tmp_path, monkeypatch):
    """Return a function that starts a run from a new bundle, deletes the last one, and returns the map's path."""

    def run_from(name):
        if last := getattr(sys, "_MEIPASS", None):
            shutil.rmtree(last)
        load_cache.clear()
        monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path / name), raising=False)
        folder = tmp_path / name / "maps"
        folder.mkdir(parents=True)
        noise(16, 16).save(folder / "sky.png")
        (folder / "sheet.tsx").write_text(maps.sheet(folder, noise(64, 16)))
        tileset = tag("tileset", firstgid=1, source="sheet.tsx")
        chest = tag("object", properties(gold=5), gid=2, width=20, height=20)
        (folder / "chest.tx").write_text(tag("template", tileset + chest))
        item = tag("object", properties(key=("file", "sky.png")), id=1, template="chest.tx", x=8, y=24)
        sky = tag("imagelayer", tag("image", source="sky.png"), id=3, name="sky")
        things = tag("objectgroup", item, id=2, name="things")
        return maps.write_map(folder, tileset, maps.layer([[1, 2], [0, 3]], id=1), things, sky)

    yield run_from
    load_cache.clear()


def edited(path):
    tilemap = load_map(path)
    tilemap.add_tileset(path.with_name("sky.png"))
    tilemap.add_image_layer("added", path.with_name("sky.png"))
    tilemap.properties["next"] = path
    return tilemap


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("embeds_the_tileset", [False, True])
def test_every_kind_of_reference_follows_the_bundle(run_from, tmp_path, suffix, embeds_the_tileset):
    first, second = tmp_path / f"saves/one.{suffix}", tmp_path / f"two.{suffix}"
    tilemap = edited(run_from("_MEI1"))
    if embeds_the_tileset:
        tilemap.tile(1).properties["hard"] = True
    tilemap.save(first)
    run_from("_MEI2")
    load_map(first).save(second)
    path = run_from("_MEI3")
    for save in (first, second):
        assert "_MEI" not in save.read_text() and ":bundle:maps/chest.tx" in save.read_text()
        loaded = load_map(save)
        assert loaded.properties["next"] == path
        assert next(loaded.objects).properties == {"gold": 5, "key": path.with_name("sky.png")}
        if not embeds_the_tileset:
            assert_same_map(edited(path), loaded)
    assert list(tmp_path.glob("saves/*")) == [first]


@pytest.mark.parametrize("layout", ["arcade", "tiled"])
@pytest.mark.filterwarnings("ignore:.*loaded as arcade loads it")
def test_load_tilemap_gives_a_file_property_from_the_saves_folder(run_from, tmp_path, layout):
    edited(run_from("_MEI1")).save(tmp_path / "one.tmx")
    path = run_from("_MEI2")
    assert tmp_path / load_tilemap(tmp_path / "one.tmx", layout=layout).properties["next"] == path


@pytest.mark.parametrize(
    ("bundle", "data"), [("link", "real"), ("Contents/Frameworks", "Contents/Resources")]
)
def test_a_path_whose_links_were_resolved_is_in_the_bundle_too(run_from, tmp_path, monkeypatch, bundle, data):
    path = run_from(data)
    try:
        if bundle == "link":
            (tmp_path / bundle).symlink_to(tmp_path / data)
        else:
            (tmp_path / bundle).mkdir()
            (tmp_path / bundle / "maps").symlink_to(path.parent)
    except OSError:
        pytest.skip("symbolic links cannot be made")
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path / bundle))
    load_map(path).save(tmp_path / "one.tmx")
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path / data))
    path = run_from("moved")
    assert_same_map(load_map(path), load_map(tmp_path / "one.tmx"))


def test_outside_the_program_a_save_says_what_it_needs_and_keeps_its_references(
    run_from, tmp_path, monkeypatch
):
    load_map(run_from("_MEI1")).save(tmp_path / "one.tmx")
    monkeypatch.delattr(sys, "_MEIPASS")
    load_cache.clear()
    with pytest.raises(AssetError, match=r":bundle:maps.*frozen program.*one\.tmx"):
        load_map(tmp_path / "one.tmx")
    load_map(tmp_path / "one.tmx", faults=[]).save(tmp_path / "copies/two.tmx")
    assert '":bundle:maps/sheet.tsx"' in (tmp_path / "copies/two.tmx").read_text()


def test_confinement_holds_for_the_bundle(run_from, tmp_path):
    load_map(run_from("_MEI1")).save(tmp_path / "saves/one.tmx")
    with confined_to(tmp_path / "saves"), pytest.raises(AssetError, match=r"sheet\.tsx: is outside"):
        load_map(tmp_path / "saves/one.tmx")


def test_only_a_lasting_bundle_may_be_saved_in(run_from):
    path = run_from("_MEI1")
    with pytest.raises(AssetError, match="deleted when the program exits"):
        load_map(path).save(path)
    path = run_from("_internal")
    load_map(path).save(save := path.parents[1] / "one.tmx")
    assert 'source="maps/sheet.tsx"' in save.read_text()
