"""The bosses, and what belongs to their arenas."""

from game.kinds.catalog.enemy_parts import BEETLE_EFFECTS, BOSS_EFFECTS, ROAR
from game.kinds.catalog.mechanisms import SPRING_EFFECT
from game.kinds.effects import DUST, Burst, Effect, Glow
from game.kinds.hints import BossHint, MagpieHint, StarCageHint
from game.kinds.kind import Kind
from game.kinds.looks.bosses.magpie import MagpieLook
from game.kinds.looks.bosses.nest import StarCageLook, ThatchLook
from game.kinds.looks.bosses.stag_beetle import StagBeetleLook
from game.kinds.properties import ARENA, SETS, TARGET, Property
from game.kinds.registry import register
from game.kinds.rules.bosses.magpie import Magpie
from game.kinds.rules.bosses.nest import StarCage, Thatch
from game.kinds.rules.bosses.stag_beetle import StagBeetle
from game.palette import GOLD, WHITE

_BOSS_PROPERTIES = {
    "target": TARGET,
    "arena": ARENA,
    "sets": SETS,
    "phase": Property("int", 1, "which of its three fighting styles it uses", (1, 3)),
    "blows": Property("int", 3, "how many hits it takes to win this phase", (1, 9)),
}
_DOWN = Burst("magpie_down", 14, 120, 1.3, gravity=70, lift=20)
_STRAW = Burst("chip", 30, 190, 0.8, (208, 150, 84), gravity=500, lift=50, flat=0.3)

register(
    Kind(
        name="stag_beetle",
        meaning=(
            "A boss, for an arena of one screen. Only a stomp on its golden belly or back hurts it. In phase 1"
            " it charges until a wall flips it over. In phase 2 it pounces until it is lured onto a spring. In"
            " phase 3 it flies, and rests beside each spring in turn, just below the height that the spring"
            " throws to. A bounce on its shell while it gives warning makes it attack at once."
        ),
        rule=StagBeetle,
        look=StagBeetleLook,
        hint=BossHint,
        properties=_BOSS_PROPERTIES,
        size=(128, 64),
        icon="stag_beetle",
        poses=("idle", "alert", "run", "fly", "stunned", "death"),
        effects={
            **BOSS_EFFECTS,
            **BEETLE_EFFECTS,
            "spring": SPRING_EFFECT,
            "roar": ROAR,
            "quake": Effect(
                "quake", Burst("chip", 22, 170, 0.7, (208, 150, 84), gravity=500, lift=120), shake=18
            ),
            "pounce": Effect("pounce", DUST._replace(amount=10, speed=110)),
            "drone": Effect("drone"),
        },
        glow=Glow(WHITE, 0.9, size=192),
    ),
    Kind(
        name="magpie",
        meaning=(
            "A flying boss, for an arena of one screen. The hero hurts it with a stomp or a dash while it is"
            " stuck or panting. In phase 1 it swoops, and dives into the floor. In phase 2 it throws quills and"
            " makes a wind, then pants either where you placed it or on the opposite side, so the hero must be"
            " able to reach both. In phase 3 it does all of this, and loses its crown."
        ),
        rule=Magpie,
        look=MagpieLook,
        hint=MagpieHint,
        properties={**_BOSS_PROPERTIES, "taunt": Property("string", "", "what it says when it wakes")},
        size=(64, 64),
        icon="magpie_icon",
        poses=tuple(phase.name for phase in Magpie.phases),
        effects={
            **BOSS_EFFECTS,
            "magpie_laugh": Effect("magpie_laugh"),
            "magpie_caw": Effect("magpie_caw"),
            "magpie_swoop": Effect("magpie_swoop", _DOWN._replace(amount=3, speed=50)),
            "magpie_quills": Effect("magpie_quills", _DOWN._replace(amount=4), shake=3),
            "magpie_gust": Effect("magpie_gust", _DOWN._replace(amount=6), shake=6),
            "magpie_thud": Effect("magpie_thud", Burst("puff", 16, 150, 0.5, lift=20, flat=0.2), shake=12),
            "magpie_bounce": Effect("stomp", _DOWN._replace(amount=3), stretch=0.3),
            "magpie_squawk": Effect("magpie_squawk", _DOWN),
            "magpie_wail": Effect("magpie_wail", _DOWN._replace(amount=48, speed=210, life=2.4), shake=30),
        },
        glow=Glow(WHITE, 1.0, size=240),
    ),
    Kind(
        name="thatch",
        meaning=(
            "A ledge of any width. A `magpie` dives at the thatch in its arena, and each piece that it gets"
            " stuck in shakes and falls. The thatch is put back when the hero dies."
        ),
        rule=Thatch,
        look=ThatchLook,
        size=(48, 16),
        icon="thatch",
        mount="box",
        effects={"thatch_fall": Effect("break", _STRAW, shake=10)},
    ),
    Kind(
        name="star_cage",
        meaning=(
            "Bursts open for good when a boss that targets it is beaten, or a switch that targets it is"
            " pressed. Its stars then stream upward from 128 pixels below it, and carry the hero with them."
        ),
        rule=StarCage,
        look=StarCageLook,
        hint=StarCageHint,
        properties={
            "rise": Property(
                "int",
                320,
                "the length of its chain in pixels; the hero is carried to the top of it",
                (0, 2048),
            )
        },
        size=(112, 128),
        icon="star_cage_icon",
        poses=("open",),
        effects={
            "cage_rattle": Effect("crack", Burst("spark", 10, 160, 0.5, GOLD), shake=5),
            "cage_burst": Effect("star_cage", Burst("freed_star_small", 70, 420, 1.3), shake=36, hit_stop=10),
        },
        glow=Glow(GOLD, 1.2, 0.1, size=480),
    ),
)
