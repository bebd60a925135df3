"""Magma, and what goes with it."""

from game.kinds.effects import Burst, Effect, Glow
from game.kinds.hints import MagmaDrivenHint
from game.kinds.kind import Kind
from game.kinds.looks.hazards.magma import FloeLook, GeyserLook, MagmaLook, TremorLook
from game.kinds.properties import Property, speed
from game.kinds.registry import register
from game.kinds.rules.hazards.magma import USUAL_SPEED, USUAL_WAIT_TICKS, Magma, Tremor
from game.kinds.rules.hazards.magma_driven import Floe, Geyser
from game.sim import tuning

EMBER = 255, 170, 70
_RUMBLE = Effect("rumble", Burst("spark", 14, 190, 0.8, EMBER, gravity=240, lift=110, flat=0.2), shake=10)

register(
    Kind(
        name="magma",
        meaning=(
            "Deadly magma that fills its rectangle from the bottom. It rises when the hero enters a `tremor`"
            " inside it or, if it has none, when he enters the rectangle. It hides the layers below its own, so"
            " put walls on a layer above."
        ),
        rule=Magma,
        look=MagmaLook,
        properties={
            "depth": Property("int", 48, "the magma's depth at the start, in pixels", (0, 4096)),
            "speed": Property("float", USUAL_SPEED, "pixels a second, if it has no tremor", (1, 480)),
            "lead": Property(
                "int",
                112,
                "after a death, it restarts this many pixels below the checkpoint; it speeds up when it is further"
                " than this below the hero",
                (32, 4096),
            ),
            "blast": Property(
                "int",
                0,
                "how many pixels it throws the hero up when it reaches its top; 0 for no blast",
                (0, 320),
            ),
            "lean": Property(
                "int",
                0,
                "how many pixels the blast carries the hero to the right, or to the left if negative",
                (-480, 480),
            ),
        },
        shape="area",
        size=(320, 360),
        mount="box",
        effects={
            "rumble": _RUMBLE,
            "shudder": Effect(
                "", Burst("chip", 3, 150, 1.1, (190, 140, 130), gravity=420, flat=0.1), shake=6
            ),
            "seethe": Effect("seethe", Burst("spark", 6, 90, 0.7, EMBER, gravity=260, lift=120, flat=0.3)),
            "erupt": Effect(
                "erupt",
                Burst("spark", 60, 260, 1.4, EMBER, gravity=300, lift=260),
                shake=32,
                stretch=0.6,
                hit_stop=8,
            ),
        },
        glow=Glow((255, 150, 80), 1.9, 0.1, size=760),
    ),
    Kind(
        name="tremor",
        meaning=(
            "A rectangle inside `magma`. When the hero enters it, the magma rumbles and then rises to the"
            " tremor's top edge. Leave a gap between two tremors to give him a rest. Outside magma, a tremor"
            " only rumbles once."
        ),
        rule=Tremor,
        look=TremorLook,
        properties={
            "speed": speed(USUAL_SPEED),
            "wait": Property(
                "float",
                USUAL_WAIT_TICKS / tuning.RATE,
                "seconds of rumbling before the magma rises",
                (0.5, 60),
            ),
            "stride": Property(
                "int", 0, "how many pixels the magma rises in each surge; 0 rises steadily", (0, 4096)
            ),
            "pause": Property("float", 1.5, "seconds between two surges", (0, 60)),
        },
        shape="area",
        size=(320, 240),
        mount="box",
        effects={"rumble": _RUMBLE},
    ),
    Kind(
        name="floe",
        meaning="A ledge that floats up on rising `magma` until a ceiling stops it. It can be any width.",
        rule=Floe,
        look=FloeLook,
        hint=MagmaDrivenHint,
        size=(48, 16),
        icon="floe",
        mount="box",
    ),
    Kind(
        name="geyser",
        meaning="A vent to place inside a `magma` rectangle. Once the magma is close below it, its steam lifts the"
        " hero.",
        rule=Geyser,
        look=GeyserLook,
        hint=MagmaDrivenHint,
        properties={
            "height": Property(
                "int", 160, "the steam's height in pixels; the hero flies about 40 higher", (16, 2048)
            ),
            "reach": Property(
                "int", 56, "it blows once the magma is within this many pixels below it", (0, 1024)
            ),
        },
        size=(32, 16),
        icon="geyser",
        poses=("hiss", "blow"),
        effects={
            "hiss": Effect("hiss", Burst("puff", 5, 30, 0.5, lift=50)),
            "gush": Effect("gush", Burst("puff", 16, 110, 0.5, lift=70, flat=0.4), shake=8),
        },
        glow=Glow((200, 235, 255), size=112),
    ),
)
