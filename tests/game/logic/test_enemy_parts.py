"""Enemies and bosses that a manifest puts together from parts."""

from random import Random

import pytest

from atlas_core import AssetError
from game.campaigns.campaign import open_campaign
from game.kinds.catalog.enemy_parts import MOVES
from game.sim.buttons import INVINCIBLE
from tests.support.levels import Run, of_kind, path, ref, thing, write_level

ROOM = ["#" + "." * 28 + "#"] * 9 + ["#P" + "." * 25 + "E.#", "#" * 30]
MANIFEST = 'format = 1\nid = "a"\n[[land]]\nlevels = ["map.tmx"]\n'


def fight(folder, keys, *objects, column=10, row=9, **values):
    (folder / "campaign.toml").write_text(f"{MANIFEST}[kind.foe]\n{keys}")
    write_level(folder, ROOM, thing("foe", column, row, 1, **values), *objects)
    file = open_campaign(folder).first.load()
    assert file.findings == []
    return Run(file.level), next(entity for entity in file.level.entities if entity.object_id == 1)


def drop_on(run, foe):
    box = foe.box_at(run.state)
    run.state.x, run.state.y, run.state.speed_y, run.state.grounded = (
        box.center[0] - 5,
        box.top - 18,
        300,
        False,
    )
    run.play("2")


def step_back(run, ticks):
    run.state.x, run.state.y, run.state.speed_y = 19, 146, 0
    run.play(f"{ticks}I")


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("walker", 'moves = "walk"'),
        ("hopper", 'moves = "hop"'),
        ("chaser", 'moves = "chase"'),
        ("charger", 'moves = "charge"'),
    ],
)
def test_the_games_enemies_are_the_same_parts(tmp_path, name, keys):
    run, foe = fight(tmp_path, keys, thing(name, 10, 9, 2))
    plain = next(entity for entity in run.level.entities if entity.object_id == 2)
    states = run.play("400I")
    assert [foe.box_at(state) for state in states] == [plain.box_at(state) for state in states]
    assert len({foe.box_at(state) for state in states}) > 20


@pytest.mark.parametrize(("like", "shoots"), [("", False), ('like = "puffcap"', True)])
def test_an_enemy_attacks_only_if_it_is_given_an_attack_or_is_like_one_that_has(tmp_path, like, shoots):
    run, foe = fight(tmp_path, f'moves = "stand"\n{like}', column=6)
    assert any(foe.shots(state) for state in run.play("300")) == shoots


def test_health_takes_a_hit_for_each_point_and_comes_back_at_a_death(tmp_path):
    run, foe = fight(tmp_path, 'moves = "stand"\nhealth = 2')
    drop_on(run, foe)
    drop_on(run, foe)  # It is still reeling.
    assert (foe.hits(run.state), run.state.deaths) == (1, 0)
    assert foe.hits(run.play("1T 60")[-1]) == 0
    for _ in range(2):
        assert foe.present(run.state)
        drop_on(run, foe)
        step_back(run, 50)
    assert not foe.present(run.state)


@pytest.mark.parametrize(
    ("hurt_by", "by_stomp", "by_dash"), [("stomp", 1, 0), ("dash", 0, 1), ("either", 1, 1), ("nothing", 0, 0)]
)
def test_what_does_not_hurt_it_kills_the_hero(tmp_path, hurt_by, by_stomp, by_dash):
    run, foe = fight(tmp_path, f'moves = "stand"\nhurt_by = "{hurt_by}"', column=4)
    drop_on(run, foe)
    assert (foe.hits(run.state), run.state.deaths) == (by_stomp, 1 - by_stomp)
    run = Run(run.level)
    run.play("1 9RX")
    assert (foe.hits(run.state), run.state.deaths) == (by_dash, 1 - by_dash)


def test_a_shot_comes_after_a_tell_during_which_it_stands_still(tmp_path):
    run, foe = fight(tmp_path, 'moves = "walk"\nattack = "shot"\ntell = 1.0')
    states = run.play("61")
    assert (run.events.count("shot"), len({foe.box_at(state) for state in states})) == (1, 1)
    assert not foe.shots(states[-2]) and foe.box_at(run.play("20")[-1]) != foe.box_at(states[-1])
    assert run.play("70")[-1].deaths == 1


def test_a_spread_fans_out_about_the_hero(tmp_path):
    run, foe = fight(tmp_path, 'like = "flyer"\nmoves = "stand"\nattack = "spread"\nshots = 12', row=3)
    run.until("", lambda state: foe.shots(state))
    headings = [complex(*shot.heading) for shot in foe.shots(run.state)]
    assert (len(headings), abs(sum(headings))) == (12, pytest.approx(0, abs=1e-9))
    assert (headings[5] + headings[6]) / abs(headings[5] + headings[6]) == pytest.approx(
        complex(*foe.aim(run.state))
    )


def test_an_armoured_enemy_is_open_only_while_it_rests(tmp_path):
    run, foe = fight(tmp_path, 'moves = "stand"\nattack = "shot"\narmoured = true')
    drop_on(run, foe)
    assert (foe.hits(run.state), "clink" in run.events, run.state.deaths) == (0, True, 0)
    step_back(run, 40)
    drop_on(run, foe)
    assert not foe.present(run.state)


BOSS = """boss = true
moves = "walk"
speed = 90
[[kind.foe.phase]]
health = 2
[[kind.foe.phase]]
moves = "hop"
attack = "shot"
"""


def test_a_boss_wakes_in_its_arena_changes_phase_at_home_and_stays_beaten(tmp_path):
    others = (
        thing("camera", 5, 0, 2, (320, 160)),
        thing("platform", 20, 2, 3, path=ref(4)),
        path(4, (0, 0), (64, 0)),
    )
    run, foe = fight(tmp_path, BOSS, *others, arena=ref(2), target=ref(3))
    assert (foe.shift(run.play("99")[-1]), foe.health, "roar" in run.events) == ((0, 0), 3, False)
    run.play("25R 100I")
    for _ in range(2):
        drop_on(run, foe)
        step_back(run, 60)
    assert foe.phase(run.state).name == "retreat"
    run.until("I", lambda state: foe.phase(state).name == "roar")
    assert (foe.shift(run.state), foe.stage(run.state).moves, run.events.count("roar")) == ((0, 0), "hop", 2)
    run.until("I", lambda state: foe.shots(state))
    drop_on(run, foe)
    [platform] = of_kind(run.level, "platform")
    assert (foe.present(run.play("1T 60")[-1]), platform.shift(run.state) != (0, 0)) == (False, True)


@pytest.mark.parametrize("like", ["walker", "flyer", "charger"])
@pytest.mark.parametrize("seed", range(4))
def test_any_parts_keep_to_their_extent_and_never_jump(tmp_path, like, seed):
    random = Random(f"{like}{seed}")
    keys = f'like = "{like}"\nboss = {str(seed % 2 == 0).lower()}\narmoured = false\nhealth = 2\n'
    for moves in random.sample(list(MOVES), len(MOVES)):
        keys += (
            f'[[kind.foe.phase]]\nmoves = "{moves}"\nattack = "{random.choice(["none", "shot", "spread"])}"\n'
        )
    run, foe = fight(tmp_path, keys, path(2, (0, 0), (60, -40)), path=ref(2))
    last = foe.box_at(run.state)
    while foe.present(run.state) and run.state.tick < 9000:
        if run.state.tick % 150 == 149:
            run.state.x, run.state.y, run.state.speed_y, run.state.grounded = (
                last.center[0] - 5,
                last.top - 16,
                300,
                False,
            )
        elif run.state.tick % 150 == 10:
            run.state.x, run.state.y = random.randrange(20, 380), 100
        run.level.step(run.state, INVINCIBLE)
        box = foe.box_at(run.state)
        assert box.intersection(foe.extent.grown(2)) == box
        assert max(abs(box.left - last.left), abs(box.top - last.top)) <= 9
        last = box
    assert foe.hits(run.state) == 12


def test_every_mistake_in_the_parts_is_listed_with_its_table_and_key(tmp_path):
    keys = 'moves = "hop"\nhealth = 0\nshots = 3\n[[kind.foe.phase]]\nmoves = "run"\n[[kind.foe.phase]]\nhieght = 9'
    with pytest.raises(AssetError) as error:
        fight(tmp_path, keys)
    text = "\n".join([str(error.value), *error.value.__notes__])
    for words in (
        "kind.foe, phase 1, key 'moves': 'run' is unknown",
        "kind.foe, phase 2, key 'hieght': unknown key; did you mean 'height'?",
        "kind.foe, key 'shots': it needs attack = \"spread\"",
        "kind.foe, key 'health': it should be from 1 to 20",
    ):
        assert words in text


def test_a_released_manifest_keeps_a_class_whose_name_the_game_has_since_taken(tmp_path):
    (tmp_path / "campaign.toml").write_text(
        f'{MANIFEST}[kind.portal]\nlike = "exit"\n[kind.chaser]\nlike = "walker"\nspeed = 99'
    )
    write_level(tmp_path, ROOM, thing("portal", 3, 9), thing("chaser", 9, 9))
    file = open_campaign(tmp_path).first.load()
    assert (file.findings, [entity.name for entity in file.level.entities]) == (
        [],
        ["exit", "exit", "walker"],
    )
    assert Run(file.level).play("20R")[-1].finished


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ('hurt_by = "nothing"', "nothing hurts it"),
        ("[[kind.foe.phase]]\n[[kind.foe.phase]]\narmoured = true", "never stunned in phase 2"),
        ('moves = "charge"\nrange = 32', "never stunned"),
    ],
)
def test_an_enemy_that_sets_a_flag_and_cannot_be_beaten_is_a_mistake(tmp_path, keys, words):
    (tmp_path / "campaign.toml").write_text(f"{MANIFEST}[kind.foe]\n{keys}")
    write_level(tmp_path, ROOM, thing("foe", 14, 9, sets="won"))
    [finding] = open_campaign(tmp_path).first.load().findings
    assert (finding.kind, words in finding.problem) == ("unbeatable", True)
