"""What falls, shoots or rolls."""

from game.kinds.catalog.enemy_parts import SHOT_EFFECTS
from game.kinds.effects import STOMP, Burst, Effect, Glow
from game.kinds.hints import AvalancheHint, TurretHint
from game.kinds.kind import Kind, Preset
from game.kinds.looks.hazards.avalanche import AvalancheLook, SledgeLook
from game.kinds.looks.hazards.icicle import ICE, IcicleLook
from game.kinds.looks.hazards.turret import TurretLook
from game.kinds.looks.shots import EMBER
from game.kinds.properties import Property, speed
from game.kinds.registry import register
from game.kinds.rules.hazards.avalanche import Avalanche
from game.kinds.rules.hazards.icicle import Icicle
from game.kinds.rules.hazards.sledge import Sledge
from game.kinds.rules.hazards.turret import Turret
from game.kinds.rules.markers import Path
from game.sim.mover import DIRECTIONS

_SHARDS = Burst("chip", 12, 110, 0.5, ICE, gravity=600, lift=90)
_SPRAY = Burst("puff", 7, 110, 0.6, gravity=200, lift=110)
_SLOPE = Property(
    "object", 0, "a polyline along the ground, which must run only leftward or only rightward", points_at=Path
)

register(
    Kind(
        name="icicle",
        meaning=(
            "When the hero comes near below it, it shivers for half a second and then falls. It kills until it"
            " lands, and is put back when the hero dies. You can resize it."
        ),
        rule=Icicle,
        look=IcicleLook,
        properties={
            "notice": Property(
                "float",
                48.0,
                "it is set off when the hero is within this many pixels to either side",
                (0, 280),
            ),
            "sticks": Property(
                "bool", False, "if true, it stays where it lands, as a ledge, instead of shattering"
            ),
        },
        size=(16, 32),
        icon="icicle",
        mount="box",
        poses=("shiver", "fall", "stuck"),
        effects={
            "icicle_cracks": Effect("icicle_cracks", _SHARDS._replace(amount=4, speed=40, lift=0)),
            "icicle_shatters": Effect("icicle_shatters", _SHARDS),
            "icicle_sticks": Effect("icicle_sticks", _SHARDS._replace(amount=8), shake=8),
        },
        glow=Glow(ICE, 0.9, size=72),
    ),
    Kind(
        name="turret",
        meaning=(
            "Glows, then fires a shot. The turret itself is solid and safe to touch. A shot kills, but the hero"
            " can stomp on it, which gives his dash back. Fixed ground, doors, belts and turrets stop shots."
        ),
        rule=Turret,
        look=TurretLook,
        hint=TurretHint,
        properties={
            "facing": Property(
                "string",
                "left",
                "the direction in which it shoots, unless it aims",
                choices=tuple(DIRECTIONS),
                enum_name="Direction",
            ),
            "aims": Property(
                "bool",
                False,
                "if true, it shoots at the hero when it sees him, within 256 pixels across and 136 up or down",
            ),
            "every": Property("float", 2.0, "seconds from one shot to the next", (0.75, 60)),
            "phase": Property(
                "float", 0.0, "how far through its cycle it starts; ignored if it aims", (0, 1)
            ),
            "speed": Property("float", 90.0, "a shot's speed, in pixels a second", (30, 240)),
            "range": Property("float", 400.0, "how many pixels a shot flies before it bursts", (32, 2048)),
        },
        icon="turret",
        presets={"turret_aiming": Preset("turret_eye_1", {"aims": True})},
        poses=("tell",),
        effects={
            **SHOT_EFFECTS,
            "stomp": STOMP,
        },
        glow=Glow(EMBER, 0.9, size=72),
    ),
    Kind(
        name="avalanche",
        meaning=(
            "A heap of snow that breaks loose once the hero is past it, and rolls along its path through"
            " anything. It kills the hero, speeds up to stay in view, and pushes sledges. It starts over when"
            " the hero dies."
        ),
        rule=Avalanche,
        look=AvalancheLook,
        hint=AvalancheHint,
        properties={
            "path": _SLOPE,
            "speed": speed(140.0, least=30),
            "notice": Property(
                "float", 128.0, "how many pixels along its path the hero must be to set it off", (48, 280)
            ),
            "height": Property("float", 160.0, "its height in pixels once it is at full size", (64, 240)),
            "magpie": Property(
                "string",
                "none",
                "whether the Magpie kicks it loose, and whether it then leaves or follows",
                choices=("none", "leaves", "follows"),
            ),
        },
        size=(112, 48),
        icon="avalanche_heap",
        poses=("rush",),
        effects={
            "snow_cracks": Effect("snow_cracks", _SPRAY._replace(amount=14), shake=12),
            "snow_roars": Effect("snow_roars", _SPRAY, shake=4),
        },
    ),
    Kind(
        name="sledge",
        meaning=(
            "Waits until its avalanche pushes it along its path, over spikes and through the air. It picks the"
            " hero up. He keeps its speed when he jumps, and is thrown off where the path ends."
        ),
        rule=Sledge,
        look=SledgeLook,
        properties={
            "path": _SLOPE,
            "avalanche": Property("object", 0, "the avalanche that shoves it", points_at=Avalanche),
            "speed": speed(210.0, least=30),
        },
        size=(80, 16),
        icon="sledge",
        effects={
            "sledge_starts": Effect("sledge_starts", Burst("puff", 10, 90, 0.4, lift=40), shake=8),
            "sledge_crashes": Effect(
                "break", Burst("chip", 16, 150, 0.6, (208, 150, 84), gravity=600, lift=120), shake=12
            ),
        },
    ),
)
