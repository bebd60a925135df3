"""The parts from which enemies are put together, each with its properties. `Creature` is their rule."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from game.kinds.effects import DUST, STOMP, Burst, Effect
from game.kinds.kind import Kind
from game.kinds.looks.shots import EMBER
from game.kinds.properties import (
    ARENA,
    SETS,
    TARGET,
    WHEN,
    Properties,
    Property,
    facing,
    path_properties,
    speed,
)
from game.kinds.registry import register_effects
from game.palette import GOLD

_FACING = facing("left", "the direction that it faces at first")
_PATROL = {
    "facing": facing("left", "the direction in which it starts"),
    "range": Property(
        "float", 0.0, "it turns back this many pixels from its start; 0 for no limit", (0, 4096)
    ),
}
_PURSUIT = {
    "sight": Property("float", 144.0, "how many pixels it can see to either side", (16, 288)),
    "range": Property("float", 320.0, "the furthest that it runs from its start, in pixels", (16, 1024)),
    "facing": _FACING,
}
MOVES: Mapping[str, Properties] = {
    "stand": {"facing": _FACING},
    "walk": {"speed": speed(36.0)} | _PATROL,
    "hop": {
        "speed": speed(48.0, least=0),
        "height": Property("float", 48.0, "the height of a hop, in pixels", (8, 128)),
        "wait": Property("float", 0.8, "seconds between hops", (0, 60)),
    }
    | _PATROL,
    "fly": path_properties(40.0, 0.0),
    "chase": {"speed": speed(90.0, least=5)} | _PURSUIT,
    "charge": {"speed": speed(210.0, least=60)} | _PURSUIT,
}

_SHOOTING = {
    "every": Property("float", 2.0, "seconds from the end of one attack to the next", (0.25, 60)),
    "tell": Property("float", 0.6, "seconds for which it stops and gives warning", (0.25, 5)),
    "rest": Property("float", 2.0, "seconds for which an armoured enemy is stunned after an attack", (0, 20)),
    "aims": Property("bool", True, "if false, it shoots the way that it faces"),
    "shot_speed": Property("float", 110.0, "pixels a second", (30, 240)),
    "shot_range": Property("float", 280.0, "how many pixels a shot flies before it bursts", (32, 640)),
}
ATTACKS: Mapping[str, Properties] = {
    "none": {},
    "shot": _SHOOTING,
    "spread": _SHOOTING
    | {"shots": Property("int", 3, "how many a spread has, 30 degrees apart; 12 make a ring", (2, 12))},
}

BODY: Properties = {
    "health": Property("int", 1, "how many hits beat it, or end a phase", (1, 20)),
    "hurt_by": Property(
        "string",
        "stomp",
        "what hits it; if a stomp does not, it has spikes and kills from above too",
        choices=("stomp", "dash", "either", "nothing"),
    ),
    "spikes": Property("bool", True, "if false, the game draws no spikes on it, as your art has its own"),
    "armoured": Property(
        "bool", False, "if true, it can be hit only while it is stunned, by a wall or an attack"
    ),
}
COMES_BACK = Property("bool", False, "if true, and if one hit beats it, it comes back after a while")

BEETLE_EFFECTS = {
    "clink": Effect("clink", Burst("spark", 5, 70, 0.2), stretch=0.2),
    "notice": Effect("notice", DUST),
    "skid": Effect("skid", DUST._replace(amount=8)),
}
CHARGE_EFFECTS = BEETLE_EFFECTS | {
    "bump": Effect("bump", Burst("chip", 8, 90, 0.4, gravity=400, lift=60), shake=4)
}
SHOT_EFFECTS = {
    "shot": Effect("shot", Burst("puff", 5, 50, 0.3, EMBER)),
    "sighted": Effect("sighted", Burst("spark", 3, 30, 0.25, EMBER)),
}
BOSS_EFFECTS = {
    "blow": Effect("break", Burst("spark", 20, 140, 0.5, GOLD), shake=12, hit_stop=8, kick=-5),
    "beaten": Effect("medal", Burst("spark", 40, 170, 0.9, GOLD), shake=24, hit_stop=14),
}
ROAR = Effect("roar", DUST._replace(amount=10, speed=130), shake=20)
ENEMY_HIT = STOMP._replace(sound="enemy_hit", burst=Burst("spark", 8, 90, 0.3))
_ALL_EFFECTS = {
    "stomp": STOMP,
    "enemy_hit": ENEMY_HIT,
    "roar": ROAR,
    **CHARGE_EFFECTS,
    **SHOT_EFFECTS,
    **BOSS_EFFECTS,
}
register_effects(_ALL_EFFECTS)
POSES = "walk", "rise", "fall", "alert", "run", "skid", "stunned", "hurt", "death"


def defaults_of(properties: Properties) -> dict[str, Any]:
    return {name: declared.default for name, declared in properties.items()}


def parts(moves: str, **others: Any) -> dict[str, Any]:
    """Return the value of every part of an enemy that moves in this way. By default, one stomp beats it."""
    usual = {"attack": "none", "flies": False, "comes_back": False, "boss": False, "phases": ()}
    return {"moves": moves, **usual, **defaults_of(ATTACKS["spread"]), **defaults_of(BODY), **others}


def assembled(
    base: Kind, moves: str, phase_moves: Iterable[str], attacks: Iterable[str], is_boss: bool
) -> Kind:
    """Return a kind that looks like one of the game's enemies, and has the properties of these parts."""
    properties = {**(base.properties if moves == base.parts["moves"] else MOVES[moves])}
    for way in phase_moves:  # These two belong to the placed object, so no phase can give them.
        properties = {
            name: MOVES[way][name] for name in ("path", "facing") if name in MOVES[way]
        } | properties
    for attack in attacks:
        properties |= ATTACKS[attack]
    body = {**BODY, "comes_back": COMES_BACK}
    properties |= {name: replace(declared, default=base.parts[name]) for name, declared in body.items()}
    properties |= {"arena": ARENA, "target": TARGET} if is_boss else {}
    return replace(
        base, properties=properties | {"sets": SETS, "when": WHEN}, poses=POSES, effects=_ALL_EFFECTS
    )
