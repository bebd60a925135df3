from functools import partial
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyglet.math import Mat4, Vec3

from atlas_core import QUAD, TextureAtlas, draw_stats
from tests.support.opengl import output_of
from tests.support.pictures import Target


def quads(values, x=0):
    """One-pixel quads whose red is their value; 0 is an empty quad."""
    made = np.zeros(len(values), QUAD)
    for corner, (right, up) in {"tl": (0, 1), "bl": (0, 0), "tr": (1, 1), "br": (1, 0)}.items():
        made[corner]["position"] = x + right, up, 0
        made[corner]["color"] = np.array([(value, 0, 0, 255) for value in values]).reshape(-1, 4)
    made[np.array(values, int) == 0] = np.zeros(1, QUAD)
    return made


class Model:
    """The same operations on a plain list."""

    def __init__(self, capacity):
        self.slots, self.total = [0] * capacity, 0

    def need(self, start, amount, limit):
        if start < 0 or amount < 0 or start + amount > limit:
            raise IndexError

    def live(self, values):
        self.slots[: max(self.total, len(values))] = values + [0] * (self.total - len(values))
        self.total = len(values)

    def update_quads(self, values, at):
        self.need(at, len(values), len(self.slots))
        self.slots[at : at + len(values)] = values
        self.total = max(self.total, (at + len(values)) * bool(values))

    def insert_quads(self, values, at):
        self.need(at, 0, self.total)
        self.need(self.total, len(values), len(self.slots))
        self.live(self.slots[:at] + values + self.slots[at : self.total])

    def remove_quads(self, at, amount):
        self.need(at, amount, self.total)
        self.live(self.slots[:at] + self.slots[at + amount : self.total])

    def move_quads(self, old, amount, new):
        self.need(old, amount, self.total)
        self.need(new, amount, self.total)
        rest = self.slots[:old] + self.slots[old + amount : self.total]
        self.live(rest[:new] + self.slots[old : old + amount] + rest[new:])

    def move_tail(self, at, new):
        self.need(at, 0, self.total)
        self.need(new, self.total - at, len(self.slots))
        self.slots[new : new + self.total - at] = self.slots[at : self.total]

    def increase_total_quads(self, amount):
        self.need(self.total, amount, len(self.slots))
        self.total += amount

    def fill_with_empty_quads(self, at, amount):
        self.need(at, amount, len(self.slots))
        self.slots[at : at + amount] = [0] * amount

    def resize_capacity(self, capacity):
        self.slots, self.total = (self.slots + [0] * capacity)[:capacity], min(self.total, capacity)

    def remove_all_quads(self):
        self.__init__(len(self.slots))

    def release(self):
        pass

    update_quad, insert_quad = update_quads, insert_quads

    def remove_quad(self, at):
        self.remove_quads(at, 1)

    def move_quad(self, old, new):
        self.move_quads(old, 1, new)


index, many = st.integers(-1, 9), st.lists(st.integers(1, 255), max_size=5)
one = many.map(lambda values: [*values, 7][:1])
ARGUMENTS = {
    **dict.fromkeys(["update_quads", "insert_quads"], (many, index)),
    **dict.fromkeys(["update_quad", "insert_quad"], (one, index)),
    **dict.fromkeys(["remove_quads", "move_quad", "move_tail", "fill_with_empty_quads"], (index, index)),
    **dict.fromkeys(["remove_quad", "increase_total_quads"], (index,)),
    **{
        "move_quads": (index,) * 3,
        "resize_capacity": (st.integers(0, 14),),
        "remove_all_quads": (),
        "release": (),
    },
}
operations = st.one_of([st.tuples(st.just(name), *arguments) for name, arguments in ARGUMENTS.items()])


@pytest.fixture(scope="module")
def pixel(gl):
    return Target(1, 1)


@pytest.fixture(scope="module")
def row(gl):
    return Target(14, 1)


def draw_side_by_side(ctx, atlas):
    """Draw each quad by a call of its own, on a pixel of its own."""
    view = ctx.view_matrix
    for index in range(atlas.total_quads):
        ctx.view_matrix = view @ Mat4.from_translation(Vec3(index, 0, 0))
        atlas.draw_quads(1, index)


@settings(max_examples=150)
@given(st.lists(operations, min_size=8, max_size=25))
def test_it_behaves_as_a_list_on_the_cpu_and_on_the_gpu(gl, row, steps):
    atlas, model = TextureAtlas(None, 12), Model(12)
    for name, *arguments in [("update_quads", [1, 2, 3, 4, 5, 6], 0), *steps]:
        real = [quads(argument) if isinstance(argument, list) else argument for argument in arguments]
        try:
            getattr(model, name)(*arguments)
        except IndexError:
            with pytest.raises(IndexError):
                getattr(atlas, name)(*real)
        else:
            getattr(atlas, name)(*real)
        # Drawn first, as reading `quads` would hide a missed upload.
        drawn = row.shot(lambda: draw_side_by_side(gl, atlas))[0, : atlas.total_quads, 0].tolist()
        assert drawn == model.slots[: model.total]
        was_dirty = atlas.dirty
        assert atlas.quads.tobytes() == quads(model.slots).tobytes()
        atlas.dirty = was_dirty


def test_the_layout_is_cocos2d_xs():
    assert (QUAD.itemsize, QUAD.names) == (96, ("tl", "bl", "tr", "br"))
    assert [offset for _, offset in QUAD["tl"].fields.values()] == [0, 12, 16]


def test_quad_16385_is_drawn(pixel):
    atlas = TextureAtlas(None, 16_385)
    atlas.updateQuad(quads([200])[0], 16_384)
    assert pixel.shot(atlas.draw_quads)[0, 0].tolist() == [200, 0, 0, 255]


@pytest.mark.parametrize("restart", [-1, 99999])
def test_any_range_is_drawn_across_the_breaks_in_the_indices(gl, restart):
    target, atlas = Target(600, 1), TextureAtlas(None, 0)
    atlas.quads = np.concatenate([quads([200], x) for x in range(600)])
    target.shot(atlas.draw_quads)
    gl.primitive_restart_index = restart
    try:
        for start, stop in combinations([0, 1, 169, 170, 171, 340, 341, 510, 600], 2):
            red = target.shot(partial(atlas.draw_quads, stop - start, start))[0, :, 0]
            assert np.flatnonzero(red).tolist() == list(range(start, stop))
    finally:
        gl.primitive_restart_index = -1


def test_only_the_dirty_range_is_uploaded(pixel):
    atlas = TextureAtlas(None, 100)
    atlas.quads = quads([9] * 100)
    pixel.shot(atlas.draw_quads)
    draw_stats.reset()
    atlas.update_quads(quads([1, 2]), np.array([42, 40]))
    pixel.shot(atlas.draw_quads)
    pixel.shot(atlas.draw_quads)
    assert (draw_stats.calls, draw_stats.quads, draw_stats.bytes_uploaded) == (2, 200, 3 * 96)
    assert atlas.quads["tl"]["color"][40:43, 0].tolist() == [2, 9, 1]


@pytest.mark.parametrize(("changed", "orphans"), [([1, 2, 3], 1), ([1, 2], 0)])
def test_the_buffer_is_orphaned_only_when_every_drawn_quad_changes(pixel, monkeypatch, changed, orphans):
    from pyglet import gl

    atlas = TextureAtlas(None, 100)
    atlas.quads = quads([9] * 3)
    pixel.shot(atlas.draw_quads)
    sizes, allocate = [], gl.glBufferData
    monkeypatch.setattr(gl, "glBufferData", lambda *given: (sizes.append(given[1]), allocate(*given)))
    atlas.update_quads(quads(changed))
    pixel.shot(atlas.draw_quads)
    assert sizes.count(100 * QUAD.itemsize) == orphans


def test_a_mostly_unused_buffer_is_orphaned_small_and_still_grows(pixel):
    atlas = TextureAtlas(None, 50_000)
    atlas.quads = quads([9])
    first = pixel.shot(atlas.draw_quads)
    atlas.update_quad(quads([200]), 40_000)
    draw_stats.reset()
    assert np.array_equal(pixel.shot(partial(atlas.draw_quads, 1)), first)
    assert draw_stats.bytes_uploaded == 40_001 * QUAD.itemsize
    assert not np.array_equal(pixel.shot(atlas.draw_quads), first)


@pytest.mark.parametrize("slots", [[0, 4], [-1, 0], [0], [0.0, 1.0]])
def test_a_bad_array_of_slots_changes_nothing(slots):
    atlas = TextureAtlas(None, 4)
    with pytest.raises(IndexError):
        atlas.update_quads(quads([1, 2]), slots)
    assert (atlas.total_quads, atlas.quads.tobytes()) == (0, bytes(4 * 96))
    with pytest.raises(IndexError):
        atlas.draw_quads(1)


def test_the_context_is_left_as_found(gl, pixel):
    atlas = TextureAtlas(None, 1)
    atlas.quads = quads([1])
    before = gl.blend_func, gl.is_enabled(gl.BLEND)
    with gl.enabled(gl.CULL_FACE):
        pixel.shot(atlas.draw_quads)
        assert (gl.blend_func, gl.is_enabled(gl.BLEND), gl.is_enabled(gl.CULL_FACE)) == (*before, True)


def test_it_blends_after_pyglet_has_changed_blending_behind_arcades_back(gl):
    from pyglet import shapes

    target, atlas = Target(1, 1), TextureAtlas(None, 0)
    half = quads([100])
    for corner in QUAD.names:
        half[corner]["color"][:, 3] = 128
    atlas.quads = half

    def draw():
        target.framebuffer.clear(color=(0, 200, 0))
        shapes.Rectangle(50, 50, 9, 9).draw()
        atlas.draw_quads()

    before, gl.blend_func = gl.blend_func, atlas.blend_func
    with gl.enabled(gl.BLEND):
        picture = target.shot(draw)
    gl.blend_func = before
    assert picture[0, 0].tolist() == [100, 100, 0, 255]


def test_a_new_context_is_refilled(gl):
    program = """
from tests.support.opengl import hidden_window
from tests.atlas_core.batch.test_texture_atlas import Target, TextureAtlas, quads
atlas = TextureAtlas(None, 1)
atlas.quads = quads([77])
for _ in range(2):
    window = hidden_window()
    print(Target(1, 1).shot(atlas.draw_quads)[0, 0, 0])
    window.close()
"""
    assert output_of(program) == ["77", "77"]
