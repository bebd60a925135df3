import csv
import json
import plistlib
import re

import numpy as np
import pytest
from PIL import Image

from atlas_core import AssetError, AssetWarning, SpriteFrameCache, Texture2D
from tests.support import maps
from tests.support.pictures import corpus, premultiplied

# A 4×6 picture at (1, 2) of a 10×10 original, stored at (3, 1) of its page.
PART = maps.noise(4, 6)
ORIGINAL = PART.crop((-1, -2, 9, 8))
V2 = {"frame": "{{3, 1}, {4, 6}}", "offset": "{-2,0}", "sourceSize": "{10,10}"}
V3 = {
    "textureRect": "{{3,1},{6,4}}",
    "spriteSize": "{4,6}",
    "spriteOffset": "{-2,0}",
    "spriteSourceSize": "{10,10}",
}
V0 = {"x": 3, "y": 1, "width": 4, "height": 6, "offsetX": -2, "originalWidth": 10, "originalHeight": -10}
JSON = {
    "frame": {"x": 3, "y": 1, "w": 4, "h": 6},
    "spriteSourceSize": {"x": 1, "y": 2},
    "sourceSize": {"w": 10, "h": 10},
}


def plist(version, fields, **metadata):
    return "a.plist", plistlib.dumps(
        {"frames": {"hero": fields}, "metadata": {"format": version, **metadata}}
    ).decode()


def load(folder, name, text, turn=0):
    page = Image.new("RGBA", (12, 12), (100, 50, 0, 128))
    page.paste(PART.rotate(turn, expand=True), (3, 1))
    page.save(folder / "a.png")
    (folder / name).write_text(text)
    cache = SpriteFrameCache()
    cache.load(folder / name)
    return cache


@pytest.mark.parametrize(
    ("name", "text", "turn"),
    [
        (*plist(0, V0), 0),
        (*plist(1, V2), 0),
        (*plist(2, V2 | {"rotated": True, "offset": "{-1.5,1}", "sourceColorRect": "{{1,2},{4,6}}"}), -90),
        (*plist(3, V3 | {"textureRotated": True}), -90),
        ("a.json", json.dumps({"frames": {"hero": JSON | {"rotated": True}}}), -90),
        (
            "a.json",
            json.dumps({"textures": [{"image": "a.png", "frames": [JSON | {"filename": "hero"}]}]}),
            0,
        ),
        (
            "a.atlas",
            "\na.png\nhero\n rotate: true\n xy: 3, 1\n size: 4, 6\n orig: 10, 10\n offset: 1, 2\n",
            90,
        ),
        ("a.atlas", "a.png\nhero\nbounds:3,1,4,6\noffsets:1,2,10,10\nrotate:180\nindex:2\n", 180),
    ],
    ids=range(8),
)
def test_every_format_restores_the_original(tmp_path, name, text, turn):
    assert np.array_equal(load(tmp_path, name, text, turn)["hero"].read(), ORIGINAL)


def test_aliases_anchors_premultiplied_pages_and_removal(tmp_path):
    cache = load(tmp_path, *plist(3, V3 | {"aliases": ["quad"], "anchor": "{0.25,1}"}, premultiplyAlpha=True))
    assert cache["quad"] is cache["hero"]
    assert cache["hero"].anchor == (0.25, 1)
    assert cache["hero"].texture.read(premultiplied=True)[0, 0].tolist() == [100, 50, 0, 128]
    with pytest.raises(KeyError, match="did you mean 'hero'"):
        cache["herp"]
    cache.remove_file(tmp_path / "a.plist")
    assert (len(cache), "quad" in cache) == (0, False)
    own = Texture2D(maps.noise(20, 20))
    assert cache.load(tmp_path / "a.plist", own)["hero"].texture is own
    with pytest.warns(AssetWarning, match="repeated"):
        load(tmp_path, *plist(3, V3 | {"aliases": ["twin", "twin"]}))


@pytest.mark.parametrize(
    ("tag", "steps", "repeat"),
    [
        ({"direction": "reverse", "repeat": "2"}, "cba", 2),
        ({"direction": "pingpong"}, "abcb", 0),
        ({"direction": "pingpong_reverse", "repeat": "2"}, "cbabc", 1),
    ],
)
def test_aseprite_tags(tmp_path, tag, steps, repeat):
    frames = {name: JSON | {"duration": 50} for name in "zabc"}
    text = json.dumps({"frames": frames, "meta": {"frameTags": [{"name": "run", "from": 1, "to": 3} | tag]}})
    run = load(tmp_path, "a.json", text).animations["run"]
    assert ("".join(frame.name for frame in run.frames), run.repeat, run.durations[0]) == (
        steps,
        repeat,
        0.05,
    )


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (*plist(2, V2 | {"frame": "{{9,1},{4,6}}"}), "frame 'hero'.*outside its 12×12 page"),
        (*plist(2, V2 | {"offset": "{1}"}), "frame 'hero': offset should hold 2 numbers"),
        ("a.plist", plist(1, V2)[1][:300], "line .*cut short"),
        ("a.json", '{"frames": {"hero": {"fra', "line 1.*cut short"),
        ("a.atlas", "a.png\nhero\nbounds: 3,1", "line 2.*4 numbers"),
        ("a.json", '{"frames": {}, "meta": {"frameTags": [{}]}}', "frameTags: 'name' is missing"),
    ],
    ids=range(6),
)
def test_faults_name_file_place_and_cause(tmp_path, name, text, cause):
    with pytest.raises(AssetError, match=f"{name}: {cause}"):
        load(tmp_path, name, text)


def public_atlases():
    folder = corpus("atlases")
    rows = csv.DictReader((folder / "SOURCES.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    return [(folder / row["folder"], row["path"], row["what it covers"]) for row in rows]


def same(a, b):
    return np.array_equal(premultiplied(a), premultiplied(b))


def test_public_atlases_load_and_equal_their_originals():
    for project, name, notes in public_atlases():
        is_atlas = name.endswith((".plist", ".json", ".atlas"))
        if "refusal" in notes:
            with pytest.raises(AssetError, match=r"encrypted|PVRTC-II"):
                (SpriteFrameCache().load if is_atlas else Texture2D.from_file)(project / name)
        elif not is_atlas:
            assert min(Texture2D.from_file(project / name).size) > 0
        else:
            page = Texture2D(Image.new("RGBA", (1024, 1024))) if "DESCRIPTOR ONLY" in notes else None
            frames = SpriteFrameCache().load(project / name, page)
            assert len(frames) == (5 if "multi-pack" in name else int(re.search(r"(\d+) frames,", notes)[1]))
            if claim := re.search(r"originals in (\S+): (\d+) of", notes):
                loose = {path.stem: path for path in (project / claim[1]).rglob("*.png")}
                stems = {key.rpartition("/")[2].removesuffix(".png"): frame for key, frame in frames.items()}
                assert sum(same(frame.to_image(), loose[stem]) for stem, frame in stems.items()) >= int(
                    claim[2]
                ), name


def test_public_atlases_of_the_same_pictures_agree():
    paths = {name.rpartition("/")[2]: project / name for project, name, _ in public_atlases()}
    twins = [
        ("v1.plist", "v2.plist"),
        *(("SinglePageAtlasMap.atlas", name) for name in paths if "PageAtlas" in name),
    ]
    for pair in twins:
        ours, theirs = (SpriteFrameCache().load(paths[name]) for name in pair)
        assert ours.keys() == theirs.keys()
        assert all(same(ours[name].to_image(), theirs[name].to_image()) for name in ours), pair
