import json
from dataclasses import replace
from itertools import islice
from pathlib import Path
from time import sleep

import pytest
from PIL import Image

from game.tools.bench import comparison
from game.tools.bench.maps import write_map, write_world
from game.tools.bench.report import ratios, read_baseline, regressions, too_slow
from game.tools.bench.result import Result, with_median_loads
from game.tools.bench.runner import run
from game.tools.bench.scenes import of_maps, standard_scenes
from game.tools.view.fastest import FastestDrawer
from tests.support.commands import assert_refused, desktop, quadhop

pytestmark = pytest.mark.usefixtures("gl")


def test_json_a_plot_and_a_regression(tmp_path):
    arguments = "bench", "--scene", "still", "--frames", 3
    report = json.loads(quadhop(*arguments, "--json", "--plot", tmp_path / "plot.png").stdout)
    plain, cached = report["results"]
    assert (plain["draw_calls"], cached["draw_calls"], plain["bytes_uploaded"], len(plain["frames_ms"])) == (
        3,
        0,
        0,
        3,
    )
    assert 50 < plain["peak_mb"] < 2000
    assert plain["python_ms"] > 0
    assert Image.open(tmp_path / "plot.png").size == (400, 190)
    for result in report["results"]:
        result |= {"load_s": 1e6, "mean_ms": 1e6}
    plain["draw_calls"] = 2
    (tmp_path / "before.json").write_text(json.dumps(report))
    result = quadhop(*arguments, "--baseline", tmp_path / "before.json")
    assert result.stderr == "quadhop: still on quadhop: draw_calls rose from 2 to 3\n"
    assert (result.returncode, report["renderer"] in result.stdout) == (1, True)


def test_a_designers_map_against_a_frame_rate(tmp_path):
    path = write_map(tmp_path, 16)
    arguments = "bench", path, "--scene", path.name, "--frames", 2, "--loads", 1, "--min-fps"
    passed = quadhop(*arguments, 0.01)
    assert (passed.returncode, passed.stdout.splitlines()[-1].split()[0]) == (0, path.name)
    assert_refused(quadhop(*arguments, 1e9), "frames a second")
    assert_refused(quadhop("bench", tmp_path / "gone.tmx"), "gone.tmx", "not found")


def test_a_worker_that_fails_is_one_line_and_leaves_no_files(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    (tmp_path / "broken.tmx").write_text("<map")
    assert_refused(quadhop("bench", tmp_path / "broken.tmx", TMPDIR=str(scratch)), "on quadhop", "broken.tmx")
    assert list(scratch.iterdir()) == []


def test_maps_beside_the_peers_with_one_that_is_broken_and_one_that_a_peer_refuses(tmp_path):
    pytest.importorskip("pyscroll")
    (tmp_path / "broken.tmx").write_text("<map")
    good = write_map(tmp_path, 16, animated=True)
    # arcade refuses a map that does not give its format's version.
    (tmp_path / "old.tmx").write_text(good.read_text().replace(' version="1.8"', ""))
    options = "--peers", "--frames", 2, "--loads", 1, "--json"
    result = quadhop("bench", tmp_path / "broken.tmx", good, *options)
    assert_refused(result, "broken.tmx")
    columns = json.loads(result.stdout)["comparisons"]
    assert len(columns) == 6
    for column in columns.values():
        assert (list(column["maps"]), column["compared"]) == ([good.name], 1)
        assert column["maps"][good.name]["ours"] > 0 < column["maps"][good.name]["peer"]
    result = quadhop("bench", tmp_path / "old.tmx", "--scene", "* drop-in", *options)
    report = json.loads(result.stdout)
    assert (result.returncode, result.stderr) == (0, "")
    assert [(entry["engine"], entry["reason"]) for entry in report["unmeasured"]] == [
        ("arcade", "KeyError: 'version'")
    ]
    column = report["comparisons"]["drop_in_again"]
    assert (column["maps"]["old.tmx"]["ours"] > 0, column["compared"], column["mean"]) == (True, 0, None)


def test_maps_are_named_apart_and_a_small_one_scrolls(tmp_path):
    paths = [tmp_path / "a/map.tmx", tmp_path / "b/map.tmx", tmp_path / "b/../a/map.tmx"]
    scenes = list(of_maps([*map(str, paths), ":resources:tiled_maps/level_1.json"]))
    assert [entry.name for entry in scenes if entry.kind == "map"] == [
        "a/map.tmx",
        "b/map.tmx",
        "level_1.json",
    ]
    assert Path(scenes[-1].path).is_file()
    for scene in scenes[1:3]:
        assert len(set(islice(scene.camera_path(160, 160), 20))) == 20


def drop_in_result(name, engine, seconds, megabytes=100):
    result = Result(f"{name} drop-in", engine, "", seconds, 1, 1, 1, 1, 1, 1, 0, megabytes)
    return replace(result, kind="drop-in", map=name, figures={"again_s": seconds})


def test_the_summary_leaves_out_a_map_that_the_peer_did_not_load():
    results = [
        drop_in_result("a", "quadhop", 0.2, 160),
        drop_in_result("a", "arcade", 0.1),
        drop_in_result("b", "quadhop", 0.1, 80),
        drop_in_result("b", "arcade", 0.8),
        drop_in_result("c", "quadhop", 9),
    ]
    data = comparison.as_data(results)
    summaries = {
        name: [entry[key] for key in ("mean", "worst", "behind", "compared")] for name, entry in data.items()
    }
    assert (summaries["drop_in_load"], summaries["peak_memory"]) == ([0.5, 2, 1, 2], [20, 60, 1, 2])
    rows = [line.split()[:2] for line in comparison.table(results)[2:7]]
    assert rows == [["a", "200/100"], ["b", "100/800"], ["c", "9000"], ["mean", "0.50×"], ["worst", "2.00×"]]
    assert list(too_slow(results, 1e9)) == []  # a stubbed frame is not a frame rate


def test_a_load_is_the_median_of_its_runs():
    result = with_median_loads([drop_in_result("a", "quadhop", seconds, seconds) for seconds in (9, 1, 2)])
    assert (result.load_s, result.peak_mb, result.figures) == (2, 2, {"again_s": 2})


@pytest.mark.parametrize(("optional", "count"), [({}, 0), ({"figures": {"again_s": 0.1}}, 1)])
def test_a_baseline_with_and_without_the_optional_figures(tmp_path, optional, count):
    before = {"scene": "a drop-in", "engine": "quadhop", "load_s": 1, "mean_ms": 1}
    before |= {"draw_calls": 1, "bytes_uploaded": 0, "peak_mb": 100} | optional
    (path := tmp_path / "before.json").write_text(
        json.dumps({"format": "quadhop-bench", "version": 1, "results": [before]})
    )
    assert len(list(regressions([drop_in_result("a", "quadhop", 1)], read_baseline(path)))) == count


def scene_named(name):
    return next(scene for scene in standard_scenes() if scene.name == name)


def test_a_world_is_compared_with_its_first_ten_maps(tmp_path):
    scene = replace(scene_named("world"), path=str(write_world(tmp_path, count=12, sheet_side=8)))
    (result,) = run([scene], peers=False, frames=None, loads=2)
    assert 0 < result.figures["first_map_s"] < result.figures["ten_maps_s"] < result.load_s
    assert list(ratios([result])) == ["world, all maps / ten maps", "world, first map / each further map"]


def test_a_reload_counts_its_reads():
    (result,) = run([scene_named("reload")], peers=False, frames=1)
    assert result.figures["files_read"] >= 1


def test_startup_without_a_display_is_reported_and_is_no_failure():
    result = quadhop("bench", "--scene", "startup", ARCADE_HEADLESS="True")
    assert result.stdout == "Not measured: startup on quadhop: there is no display to open a window on\n"
    assert result.returncode == 0


def test_startup_beside_an_empty_window():
    with desktop() as screen:
        result = quadhop(
            "bench", "--scene", "startup", "--peers", "--loads", 1, "--json", DISPLAY=screen.display
        )
    report = json.loads(result.stdout)
    ours, empty = report["results"]
    assert ("the title at 1280×720" in ours["note"], ours["peak_mb"] > empty["peak_mb"]) == (True, True)
    assert report["ratios"] == {"starting, quadhop / arcade": round(ours["load_s"] / empty["load_s"], 2)}


@pytest.mark.parametrize(
    ("name", "draw_calls", "ratio_count"), [("physics", 0, 2), ("objects", 1, 1), ("cells", 1, 1)]
)
def test_programs_run_beside_arcade(name, draw_calls, ratio_count):
    scenes = [replace(scene, side=100) for scene in standard_scenes() if scene.name == name]
    results = list(run(scenes, peers=True, frames=2))
    assert [(entry.engine, entry.draw_calls) for entry in results] == [
        ("quadhop", draw_calls),
        ("arcade", draw_calls),
    ]
    assert len(ratios(results)) == ratio_count


@pytest.mark.parametrize("slow", [0, 1])
def test_the_viewer_keeps_the_quicker_way(slow):
    drawing = FastestDrawer([lambda way=way: sleep(0.02 * (way == slow)) for way in (0, 1)], lambda: None)
    for _ in range(24):
        drawing.draw()
    assert drawing.chosen == 1 - slow


def test_a_streamed_world_is_crossed_and_compared_with_a_small_one():
    scenes = [replace(scene_named("stream-25"), side=4), replace(scene_named("stream-2500"), side=5)]
    results = list(run(scenes, peers=False, frames=2))
    assert all(result.draw_calls >= 27 and "maps were loaded" in result.note for result in results)
    assert list(ratios(results)) == ["first frame, world of 2,500 maps / of 25"]
