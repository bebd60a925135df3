"""DetachedColors: multiplies each sprite that arcade draws by the colour of the cell that it came from."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

import arcade
import numpy as np

from atlas_core.arcade_internals import set_drawn_color
from atlas_core.dropin.cell_sprites import Cell
from atlas_core.tiled.model import TileLayer
from atlas_core.tiled.model.colors import ColorStore
from atlas_core.tiled.model.layers import colors_of


class DetachedColors:
    """Only the list's buffer is written, so a sprite's `color` stays the program's own."""

    def __init__(
        self, layer: TileLayer, cells: Mapping[arcade.Sprite, Cell], sprites: Mapping[Cell, arcade.Sprite]
    ) -> None:
        """`cells` has the cell of each detached sprite, and `sprites` the sprite of each cell that has one."""
        self.stale: set[arcade.Sprite] = set()  # sprites whose own colour arcade has put back in the buffer
        self._layer, self._cells, self._sprites = layer, cells, sprites
        self._colors: ColorStore | None = None
        self._edits_seen = 0

    def apply(self, drawn: arcade.SpriteList[arcade.Sprite]) -> None:
        before, self._colors = self._colors, colors_of(self._layer)
        stale, self.stale = self.stale, set()
        if self._colors is None:
            for sprite in self._cells if before else ():
                set_drawn_color(drawn, sprite, (255, 255, 255, 255))
            return
        edits = self._colors.edits
        boxes = edits.since(self._edits_seen) if self._colors is before else None
        self._edits_seen = edits.count
        if sprites := [sprite for sprite in stale.union(self._sprites_in(boxes)) if sprite in self._cells]:
            rows, columns = np.array([self._cells[sprite] for sprite in sprites]).T
            for sprite, color in zip(sprites, self._colors.at(columns, rows).tolist(), strict=True):
                set_drawn_color(drawn, sprite, color)

    def _sprites_in(self, boxes: Sequence[tuple[int, int, int, int]] | None) -> Iterable[arcade.Sprite]:
        """Return at least the detached sprites of the cells in these boxes, or of all cells for None."""
        area = sum((right - left) * (bottom - top) for left, top, right, bottom in boxes or ())
        if boxes is None or area >= len(self._cells):
            return self._cells
        spans = (product(range(top, bottom), range(left, right)) for left, top, right, bottom in boxes)
        return [self._sprites[cell] for span in spans for cell in span if cell in self._sprites]
