"""The designer's overlay: what the rules see, drawn over the level."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees, hypot

import numpy as np

from atlas_core import Texture2D
from game.anchors import CORNER
from game.palette import GOLD, WHITE, Color
from game.sim.state import Box
from game.sim.terrain import HAZARD, ICE, LADDER, LEDGE, SOLID, Terrain
from game.stage.stage import Stage
from game.tools.design.logic_overlay import FAILS, draw_logic
from game.ui.painter import HEIGHT, WIDTH, Painter, frame
from game.ui.text import write

Point = tuple[float, float]
_ENTITY, _LINK, _PATH = (120, 255, 140), (255, 120, 255), (120, 220, 255)
# Ground with each flag is outlined in this colour, and filled more faintly. A later flag covers an earlier one.
_FLAG_COLORS = {
    LADDER: (255, 200, 60),
    SOLID: (255, 255, 255),
    ICE: (90, 220, 255),
    LEDGE: (255, 255, 0),
    HAZARD: (255, 30, 30),
}
_SLACK = 64  # The terrain's picture is this much larger than the view, so that it is seldom made again.


class Overlay:
    def __init__(self) -> None:
        self._corner = 0, 0  # the top left of the view that is being drawn
        self._shapes = Texture2D(np.zeros((HEIGHT + _SLACK, WIDTH + _SLACK, 4), np.uint8))
        self._shapes_of: tuple[Terrain, int, int] | None = None  # a terrain, and the top left of its part

    def draw(self, painter: Painter, stage: Stage, arc: Sequence[Point]) -> None:
        state = stage.run.state
        self._corner = stage.corner
        self._draw_terrain(painter, stage.file.level.terrain)
        view = Box(0, 0, WIDTH, HEIGHT).moved(*stage.corner)
        for entity in stage.file.level.entities:
            box = entity.box_at(state)
            if entity.present(state) and view.grown(64).meets(*box.center):
                self._outline(painter, box, _ENTITY if entity.exists(state) else FAILS)
        for entry in stage.file.placed:
            if entry.kind.is_area:
                self._outline(painter, entry.box, _PATH)
            closing = entry.points[:1] if entry.is_closed else []
            self._lines(painter, entry.points + closing, _PATH)
            if view.meets(*entry.box.center):
                x, y = entry.box.center[0] - view.left, entry.box.top - view.top
                write(painter, str(entry.item.id), x, y - 11, align=0.5)
        for source, target in stage.file.links:
            if source.box.union(target.box).overlaps(view):
                self._lines(painter, [source.box.center, target.box.center], _LINK)
        draw_logic(painter, stage.file, state, view)
        self._lines(painter, arc, GOLD)
        self._outline(painter, state.body, WHITE)

    def release(self) -> None:
        self._shapes.release()

    def _draw_terrain(self, painter: Painter, terrain: Terrain) -> None:
        left, top = self._corner
        x, y = left // _SLACK * _SLACK, top // _SLACK * _SLACK
        if (terrain, x, y) != self._shapes_of:
            width, height = self._shapes.size
            flags = terrain.pixels(x - 1, y - 1, width + 2, height + 2)
            inside = flags[:-2, 1:-1] & flags[2:, 1:-1] & flags[1:-1, :-2] & flags[1:-1, 2:]
            pixels = np.zeros((height, width, 4), np.uint8)
            for flag, color in _FLAG_COLORS.items():
                pixels[flags[1:-1, 1:-1] & flag != 0] = *color, 255
                pixels[inside & flag != 0, 3] = 60
            self._shapes.update(pixels)
            self._shapes_of = terrain, x, y
        painter.add(self._shapes, x - left, y - top, CORNER)

    def _outline(self, painter: Painter, box: Box, color: Color) -> None:
        left, top, right, bottom = box.moved(-self._corner[0], -self._corner[1])
        painter.fill(left, top, box.width, 1, color)
        painter.fill(left, bottom - 1, box.width, 1, color)
        painter.fill(left, top, 1, box.height, color)
        painter.fill(right - 1, top, 1, box.height, color)

    def _lines(self, painter: Painter, points: Sequence[Point], color: Color) -> None:
        left, top = self._corner
        for (x0, y0), (x1, y1) in pairwise(points):
            scale, angle = (hypot(x1 - x0, y1 - y0) / 2, 0.5), degrees(atan2(y1 - y0, x1 - x0))
            painter.add(frame("pixel"), x0 - left, y0 - top, (0, 0.5), scale, color, rotation=angle)
