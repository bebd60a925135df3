"""The fallen star, the companion, and what shows a spent dash, by their pixels."""

import numpy as np
import pytest

from atlas_core import AssetError, draw_stats
from game.campaigns.campaign import open_campaign
from game.saves.replay import decode
from game.ui.painter import frame, strip
from tests.support.levels import ref, thing, write_level
from tests.support.shell import perform, picture, playing
from tests.support.sprites import places_of

pytestmark = pytest.mark.usefixtures("gl")
HALL = ["." * 40] * 21 + ["." * 8 + "P" + "." * 29 + "E.", "#" * 40]
DARK = "color", "#ff404040"
YELLOW = 255, 194, 60  # the colour of the star's body
MANIFEST = 'format = 1\nid = "a"\n[[land]]\nweather = "clear"\nlevels = ["map.tmx"]\ncompanion = "{}"\n'


def hall(folder, companion, *objects, **values):
    folder = folder / (companion or "none")
    folder.mkdir(exist_ok=True)
    (folder / "campaign.toml").write_text(MANIFEST.format(companion))
    shell = playing(write_level(folder, HALL, *objects, **values))
    perform(shell, decode("160"))  # The title has gone by then.
    return shell


def after(shell, inputs):
    """Play, and return the picture below the HUD's counts."""
    perform(shell, decode(inputs))
    return picture(shell)[28:].astype(int)


def count(pixels, color):
    return (pixels == color).all(axis=2).sum()


def test_the_fallen_star_is_unseen_then_falls_then_lies_dazed_then_follows(tmp_path):
    shell = hall(tmp_path, "star", thing("fallen_star", 28, 21), abilities="wall_jump")
    assert not count(after(shell, "10R")[:, :560], YELLOW)  # The exit is further right.
    [(x0, y0)] = places_of(after(shell, "20R 20"), *strip("little_star/spin"))
    [(x1, y1)] = places_of(after(shell, "15"), *strip("little_star/spin"))
    assert x0 + 50 < x1
    assert y0 + 50 < y1 < 280
    landed = after(shell, "90")
    assert count(landed[290:, 440:472], YELLOW) > 40
    assert not places_of(landed, *strip("little_star/idle"))
    [(x, _)] = places_of(after(shell, "95R 110"), *strip("little_star/idle"))
    assert x == pytest.approx(shell.screens[0].stage.run.state.middle_x - 17, abs=2)


@pytest.mark.parametrize(
    ("companion", "ready", "spent"),
    [("star", "little_star/idle", "little_star/spent_0"), ("spark", "little_spark/idle", "dash_spent")],
)
def test_it_changes_shape_while_the_dash_is_spent(tmp_path, companion, ready, spent):
    shell = hall(tmp_path, companion)
    pictures = [after(shell, inputs) for inputs in ("8R 30", "12J 1UX 24", "12R 70")]
    assert [len(places_of(each, *strip(ready))) for each in pictures] == [1, 0, 1]
    assert [len(places_of(each, frame(spent))) for each in pictures] == [0, 1, 0]


def test_with_no_companion_a_ring_shows_a_spent_dash_and_he_is_not_blue(tmp_path):
    shell = hall(tmp_path, "")
    state = shell.screens[0].stage.run.state
    assert not places_of(after(shell, "1"), frame("dash_spent"), *strip("little_star/idle"))
    pixels = after(shell, "12J 1UX 26")
    [(x, y)] = places_of(pixels, frame("dash_spent"))
    assert x == state.middle_x
    red, _, blue = np.median(pixels[y + 16 : y + 22, x - 4 : x + 4], axis=(0, 1))
    assert red > blue + 50


def test_it_never_covers_an_object_and_adds_no_draw_call(tmp_path):
    shown = []
    for companion in ("", "star"):
        shell = hall(tmp_path, companion, thing("door", 5, 18, size=(48, 64)))
        draw_stats.reset()
        shown.append((after(shell, "1")[284:296, 114:124].tolist(), draw_stats.calls))
    assert shown[0] == shown[1]


def test_the_star_gives_more_light_than_the_hero_and_the_spark_less(tmp_path):
    spark, none, star = (after(hall(tmp_path, name, ambient=DARK), "1") for name in ("spark", "", "star"))
    assert spark[270, 80].sum() < none[270, 80].sum() - 30 < star[270, 80].sum() - 90
    assert spark[60, 400].sum() < none[60, 400].sum() == star[60, 400].sum()


def test_it_comes_back_with_him_after_a_death(tmp_path):
    shell = hall(tmp_path, "star")
    assert places_of(after(shell, "60R 1T 20"), *strip("little_star/afraid"))
    [(x, _)] = places_of(after(shell, "60"), *strip("little_star/idle"))
    assert x == pytest.approx(119, abs=2)


def test_he_pines_for_the_star_until_it_flies_back_from_the_cage(tmp_path):
    parts = thing("star_cage", 26, 8, 1), thing("switch", 11, 21, target=ref(1))
    shell = hall(tmp_path, "spark", *parts)
    dreamt, caged = places_of(after(shell, "1"), *strip("little_star/afraid"))
    assert (caged[0] > 400, dreamt[0] < 200) == (True, True)
    assert not places_of(after(shell, "20R 100"), *strip("little_star/idle"))
    stage = shell.screens[0].stage
    assert [event.kind for _ in range(200) for event in stage.tick(0)].count("star_returns") == 1
    pixels = after(shell, "10L 40")
    assert len(places_of(pixels, *strip("little_star/idle"))) == 1
    assert not places_of(pixels, *strip("little_spark/idle"))


def test_an_unknown_companion_is_refused_with_its_place(tmp_path):
    write_level(tmp_path, HALL)
    (tmp_path / "campaign.toml").write_text(MANIFEST.format("stra"))
    with pytest.raises(AssetError, match=r"land 1, key 'companion'.*'star'"):
        open_campaign(tmp_path)
