"""The map of the lands."""

from itertools import pairwise
from math import dist

import numpy as np
import pytest

from game.audio.audio import Audio
from game.campaigns.campaign import open_campaign, own_campaign
from game.menus.level_select import LevelSelect
from game.menus.overworld.card import CARD
from game.menus.overworld.layout import Layout
from game.menus.overworld.plots import Plot
from game.menus.shell import Shell
from game.saves.progress import Record
from game.saves.replay import encode
from game.ui.painter import WIDTH
from tests.support.campaigns import HALL
from tests.support.levels import write_level
from tests.support.maps import flat
from tests.support.shell import picture, tap, wait

pytestmark = pytest.mark.usefixtures("gl")


def on_map(campaign=None, won=0, index=0, **record):
    """Return the shell, the map, and a list of the levels played, with None for going back."""
    shell, campaign, played = Shell(), campaign or own_campaign(), []
    progress = shell.progress_in(campaign)
    for entry in campaign.entries[:won]:
        progress.records[entry.id] = Record(
            **{"ticks": 900, "inputs": encode([0]), "coins": 0, "gems": [], "deaths": 0} | record
        )
    shell.push(LevelSelect(shell, progress, index, played.append, lambda: played.append(None), print))
    return shell, shell.screens[0], played


def campaign_of(folder, *lands):
    """Write a campaign whose lands are each a title and a number of levels."""
    level = write_level(folder, HALL, name="hall.tmx").read_bytes()
    text = 'format = 1\nid = "many"\ntitle = "Many"\n'
    for land, (title, size) in enumerate(lands):
        names = [f"{land}_{place}.tmx" for place in range(size)]
        text += f'[[land]]\ntitle = "{title}"\nlevels = {names}\n'
        for name in names:
            (folder / name).write_bytes(level)
    (folder / "campaign.toml").write_text(text, "utf-8")
    return open_campaign(folder)


def on_screen(screen, index):
    stop = screen.layout.stops[index]
    return stop.x - screen.left, stop.y - screen.top


def test_the_hero_walks_the_road_as_far_as_it_is_open(monkeypatch):
    sounds = []
    monkeypatch.setattr(Audio, "play", lambda _, name: sounds.append(name))
    shell, screen, played = on_map(won=1)
    seen = set()
    assert [screen.state_of(index) for index in range(3)] == ["won", "open", "locked"]
    screen.command("right")
    for _ in range(90):
        shell.update(1 / 60)
        seen.add(screen.walker.position)
    assert len(seen) > 20 and seen <= {*screen.layout.road(0)} and sounds.count("step") > 2
    tap(shell, "RIGHT", "ENTER")
    assert (screen.index, screen.walker.position, played) == (2, screen.layout.stops[1][:2], [])
    tap(shell, "LEFT", "ENTER", "ESCAPE")
    assert played == [1, None]


def test_a_held_key_stops_at_the_last_open_level():
    shell, screen, _ = on_map(won=2)
    shell.press("RIGHT")
    wait(shell, 1.5, rate=10)
    assert screen.index == 2


def test_up_and_down_follow_the_road_and_other_keys_leap():
    shell, screen, _ = on_map(won=6)
    second_land, visited = len(own_campaign().manifest.lands[0].levels), []
    for key in ("DOWN", "DOWN", "UP", "PAGEDOWN", "HOME", "LEFT", "END"):
        tap(shell, key)
        visited.append(screen.index)
    assert visited == [1, 1, 2, second_land, 0, 0, second_land]


def test_a_click_walks_to_a_level_and_another_plays_it():
    shell, screen, played = on_map(won=2)
    for index in (2, 3):  # the second is locked
        place = on_screen(screen, index)
        shell.click(*place)
        wait(shell, 0.5)
        shell.click(*place)
    shell.scroll(-2)
    shell.click(*CARD.center)
    shell.right_click()
    assert played == [2, 1, None]
    shell.click(WIDTH - 12, 180)
    assert screen.layout.stops[screen.index].number == "2-1"


def test_the_card_shows_the_record_of_the_level_under_the_pointer():
    def card(hover=False, **record):
        shell, screen, _ = on_map(won=1, edition=own_campaign().first.summary.digest, **record)
        shell.update(0)
        if hover:
            shell.point(*on_screen(screen, 3))
        return picture(shell)[CARD.top : CARD.bottom, CARD.left : CARD.right].tobytes()

    gems = list(own_campaign().first.summary.gems[:1])
    assert len({card(), card(ticks=901), card(gems=gems), card(assisted=True), card(hover=True)}) == 5


def test_each_land_is_higher_and_the_view_climbs_from_the_sea_into_the_sky():
    shell, screen, _ = on_map(won=28)
    firsts = [index for index, stop in enumerate(screen.layout.stops) if stop.place == 0]
    tops, skies = [], []
    for index in firsts:
        screen.move_to(index)
        wait(shell, 2, rate=10)
        assert 100 < on_screen(screen, index)[1] < CARD.top - 40
        tops.append(screen.top)
        skies.append(np.median(picture(shell)[2].sum(axis=1)))
    assert len(firsts) == 4 and all(a - b > 80 for a, b in pairwise(tops))
    assert all(a > b for a, b in pairwise(skies))  # the top of the view darkens


@pytest.mark.parametrize("number", ["3-4", "3-6"])
def test_a_level_of_a_high_land_stays_under_the_pointer(number):
    shell, screen, played = on_map(won=28, index=14)
    index = [stop.number for stop in screen.layout.stops].index(number)
    place = on_screen(screen, index)
    for _ in range(2):
        shell.click(*place)
        wait(shell, 1, rate=10)
    assert played == [index]


@pytest.mark.parametrize("sizes", [[1], [6] * 4, [1, 0, 2, 1], [15]])
def test_roads_join_the_levels_and_nothing_stands_on_them(sizes):
    layout = Layout(sizes)
    for index, (stop, following) in enumerate(pairwise(layout.stops)):
        road = layout.road(index)
        assert (road[0], road[-1]) == (stop[:2], following[:2])
        assert all(dist(a, b) < 8 and b[1] < CARD.top - 30 for a, b in pairwise(road))
        plots = [Plot(layout, number, "summit") for number in (index, index + 1)]
        for decoration in filter(None, (item for plot in plots for item in (*plot.standing, plot.landmark))):
            left, top, right, bottom = decoration.box.grown(-4)
            assert not any(left < x < right and top < y < bottom for x, y in road)


@pytest.mark.parametrize("lands", [[("", 1)], [("Холмы " * 30, 2), ("Summit", 1)], [("Long", 1000)]])
def test_any_campaign_has_a_map_and_is_read_only_as_needed(tmp_path, lands):
    campaign = campaign_of(tmp_path, *lands)
    last = len(campaign.entries) - 1
    shell, screen, _ = on_map(campaign, won=last)
    picture(shell)
    assert sum(entry.known is not None for entry in campaign.entries) <= 2
    shell.press("END")
    wait(shell, 3, rate=10)
    assert screen.walker.position == screen.layout.stops[last][:2]
    assert 100 < on_screen(screen, last)[0] < WIDTH - 100
    colours = picture(shell).reshape(-1, 3) @ (1, 1 << 8, 1 << 16)
    assert np.unique(colours, return_counts=True)[1].max() < len(colours) / 4


def test_a_campaigns_own_hero_walks_its_map(tmp_path):
    campaign_of(tmp_path, ("Hills", 1))
    flat([(255, 0, 0)], 20).save(tmp_path / "knight.png")
    with (tmp_path / "campaign.toml").open("a") as manifest:
        manifest.write('[hero]\nart = "knight.png"')
    shell, screen, _ = on_map(open_campaign(tmp_path))
    x, y = on_screen(screen, 0)
    assert tuple(picture(shell)[y - 10, x]) == (255, 0, 0)


def test_a_land_looks_like_its_title_or_else_its_first_map(tmp_path):
    campaign = campaign_of(tmp_path, ("SUMMIT", 1), ("Deep", 2))
    for entry, land in zip(campaign.entries, ("caverns", "meadow", "summit"), strict=True):
        entry.known = entry.summary._replace(land=land)
    _, screen, _ = on_map(campaign)
    assert [screen.landscape.plot(index).look for index in range(3)] == ["summit", "meadow", "meadow"]
