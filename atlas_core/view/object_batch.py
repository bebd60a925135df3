"""An object layer's quads: its tile objects near the view."""

import numpy as np

from atlas_core.textures.page_stack import PageStack
from atlas_core.tiled.model import ObjectLayer
from atlas_core.view.layer_batch import TemplateBatch
from atlas_core.view.orientations.base import Orientation
from atlas_core.view.quad_templates import Look, QuadTemplates
from atlas_core.view.screen_box import ScreenBox


class ObjectBatch(TemplateBatch):
    def __init__(self, layer: ObjectLayer, orientation: Orientation, stack: PageStack) -> None:
        super().__init__()
        objects = (
            sorted(layer.objects, key=lambda it: it.y) if layer.draw_order == "topdown" else layer.objects
        )
        numbers: dict[Look, int] = {}
        looks, anchors = [], []
        for item in objects:
            if item.visible and item.tile is not None:
                look = Look(
                    item.tile,
                    item.gid,
                    (item.width, item.height),
                    item.alignment,
                    item.rotation,
                    item.opacity,
                )
                looks.append(numbers.setdefault(look, len(numbers)))
                anchors.append(orientation.pixel_to_screen(item.x, item.y))
        self.templates = QuadTemplates(list(numbers), stack, orientation.turns_by_60)
        self.colored = any(look.opacity != 1 for look in numbers)
        self._all_looks = np.array(looks, np.int64)
        self._x, self._y = np.array(anchors, float).reshape(-1, 2).T
        self._boxes = self.templates.extents[self._all_looks].T + np.array([self._x, self._y] * 2)
        self._on_half_pixels = not ((self._x * 2 % 1).any() or (self._y * 2 % 1).any())

    @property
    def regular(self) -> bool:
        return self._on_half_pixels and super().regular

    def _refill(self, region: ScreenBox, milliseconds: float) -> None:
        left, top, right, bottom = self._boxes
        near = (left < region.right) & (right > region.left) & (top < region.bottom) & (bottom > region.top)
        self._place(self._all_looks[near], self._x[near], self._y[near], milliseconds)
