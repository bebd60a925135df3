"""Every set of rules that runs were played under. A replay names its row, so a row never changes."""

from dataclasses import dataclass, replace

_FIRST_CLASSES = frozenset(
    "exit checkpoint coin gem key door switch spring platform sign dash_refill walker hopper flyer saw".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Rules:
    """The defaults are the first rules."""

    number: int = 1
    shaped_ground: bool = False  # else ground is only tiles with a class, and each keeps to its cell
    sized_bodies: bool = False  # a walking enemy's body follows the size of its object; else it is 12×12
    open_sky: bool = False  # above an infinite map; else its top row goes on upward, as a finite map's does
    floors_hide_checkpoints: bool = False  # else one is set off from the storey above
    dash_aim_ticks: int = 0  # after its first, in which a direction that is pressed still turns a dash
    dash_buffer_ticks: int = 0  # for which a dash that cannot start yet is remembered
    retry_rewinds: bool = False  # moving things go back to where the checkpoint found them
    # In a map made for another engine, doors, spawns and ground count only where they are surely meant.
    cautious_reading: bool = False
    sized_kinds: bool = False  # the body of a boss, snapper, spring, switch or exit follows its size
    # Objects of any other class do nothing, as it meant nothing then. None is every class.
    classes: frozenset[str] | None = _FIRST_CLASSES


FIRST = Rules()
_SECOND = replace(
    FIRST, number=2, shaped_ground=True, sized_bodies=True, open_sky=True, floors_hide_checkpoints=True
)
_THIRD = replace(_SECOND, number=3, dash_aim_ticks=3, dash_buffer_ticks=6, retry_rewinds=True, classes=None)
LATEST = replace(_THIRD, number=4, cautious_reading=True, sized_kinds=True)
RULES = {rules.number: rules for rules in (FIRST, _SECOND, _THIRD, LATEST)}
