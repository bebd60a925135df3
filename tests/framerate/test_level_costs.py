"""What makes a level, a save and a suspended run open quickly, by counts."""

import pytest

from game.campaigns.campaign import own_campaign
from game.campaigns.level.level_file import LevelFile, read_level
from game.kinds import OBJECT_KINDS
from game.saves.progress import Progress
from game.saves.record import Record
from game.sim.rules import LATEST
from tests.support.counting import python_lines
from tests.support.levels import thing, write_level

TOGETHER = ["water snapper", "magma tremor geyser floe", "magpie thatch", "stag_beetle spring", "door key"]


@pytest.mark.parametrize("names", [*OBJECT_KINDS, *TOGETHER])
def test_a_level_is_built_in_linear_time(tmp_path, names):
    def lines_for(count):
        objects = [
            thing(name, 4 + 3 * number, 2, size=(48, 32) if OBJECT_KINDS[name].is_area else None)
            for number in range(count)
            for name in names.split()
        ]
        width = 3 * count + 8
        file = read_level(
            write_level(tmp_path, ["." * width] * 2 + ["PE", "#" * width], *objects, name=f"{count}.tmx")
        )
        return python_lines(lambda: LevelFile(file.path, file.maps, LATEST))

    few, more, many = (lines_for(count) for count in (100, 200, 400))
    assert many - more < 2.1 * (more - few)  # a quadratic part would grow by 4


def test_a_save_runs_no_python_for_each_press_in_its_records():
    def lines_for(slot, presses):
        progress = Progress(own_campaign(), pytest.fail, slot)
        progress.records = {str(level): Record(900, "9R 3RJ " * presses, 5, [7], 2) for level in range(100)}
        progress.save()
        lines = python_lines(progress.save)
        assert Progress(own_campaign(), pytest.fail, slot).records == progress.records
        return lines

    lines_for(1, 1)  # which fills the caches
    assert lines_for(2, 500) <= 1.01 * lines_for(3, 5)
