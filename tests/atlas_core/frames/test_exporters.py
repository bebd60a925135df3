"""Atlases as packers and editors really write them."""

import json
import plistlib
import shutil
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from atlas_core import AssetError, AssetWarning, SpriteFrameCache, limits, unpack
from atlas_core.files import confined_to

pytestmark = pytest.mark.filterwarnings("error::atlas_core.AssetWarning")

CASES = Path(__file__).with_name("cases")
STRIP = np.array(Image.open(CASES / "strip.png").convert("RGBA"))
PICTURES = [picture.tobytes() for picture in np.hsplit(STRIP, 4)]
ALL = [0, 1, 2, 3]
FORMATS = ["json", "plist", "atlas"]


def shown(frames):
    """Return the number of the strip's picture that each frame shows."""
    return [PICTURES.index(frame.read().tobytes()) for frame in frames]


def place(number, **more):
    return {"frame": {"x": 16 * number, "y": 0, "w": 16, "h": 16}} | more


def atlas_text(kind, names="abcd", image="strip.png"):
    if kind == "atlas":
        return f"{image}\n" + "".join(f"{name}\nbounds:{16 * n},0,16,16\n" for n, name in enumerate(names))
    keys = [f"KEY{n}" for n in range(len(names))]
    if kind == "json":
        text = json.dumps({"frames": {key: place(n) for n, key in enumerate(keys)}, "meta": {"image": image}})
    else:
        frames = {key: {"x": 16 * n, "y": 0, "width": 16, "height": 16} for n, key in enumerate(keys)}
        text = plistlib.dumps({"frames": frames, "metadata": {"textureFileName": image}}).decode()
    for key, name in zip(keys, names, strict=True):
        text = text.replace(key, name)
    return text


@pytest.fixture
def load(tmp_path):
    shutil.copy(CASES / "strip.png", tmp_path)

    def load(name, content):
        (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        cache = SpriteFrameCache()
        return cache.load(tmp_path / name), cache

    return load


def tagged(*ranges):
    tags = [{"name": "walk", "from": first, "to": last} for first, last in ranges]
    return {"frames": {str(n): place(n) for n in ALL}, "meta": {"image": "strip.png", "frameTags": tags}}


@pytest.mark.parametrize(
    ("name", "walk", "warning"),
    [
        ("same-frame-names.json", ALL, ""),
        ("image-of-another-machine.json", ALL, ""),
        ("tag-past-the-end.json", [2, 3], "tag 'walk': it has frames 2 to 6, but the file has 0 to 3"),
        ("says-3-is-2.plist", None, ""),
        ("strip.atlas.txt", ALL, ""),
    ],
)
def test_the_cases(tmp_path, name, walk, warning):
    cache = SpriteFrameCache()
    with pytest.warns(AssetWarning, match=warning) if warning else nullcontext():
        assert shown(cache.load(CASES / name).values()) == ALL
    assert [shown(animation.frames) for animation in cache.animations.values()] == ([walk] if walk else [])

    with pytest.warns(AssetWarning, match=warning) if warning else nullcontext():
        unpack(CASES / name, tmp_path)
    assert sorted(Image.open(file).tobytes() for file in tmp_path.iterdir()) == sorted(PICTURES)


@pytest.mark.parametrize("kind", FORMATS)
def test_repeated_names_are_numbered_around_the_names_in_use(load, kind):
    frames, _ = load(f"a.{kind}", atlas_text(kind, ["a.png", "a.png", "a (2).png", "a.png"]))
    assert list(frames) == [frame.name for frame in frames.values()]
    assert list(frames) == ["a.png", "a (3).png", "a (2).png", "a (4).png"]
    assert shown(frames.values()) == ALL


def test_a_sequence_keeps_its_regions_when_their_names_clash(load):
    text = "strip.png\nwalk_1\nbounds:0,0,16,16\n"
    text += "".join(f"walk\nindex:{index}\nbounds:{x},0,16,16\n" for index, x in [(2, 48), (1, 16), (1, 32)])
    _, cache = load("a.atlas", text)
    assert shown(cache.animations["walk"].frames) == [1, 2, 3]
    assert shown([cache["walk_1"], cache["walk"]]) == [0, 1]


def test_siblings_are_read_once_and_may_repeat_a_name(load, tmp_path):
    (tmp_path / "sub").mkdir()
    meta = {"image": "strip.png", "related_multi_packs": ["a.json", "D:\\art\\b.json"]}
    (tmp_path / "b.json").write_text(json.dumps({"frames": {"a": place(1)}, "meta": meta}))
    frames, _ = load("sub/../a.json", {"frames": {"a": place(0)}, "meta": meta})
    assert shown(frames.values()) == [0, 1]


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("image", ["C:\\art\\strip.png", "/Users/me/strip.png", "strip.png.png"])
def test_the_image_beside_the_atlas_is_used(load, tmp_path, kind, image):
    with confined_to(tmp_path):
        assert shown(load(f"a.{kind}", atlas_text(kind, image=image))[0].values()) == ALL


def test_the_image_as_written_comes_first_and_a_lost_folder_is_mentioned(load, tmp_path):
    text = atlas_text("json", image="hd/strip.png")
    with pytest.warns(AssetWarning, match=r"'hd/strip\.png' is not found"):
        load("a.json", text)
    (tmp_path / "hd").mkdir()
    shutil.copy(CASES / "strip.png", tmp_path / "hd")
    assert load("a.json", text)[0]["a"].texture.path == tmp_path / "hd" / "strip.png"
    with pytest.raises(AssetError, match="file not found") as caught:
        load("a.json", atlas_text("json", image="C:\\art\\gone.png"))
    assert caught.value.path == tmp_path / "gone.png"


@pytest.mark.parametrize("name", ["strip.json.txt", "strip.png.json", "strip.PLIST.xml", "strip.json.json"])
def test_a_doubled_extension_and_no_image_named(load, name):
    text = atlas_text("json" if "json" in name else "plist", image="")
    assert shown(load(name, text)[0].values()) == ALL


def test_an_image_named_after_its_atlas_is_still_an_image(tmp_path):
    shutil.copy(CASES / "strip.png", tmp_path / "a.atlas.png")
    assert len(unpack(tmp_path / "a.atlas.png", tmp_path / "out")) == 1


@pytest.mark.parametrize("declared", [0, 1, 2, 3, 4])
def test_the_keys_decide_a_plists_format(load, declared):
    frames = {
        "a": {"x": 0, "y": 0, "width": 16, "height": 16},
        "b": {"frame": "{{16,0},{16,16}}", "offset": "{0,0}", "sourceSize": "{16,16}"},
        "c": {"textureRect": "{{32,0},{16,16}}", "spriteOffset": "{0,0}"}
        | dict.fromkeys(["spriteSize", "spriteSourceSize"], "{16,16}"),
    }
    text = plistlib.dumps({"frames": frames, "metadata": {"format": declared}}).decode()
    assert shown(load("strip.plist", text)[0].values()) == [0, 1, 2]


@pytest.mark.parametrize(("span", "played"), [((-2, 1), [[0, 1]]), ((4, 6), []), ((-3, -2), [])])
def test_a_tag_outside_the_frames(load, span, played):
    with pytest.warns(AssetWarning, match="cut to those" if played else "left out"):
        _, cache = load("a.json", tagged(span))
    assert [shown(animation.frames) for animation in cache.animations.values()] == played


def test_tags_of_one_name_are_all_kept_and_a_backward_one_is_refused(load):
    _, cache = load("a.json", tagged((0, 1), (2, 3)))
    played = {name: shown(animation.frames) for name, animation in cache.animations.items()}
    assert played == {"walk": [0, 1], "walk (2)": [2, 3]}
    with pytest.raises(AssetError, match="tag 'walk': it ends at frame 1"):
        load("a.json", tagged((2, 1)))


def test_a_pixi_animation_plays_the_frames_that_exist(load):
    with pytest.warns(AssetWarning, match="animation 'walk'.*'9'"):
        _, cache = load("a.json", tagged() | {"animations": {"walk": ["3", "9", "1"], "none": []}})
    assert [shown(animation.frames) for animation in cache.animations.values()] == [[3, 1]]


def test_an_untrimmed_frame_is_its_rectangle(load):
    fields = place(1, trimmed=False, spriteSourceSize={"x": 16, "y": 0}, sourceSize={"w": 64, "h": 16})
    assert shown(load("strip.json", {"frames": {"a": fields}})[0].values()) == [1]


def test_aseprites_inner_padding_is_not_part_of_the_picture(load):
    size = {"w": 12, "h": 12}
    fields = place(1, trimmed=False, spriteSourceSize={"x": 0, "y": 0} | size, sourceSize=size)
    frame = load("strip.json", {"frames": {"a": fields}})[0]["a"]
    assert (frame.rect, frame.source_size, frame.trim) == ((18, 2, 12, 12), (12, 12), (0, 0))


def test_libgdx_original_size_of_zero_and_a_name_that_python_would_split(load):
    frames, _ = load("a.atlas", "strip.png\na\u2028b\nxy:16,0\nsize:16,16\norig:0,0\noffset:0,0\n")
    assert shown([frames["a\u2028b"]]) == [1]


def test_pages_over_the_limit_are_refused_before_any_is_decoded(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAP_PIXELS", 2 * 64 * 16)
    for name in "abc":
        shutil.copy(CASES / "strip.png", tmp_path / f"{name}.png")
    path, cache = tmp_path / "a.atlas", SpriteFrameCache()
    path.write_text("\n".join(atlas_text("atlas", name, f"{name}.png") for name in "abc"))
    with pytest.raises(AssetError, match="its pages are over the limit"):
        cache.load(path)
    assert len(cache.textures) == 0
    path.write_text("\n".join(atlas_text("atlas", name, f"{name}.png") for name in "aba"))
    assert len(cache.load(path)) == 3
