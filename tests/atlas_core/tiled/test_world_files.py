import json

import pytest

from atlas_core import AssetError, AssetWarning, load_world


def places(folder, *names, **world):
    for name in names:
        (folder / name).touch()
    (folder / "a.world").write_text(json.dumps(world))
    return [(entry.path.name, entry.x, entry.y) for entry in load_world(folder / "a.world")]


def test_a_pattern_matches_only_maps(tmp_path):
    names = "1_2.tmx", "3_4.TMJ", "1_2.png", "1_2.tmx.bak", "1_2.replay", "._1_2.tmx"
    assert places(tmp_path, *names, patterns=[{"regexp": r"(\d)_(\d)"}]) == [
        ("1_2.tmx", 1, 2),
        ("3_4.TMJ", 3, 4),
    ]


def test_named_and_optional_captures(tmp_path):
    pattern = {"regexp": r"at(?<x>-?\d+)(?:_(?<y>\d+))?\.", "multiplierX": 10, "offsetY": 1}
    assert places(tmp_path, "at-02.tmx", patterns=[pattern]) == [("at-02.tmx", -20, 1)]


def test_null_numbers_are_the_defaults(tmp_path):
    listed, pattern = (
        {"fileName": "a.tmx", "x": None, "y": 5.0},
        {"regexp": r"(\d)_(\d)", "multiplierX": None},
    )
    assert places(tmp_path, "1_2.tmx", maps=[listed], patterns=[pattern]) == [
        ("a.tmx", 0, 5),
        ("1_2.tmx", 1, 2),
    ]


@pytest.mark.parametrize(
    "pattern", [{"regexp": "("}, {"regexp": "(1)"}, {"regexp": "(1)_(2)", "multiplierY": 0}]
)
def test_a_faulty_pattern_is_left_out_unless_it_is_all(tmp_path, pattern):
    with pytest.warns(AssetWarning, match="left out"):
        assert len(places(tmp_path, "1_2.tmx", maps=[{"fileName": "a.tmx"}], patterns=[pattern])) == 1
    with pytest.raises(AssetError, match=r"a\.world: patterns: "):
        places(tmp_path, patterns=[pattern])
