import json
from dataclasses import replace
from time import sleep

import pytest
from PIL import Image

from game.tools.bench.maps import write_map
from game.tools.bench.report import ratios
from game.tools.bench.runner import run
from game.tools.bench.scenes import standard_scenes
from game.tools.view.fastest import Fastest
from tests.support.commands import assert_refused, quadhop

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
    arguments = "bench", write_map(tmp_path, 16), "--frames", 2, "--min-fps"
    assert quadhop(*arguments, 0.01).returncode == 0
    assert_refused(quadhop(*arguments, 1e9), "frames a second")
    assert_refused(quadhop("bench", tmp_path / "gone.tmx"), "gone.tmx", "not found")


def test_a_worker_that_fails_is_one_line_and_leaves_no_files(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    (tmp_path / "broken.tmx").write_text("<map")
    assert_refused(quadhop("bench", tmp_path / "broken.tmx", TMPDIR=str(scratch)), "on quadhop", "broken.tmx")
    assert list(scratch.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "draw_calls", "ratio_count"), [("physics", 0, 2), ("objects", 1, 1), ("cells", 1, 1)]
)
def test_programs_run_beside_arcade(name, draw_calls, ratio_count):
    scenes = [replace(scene, side=100) for scene in standard_scenes() if scene.name == name]
    results = list(run(scenes, peers=True, frames=2))
    assert [(it.engine, it.draw_calls) for it in results] == [("quadhop", draw_calls), ("arcade", draw_calls)]
    assert len(ratios(results)) == ratio_count


@pytest.mark.parametrize("slow", [0, 1])
def test_the_viewer_keeps_the_quicker_way(slow):
    drawing = Fastest([lambda way=way: sleep(0.02 * (way == slow)) for way in (0, 1)], lambda: None)
    for _ in range(24):
        drawing.draw()
    assert drawing.chosen == 1 - slow
