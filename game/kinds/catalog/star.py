"""The fallen star, which gives the hero his dash."""

from game.kinds.effects import Burst, Effect, Glow
from game.kinds.kind import Kind
from game.kinds.looks.star import FallenStarLook
from game.kinds.properties import SETS, Property
from game.kinds.registry import register
from game.kinds.rules.pickups import FallenStar
from game.palette import GOLD

register(
    Kind(
        name="fallen_star",
        meaning="Falls from the sky when the hero comes near, and gives him the dash when he picks it up.",
        rule=FallenStar,
        look=FallenStarLook,
        properties={
            "notice": Property(
                "int", 240, "it falls when he is within this many pixels to either side", (0, 1024)
            ),
            "text": Property("string", "", "what is shown as he takes it, in place of how to dash"),
            "sets": SETS,
        },
        parts={"grants": "dash"},
        needs_logic=True,
        icon="fallen_star",
        mount="middle",
        poses=("fall", "dazed"),
        effects={
            "star_falls": Effect("star_falls"),
            "star_lands": Effect("quake", Burst("spark", 30, 170, 0.8, GOLD, gravity=300, lift=90), shake=20),
            "fallen_star": Effect("ability", Burst("spark", 36, 150, 0.9, GOLD), shake=8, hit_stop=14),
            # The stage reports this one, as the star flies back to the hero from a cage.
            "star_returns": Effect("star_chirps", Burst("spark", 36, 150, 0.9, GOLD), stretch=0.3),
        },
        glow=Glow(GOLD, 1.3, size=160),
    )
)
