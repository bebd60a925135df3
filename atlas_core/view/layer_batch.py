"""What every kind of layer does: hold the quads of the view and a margin, and refill on leaving it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from operator import mul

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.quad import QUAD, Quads, corner_points
from atlas_core.batch.texture_atlas import TextureAtlas
from atlas_core.journal import Journal
from atlas_core.tiled.model import Indices, Layer
from atlas_core.view.quad_templates import Look, QuadTemplates
from atlas_core.view.screen_box import ScreenBox
from atlas_core.view.tile_art import SHARP, Smoothing, TileArt

NOWHERE = complex(1e9, 1e9)  # the anchor of an emptied slot, so that no animation step brings it back
_CHANGES_KEPT = 16
_MARGIN = 32  # screen-space pixels, at the least
_MARGIN_SHARE = 1 / 40  # of a wider view


def premultiplied_tint(
    layer: Layer, color: Sequence[float] = (1, 1, 1, 1)
) -> tuple[float, float, float, float]:
    red, green, blue, alpha = map(mul, layer.tint, color)
    alpha *= layer.opacity
    return red * alpha, green * alpha, blue * alpha, alpha


class LayerBatch(ABC):
    """Quads are kept in the layer's screen space, relative to `origin`, so float32 is exact on any map."""

    def __init__(self, smoothing: Smoothing) -> None:
        self.smoothing = smoothing
        # Left, top, right and bottom of the areas that edits have changed, a row for each.
        self.changes: Journal[NDArray[np.float64]] = Journal(_CHANGES_KEPT)
        self.atlas = TextureAtlas(None, 0)
        self.origin = 0, 0
        self.colored = False  # whether any quad may be other than white
        self._held: ScreenBox | None = None

    @abstractmethod
    def follow(self, layer: Layer) -> bool:
        """Take in what has changed in the layer. False if a new batch must be made for it."""

    def show(self, view: ScreenBox, milliseconds: float, margin: bool = True) -> None:
        """Make the atlas hold everything that meets `view`, as it looks at this time."""
        held, slack = self._held, max(_MARGIN, view.width * _MARGIN_SHARE) if margin else 0
        # Holding far more than the view, after zooming in, is a reason to refill too.
        if held is None or not held.holds(view, within=4 * slack):
            self._held = view.grown(slack)
            self.origin = int(view.left), int(view.top)
            self._refill(self._held, milliseconds)
        else:
            self._animate(milliseconds)

    def keeps_colors(self, layer: Layer) -> bool:
        """Whether its texels are drawn as they are on this layer: neither tinted nor faded."""
        return layer.opacity == 1 and layer.tint == (1, 1, 1, 1) and not self.colored

    @property
    def regular(self) -> bool:
        """Whether its texels are unfiltered, upright, a pixel large and on half pixels."""
        return self.smoothing == SHARP

    def forget(self) -> None:
        """Refill at the next `show`."""
        self._held = None

    def release(self) -> None:
        self.atlas.release()
        if self.atlas.texture is not None:
            self.atlas.texture.release()

    @abstractmethod
    def _refill(self, region: ScreenBox, milliseconds: float) -> None: ...

    def _animate(self, milliseconds: float) -> None:  # noqa: B027
        pass

    def _reserve(self, count: int) -> None:
        if count > self.atlas.capacity:
            self.atlas.resize_capacity(count + count // 4)

    def _replace(self, quads: Quads) -> None:
        self._reserve(len(quads))
        self.atlas.update_quads(quads, 0)
        self.atlas.remove_quads(len(quads), self.atlas.total_quads - len(quads))


class TemplateBatch(LayerBatch):
    """A layer of looks placed on anchors: tiles, or tile objects."""

    templates: QuadTemplates

    ground_level: float = 0  # in depth order, how far below its box each stands

    def __init__(self, art: TileArt, turns_by_60: bool) -> None:
        super().__init__(art.smoothing)
        self.templates = QuadTemplates(art, turns_by_60)
        # For each slot of the atlas:
        self._look_of: Indices = np.zeros(0, np.int64)
        self._anchors = np.zeros(0, np.complex64)
        self._row_of: Indices = np.zeros(0, np.int64)

    @property
    def regular(self) -> bool:
        return self.templates.regular and super().regular

    def standing(self) -> tuple[Quads, NDArray[np.float64]]:
        """A copy of the quads held, and the screen y at which each stands."""
        slots = np.flatnonzero(self._anchors != NOWHERE)
        depths = self._anchors.imag[slots] + self.templates.feet[self._look_of[slots]]
        return self._quads(slots), depths + (self.origin[1] + self.ground_level)

    def areas(self, looks: NDArray[np.bool_]) -> NDArray[np.float64]:
        """Left, top, right and bottom of each quad held whose look is among these."""
        slots = np.flatnonzero(looks[self._look_of] & (self._anchors != NOWHERE))
        anchors = self._anchors[slots].astype(complex) + complex(*self.origin)
        areas: NDArray[np.float64] = self.templates.extents[self._look_of[slots]]
        areas += np.stack([anchors.real, anchors.imag] * 2, axis=1)
        return areas

    def _quads(self, slots: Indices | slice) -> Quads:
        quads = self.templates.quads.view(np.uint32).reshape(-1, 24).take(self._row_of[slots], axis=0)
        placed = quads.view(QUAD).reshape(-1)
        points, anchors = corner_points(placed), self._anchors[slots]
        for corner in range(4):  # four long additions beat one broadcast over rows of four
            points[:, corner] += anchors
        return placed

    def _add_looks(self, looks: Sequence[Look]) -> range:
        numbers = self.templates.add(looks)
        if self.templates.texture is not self.atlas.texture:
            self.forget()
        return numbers

    def _add_slots(self, count: int) -> Indices:
        """At the end, for `_rewrite` to fill."""
        first, blanks = len(self._anchors), np.zeros(count, np.int64)
        self._look_of, self._row_of = np.append(self._look_of, blanks), np.append(self._row_of, blanks)
        self._anchors = np.append(self._anchors, np.zeros(count, np.complex64))
        self._reserve(first + count)
        return np.arange(first, first + count)

    def _rewrite(self, slots: Indices, looks: Indices, anchors: NDArray[np.complexfloating]) -> None:
        self._look_of[slots], self._row_of[slots], self._anchors[slots] = (
            looks,
            self.templates.current[looks],
            anchors,
        )
        self._update(slots)

    def _update(self, slots: Indices) -> None:
        quads = self._quads(slots)
        # Far off it would be clipped, which takes llvmpipe off its fast path.
        corner_points(quads)[self._anchors[slots] == NOWHERE] = 0
        self.atlas.update_quads(quads, slots)

    def _place(
        self, looks: Indices, x: NDArray[np.number], y: NDArray[np.number], milliseconds: float
    ) -> None:
        self.templates.advance(milliseconds)
        self.atlas.texture = self.templates.texture
        self._look_of, self._row_of = looks, self.templates.current[looks]
        self._anchors = np.empty(len(looks), np.complex64)
        self._anchors.real, self._anchors.imag = x - self.origin[0], y - self.origin[1]
        self._replace(self._quads(slice(None)))

    def _animate(self, milliseconds: float) -> None:
        if self.templates.advance(milliseconds):
            rows = self.templates.current[self._look_of]
            changed, self._row_of = np.flatnonzero(rows != self._row_of), rows
            self._update(changed)
