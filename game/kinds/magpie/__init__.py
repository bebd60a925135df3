"""The Magpie, the thatch that he tears out, and the cage that he keeps the stars in."""

from game.kinds.magpie.fight import Magpie
from game.kinds.magpie.star_cage import StarCage
from game.kinds.magpie.thatch import Thatch

__all__ = ["Magpie", "StarCage", "Thatch"]
