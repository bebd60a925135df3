import gc
import weakref
from dataclasses import replace
from math import nan

import numpy as np
import pytest

from atlas_core import BLEND_ADD, BLEND_NORMAL, PackOptions, Sprite, SpriteBatch, Texture2D, draw_stats
from atlas_core.frames.packer import pack_pictures
from tests.support import maps
from tests.support.pictures import Target

ORIGINAL = maps.noise(4, 14, border=2).crop((0, 0, 12, 20))
[PACKED] = pack_pictures([np.asarray(ORIGINAL)], PackOptions())
PICTURES = {
    "texture": Texture2D(ORIGINAL),
    "trimmed and rotated": PACKED,
    "anchored": replace(PACKED, anchor=(0.25, 1)),
    "mesh": Sprite.from_polygon(
        Texture2D(maps.noise(8, 8)), [(0, 0), (4, 0), (4, 4), (8, 4), (8, 8), (0, 8)]
    ).frame,
}
RED, GREEN = (Texture2D(maps.flat([color], 2)) for color in [(200, 0, 0), (0, 200, 0)])


@pytest.fixture
def target(gl):
    return Target(64, 64)


def shot(target, batch, *draws, **options):
    draw_stats.reset()
    target.framebuffer.clear()
    with target.camera.activate(), batch:
        for arguments in draws:
            batch.draw(*arguments, **options)
    return target.read()


@pytest.mark.parametrize("name", PICTURES)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"anchor": (0, 0), "scale": 2},
        {"anchor": (0.5, 0), "scale": (-2, 1), "color": (200, 90, 10), "opacity": 130},
        {"scale": (2, 1), "rotation": 90},
        {"rotation": 30},
    ],
    ids=str,
)
def test_it_draws_what_a_sprite_would_through_the_camera(target, name, options):
    target.camera.position = 1000, 500
    sprite = Sprite(PICTURES[name], position=(998, 495))
    for option, value in options.items():
        setattr(sprite, option, value)
    ours = shot(target, SpriteBatch(), (PICTURES[name], 998, 495), **options)
    assert ours.any()
    assert np.array_equal(ours, target.shot(sprite.draw))


def test_a_colours_alpha_is_opacity(target):
    faded = shot(target, SpriteBatch(), (RED, 1, 1), opacity=51)
    assert np.array_equal(shot(target, SpriteBatch(), (RED, 1, 1), color=(255, 255, 255, 51)), faded)


def test_only_a_change_of_texture_or_blending_costs_a_call(target):
    batch = SpriteBatch()
    picture = shot(target, batch, (RED, 1, 1), (RED, 3, 1), (GREEN, 3, 1), (GREEN, 5, 1), (RED, 5, 1))
    assert picture[-1, 0:6:2, 0].tolist() == [200, 0, 200]
    assert (draw_stats.calls, draw_stats.quads) == (3, 5)
    draw_stats.reset()
    with target.camera.activate(), batch:
        for blend_func in (BLEND_NORMAL, BLEND_NORMAL, BLEND_ADD, BLEND_ADD):
            batch.blend_func = blend_func
            batch.draw(GREEN, 9 if blend_func == BLEND_NORMAL else 1, 1)
    assert target.read()[-1, 0].tolist() == [200, 255, 0, 255]
    assert draw_stats.calls == 2


def test_nothing_is_drawn_before_a_flush(target):
    with target.camera.activate(), SpriteBatch() as batch:
        batch.draw(RED, 1, 1)
        batch.draw(GREEN, 3, 1)
        assert not target.read().any()
        batch.flush()
        assert target.read()[-1, 0:4:2, 0].tolist() == [200, 0]


def test_it_grows_uploads_only_changes_and_survives_release(target):
    batch, everywhere = SpriteBatch(), [(RED, 2 * x + 1, 2 * y + 1) for x, y in np.ndindex(32, 32)]
    shot(target, batch, (RED, 1, 1))
    for uploaded in (1024 * 96, 0):
        assert shot(target, batch, *everywhere)[..., 0].all()
        assert (draw_stats.calls, draw_stats.bytes_uploaded) == (1, uploaded)
    batch.release()
    assert shot(target, batch, *everywhere)[..., 0].all()


def test_release_lets_go_of_the_pictures(target):
    batch, texture = SpriteBatch(), Texture2D(ORIGINAL)
    shot(target, batch, (texture, 9, 9))
    reference = weakref.ref(texture)
    del texture
    batch.release()
    gc.collect()
    assert reference() is None


def test_a_texture_reloaded_at_another_size(target, tmp_path):
    maps.noise(4, 4).save(tmp_path / "a.png")
    batch, texture = SpriteBatch(), Texture2D.from_file(tmp_path / "a.png")
    shot(target, batch, (texture, 20, 20))
    ORIGINAL.save(tmp_path / "a.png")
    texture.reload()
    assert np.array_equal(
        shot(target, batch, (texture, 20, 20)), target.shot(Sprite(texture, position=(20, 20)).draw)
    )


def test_quads_that_were_taken_can_be_drawn_again(target):
    batch, draws = SpriteBatch(), [(RED, 1, 1), (PICTURES["mesh"], 20, 20)]
    with target.camera.activate(), batch:
        for arguments in draws:
            batch.draw(*arguments)
        runs = batch.take_quads()
    assert not target.read().any()
    with target.camera.activate(), batch:
        for texture, quads in runs:
            batch.draw_quads(texture, quads)
    assert np.array_equal(target.read(), shot(target, batch, *draws))


def test_calls_out_of_order():
    batch = SpriteBatch()
    with batch, pytest.raises(RuntimeError, match="begun already"):
        batch.begin()
    for call in (batch.flush, batch.end, batch.take_quads, lambda: batch.draw(RED, 0, 0)):
        with pytest.raises(RuntimeError, match=r"call begin\(\) before"):
            call()


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"picture": "hero.png"}, TypeError, "not str"),
        ({"picture": None}, TypeError, "not NoneType"),
        ({"x": nan}, ValueError, "cannot draw at"),
        ({"opacity": 256}, ValueError, "opacity"),
        ({"color": (0, 0)}, ValueError, "color"),
        ({"color": (0, 0, -1)}, ValueError, "color"),
        ({"color": [0, 0, 0]}, TypeError, "tuples"),
        ({"scale": (1, 2, 3)}, ValueError, "scale"),
        ({"anchor": (0, nan)}, ValueError, "anchor"),
        ({"rotation": nan}, ValueError, "rotation"),
    ],
    ids=str,
)
def test_a_bad_value_is_named_and_ends_the_batch_undrawn(target, options, error, words):
    batch = SpriteBatch()
    with pytest.raises(error, match=words), batch:
        batch.draw(RED, 1, 1)
        batch.draw(**{"picture": RED, "x": 1, "y": 1} | options)
    assert not shot(target, batch).any()
