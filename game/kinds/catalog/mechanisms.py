"""Doors, switches, and what carries or throws the hero."""

from game.kinds.effects import DUST, Burst, Effect, Glow
from game.kinds.hints import SwapBlockHint, TriggerHint
from game.kinds.kind import Kind, Preset
from game.kinds.looks.blocks import BeltLook, DoorLook, PlatformLook, SwapBlockLook
from game.kinds.looks.items import KeyLook, SpringLook, SwitchLook
from game.kinds.properties import SETS, SWITCHING, Property, facing, path_properties
from game.kinds.registry import register
from game.kinds.rules.blocks import SWAP_SETS, SwapBlock
from game.kinds.rules.doors import Door, Key
from game.kinds.rules.platforms import Belt, Platform, Spring
from game.kinds.rules.switches import Switch
from game.palette import GOLD, WHITE
from game.sim import tuning

SPRING_EFFECT = Effect("spring", DUST._replace(amount=8, lift=70), stretch=0.45)

register(
    Kind(
        name="key",
        meaning="Opens the doors whose `key` property points at it. If there are none, it opens any one door that"
        " has no key, switch or condition of its own.",
        rule=Key,
        look=KeyLook,
        properties={"sets": SETS},
        icon="key_0",
        mount="middle",
        effects={"key": Effect("key", Burst("spark", 12, 90, 0.5, GOLD))},
        glow=Glow(GOLD, 1.3),
    ),
    Kind(
        name="door",
        meaning="Solid until opened. Resize it to fill the way.",
        rule=Door,
        look=DoorLook,
        properties={
            "key": Property("object", 0, "the key that opens it", points_at=Key),
            "opens_when": Property(
                "string", "", "a condition: it is open while that holds", needs_logic=True
            ),
        },
        size=(16, 48),
        icon="door",
        mount="box",
        poses=("open",),
        effects={"door": Effect("door", Burst("puff", 16, 70, 0.5), shake=8)},
        glow=Glow(WHITE, 1.1, size=96),
    ),
    Kind(
        name="switch",
        meaning="When the hero touches it, it opens a door, starts a platform or a wind, reverses a belt, raises"
        " water or bursts a star cage. If several switches have one target, any of them works it.",
        rule=Switch,
        look=SwitchLook,
        hint=TriggerHint,
        properties=SWITCHING,
        icon="switch_off",
        presets={"switch_toggle": Preset("lever_off", {"toggles": True})},
        poses=("off", "on"),
        effects={"switch": Effect("switch", Burst("spark", 6, 50, 0.3, lift=30))},
        glow=Glow(WHITE, 1.3, size=80),
    ),
    Kind(
        name="platform",
        meaning="Carries the hero along a path, and can crush him. You can resize it.",
        rule=Platform,
        look=PlatformLook,
        properties=path_properties(48.0, 0.5)
        | {"one_way": Property("bool", False, "if true, the hero can jump up through it")},
        size=(48, 16),
        icon="platform",
        mount="box",
    ),
    Kind(
        name="belt",
        meaning=(
            "A solid conveyor belt. It carries the hero, who keeps that speed when he leaves it. It runs"
            " backward while a switch that targets it is on. You can resize it."
        ),
        rule=Belt,
        look=BeltLook,
        properties={
            "facing": facing("right", "the direction in which it carries the hero"),
            "speed": Property("float", 90.0, f"pixels a second; the hero runs at {tuning.RUN}", (1, 300)),
        },
        size=(48, 16),
        icon="belt",
        presets={"belt_leftward": Preset("belt_leftward", {"facing": "left"})},
        mount="box",
    ),
    Kind(
        name="spring",
        meaning="Throws the hero up.",
        rule=Spring,
        look=SpringLook,
        properties={"height": Property("float", 112.0, "pixels", (16, 256))},
        icon="spring_0",
        poses=("bounce",),
        effects={"spring": SPRING_EFFECT},
    ),
    Kind(
        name="swap_block",
        meaning=(
            "These blocks come in two sets, sun and moon. One set is solid and the other is an outline, and"
            " each dash swaps them. A block does not turn solid until the hero is out of it. You can resize it."
        ),
        rule=SwapBlock,
        look=SwapBlockLook,
        hint=SwapBlockHint,
        properties={
            "set": Property(
                "string", "sun", "its set; the sun set is solid at the start of each life", choices=SWAP_SETS
            )
        },
        icon="swap_sun",
        presets={"swap_block_moon": Preset("swap_moon", {"set": "moon"})},
        mount="box",
        poses=("on", "off"),
        effects={"swap": Effect("swap", Burst("spark", 6, 110, 0.25))},
    ),
)
