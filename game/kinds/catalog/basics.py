"""The hero's start, his goals, and what he collects."""

from game.kinds.effects import DUST, Burst, Effect, Glow
from game.kinds.kind import Kind
from game.kinds.looks.items import CheckpointLook, CoinLook, DashRefillLook, ExitLook, PickupLook, SignLook
from game.kinds.properties import SETS, Property
from game.kinds.registry import register
from game.kinds.rules.goals import Checkpoint, Exit, Sign
from game.kinds.rules.markers import Spawn
from game.kinds.rules.pickups import Coin, DashRefill, Gem
from game.palette import GOLD, WHITE

_HERO_POSES = (
    "idle run rise fall slide climb dash swim float soar brace skid crouch teeter look gaze cheer death"
)

register(
    Kind(
        name="spawn",
        meaning="Where the hero starts. A level has exactly one.",
        rule=Spawn,
        size=(24, 24),
        icon="hero/idle_0",
        poses=tuple(_HERO_POSES.split()),
        # These are the hero's own.
        effects={
            "jump": Effect("jump", DUST, stretch=0.3),
            "land": Effect("land", DUST._replace(amount=6, speed=60), stretch=-0.3),
            "wall_jump": Effect("wall_jump", DUST._replace(flat=1), stretch=0.3),
            "double_jump": Effect("double_jump", Burst("air_ring", 1, 0, 0.3), stretch=0.3),
            "step": Effect("", DUST._replace(amount=1, speed=12)),
            "dash": Effect("dash", Burst("puff", 8, 70, 0.3, (170, 230, 255)), shake=4, hit_stop=3, kick=5),
            "die": Effect("die", Burst("spark", 18, 150, 0.5, (255, 130, 130)), shake=12),
            "respawn": Effect("respawn", Burst("spark", 10, 70, 0.4), stretch=-0.6),
        },
    ),
    Kind(
        name="exit",
        meaning="Ends the level. One that has a picture also catches a hero who jumps over it.",
        rule=Exit,
        look=ExitLook,
        properties={"to": Property("string", "", "the id of a level of the campaign that this exit opens")},
        size=(32, 48),
        icon="exit_0",
        effects={"exit": Effect("exit", Burst("leaf", 40, 130, 1.2, GOLD, gravity=220, lift=120))},
        glow=Glow(GOLD, 1.3, size=176),
    ),
    Kind(
        name="checkpoint",
        meaning="Where the hero returns after dying.",
        rule=Checkpoint,
        look=CheckpointLook,
        size=(16, 32),
        icon="checkpoint_on_0",
        poses=("off", "on"),
        effects={"checkpoint": Effect("checkpoint", Burst("spark", 12, 60, 0.6, GOLD, lift=50))},
        glow=Glow(WHITE),
    ),
    Kind(
        name="sign",
        meaning="Shows its text when the hero is near.",
        rule=Sign,
        look=SignLook,
        properties={
            "text": Property(
                "string", "", "plain text; `{jump}` and the other actions become the player's keys"
            )
        },
        icon="sign",
    ),
    Kind(
        name="coin",
        meaning="A coin to collect. Coins earn hats.",
        rule=Coin,
        look=CoinLook,
        properties={"sets": SETS},
        icon="coin_0",
        mount="middle",
        effects={"coin": Effect("coin", Burst("spark", 5, 55, 0.3, GOLD))},
        glow=Glow(GOLD, 0.8, size=40),
    ),
    Kind(
        name="gem",
        meaning="A gem to collect. The save remembers it between runs.",
        rule=Gem,
        look=PickupLook,
        properties={"sets": SETS},
        icon="gem_0",
        mount="middle",
        effects={
            "gem": Effect("gem", Burst("spark", 22, 120, 0.7, (150, 220, 255)), shake=4, hit_stop=8, kick=3)
        },
        glow=Glow((150, 220, 255), 1.3),
    ),
    Kind(
        name="dash_refill",
        meaning="Gives the hero his dash back in the air. It reappears after a while.",
        rule=DashRefill,
        look=DashRefillLook,
        icon="dash_refill_0",
        mount="middle",
        poses=("empty",),
        effects={"refill": Effect("refill", Burst("spark", 10, 90, 0.35, (170, 255, 150)))},
        glow=Glow((170, 255, 150), size=64),
    ),
)
