"""Enemies."""

from game.kinds.effects import DUST, STOMP, Burst, Effect, Glow
from game.kinds.hints import ChargerHint, SnapperHint
from game.kinds.kind import Kind
from game.kinds.looks.enemies import ChargerLook, FlyerLook, HopperLook, SawLook, SnapperLook, WalkerLook
from game.kinds.properties import Property, facing, path_properties, speed
from game.kinds.registry import register
from game.kinds.rules.enemies.charger import Charger
from game.kinds.rules.enemies.patrols import Flyer, Hopper, Saw, Walker
from game.kinds.rules.enemies.snapper import Snapper
from game.palette import GOLD, WHITE

ENEMY_GLOW = Glow(WHITE, 0.9, size=64)  # The dark must never hide an enemy.
BEETLE_EFFECTS = {
    "clink": Effect("clink", Burst("spark", 5, 70, 0.2), stretch=0.2),
    "notice": Effect("notice", DUST),
    "skid": Effect("skid", DUST._replace(amount=8)),
}
_BUBBLES = Burst("water_bubble", 6, 45, 0.5, gravity=-120)
_PATROL = {
    "facing": facing("left", "the direction in which it starts"),
    "range": Property(
        "float", 0.0, "it turns back this many pixels from its start; 0 for no limit", (0, 4096)
    ),
}

register(
    Kind(
        name="walker",
        meaning="Walks back and forth, turning at edges. It can be stomped.",
        rule=Walker,
        look=WalkerLook,
        properties={"speed": speed(36.0)} | _PATROL,
        icon="walker_0",
        poses=("walk", "death"),
        effects={"stomp": STOMP},
        glow=ENEMY_GLOW,
    ),
    Kind(
        name="hopper",
        meaning="Hops along, turning at edges. It can be stomped.",
        rule=Hopper,
        look=HopperLook,
        properties={
            "speed": speed(48.0, least=0),
            "height": Property("float", 48.0, "the height of a hop, in pixels", (8, 128)),
            "wait": Property("float", 0.8, "seconds between hops", (0, 60)),
        }
        | _PATROL,
        icon="hopper_0",
        poses=("rise", "fall", "death"),
        effects={"stomp": STOMP},
        glow=ENEMY_GLOW,
    ),
    Kind(
        name="flyer",
        meaning="Flies along a path, or hovers if it has none. It can be stomped, and comes back later.",
        rule=Flyer,
        look=FlyerLook,
        properties=path_properties(40.0, 0.0),
        icon="flyer_0",
        mount="middle",
        poses=("walk", "death"),
        effects={"stomp": STOMP},
        glow=ENEMY_GLOW,
    ),
    Kind(
        name="saw",
        meaning="Moves along a path, or spins in place if it has none. It kills from every side.",
        rule=Saw,
        look=SawLook,
        properties=path_properties(64.0, 0.25),
        size=(32, 32),
        icon="saw_0",
        mount="middle",
        effects={"stomp": STOMP},
        glow=ENEMY_GLOW,
    ),
    Kind(
        name="charger",
        meaning=(
            "When it sees the hero, it paws the ground and charges, skidding to a stop at an edge. The hero"
            " bounces off its shell. Hitting a wall flips it onto its back, and a stomp on its belly then"
            " defeats it and throws the hero six tiles up."
        ),
        rule=Charger,
        look=ChargerLook,
        hint=ChargerHint,
        properties={
            "speed": speed(210.0, least=60),
            "sight": Property("float", 144.0, "how many pixels it can see to either side", (16, 288)),
            "range": Property(
                "float", 320.0, "the furthest that it runs from its start, in pixels", (16, 1024)
            ),
            "facing": facing("left", "the direction that it faces at first"),
        },
        size=(24, 16),
        icon="charger_idle_0",
        poses=("idle", "alert", "run", "skid", "stunned", "death"),
        effects={
            "stomp": STOMP,
            **BEETLE_EFFECTS,
            "bump": Effect("bump", Burst("chip", 8, 90, 0.4, gravity=400, lift=60), shake=4),
        },
        glow=ENEMY_GLOW,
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
        | {"sight": Property("int", 104, "how many pixels it can see; ground blocks its view", (0, 160))},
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
