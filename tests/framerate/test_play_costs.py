"""What makes a frame of play fast, by counts."""

import pytest

from atlas_core import QUAD, draw_stats
from atlas_core.batch.quad_buffer import QuadBuffer
from game.campaigns.campaign import own_campaign
from game.kinds import OBJECT_KINDS
from game.kinds.looks.look import Look
from game.saves.replay import read_replay, replay_beside
from game.sim.buttons import RIGHT
from game.ui.widgets import MOST_GEMS
from tests.support.counting import counts_rectangles_apart, python_lines, triangles, without_pixels
from tests.support.levels import thing, write_level
from tests.support.pictures import Target
from tests.support.shell import perform, playing

each_level = pytest.mark.parametrize("entry", own_campaign().entries, ids=lambda entry: entry.id)


def moments(entry):
    """Yield the game at every other second of a level's replay."""
    inputs, _, rules = read_replay(replay_beside(entry.path))
    shell = playing(entry.path, rules=rules)
    for start in range(0, len(inputs), 120):
        perform(shell, inputs[start : start + 120])
        yield shell
    shell.close()


@each_level
def test_a_screen_of_play_is_cheap_and_not_flat(gl, entry):
    window, can_count_triangles = Target(1280, 720).framebuffer, counts_rectangles_apart()
    for shell in moments(entry):
        draw_stats.reset()
        if can_count_triangles:
            # All is on llvmpipe's fast path but the quad that multiplies the scene by its light.
            assert triangles(shell.draw) <= 2
        else:
            shell.draw()
        shell.canvas.present(window)
        assert 6 <= draw_stats.calls <= 14
        assert draw_stats.quads < 3500
        if not shell.screens[0].stage.run.state.travelling:  # A portal's wipe covers the screen.
            assert max(count for count, _ in shell.canvas.to_image().getcolors(1 << 18)) <= 640 * 360 / 4


def test_a_frame_costs_no_more_for_what_is_off_screen(gl, tmp_path):
    """The second level has eight times as much of each kind, all far from the hero."""
    # The camera asks every room, and whatever can hold it from afar, at each tick.
    kinds = [
        name
        for name, kind in OBJECT_KINDS.items()
        if name not in ("spawn", "camera") and kind.look.camera_focus is Look.camera_focus
    ]

    def cost_of_a_walk(copies):
        far = [
            thing(
                name,
                200 + 2 * (copy * len(kinds) + place),
                3,
                size=(32, 16) if OBJECT_KINDS[name].is_area else None,
            )
            for copy in range(copies)
            for place, name in enumerate(kinds)
        ]
        rows = ["."] * 3 + ["P.o.k.o.C", "#" * 12000]
        shell = playing(write_level(tmp_path, rows, thing("light", 6, 2), *far, name=f"{copies}.tmx"))
        perform(shell, [RIGHT] * 60)  # past the key and the coins
        shell.draw()

        def walk():
            for _ in range(240):
                perform(shell, [RIGHT])
                shell.draw()

        draw_stats.reset()
        with without_pixels():
            cost = python_lines(walk), draw_stats.quads
        assert shell.screens[0].stage.corner[0] > 256  # so the view has passed from square to square
        shell.close()
        return cost

    cost_of_a_walk(MOST_GEMS)  # which fills the caches that levels share
    few_lines, few_quads = cost_of_a_walk(MOST_GEMS)
    many_lines, many_quads = cost_of_a_walk(8 * MOST_GEMS)
    assert many_quads == few_quads
    assert many_lines <= 1.002 * few_lines


@pytest.mark.parametrize("entry", own_campaign().entries[::6], ids=lambda entry: entry.id)
def test_a_frame_rewrites_no_buffer_whole_without_orphaning_it(gl, entry, monkeypatch):
    from pyglet import gl as opengl

    calls = []  # (name, *arguments) for each call in one frame

    def watch(owner, name):
        original = getattr(owner, name)

        def record(*arguments):
            calls.append((name, *arguments))
            return original(*arguments)

        monkeypatch.setattr(owner, name, record)

    watch(opengl, "glBufferData")
    watch(opengl, "glBufferSubData")
    watch(QuadBuffer, "draw")
    inputs, _, rules = read_replay(replay_beside(entry.path))
    shell, orphaned = playing(entry.path, rules=rules), []
    for buttons in inputs[:300]:
        perform(shell, [buttons])
        calls.clear()
        with without_pixels():
            shell.draw()
        for before, write, after in zip([("",), *calls], calls, calls[1:], strict=False):
            if write[0] == "glBufferSubData" and write[1] == opengl.GL_ARRAY_BUFFER and after[0] == "draw":
                offset, size = write[2:4]
                quads_drawn = after[3]
                if offset == 0 and size >= quads_drawn * QUAD.itemsize:
                    orphaned.append(before[0] == "glBufferData" and before[3] is None)
    shell.close()
    assert len(orphaned) >= 300
    assert all(orphaned)
