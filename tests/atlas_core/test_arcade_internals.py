"""An upgrade of arcade or pyglet that changes a private name which the library uses fails here, with that name."""

import ast
import inspect
import re
import sys

import arcade
import pytest

from atlas_core import arcade_internals
from atlas_core.arcade_internals import SpriteListHooks, open_gl
from tests.support.pictures import ROOT

OVERRIDES = [name for name in vars(SpriteListHooks) if re.match("_[a-z]", name)]
# How to get an object that must have each name, given the context.
OWNERS = {
    "_viewport": lambda ctx: ctx.screen,
    "_vertex_order": lambda ctx: arcade.Sprite().texture,
    "_unregister_sprite_list": lambda ctx: arcade.Sprite(),
    "_animation": lambda ctx: arcade.TextureAnimationSprite(),
    "_sprite_color_data": lambda ctx: arcade.SpriteList(),
    "_sprite_color_changed": lambda ctx: arcade.SpriteList(),
    "_getframe": lambda ctx: sys,
} | dict.fromkeys(OVERRIDES, lambda ctx: arcade.SpriteList)


def private_names_in(source):
    """Return the private attributes that the source uses on anything but `self` and `cls`, or names in a string."""
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) not in ("self", "cls"):
            names.add(node.attr)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            names.add(node.value)
    return {name for name in names if re.fullmatch(r"_[a-z]\w*", name)}


@pytest.mark.parametrize("name", OWNERS)
def test_a_private_name_still_exists(gl, name):
    owner = OWNERS[name](gl)
    assert hasattr(owner, name), f"{owner!r} no longer has {name}; mend atlas_core/arcade_internals.py"


@pytest.mark.parametrize("name", OVERRIDES)
def test_an_override_takes_the_arguments_of_the_method_that_it_replaces(name):
    ours, theirs = (inspect.signature(getattr(owner, name)) for owner in (SpriteListHooks, arcade.SpriteList))
    assert list(ours.parameters) == list(theirs.parameters), f"SpriteList.{name} has changed"


def test_every_private_method_that_a_sprite_calls_on_its_lists_is_overridden():
    source = inspect.getsource(arcade.BasicSprite) + inspect.getsource(arcade.Sprite)
    called = set(re.findall(r"\bsprite_list\.(_\w+)\(", source))
    assert "_update_position" in called
    assert called - set(OVERRIDES) == set()


def test_the_raw_viewport_follows_the_public_one(gl):
    target = gl.framebuffer(color_attachments=[gl.texture((8, 8))])
    target.viewport = 1, 2, 3, 4
    assert arcade_internals.raw_viewport(target) == (1, 2, 3, 4), "Framebuffer._viewport has changed"


def test_the_vertex_order_numbers_the_corners_row_by_row_from_the_top_left():
    texture = arcade.Sprite().texture
    orders = map(
        arcade_internals.vertex_order, (texture, texture.flip_left_right(), texture.flip_top_bottom())
    )
    assert list(orders) == [(0, 1, 2, 3), (1, 0, 3, 2), (2, 3, 0, 1)], "Texture._vertex_order has changed"


def test_the_platformer_engine_loops_over_its_platforms_in_update_itself(gl):
    callers = []

    class Platforms(arcade.SpriteList):
        def __iter__(self):
            callers.append(sys._getframe(1).f_code)
            return super().__iter__()

    platforms = Platforms(lazy=True)
    platforms.append(arcade.Sprite(center_x=1000))
    arcade.PhysicsEnginePlatformer(arcade.Sprite(), platforms=platforms).update()
    assert arcade.PhysicsEnginePlatformer.update.__code__ in callers, (
        "PhysicsEnginePlatformer.update has changed"
    )


def test_pyglet_gl_has_every_name_that_the_library_calls(gl):
    source = "".join(path.read_text("utf-8") for path in (ROOT / "atlas_core").rglob("*.py"))
    names = {"current_context", *re.findall(r"(?:\bgl|open_gl\(\))\.((?:gl|GL)\w+)", source)}
    assert "glBindFramebuffer" in names
    assert [name for name in names if not hasattr(open_gl(), name)] == []


def test_arcades_opengl_objects_give_their_numbers_as_glo(gl):
    """Only the OpenGL backend has `glo`. The library reads it where it draws, to save a call in each frame."""
    program = gl.utility_textured_quad_program
    for item in (gl.screen, gl.buffer(reserve=4), program, arcade.gl.geometry.quad_2d_fs().instance(program)):
        assert hasattr(item, "glo"), f"{type(item).__name__} no longer has glo"


def test_the_table_here_has_every_private_name_of_the_module():
    assert private_names_in(inspect.getsource(arcade_internals)) - OWNERS.keys() == set()


def test_no_other_module_of_the_library_uses_them():
    for path in (ROOT / "atlas_core").rglob("*.py"):
        if path.name != "arcade_internals.py":
            source = path.read_text("utf-8")
            assert private_names_in(source) & OWNERS.keys() == set(), path
            assert not re.search(r"from pyglet import gl|pyglet\.gl\b", source), path
