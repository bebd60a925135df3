"""The avalanche, and the sledge that it shoves."""

from game.kinds.avalanche.rush import Avalanche
from game.kinds.avalanche.sledge import Sledge

__all__ = ["Avalanche", "Sledge"]
