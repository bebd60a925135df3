"""The look of the fallen star."""

from game.kinds.looks.logic import AbilityLook


class FallenStarLook(AbilityLook):
    pass
