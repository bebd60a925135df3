import re
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from PIL import Image, ImageOps

from atlas_core import (
    BLEND_ADD,
    Animation,
    AssetError,
    AssetWarning,
    PackOptions,
    Sprite,
    SpriteBatchNode,
    SpriteFrame,
    Texture2D,
    draw_sprites,
    draw_stats,
)
from atlas_core.frames.packer import pack_pictures
from tests.support import maps
from tests.support.opengl import output_of
from tests.support.pictures import ROOT, Target, premultiplied

ORIGINAL = maps.noise(4, 14, border=2).crop((0, 0, 12, 20))


@pytest.fixture
def target(gl):
    return Target(64, 64)


def pasted(image, left, bottom):
    canvas = Image.new("RGBA", (64, 64))
    canvas.paste(image, (left, 64 - bottom - image.height))
    return premultiplied(canvas)


def square(color, position=(1, 1), **state):
    sprite = Sprite(position=position)
    for name, value in {"color": color, **state}.items():
        setattr(sprite, name, value)
    return sprite


@pytest.mark.parametrize(("rotate", "trim", "batched"), list(product([False, True], repeat=3)))
def test_a_sprite_equals_its_original_drawn_by_pillow(target, rotate, trim, batched):
    [frame] = pack_pictures([np.asarray(ORIGINAL)], PackOptions(rotate=rotate, trim=trim))
    assert (frame.rotated, frame.rect[2:] != frame.source_size) == (rotate, trim)
    for flip_x, flip_y, anchor in product([False, True], [False, True], [None, (0, 0), (0.25, 1)]):
        drawable = sprite = Sprite(replace(frame, anchor=anchor), position=(30, 32))
        sprite.flip_x, sprite.flip_y = flip_x, flip_y
        if batched:
            drawable = SpriteBatchNode(frame.texture)
            drawable.add(sprite)
        expected = ImageOps.mirror(ORIGINAL) if flip_x else ORIGINAL
        x, y = anchor or (0.5, 0.5)
        expected = pasted(ImageOps.flip(expected) if flip_y else expected, int(30 - 12 * x), int(32 - 20 * y))
        assert np.array_equal(target.shot(drawable.draw), expected)


def test_negative_scale_mirrors_about_the_anchor_and_rotation_is_clockwise(target):
    sprite = Sprite(Texture2D(ORIGINAL), position=(30, 30))
    sprite.anchor, sprite.scale = (0, 0), (-2, 1)
    assert np.array_equal(
        target.shot(sprite.draw), pasted(ImageOps.mirror(ORIGINAL).resize((24, 20), 0), 6, 30)
    )
    sprite.scale, sprite.rotation = 1, 90
    assert np.array_equal(target.shot(sprite.draw), pasted(ORIGINAL.rotate(-90, expand=True), 30, 18))


def test_colour_opacity_and_blend_function(target):
    under, over = square((0, 0, 200)), square((200, 0, 0), opacity=128)
    assert target.shot(lambda: draw_sprites([under, over]))[-1, 0].tolist() == pytest.approx(
        [100, 0, 100, 255], abs=1
    )
    over.blend_func = BLEND_ADD
    assert target.shot(lambda: draw_sprites([under, over]))[-1, 0].tolist() == [100, 0, 200, 255]


@pytest.mark.parametrize("batched", [False, True])
def test_children_inherit_the_transform_and_sort_by_z(target, batched):
    drawable = parent = square((255, 0, 0), (20, 20), anchor=(0, 0), scale=2, rotation=90)
    parent.add_child(child := square((0, 255, 0), (5, 0), anchor=(0, 0)))
    if batched:
        drawable = SpriteBatchNode(None)
        drawable.add(parent)
    child.add_child(behind := square((0, 0, 255), (0, 1), anchor=(0, 0), z_order=-1))
    picture = target.shot(drawable.draw)[::-1, :, :3]
    assert (picture[16:20, 20:24] == (255, 0, 0)).all()
    assert (picture[6:10, 20:24] == (0, 255, 0)).all()
    assert (picture[6:10, 24:26] == (0, 0, 255)).all()
    parent.remove_child(child)
    assert (child.parent, behind.parent, child.position) == (None, child, (5, 0))
    assert target.shot(drawable.draw)[..., 3].sum() == 16 * 255
    parent.add_child(child)
    parent.visible = False
    assert not target.shot(drawable.draw).any()


def test_loose_sprites_share_calls(target):
    other = Texture2D(ORIGINAL)
    draw_stats.reset()
    target.shot(lambda: draw_sprites([Sprite(), Sprite(), Sprite(other), Sprite(other), Sprite()]))
    assert (draw_stats.calls, draw_stats.quads) == (3, 5)


def test_a_crowd_moves_in_one_assignment(target):
    batch = SpriteBatchNode(None, capacity=0)
    batch.add_many(Sprite().frame, 16)
    positions = batch.positions
    positions[:] = np.arange(16)[:, None] * 2 + 1
    first = target.shot(batch.draw)
    positions += (3, 0)
    draw_stats.reset()
    assert np.array_equal(target.shot(batch.draw), np.roll(first, 3, axis=1))
    target.shot(batch.draw)
    assert (draw_stats.calls, draw_stats.bytes_uploaded) == (2, 16 * 96)
    last = batch[-1]
    batch.remove(batch.positions[:, 1] < 30)
    assert (list(batch), last.position) == ([last], (34, 31))


def test_a_batch_sorts_by_z_and_refuses_another_texture(target):
    batch = SpriteBatchNode(None)
    red = batch.add(square((255, 0, 0)))
    batch.add(square((0, 255, 0)))
    assert target.shot(batch.draw)[-1, 0, 1] == 255
    red.z_order = 1
    assert target.shot(batch.draw)[-1, 0, 0] == 255
    with pytest.raises(ValueError, match="uses another"):
        batch.add(Sprite(Texture2D(ORIGINAL)))
    assert len(batch) == 2


def test_removing_rows_takes_children_along_and_keeps_their_values():
    batch = SpriteBatchNode(None)
    first, second = batch.add(Sprite()), batch.add(Sprite(position=(2, 2)))
    first.add_child(child := Sprite(position=(3, 3)))
    second.add_child(other := Sprite(position=(4, 4)))
    child.add_child(grandchild := Sprite(position=(5, 5)))
    batch.remove(child)
    assert (list(batch), first.children, child.children) == ([first, second, other], (), (grandchild,))
    batch.remove([0])
    batch.remove(second)
    assert (len(batch), other.parent, other.position, grandchild.position) == (0, second, (4, 4), (5, 5))


@pytest.mark.one_sample("edges that cross pixels are antialiased")
def test_a_concave_polygon(target):
    picture = maps.noise(8, 8)
    sprite = Sprite.from_polygon(Texture2D(picture), [(0, 0), (4, 0), (4, 4), (8, 4), (8, 8), (0, 8)])
    sprite.anchor = 0, 0
    picture.paste((0, 0, 0, 0), (4, 0, 8, 4))
    assert np.array_equal(target.shot(sprite.draw), pasted(picture, 0, 0))


def test_animation():
    page = Texture2D(ORIGINAL)
    frames = [SpriteFrame(page, (x, 0, 1, 1)) for x in range(3)]
    batch, seen = SpriteBatchNode(page), []
    sprite = batch.add(Sprite(page))
    sprite.play(Animation(frames, 0.25, repeat=2))
    for _ in range(8):
        seen.append(frames.index(sprite.frame))
        batch.update(0.25)
    assert seen == [0, 1, 2, 0, 1, 2, 2, 2]


def test_a_placeholder_is_given_only_on_request(tmp_path):
    with pytest.raises(AssetError, match="not found"):
        Sprite(tmp_path / "gone.png")
    with pytest.warns(AssetWarning, match="gone.png"):
        assert Sprite(tmp_path / "gone.png", placeholder=True).size == (16, 16)


def test_the_example_in_the_docs_runs(gl):
    page = (ROOT / "docs/programming/library.md").read_text("utf-8")
    example = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    check = (
        "\nfrom atlas_core import draw_stats\nprint(draw_stats.quads, len(set(arcade.get_image().getdata())))"
    )
    quads, colors = output_of(example + check, ARCADE_TEST="True")
    assert int(quads) > 1000
    assert int(colors) > 30


@pytest.fixture(params=["alone", "in a batch"])
def plain(request):
    return Sprite() if request.param == "alone" else SpriteBatchNode(None).add(Sprite())


def test_the_fourth_value_of_a_colour_is_the_opacity(plain):
    plain.color = 1, 2, 3, 4
    plain.color = np.array([5, 6, 7])
    assert (plain.color, plain.opacity) == ((5, 6, 7), 4)


def test_a_value_that_makes_no_sense_is_refused_and_changes_nothing(plain):
    slips = [("position", 5), ("position", (5,)), ("opacity", 300), ("opacity", -1), ("opacity", np.nan)]
    slips += [("color", color) for color in (0.5, (1, 2), (1, 2, 300), (1, 2, 3, 300))]
    for name, value in slips:
        with pytest.raises(ValueError, match=r"^an? (position|opacity|colour) is"):
            setattr(plain, name, value)
    assert (plain.position, plain.color, plain.opacity) == ((0, 0), (255, 255, 255), 255)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "ours"), [("center_x", "position"), ("angle", "rotation"), ("alpha", "opacity")]
)
def test_a_name_of_arcades_warns_once_and_is_kept(name, ours):
    sprite, own = Sprite(), type("Ship", (Sprite,), {})()
    with pytest.raises(AttributeError, match=ours):
        getattr(sprite, name)
    with pytest.warns(UserWarning, match=ours):
        setattr(sprite, name, 1)
    for each in (sprite, own):
        setattr(each, name, 2)
        assert getattr(each, name) == 2


def test_a_delay_of_0_counts_as_none_and_nan_is_refused():
    frames = [Sprite().frame, replace(Sprite().frame, duration=0.5)]
    assert Animation(frames, 0).durations == (0.1, 0.5)
    with pytest.raises(ValueError, match="above zero"):
        Animation(frames, np.nan)
