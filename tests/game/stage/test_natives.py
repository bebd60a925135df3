"""Each land's creatures and talkers are drawn in their own frames."""

import numpy as np
import pytest
from PIL import Image

from game.campaigns.sharing.lookup import locate_level
from game.kinds import OBJECT_KINDS
from game.kinds.catalog.logic import CHARACTERS
from game.kinds.looks.creatures import NativeLook
from game.paths import ACTORS
from game.saves.replay import decode
from game.tools.view.playback import frames
from tests.support.levels import thing, write_level

NATIVES = [kind for kind in OBJECT_KINDS.values() if kind.look is NativeLook]
HALL = ["." * 40] * 21 + [".P" + "." * 36 + "E.", "#" * 40]


def film(level, inputs, every):
    pictures = frames(locate_level(level)[0].load(), decode(inputs), None, every)
    return [np.asarray(picture.convert("RGB"))[260:, :240] for picture in pictures]


def shows(frame, name):
    """Return whether nine tenths of a sprite are somewhere in the frame, facing either way."""
    sprite = np.asarray(Image.open(ACTORS / f"{name}.png"))
    height, width = frame.shape[0] - sprite.shape[0] + 1, frame.shape[1] - sprite.shape[1] + 1
    for art in (sprite, sprite[:, ::-1]):
        opaque = np.argwhere(art[..., 3])[::3]
        matches = sum((frame[y : y + height, x : x + width] == art[y, x, :3]).all(axis=2) for y, x in opaque)
        if matches.max() >= 0.9 * len(opaque):
            return True
    return False


@pytest.mark.parametrize("kind", NATIVES, ids=lambda kind: kind.name)
def test_a_creature_has_a_different_picture_for_each_pose(kind):
    names = [kind.name, *(f"{kind.name}_{pose}" for pose in kind.poses if pose != "walk")]
    pictures = [Image.open(ACTORS / f"{name}_0.png") for name in names]
    assert {picture.size for picture in pictures} == {kind.size}
    assert len({picture.tobytes() for picture in pictures}) == len(names)


@pytest.mark.usefixtures("gl")
@pytest.mark.parametrize("name", [kind.name for kind in NATIVES if "alert" in kind.poses])
def test_a_creature_shows_its_tell(tmp_path, name):
    seen = film(write_level(tmp_path, HALL, thing(name, 7, 21)), "130", 15)
    assert any(shows(frame, f"{name}_alert_{number}") for frame in seen for number in (2, 3))


@pytest.mark.usefixtures("gl")
@pytest.mark.parametrize("character", CHARACTERS)
def test_a_talker_looks_like_its_character(tmp_path, character):
    frame = film(
        write_level(tmp_path, HALL, thing("talker", 7, 21, text="Hello.", character=character)), "10", 10
    )[-1]
    assert [name for name in CHARACTERS if shows(frame, f"{name}_idle_0")] == [character]
