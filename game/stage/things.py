"""The pieces of a level on the stage: finding those in view, and letting each draw itself."""

from collections.abc import Sequence

from game.anchors import FEET, Pair
from game.kinds.base.piece import Piece
from game.palette import WHITE, Color
from game.sim.state import Box, State
from game.ui.painter import HEIGHT, WIDTH, Painter, cycle, frame

_SQUARE = 128  # pixels
_OVERHANG = 24  # of a picture beyond its piece's box


class Things:
    """It is the Pen that kinds draw with."""

    def __init__(self, pieces: Sequence[Piece], painter: Painter) -> None:
        self.clock, self.blend = 0, 1.0
        self._painter = painter
        self._all = [(it, it.extent.grown(_OVERHANG)) for it in sorted(pieces, key=lambda it: it.depth)]
        self._near = self._all
        self._square: tuple[int, int] | None = None
        self._left = self._top = 0

    def draw_all(self, s: State, clock: int, blend: float, left: int, top: int) -> None:
        self.clock, self.blend, self._left, self._top = clock, 1 if s.finished else blend, left, top
        right, bottom = left + WIDTH, top + HEIGHT
        for piece, (box_left, box_top, box_right, box_bottom) in self._near_view():
            if box_left < right and box_right > left and box_top < bottom and box_bottom > top:
                piece.draw(self, s)

    def draw(
        self,
        name: str,
        x: float,
        y: float,
        step: float | None = None,
        anchor: Pair = FEET,
        scale: Pair = (1, 1),
        color: Color = WHITE,
        opacity: float = 255,
    ) -> None:
        picture = frame(name) if step is None else cycle(name, step)
        self._painter.add(picture, x - self._left, y - self._top, anchor, scale, color, opacity)

    def _near_view(self) -> list[tuple[Piece, Box]]:
        """What may show while the view's corner stays in one square."""
        x, y = self._left // _SQUARE * _SQUARE, self._top // _SQUARE * _SQUARE
        if (x, y) != self._square:
            right, bottom = x + WIDTH + _SQUARE, y + HEIGHT + _SQUARE
            self._square = x, y
            self._near = [
                (piece, box)
                for piece, box in self._all
                if box.left < right and box.right > x and box.top < bottom and box.bottom > y
            ]
        return self._near
