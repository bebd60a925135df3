"""A D-pad of four buttons, through pyglet's own Controller."""

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from unittest.mock import patch

import pytest

from game.input.gamepads import Gamepads

DPAD = "dpup", "dpdown", "dpleft", "dpright"  # in the order in which a poll of XInput sets them


@pytest.fixture
def pyglet_input():
    """Yield pyglet's input classes without running the package's `__init__`, which needs a display."""
    with patch.dict(sys.modules):
        sys.modules["pyglet.input"] = module_from_spec(find_spec("pyglet.input"))
        yield import_module("pyglet.input.base"), import_module("pyglet.input.controller").Relation


@pytest.mark.parametrize("is_xinput", [True, False])
@pytest.mark.parametrize("turns", ["right left right", "down up down"])
def test_reversing_within_one_poll_holds_the_new_direction(pyglet_input, is_xinput, turns):
    base, relation = pyglet_input
    buttons = [base.Button(name if is_xinput else None) for name in DPAD]
    device = base.Device(None, "pad")
    device.get_controls = lambda: buttons
    pad = base.Controller(
        device, {"name": "pad", "guid": ""} | {name: relation("button", n) for n, name in enumerate(DPAD)}
    )
    if is_xinput:
        pad._mapping = {}
    held = set()
    pads = Gamepads(held.add, held.remove, pytest.fail)
    pads.on_connect(pad)
    for way in [*turns.split(), ""]:
        for bit, (name, button) in enumerate(zip(DPAD, buttons, strict=True)):
            button.value = (name == f"dp{way}") << bit
        assert held == ({f"pad:{way}"} if way else set())
