"""Every set of rules that runs were played under. A replay names its row, so a row never changes."""

from dataclasses import dataclass, replace

_FIRST_CLASSES = frozenset(
    "exit checkpoint coin gem key door switch spring platform sign dash_refill walker hopper flyer saw".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Rules:
    """Each field turns on one change to the first rules."""

    number: int = 1
    shaped_ground: bool = False  # Without it, ground is only tiles with a class, and each keeps to its cell.
    sized_bodies: bool = False  # A walking enemy's body follows its object's size. Without it, it is 12×12.
    open_sky: bool = False  # Without it, an infinite map's top row goes on upward, as a finite map's does.
    floors_hide_checkpoints: bool = False  # Without it, a checkpoint is reached from the storey above too.
    dash_aim_ticks: int = 0  # A direction that is pressed this many ticks into a dash still turns it.
    dash_buffer_ticks: int = 0  # A press of dash that cannot start one yet is remembered this long.
    retry_rewinds: bool = False  # After a death, moving entities go back to where the checkpoint found them.
    # In a map made for another engine, doors, spawns and ground count only where they are surely meant.
    cautious_reading: bool = False
    # The body of a boss, snapper, spring, switch or exit follows its object's size.
    sized_kinds: bool = False
    # Flags, conditions, portals, abilities, gravity, talkers and false walls have their effect.
    logic: bool = False
    tall_exits: bool = False  # Without it, a plain jump clears an exit.
    # Without it, the game's bosses rest for longer, and make more attacks in a round.
    brisk_bosses: bool = False
    # Objects of any other class do nothing, as that class meant nothing then. None allows every class.
    classes: frozenset[str] | None = _FIRST_CLASSES


FIRST = Rules()
_SECOND = replace(
    FIRST, number=2, shaped_ground=True, sized_bodies=True, open_sky=True, floors_hide_checkpoints=True
)
_THIRD = replace(_SECOND, number=3, dash_aim_ticks=3, dash_buffer_ticks=6, retry_rewinds=True, classes=None)
_FOURTH = replace(_THIRD, number=4, cautious_reading=True, sized_kinds=True)
LATEST = replace(_FOURTH, number=5, logic=True, tall_exits=True, brisk_bosses=True)
RULES = {rules.number: rules for rules in (FIRST, _SECOND, _THIRD, _FOURTH, LATEST)}
