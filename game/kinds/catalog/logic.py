"""Triggers, portals, abilities, talkers, gravity and false walls."""

from game.kinds.effects import Burst, Effect, Glow
from game.kinds.hints import TalkerHint, TriggerHint
from game.kinds.kind import Kind, Preset
from game.kinds.looks.logic import AbilityLook, GravityLook, HiddenLook, PortalLook, TalkerLook
from game.kinds.properties import SETS, SWITCHING, Property, gravity
from game.kinds.registry import register
from game.kinds.rules.pickups import Ability
from game.kinds.rules.portals import Portal
from game.kinds.rules.switches import Trigger
from game.kinds.rules.talkers import Talker
from game.kinds.rules.zones import FalseWall, PlacedGravityZone
from game.palette import GOLD, WHITE
from game.sim import abilities

CHARACTERS = "tortoise", "salamander", "goat", "owl"

register(
    Kind(
        name="trigger",
        meaning="An unseen rectangle that works like a switch. It is on once the hero enters it.",
        rule=Trigger,
        look=HiddenLook,
        hint=TriggerHint,
        properties=SWITCHING,
        needs_logic=True,
        shape="area",
        size=(32, 64),
        mount="box",
        poses=("off", "on"),
        effects={"trigger": Effect("")},
    ),
    Kind(
        name="portal",
        meaning=(
            "Takes the hero to another object, in any map of the world, when he presses up in it. For a way back,"
            " give two portals each other's names."
        ),
        rule=Portal,
        look=PortalLook,
        properties={
            "to": Property(
                "string", "", "the Name of the object that it leads to, such as a portal or a point"
            ),
            "automatic": Property("bool", False, "if true, a touch is enough, and he keeps his speed"),
            "unseen": Property(
                "bool", False, "if true, only its prompt is drawn, as for a door that you have painted"
            ),
        },
        needs_logic=True,
        size=(32, 32),
        icon="portal",
        presets={"portal_automatic": Preset("portal_swirl_0", {"automatic": True})},
        effects={"portal": Effect("portal"), "arrive": Effect("", Burst("spark", 8, 60, 0.5), stretch=-0.3)},
        glow=Glow((190, 160, 255), 0.9),
    ),
    Kind(
        name="ability",
        meaning="Gives the hero an ability for the rest of the level. The map's `abilities` says what he starts with.",
        rule=Ability,
        look=AbilityLook,
        properties={
            "grants": Property("string", "dash", "the ability", choices=tuple(abilities.BY_NAME)),
            "text": Property("string", "", "what is shown as he takes it, in place of how to use it"),
            "sets": SETS,
        },
        needs_logic=True,
        icon="ability_dash_0",
        presets={
            f"ability_{name}": Preset(f"ability_{name}_0", {"grants": name})
            for name in abilities.BY_NAME
            if name != "dash"
        },
        mount="middle",
        effects={"ability": Effect("ability", Burst("spark", 36, 150, 0.9, GOLD), shake=8, hit_stop=14)},
        glow=Glow(GOLD, 1.3, size=128),
    ),
    Kind(
        name="talker",
        meaning=(
            "Says its text when the hero presses up beside it, under the object's Name. Up turns the page, and"
            " walking away ends the talk. It counts as met when a talk ends."
        ),
        rule=Talker,
        look=TalkerLook,
        hint=TalkerHint,
        properties={
            "text": Property(
                "string",
                "",
                "an empty line starts a new page; `{jump}` and the other actions become the player's keys",
            ),
            "character": Property(
                "string", "tortoise", "which of the game's characters it looks like", choices=CHARACTERS
            ),
            "sets": SETS,
        },
        needs_logic=True,
        size=(24, 24),
        icon="tortoise_idle_0",
        presets={f"talker_{name}": Preset(f"{name}_idle_0", {"character": name}) for name in CHARACTERS[1:]},
        poses=("talk", "portrait"),
        effects={"talk": Effect("talk"), "talk_ends": Effect("")},
        glow=Glow(WHITE),
    ),
    Kind(
        name="gravity",
        meaning="A rectangle with its own gravity for the hero. In half the gravity, he jumps twice as high.",
        rule=PlacedGravityZone,
        look=GravityLook,
        properties={"factor": gravity(0.5, "times the usual gravity, in place of the map's")},
        needs_logic=True,
        shape="area",
        size=(128, 160),
        mount="box",
    ),
    Kind(
        name="false_wall",
        meaning=(
            "A rectangle in which solid ground can be walked through. The ground hides what is placed inside, and"
            " fades while the hero is there."
        ),
        rule=FalseWall,
        needs_logic=True,
        shape="area",
        size=(96, 48),
    ),
)
