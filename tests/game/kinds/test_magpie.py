"""The Magpie, his thatch and his cage, in an arena of one screen."""

import numpy as np
import pytest

from game.campaigns.level.level_file import load_level
from game.kinds.rules.bosses.magpie_phases import PHASES, TELL_TICKS
from game.saves.replay import decode
from game.sim.tuning import HEIGHT
from game.tools.view.playback import last_frame
from tests.support import maps
from tests.support.levels import of_kind, ref, start, thing, write_level

FLOOR = 20 * 16
HALL = ["." * 40] * 19 + ["....P" + "." * 35] + ["#" * 40] * 3
ROOF = [*HALL[:20], *["#" * 6 + "." * 28 + "#" * 6] * 3]
ARENA = thing("camera", 0, 0, 1, (640, 368))
DOOR = thing("door", 39, 17, 2, (16, 48))
CAGE = thing("star_cage", 1, 6, 2, (112, 128), rise=64)
THATCH = thing("thatch", 6, 20, size=(224, 16)), thing("thatch", 20, 20, size=(224, 16))


def fight(folder, phase=1, rows=HALL, others=(DOOR,), **values):
    magpie = thing("magpie", 32, 13, arena=ref(1), target=ref(2), phase=phase, **values)
    run = start(folder, rows, ARENA, magpie, *others)
    return run, of_kind(run.level, "magpie")[0]


def wait_for(run, magpie, name):
    """Unharmed, by the assist. Returns the act as it begins."""
    run.until("I", lambda state: magpie.recall(state).name == name, 2000)
    return magpie.recall(run.state)


def stomp(run, magpie, name):
    act = wait_for(run, magpie, name)
    run.state.x, run.state.y, run.state.speed_y, run.state.grounded = act.start.x, act.start.y - 40, 0, False
    run.until("I", lambda state: magpie.hits(state) > act.hits, 30)


@pytest.mark.parametrize(
    ("phase", "hits", "attack"), [(1, 0, "swoop"), (1, 0, "dive"), (2, 0, "volley"), (2, 1, "gust")]
)
def test_each_attack_kills_one_who_stands_still_but_only_after_its_tell(tmp_path, phase, hits, attack):
    run, magpie = fight(tmp_path, phase)
    if hits:
        stomp(run, magpie, "pant")
    wait_for(run, magpie, "fly")
    wait_for(run, magpie, attack)
    assert run.until("", lambda state: state.dying, 200) > TELL_TICKS
    assert run.events[-1] == "magpie_laugh"


@pytest.mark.parametrize("phase", [1, 2, 3])
def test_he_starts_over_after_a_death_and_leaves_two_seconds_of_peace(tmp_path, phase):
    run, magpie = fight(tmp_path, phase)
    stomp(run, magpie, "pant" if phase == 2 else "stuck")
    run.play("1T")
    run.until("", lambda state: not state.dying)
    assert magpie.hits(run.state) == 0
    assert run.until("", lambda state: state.dying) > 120


@pytest.mark.parametrize(("attack", "phase", "dodge"), [("swoop", 1, "40J"), ("dive", 1, "12R 28")])
def test_a_dodge_has_a_fifth_of_a_second_to_begin_in(tmp_path, attack, phase, dodge):
    run, magpie = fight(tmp_path, phase)
    wait_for(run, magpie, attack)
    began, escapes = run.state.copy(), 0
    for delay in range(110):
        run.state = began.copy()
        states = run.play(f"{delay} {dodge} {110 - delay}")
        escapes += not any(it.dying for it in states if it.memory and magpie.recall(it).name == attack)
    assert 12 <= escapes < 110


def test_stuck_he_is_harmless_and_only_a_stomp_or_a_dash_is_a_blow(tmp_path):
    run, magpie = fight(tmp_path)
    wait_for(run, magpie, "stuck")
    run.play("20R 20")
    assert (run.state.deaths, magpie.hits(run.state)) == (0, 0)
    run.play("12LX")
    assert magpie.hits(run.state) == 1


def test_left_alone_he_pulls_free_and_begins_the_round_again(tmp_path):
    run, magpie = fight(tmp_path)
    wait_for(run, magpie, "stuck")
    assert run.until("", lambda state: magpie.recall(state).name == "fly") == PHASES["stuck"].ticks
    assert wait_for(run, magpie, "swoop").turn == 0


def test_his_last_blow_opens_the_door_for_good(tmp_path):
    run, magpie = fight(tmp_path)
    [door] = of_kind(run.level, "door")
    for _ in range(3):
        assert door.present(run.state)
        stomp(run, magpie, "stuck")
    run.play("1T 600")
    assert (door.present(run.state), run.state.deaths) == (False, 1)


def test_a_gust_blows_the_hero_away_from_him(tmp_path):
    run, magpie = fight(tmp_path, 2)
    stomp(run, magpie, "pant")
    act = wait_for(run, magpie, "gust")
    run.state.x = 320
    assert run.play(f"{TELL_TICKS - 1}I")[-1].x == 320
    assert (run.play("60I")[-1].x - 320) * (1 if act.start.x < 320 else -1) > 30


def test_a_wall_stops_a_quill(tmp_path):
    rows = [*HALL[:16], "#" * 8 + "." * 32, *(row[:7] + "#" + row[8:] for row in HALL[17:])]
    run, magpie = fight(tmp_path, 2, rows)
    run.until("", lambda state: magpie.recall(state).name == "pant")
    assert ("magpie_quills" in run.events, run.state.deaths) == (True, 0)


def test_he_tears_out_the_thatch_and_with_none_left_must_be_met_in_the_air(tmp_path):
    run, magpie = fight(tmp_path, 3, ROOF, (DOOR, *THATCH))
    thatch = of_kind(run.level, "thatch")
    for left in ([False, True], [False, False]):
        wait_for(run, magpie, "stuck")
        run.until("I", lambda state: run.events[-1] == "thatch_fall")
        assert [it.present(run.state) for it in thatch] == left
    run.state.x = 90
    wait_for(run, magpie, "dive")
    run.play("1T 40")
    assert all(it.present(run.state) for it in thatch)


def test_a_dive_that_finds_no_ground_leaves_him_panting(tmp_path):
    run, magpie = fight(tmp_path, 3, [*HALL[:20], *["#...#" + "." * 35] * 3])
    wait_for(run, magpie, "volley")
    run.state.x = 2  # too near the side for him to reach
    wait_for(run, magpie, "pant")
    assert "magpie_thud" not in run.events


def test_beaten_he_falls_and_the_freed_stars_carry_the_hero_up(tmp_path):
    run, magpie = fight(tmp_path, 3, others=(CAGE,), blows=1)
    assert run.play("60")[-1].y == FLOOR - HEIGHT  # a shut cage lifts nobody
    stomp(run, magpie, "stuck")
    run.until("", lambda state: "cage_burst" in run.events)
    assert magpie.box_at(run.state).bottom == FLOOR
    for _ in range(2):  # and after a death
        assert min(it.y for it in run.play("120")) < 96 - 64
        run.play("1T 40")
    assert run.events.count("cage_burst") == 1


def test_without_an_arena_or_a_target_he_is_reported(tmp_path):
    file = load_level(write_level(tmp_path, HALL, thing("exit", 1, 19), thing("magpie", 5, 19)))
    assert [it.problem for it in file.findings] == ["the magpie has no arena", "the magpie has no target"]


def test_he_dives_through_a_ledge_that_is_above_the_hero(tmp_path):
    run, magpie = fight(tmp_path, rows=[*HALL[:12], "-" * 12 + "." * 28, *HALL[13:]])
    wait_for(run, magpie, "stuck")
    assert magpie.box_at(run.state).bottom == FLOOR


def picture(folder, inputs):
    """The red, green and blue of the level that was last written there, after these buttons."""
    image = last_frame(load_level(folder / "map.tmx"), decode(inputs), None)
    return np.asarray(image).astype(int).transpose(2, 0, 1)[:3]


@pytest.mark.parametrize("own_art", [False, True])
def test_the_line_of_a_dive_is_drawn_over_the_hero_before_it_comes(gl, tmp_path, own_art):
    run, magpie = fight(tmp_path)
    act = wait_for(run, magpie, "dive")
    if own_art:
        file = tmp_path / "map.tmx"
        tiles = maps.sheet(tmp_path, maps.flat([(0, 255, 0)]), "", name="own", firstgid=100)
        text = file.read_text().replace('type="magpie"', 'type="magpie" gid="100" width="64" height="64"')
        file.write_text(text.replace("<point/>", "").replace("<layer", tiles + "<layer"))
    red, green, blue = picture(tmp_path, f"{act.began + 20}I")
    _, columns = np.nonzero((red - blue)[170:280, :600] > 120)
    assert columns.mean() == pytest.approx(act.target.x, abs=2)
    assert ((green - red - blue) == 255).any() == own_art


def test_the_freed_stars_are_drawn_all_over_the_sky(gl, tmp_path):
    switch = thing("switch", 8, 19, target=ref(2))
    start(tmp_path, HALL, ARENA, switch, thing("star_cage", 17, 6, 2, (112, 128)))

    def starry_quarters(inputs):
        red, _, blue = picture(tmp_path, inputs)
        return [bool(part.any()) for part in np.array_split((red - blue)[40:200] > 80, 4, axis=1)]

    assert starry_quarters("400") == [False, True, True, False]
    assert starry_quarters("30R 370") == [True] * 4
