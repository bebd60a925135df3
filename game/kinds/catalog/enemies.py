"""Enemies."""

from typing import Any

from game.kinds.catalog.enemy_parts import CHARGE_EFFECTS, MOVES, parts
from game.kinds.effects import STOMP, Burst, Effect, Glow
from game.kinds.hints import CreatureHint, SnapperHint
from game.kinds.kind import Kind
from game.kinds.looks.creatures import ChargerLook, ChaserLook, FlyerLook, HopperLook, SawLook, WalkerLook
from game.kinds.looks.enemies import SnapperLook
from game.kinds.properties import SETS, Property, path_properties
from game.kinds.registry import register
from game.kinds.rules.enemies.creature import Creature
from game.kinds.rules.enemies.snapper import Snapper
from game.palette import GOLD, WHITE

ENEMY_GLOW = Glow(WHITE, 0.9, size=64)  # The dark must never hide an enemy.
_BUBBLES = Burst("water_bubble", 6, 45, 0.5, gravity=-120)


def creature(parts: dict[str, Any], **fields: Any) -> Kind:
    """Return the kind of an enemy that is made of these parts. By default it has the properties of its movement."""
    usual: dict[str, Any] = {
        "properties": {**MOVES[parts["moves"]], "sets": SETS},
        "effects": {"stomp": STOMP},
    }
    return Kind(rule=Creature, hint=CreatureHint, glow=ENEMY_GLOW, parts=parts, **usual | fields)


register(
    creature(
        parts("walk"),
        name="walker",
        meaning="Walks back and forth, turning at edges. It can be stomped.",
        look=WalkerLook,
        icon="walker_0",
        poses=("walk", "death"),
    ),
    creature(
        parts("hop"),
        name="hopper",
        meaning="Hops along, turning at edges. It can be stomped.",
        look=HopperLook,
        icon="hopper_0",
        poses=("rise", "fall", "death"),
    ),
    creature(
        parts("fly", flies=True, comes_back=True),  # A level may need it as a stepping stone.
        name="flyer",
        meaning="Flies along a path, or hovers if it has none. It can be stomped, and comes back later.",
        look=FlyerLook,
        icon="flyer_0",
        mount="middle",
        poses=("walk", "death"),
    ),
    creature(
        parts("fly", flies=True, hurt_by="nothing", spikes=False),
        name="saw",
        meaning="Moves along a path, or spins in place if it has none. It kills from every side.",
        look=SawLook,
        properties=path_properties(64.0, 0.25),
        size=(32, 32),
        icon="saw_0",
        mount="middle",
    ),
    creature(
        parts("chase"),
        name="chaser",
        meaning="A fox of the Meadow. It dozes until it sees the hero, and then runs after him. It can be stomped.",
        look=ChaserLook,
        needs_logic=True,
        icon="chaser_0",
        poses=("alert", "run", "death"),
        effects={"stomp": STOMP, "notice": CHARGE_EFFECTS["notice"]},
    ),
    creature(
        parts("charge", armoured=True),
        name="charger",
        meaning=(
            "When it sees the hero, it paws the ground and charges, skidding to a stop at an edge. The hero"
            " bounces off its shell. Hitting a wall flips it onto its back, and a stomp on its belly then"
            " defeats it and throws the hero six tiles up."
        ),
        look=ChargerLook,
        size=(24, 16),
        icon="charger_idle_0",
        poses=("idle", "alert", "run", "skid", "stunned", "death"),
        effects={"stomp": STOMP, **CHARGE_EFFECTS},
    ),
    Kind(
        name="snapper",
        meaning=(
            "A fish to place in `water`. When it sees the hero it opens its jaws, then lunges at where he was,"
            " even out of the water. After hitting a wall it is harmless for a moment. It can be stomped from"
            " the air, and comes back later."
        ),
        rule=Snapper,
        look=SnapperLook,
        hint=SnapperHint,
        properties=path_properties(36.0, 0.4)
        | {
            "sight": Property("int", 104, "how many pixels it can see; ground blocks its view", (0, 160)),
            "sets": SETS,
        },
        size=(32, 24),
        icon="snapper_swim_0",
        mount="middle",
        poses=("walk", "warning", "attack", "dazed", "death"),
        effects={
            "stomp": STOMP,
            "snapper_notice": Effect("snapper_notice", _BUBBLES._replace(amount=3)),
            "snap": Effect("snap", _BUBBLES),
            "snapper_bump": Effect("bump", Burst("spark", 8, 70, 0.35, GOLD), shake=4),
        },
        glow=ENEMY_GLOW,
    ),
)
