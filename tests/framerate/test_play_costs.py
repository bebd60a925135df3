"""What makes a frame of play fast, by counts."""

from statistics import fmean

import pytest

from atlas_core import draw_stats
from game.campaigns.campaign import own_campaign
from game.saves.replay import own_replay, read_replay
from tests.support.counting import counts_rectangles_apart, python_calls, triangles
from tests.support.pictures import Target
from tests.support.shell import perform, playing

each_level = pytest.mark.parametrize("entry", own_campaign().entries, ids=lambda entry: entry.id)


def moments(entry):
    """The game at every other second of a level's replay."""
    inputs, _, rules = read_replay(own_replay(entry.path))
    shell = playing(entry.path, rules=rules)
    for start in range(0, len(inputs), 120):
        perform(shell, inputs[start : start + 120])
        yield shell
    shell.close()


@each_level
def test_a_screen_of_play_is_cheap_and_not_flat(gl, entry):
    window, steps = Target(1280, 720).framebuffer, []
    for shell in moments(entry):
        draw_stats.reset()
        shell.draw()
        shell.canvas.present(window)
        assert 6 <= draw_stats.calls <= 14
        assert draw_stats.quads < 3500
        assert max(count for count, _ in shell.canvas.to_image().getcolors(1 << 18)) <= 640 * 360 / 4
        steps.append(python_calls(shell.draw))
        if counts_rectangles_apart():
            # All is on llvmpipe's fast path but the quad that multiplies the scene by its light.
            assert triangles(shell.draw) <= 2
    assert fmean(steps) < 3000
