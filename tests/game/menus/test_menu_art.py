"""A campaign's own logo, icon and map of its lands."""

from math import dist

import numpy as np
import pytest
from PIL import Image

from atlas_core import AssetWarning
from game.app.flow import Flow
from game.campaigns.art.branding import read_icons
from game.campaigns.campaign import open_campaign
from game.campaigns.campaign_faults import campaign_faults
from game.menus.overworld.card import CARD
from game.menus.shell import Shell
from game.tools.design.share import share
from tests.support import maps
from tests.support.campaigns import write_lands
from tests.support.commands import quadhop
from tests.support.shell import at_title, picture, tap, wait, win

pytestmark = pytest.mark.usefixtures("gl")
PURPLE, GREEN = (200, 0, 250), (0, 90, 10)
PLACES = {"a": (900, 100), "b": (700, 500), "c": (100, 480)}  # The road runs from right to left.


def with_map(folder, places=PLACES, more="", **header):
    """Write a campaign whose map is 960×640 pixels, purple in its top half and green below."""
    points = "".join(
        maps.tag("object", maps.tag("point"), id=number, name=name, x=x, y=y)
        for number, (name, (x, y)) in enumerate(places.items(), 1)
    )
    tileset = maps.sheet(folder, maps.flat([PURPLE, GREEN]), name="lands", firstgid=1)
    ground = maps.layer(np.repeat([1, 2], 20 * 60).reshape(40, 60))
    objects = maps.tag("objectgroup", points + more, name="levels")
    maps.write_map(folder, tileset, ground, objects, name="lands.tmx", width=60, height=40, **header)
    return write_lands(folder, ("a b c", ""), top='map = "lands.tmx"')


def on_map(campaign):
    shell = Shell()
    shell.push(Flow(shell, campaign).select(0))
    return shell, shell.screens[0]


def box_of(color, pixels):
    rows, columns = np.nonzero((pixels[..., :3] == color).all(axis=2))
    return np.ptp(columns) + 1, np.ptp(rows) + 1


@pytest.mark.parametrize(("size", "shown"), [((101, 41), (101, 41)), ((2400, 400), (600, 100))])
def test_the_title_shows_the_logo_and_shrinks_a_large_one(tmp_path, size, shown):
    Image.new("RGB", size, PURPLE).save(tmp_path / "logo.png")
    shell = at_title(write_lands(tmp_path, ("a", ""), top='logo = "logo.png"'))
    assert box_of(PURPLE, picture(shell)) == shown


@pytest.mark.parametrize("name", ["Hi", "Été"])
def test_with_no_logo_the_title_shows_the_name_in_large_letters(tmp_path, name):
    short, long = (
        picture(at_title(write_lands(tmp_path, ("a", ""), top=f'title = "{title}"')))
        for title in (name, "A name that is far too long to be written in the largest letters")
    )
    rows = np.nonzero((short != long).any(axis=(1, 2)))[0]
    assert rows.min() > 40 and rows.max() < 110 and np.ptp(rows) > 25


def test_an_icon_of_any_shape_becomes_a_square(tmp_path):
    Image.new("RGB", (20, 10), PURPLE).save(tmp_path / "icon.jpg", quality=100)
    [icon] = read_icons(tmp_path / "icon.jpg", (40,))
    assert (icon.size, icon.getbbox()) == ((40, 40), (0, 10, 40, 30))


def test_the_view_follows_the_cursor_over_the_map_and_stops_at_its_edges(tmp_path):
    shell, screen = on_map(with_map(tmp_path))
    assert (screen.left, screen.top, tuple(picture(shell)[200, 200, :3])) == (320, 0, PURPLE)
    tap(shell, "LEFT", "LEFT")
    wait(shell, 2)
    assert (screen.index, screen.left, screen.top) == (2, 0, 280)
    assert tuple(picture(shell)[200, 200, :3]) == GREEN
    tap(shell, "RIGHT", "UP")
    assert screen.index == 0


def test_the_hero_follows_a_polyline_that_joins_two_levels(tmp_path):
    road = maps.tag("object", maps.tag("polyline", points="0,0 0,-390 190,-390"), id=9, x=705, y=495)
    campaign = with_map(tmp_path, more=road)
    shell = Shell()
    shell.push(Flow(shell, campaign).level(0))
    win(shell)
    shell.close()
    shell.push(screen := Flow(shell, campaign).select(0, goal=1))
    passed, tops = [], []
    while screen.walker.is_walking:
        wait(shell, 1 / 60)
        passed.append(screen.walker.position)
        tops.append(screen.top)
    assert min(dist(point, (705, 105)) for point in passed) < 4
    assert max(abs(y - top - 180) for (_, y), top in zip(passed, tops, strict=True)) < 120
    assert (passed[-1], screen.walker.facing) == (PLACES["b"], -1)


def test_a_key_follows_the_road_as_it_leaves_the_level(tmp_path):
    road = maps.tag("object", maps.tag("polyline", points="0,0 50,0 50,400 -200,400"), id=9, x=900, y=100)
    shell, screen = on_map(with_map(tmp_path, more=road))
    tap(shell, "LEFT")
    assert screen.index == 0
    tap(shell, "RIGHT")
    assert screen.index == 1


def test_a_level_at_the_bottom_edge_shows_above_the_card_and_an_arrow_leads_back(tmp_path):
    shell, screen = on_map(with_map(tmp_path, {"a": (300, 80), "b": (300, 630), "c": (400, 630)}))
    screen.move_to(2)
    wait(shell, 2)
    assert 630 - screen.top < CARD.top - 24
    screen.click(12, 180)
    assert screen.index == 0


def test_checking_the_map_checks_its_campaign(tmp_path):
    with_map(tmp_path, {"a": (0, 0)})
    result = quadhop("check", tmp_path / "lands.tmx")
    assert "none is named 'b', 'c'" in result.stdout and "no spawn" not in result.stdout


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"places": {"a": (0, 0), "b": (9, 9)}}, "none is named 'c'"),
        ({"more": maps.tag("object", id=7, name="b", x=1, y=1)}, "object 7: two objects are named 'b'"),
        ({"orientation": "isometric"}, "must be orthogonal"),
    ],
)
def test_a_faulty_map_is_reported_and_islands_take_its_place(tmp_path, options, words):
    campaign = with_map(tmp_path, **options)
    [fault] = campaign_faults(campaign)
    assert words in str(fault) and fault.path.name == "lands.tmx"
    with pytest.warns(AssetWarning, match=words):
        _, screen = on_map(campaign)
    assert screen.landscape.land_look(0) == "meadow"


@pytest.mark.parametrize("key", ["logo", "icon"])
def test_a_picture_that_does_not_load_is_a_fault(tmp_path, key):
    (tmp_path / "art.png").write_text("not a picture")
    [fault] = campaign_faults(write_lands(tmp_path, ("a", ""), top=f'{key} = "art.png"'))
    assert "art.png" in str(fault) and key in str(fault)


def test_the_map_and_its_tiles_go_into_a_shared_zip(tmp_path):
    share(with_map(tmp_path), tmp_path / "out.zip")
    shell, _ = on_map(open_campaign(tmp_path / "out.zip"))
    assert tuple(picture(shell)[200, 200, :3]) == PURPLE
