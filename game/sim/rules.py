"""Every set of rules that runs were played under. A replay names its row, so a row never changes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rules:
    number: int
    shaped_ground: bool  # else ground is only tiles with a class, and each keeps to its cell
    sized_bodies: bool  # a walking enemy's body follows the size of its object; else it is 12×12
    open_sky: bool  # above an infinite map; else its top row goes on upward, as a finite map's does
    floors_hide_checkpoints: bool  # else one is set off from the storey above


RULES = {
    rules.number: rules
    for rules in (
        Rules(1, shaped_ground=False, sized_bodies=False, open_sky=False, floors_hide_checkpoints=False),
        Rules(2, shaped_ground=True, sized_bodies=True, open_sky=True, floors_hide_checkpoints=True),
    )
}
FIRST, LATEST = RULES[1], RULES[max(RULES)]
