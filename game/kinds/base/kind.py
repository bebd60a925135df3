"""What a designer can place."""

from game.kinds.base.piece import Piece

Kind = type[Piece]
