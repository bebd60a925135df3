"""A kind's body and picture follow the size that a designer gives it."""

import numpy as np
import pytest

from game.campaigns.level.level_file import load_level
from game.campaigns.manifest.custom_kinds import CustomKinds, Variant
from game.kinds import OBJECT_KINDS
from game.saves.replay import decode
from game.sim.rules import LATEST, RULES
from game.tools.view.playback import last_frame
from tests.support.levels import Run, of_kind, ref, thing, write_level

ROWS = ["#" + "." * 38 + "#"] * 18 + ["#.....P" + "." * 32 + "#", "#" * 40]


def sized(folder, like, times, rules=LATEST, **values):
    kind = OBJECT_KINDS[like]
    size = round(kind.size[0] * times), round(kind.size[1] * times)
    own = thing("own", 28, 18, arena=ref(1), **values)
    path = write_level(folder, ROWS, thing("camera", 0, 0, 1, size=(640, 360)), own)
    return load_level(path, rules, CustomKinds({"own": Variant("own", kind, size)}))


def body(file, like):
    left, top, right, bottom = of_kind(file.level, like)[0].box_at(file.level.start())
    return right - left, bottom - top


@pytest.mark.parametrize("like", ["stag_beetle", "snapper", "spring", "switch"])
def test_a_body_follows_its_size_but_not_under_rules_3(tmp_path, like):
    width, height = body(sized(tmp_path, like, 1), like)
    assert body(sized(tmp_path, like, 2), like) == (2 * width, 2 * height)
    assert body(sized(tmp_path, like, 2, RULES[3]), like) == (width, height)


@pytest.mark.parametrize(("times", "rules", "hits"), [(1, LATEST, 0), (2, LATEST, 1), (2, RULES[3], 0)])
def test_a_larger_magpie_is_struck_from_further_off(tmp_path, times, rules, hits):
    run = Run(sized(tmp_path, "magpie", times, rules, phase=2).level)
    [magpie] = of_kind(run.level, "magpie")
    run.until("I", lambda state: magpie.recall(state).name == "pant")
    x, y = magpie.recall(run.state).start
    run.state.x, run.state.y, run.state.grounded = x + 45, y - 20, False
    run.play("8")
    assert magpie.hits(run.state) == hits


@pytest.mark.parametrize("like", ["stag_beetle", "magpie", "snapper", "spring", "switch", "walker", "hopper"])
def test_a_picture_follows_its_size(gl, tmp_path, like):
    def area(times):
        pixels = np.asarray(last_frame(sized(tmp_path, like, times), decode("1"), None))[100:303, 300:620]
        return (pixels != (86, 176, 236)).any(axis=2).sum()

    assert area(2) / area(1) == pytest.approx(4, rel=0.2)
