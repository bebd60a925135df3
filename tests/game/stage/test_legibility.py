"""What kills or must be touched stands out, with normal sight and with each colour blindness."""

from functools import cache

import numpy as np
import pytest
from PIL import Image

from game.campaigns.sharing.lookup import locate_level
from game.paths import ASSETS, LEVELS
from game.saves.replay import decode, read_replay
from game.tools.view.playback import frames, last_frame
from tests.support.levels import ref, thing, write_level

pytestmark = pytest.mark.usefixtures("gl")
# These act on linear RGB. They are from Machado, Oliveira and Fernandes (2009), at full severity.
SIGHTS = {
    "normal": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
LEAST_CONTRAST = 3  # WCAG asks this ratio of a graphic.
LEAST_SHARE = 0.25
SEEN_IN = {
    "1-6": ["actors/flyer_0"],
    "2-6": ["caverns/geode/shards_0", "caverns/spikes", "actors/switch_off", "actors/enemy_shot_0"],
    "3-6": ["summit/spikes", "summit/sheets/burrs", "actors/walker_0"],
    "4-1": ["skyworks/spikes/up", "actors/switch_off", "actors/wind_streak_up_2"],
    "4-3": ["skyworks/spikes/up", "actors/shot_0", "actors/enemy_shot_0"],
}
WHITE = 255, 253, 244  # This is the white of the art.
HALL = ["." * 40] * 21 + [".P" + "." * 36 + "E.", "#" * 40]


def luminance(colours, sight):
    seen = (colours / 255) ** 2.2 @ np.transpose(SIGHTS[sight])
    return seen.clip(0, 1) @ [0.2126, 0.7152, 0.0722]


@cache
def backgrounds(level):
    """Return the eight main colours of the first seconds of a level."""
    inputs = read_replay(LEVELS / f"{level}.replay").inputs[:300]
    pictures = frames(locate_level(LEVELS / f"{level}.tmx")[0].load(), inputs, None, 150)
    strip = Image.fromarray(np.vstack([np.asarray(picture.convert("RGB"))[::4, ::4] for picture in pictures]))
    return np.reshape(strip.quantize(8).getpalette()[:24], (8, 3))


@pytest.mark.parametrize(("level", "sprite"), [(level, name) for level in SEEN_IN for name in SEEN_IN[level]])
def test_a_quarter_of_it_contrasts_with_each_background_in_any_sight(level, sprite):
    pixels = np.asarray(Image.open(ASSETS / "sprites" / f"{sprite}.png")).reshape(-1, 4)
    for sight in SIGHTS:
        own = luminance(pixels[pixels[:, 3] > 127, :3], sight) + 0.05
        ratios = own / (luminance(backgrounds(level), sight)[:, None] + 0.05)
        shares = (np.maximum(ratios, 1 / ratios) >= LEAST_CONTRAST).mean(axis=1)
        assert shares.min() >= LEAST_SHARE, sight


@pytest.mark.parametrize("shot", ["shot_0", "enemy_shot_0"])
def test_a_shot_is_mostly_black_and_white_unlike_a_coin(shot):
    pixels = np.asarray(Image.open(ASSETS / "sprites" / "actors" / f"{shot}.png")).reshape(-1, 4)
    for sight in SIGHTS:
        own = luminance(pixels[pixels[:, 3] > 127, :3], sight)
        assert ((own < 0.05) | (own > 0.9)).mean() > 0.6, sight


def frame_after(level, inputs):
    return np.asarray(last_frame(locate_level(level)[0].load(), decode(inputs), None).convert("RGB"))


def test_a_stopwatch_runs_down_at_a_timed_switch_and_at_its_door(tmp_path):
    door, switch = thing("door", 20, 21, number=1), thing("switch", 4, 21, target=ref(1), seconds=4.0)
    level = write_level(tmp_path, HALL, door, switch)
    white = [(frame_after(level, inputs) == WHITE).all(axis=2) for inputs in ("1", "60R", "60R 150")]
    for place in (np.s_[300:324, 60:84], np.s_[296:322, 316:340]):
        before, early, late = (int(frame[place].sum()) for frame in white)
        assert early > 100 > late and early > before + 80


def test_magma_does_not_hide_an_invincible_hero(tmp_path):
    rows = [*HALL[:19], "#" * 40, *HALL[20:]]
    dry = frame_after(write_level(tmp_path, rows), "30I")
    lake = thing("magma", 0, 10, size=(320, 192), depth=192)
    sunk = frame_after(write_level(tmp_path, rows, lake), "30I")
    place = np.s_[300:344, :64]
    assert (sunk[place] != dry[place]).any(axis=2).mean() > 0.5
    dry_fur, sunk_fur = ((frame[place] == WHITE).all(axis=2).sum() for frame in (dry, sunk))
    assert sunk_fur > dry_fur / 2 > 10
