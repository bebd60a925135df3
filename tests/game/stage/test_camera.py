from pathlib import Path

import pytest

from game.campaigns.level.level_file import load_level
from game.sim.level import Level
from game.sim.rules import LATEST
from game.sim.state import Box, Medium, State
from game.sim.terrain import Terrain
from game.stage.camera import FollowCamera, Limits
from game.stage.run import Run

LEFT, RIGHT = Box(0, 360, 800, 720), Box(800, 360, 1440, 720)
LIMITS = Limits(Box(0, 0, 3000, 2000), (LEFT, RIGHT))


def corners(camera, x, y, ticks=120, grounded=True):
    hero, seen = State(x, y, grounded=grounded), []
    for _ in range(ticks):
        camera.tick(hero)
        seen.append(camera.corner(1))
    return seen


def test_it_keeps_to_his_room_and_pans_to_the_next():
    camera = FollowCamera(LIMITS, State(100, 700))
    assert corners(camera, 790, 700)[-1] == (160, 360)
    hero, run, pan = (
        State(800, 700, grounded=True),
        Run(Level(Terrain([], LIMITS.level), (0, 0), [], LATEST)),
        [],
    )
    ticks = 0
    for _ in range(25):
        for _ in run.ticks_due(1 / 60):
            camera.tick(hero)
            run.pace, ticks = camera.pace, ticks + 1
        pan.append(camera.corner(run.blend)[0])
    assert (pan == sorted(pan), len(set(pan)) > 20, pan[-1]) == (True, True, 800)
    assert (ticks, camera.pace) == (7, 1)  # In those frames he could have run only 21 pixels.


def test_a_jump_out_of_a_rooms_top_does_not_move_it_but_standing_there_does():
    camera = FollowCamera(LIMITS, State(100, 700))
    assert corners(camera, 100, 330, grounded=False)[-1] == (0, 360)
    assert corners(camera, 100, 330)[-1][1] < 200


def test_a_room_smaller_than_the_view_is_in_its_middle():
    limits = Limits(LIMITS.level, (LEFT, Box(300, 500, 400, 560)))
    assert FollowCamera(limits, State(310, 540)).corner(1) == (30, 350)


def test_it_follows_him_into_the_sky_of_an_infinite_map():
    level = load_level(Path(__file__).parents[1] / "campaigns" / "cases" / "infinite.tmx").level
    camera = FollowCamera(Limits(level.terrain.bounds), level.start())
    assert 150 < -300 - corners(camera, 0, -300)[-1][1] < 250


def test_a_focus_draws_the_view_without_losing_the_hero_and_gives_it_back():
    hero = State(1500, 1000, grounded=True)
    camera = FollowCamera(Limits(LIMITS.level), hero)
    seen = []
    for focus in ((1600, 1040), (9000, -9000), None):
        for _ in range(150):
            camera.tick(hero, focus)
        seen.append(tuple(map(round, camera.center)))
    assert seen == [(1600, 1040), (1670, 900), (1500, 972)]


def rise_of_view(*heroes):
    """After he has stood at a height of 1000, and then been each of these for two seconds."""
    camera = FollowCamera(Limits(LIMITS.level), State(1500, 1000, grounded=True))
    before = camera.corner(1)[1]
    for hero in heroes:
        for _ in range(120):
            camera.tick(hero)
    return before - camera.corner(1)[1]


@pytest.mark.parametrize(
    ("medium", "rise"),
    [
        (None, 0),
        (Medium(flow_x=200), 0),
        (Medium(flow_y=200), 0),
        (Medium(flow_y=-200), 50),
        (Medium(surface=0), 50),
    ],
)
def test_it_follows_his_height_in_water_and_rising_air_but_not_in_a_jump(medium, rise):
    assert rise_of_view(State(1500, 950, medium=medium)) == rise


def test_it_rises_to_where_he_gets_his_dash_back():
    spent, refilled = State(1500, 950, can_dash=False), State(1500, 950)
    assert (rise_of_view(spent), rise_of_view(spent, refilled, State(1500, 920))) == (0, 50)
