"""The creatures that each belong to one land. The Meadow's second is the chaser."""

from dataclasses import replace

from game.kinds.catalog.enemies import creature
from game.kinds.catalog.enemy_parts import ATTACKS, CHARGE_EFFECTS, ENEMY_HIT, MOVES, SHOT_EFFECTS, parts
from game.kinds.effects import STOMP
from game.kinds.looks.creatures import NativeLook
from game.kinds.properties import SETS, speed
from game.kinds.registry import register

_SHOOTING_EFFECTS = {"stomp": STOMP, **SHOT_EFFECTS}
# Only an armoured enemy rests after an attack.
_SHOT, _SPREAD = (
    {key: each for key, each in ATTACKS[name].items() if key != "rest"} for name in ("shot", "spread")
)

register(
    creature(
        parts("walk", hurt_by="dash", spikes=False),
        name="hedgehog",
        meaning=(
            "Of the Meadow. It walks back and forth. Its spines kill from above too, but a dash beats it"
            " and is given back."
        ),
        look=NativeLook,
        needs_logic=True,
        icon="hedgehog_0",
        poses=("walk", "death"),
    ),
    creature(
        parts("stand", attack="shot"),
        name="puffcap",
        meaning="Of the Caverns. A mushroom that swells, and puffs a spore at the hero. He can stomp on both.",
        look=NativeLook,
        needs_logic=True,
        properties={**MOVES["stand"], **_SHOT, "sets": SETS},
        size=(24, 24),
        icon="puffcap_0",
        poses=("alert", "death"),
        effects=_SHOOTING_EFFECTS,
    ),
    creature(
        parts("chase", flies=True, comes_back=True),
        name="glowmoth",
        meaning=(
            "Of the Caverns. It flutters after the hero, so he can lure it to where he needs a step. It"
            " comes back later."
        ),
        look=NativeLook,
        needs_logic=True,
        properties={
            **MOVES["chase"],
            "speed": speed(50.0, least=5),
            "range": replace(MOVES["chase"]["range"], default=128.0),
            "sets": SETS,
        },
        size=(24, 24),
        icon="glowmoth_0",
        mount="middle",
        poses=("alert", "run", "death"),
        effects={"stomp": STOMP, "notice": CHARGE_EFFECTS["notice"]},
    ),
    creature(
        parts("charge"),
        name="penguin",
        meaning=(
            "Of the Summit. It slides at the hero on its belly, and can be stomped. A stomp while a wall"
            " has stunned it throws him six tiles up."
        ),
        look=NativeLook,
        needs_logic=True,
        size=(24, 16),
        icon="penguin_0",
        poses=("alert", "run", "skid", "stunned", "death"),
        effects={"stomp": STOMP, **CHARGE_EFFECTS},
    ),
    creature(
        parts("hop", attack="spread", health=2),
        name="snow_imp",
        meaning="Of the Summit. It hops about, and throws a fan of ice. It takes two stomps.",
        look=NativeLook,
        needs_logic=True,
        properties={**MOVES["hop"], **_SPREAD, "sets": SETS},
        size=(24, 24),
        icon="snow_imp_0",
        poses=("rise", "fall", "alert", "hurt", "death"),
        effects={**_SHOOTING_EFFECTS, "enemy_hit": ENEMY_HIT},
    ),
    creature(
        parts("walk", attack="shot", armoured=True),
        name="windup",
        meaning=(
            "Of the Skyworks. A tin guard that marches and shoots. Each shot runs it down, and only then"
            " can it be stomped, which throws the hero six tiles up."
        ),
        look=NativeLook,
        needs_logic=True,
        properties={**MOVES["walk"], **ATTACKS["shot"], "sets": SETS},
        size=(24, 24),
        icon="windup_0",
        poses=("walk", "alert", "stunned", "death"),
        effects={**_SHOOTING_EFFECTS, "clink": CHARGE_EFFECTS["clink"]},
    ),
    creature(
        parts("fly", attack="spread", flies=True, comes_back=True),
        name="drone",
        meaning=(
            "Of the Skyworks. It flies along a path, and fires a fan of shots. It can be stomped, and"
            " comes back later."
        ),
        look=NativeLook,
        needs_logic=True,
        properties={**MOVES["fly"], **_SPREAD, "sets": SETS},
        size=(24, 24),
        icon="drone_0",
        mount="middle",
        poses=("walk", "alert", "death"),
        effects=_SHOOTING_EFFECTS,
    ),
)
