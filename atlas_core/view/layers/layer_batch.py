"""The base classes of layer batches, which hold the quads of the view plus a margin, and refill on leaving it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from operator import mul

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.quad import QUAD, Quads, corner_packed_colors
from atlas_core.batch.shader import Tint
from atlas_core.batch.texture_atlas import TextureAtlas, drawn_quads
from atlas_core.frames.frame import Point
from atlas_core.journal import Journal
from atlas_core.textures.texture import is_shared
from atlas_core.tiled.model import Indices, Layer
from atlas_core.view.geometry.orientations.base import Coordinates
from atlas_core.view.geometry.screen_box import EVERYWHERE, ScreenBox
from atlas_core.view.layers.quad_templates import QuadTemplates
from atlas_core.view.layers.tile_pages import SHARP, Smoothing

NOWHERE = complex(1e9, 1e9)  # An emptied slot gets this anchor, so that no animation step brings it back.
_CHANGES_KEPT = 16
_SPARE_SLOTS = 128  # A sparse layer's quad count varies by more than a share of itself.
_MARGIN = 32  # the smallest margin, in screen-space pixels
_MARGIN_SHARE = 1 / 40  # A wide view's margin is this share of its width.
_MAX_LEAD = 0.95  # The margin shifts the way that the view last moved, by up to this share of itself.
_ORIGIN_GRID = 1024  # pixels; layers that scroll together then share an origin
_FURTHEST = 4096  # Within this many pixels of the origin, float32 is good to a thousandth of a pixel.


def premultiplied_tint(layer: Layer, color: Sequence[float] = (1, 1, 1, 1)) -> Tint:
    red, green, blue, alpha = map(mul, layer.tint, color)
    alpha *= layer.opacity
    return red * alpha, green * alpha, blue * alpha, alpha


class LayerBatch(ABC):
    """Keeps quads in the layer's screen space, relative to `origin`, so that float32 is exact on any map."""

    averaged = False  # whether a texel's alpha is the share of it that tiles cover
    extent = EVERYWHERE  # The batch draws nothing outside this box, which seldom changes.

    def __init__(self, smoothing: Smoothing) -> None:
        self.smoothing = smoothing
        # Each entry has a row of left, top, right and bottom for each area that an edit has changed.
        self.changes: Journal[NDArray[np.float64]] = Journal(_CHANGES_KEPT)
        self.atlas = TextureAtlas(None, 0)
        self.origin = 0, 0
        self.colored = False  # whether any quad may be other than white
        self._covered: ScreenBox | None = None  # the region whose quads the atlas holds
        self._slack: float = _MARGIN  # the margin's current width
        self._filled_at = 0.0, 0.0  # the view's corner at the last refill

    @abstractmethod
    def sync(self, layer: Layer) -> bool:
        """Take in what has changed in the layer. Return False if the layer needs a new batch."""

    def prepare(
        self, view: ScreenBox, milliseconds: float, margin: bool = True, ahead: Point | None = None
    ) -> None:
        """Make the atlas hold everything that meets `view`, as it looks at this time.

        The batch refills early if it would have to once the view has moved by `ahead`.
        """
        covered, slack = self._covered, self._slack if margin else 0
        # Holding far more than the view, after zooming in, is a reason to refill too.
        if covered is not None and covered.covers(view, 4 * slack, ahead):
            self._animate(milliseconds)
            return
        if margin:
            slack = self._slack = max(_MARGIN, view.width * _MARGIN_SHARE) * self._margin_factor()
        left, top, max_lead = view.left, view.top, slack * _MAX_LEAD
        lead_x = min(max(left - self._filled_at[0], -max_lead), max_lead)
        lead_y = min(max(top - self._filled_at[1], -max_lead), max_lead)
        self._filled_at, region = (left, top), view.grown(slack)
        if covered is not None and covered.intersects(view):
            self._covered = region = region.moved(lead_x, lead_y)
            near = abs(left - self.origin[0]) < _FURTHEST and abs(top - self.origin[1]) < _FURTHEST
            if near and self._scroll(region, milliseconds):
                return
        self._covered = region
        self.origin = round(left / _ORIGIN_GRID) * _ORIGIN_GRID, round(top / _ORIGIN_GRID) * _ORIGIN_GRID
        self._refill(region, milliseconds)

    def prepare_widely(self, view: ScreenBox, milliseconds: float) -> None:
        """Do as `prepare` does, but hold many more quads where that saves Python's time in most frames."""
        self.prepare(view, milliseconds)

    def keeps_colors(self, layer: Layer) -> bool:
        """Return whether the texels are drawn as they are on this layer, neither tinted nor faded."""
        return layer.opacity == 1.0 and layer.tint == (1.0, 1.0, 1.0, 1.0) and not self.colored

    @property
    def pixel_aligned(self) -> bool:
        """Whether the texels are unfiltered, upright, one pixel large and placed on whole or half pixels."""
        return self.smoothing == SHARP

    def invalidate(self) -> None:
        self._covered = None

    def release(self) -> None:
        self.atlas.release()
        if self.atlas.texture is not None and not is_shared(self.atlas.texture):
            self.atlas.texture.release()

    @abstractmethod
    def _refill(self, region: ScreenBox, milliseconds: float) -> None: ...

    def _margin_factor(self) -> float:
        return 1

    def _scroll(self, region: ScreenBox, milliseconds: float) -> bool:
        """Cover `region` by writing only what is new in it. Return False if that takes a whole refill."""
        return False

    def _animate(self, milliseconds: float) -> None:  # noqa: B027
        pass

    def _reserve(self, count: int) -> None:
        if count > self.atlas.capacity:
            self.atlas.resize_capacity(count + count // 4 + _SPARE_SLOTS)

    def _replace(self, quads: Quads) -> None:
        self._reserve(len(quads))
        self.atlas.update_quads(quads, 0)
        self.atlas.remove_quads(len(quads), self.atlas.total_quads - len(quads))


class TemplateBatch(LayerBatch):
    """A batch of tiles or tile objects: each quad is a copy of a template, moved to an anchor."""

    ground_level: float = 0  # Depth order takes each tile to stand this far below its box.

    def __init__(self, templates: QuadTemplates) -> None:
        super().__init__(templates.smoothing)
        self.templates = templates
        # These give the look, the anchor and the template row of each slot of the atlas.
        self._look_of: Indices = np.zeros(0, np.int64)
        self._anchors = np.zeros(0, np.complex64)
        self._row_of: Indices = np.zeros(0, np.int64)

    @property
    def pixel_aligned(self) -> bool:
        return self.templates.pixel_aligned and super().pixel_aligned

    def quads_and_depths(self) -> tuple[Quads, NDArray[np.float64]]:
        """Return a copy of the quads held, and the screen y at which each stands."""
        slots = np.flatnonzero(self._anchors != NOWHERE)
        depths = self._anchors.imag[slots] + self.templates.feet[self._look_of[slots]]
        quads = drawn_quads(self.atlas).take(slots).view(QUAD)
        return quads, depths + (self.origin[1] + self.ground_level)

    def areas(self, looks: NDArray[np.bool_]) -> NDArray[np.float64]:
        """Return the left, top, right and bottom of each quad held whose look is true in the mask `looks`."""
        slots = np.flatnonzero(looks[self._look_of] & (self._anchors != NOWHERE))
        anchors = self._anchors[slots].astype(complex) + complex(*self.origin)
        areas: NDArray[np.float64] = self.templates.extents[self._look_of[slots]]
        areas += np.stack([anchors.real, anchors.imag] * 2, axis=1)
        return areas

    def _quads(self, rows: Indices, anchors: NDArray[np.complex64]) -> Quads:
        return np.frombuffer(self._vertices(rows, anchors, len(rows)), QUAD)

    def _vertices(self, rows: Indices, anchors: NDArray[np.complex64], total: int) -> NDArray[np.complex64]:
        """Return the quads of these templates on these anchors, then empty ones up to `total`."""
        vertices = np.zeros((total, 12), np.complex64)
        placed = self.templates.vertices.take(rows, 0, vertices[: len(rows)], "clip")
        for corner in range(0, 12, 3):  # Four long additions beat one broadcast over rows of four.
            points = placed[:, corner]
            points += anchors
        return vertices

    def _add_slots(self, count: int) -> Indices:
        """Add slots at the end for `_rewrite` to fill, and return their indices."""
        first, blanks = len(self._anchors), np.zeros(count, np.int64)
        self._look_of, self._row_of = np.append(self._look_of, blanks), np.append(self._row_of, blanks)
        self._anchors = np.append(self._anchors, np.zeros(count, np.complex64))
        self._reserve(first + count)
        return np.arange(first, first + count)

    def _rewrite(self, slots: Indices, looks: Indices, anchors: NDArray[np.complex64]) -> None:
        """Write these looks into the first of the slots, and blank the other slots."""
        count, rows = len(looks), self.templates.current[looks]
        filled = slots[:count]
        self._look_of[filled], self._row_of[filled], self._anchors[filled] = looks, rows, anchors
        vertices = self._vertices(rows, anchors, len(slots))
        if count < len(slots):
            self._anchors[slots[count:]] = NOWHERE
            # Collapse them to a point in the view. Far off it would be clipped, which is llvmpipe's slow path.
            (x, y), (left, top) = self._filled_at, self.origin
            vertices[count:, ::3] = complex(x - left, y - top)
        self.atlas.update_quads(np.frombuffer(vertices, QUAD), slots)

    def _from_origin(self, x: Coordinates, y: Coordinates) -> NDArray[np.complex64]:
        anchors = np.empty(len(x), np.complex64)
        anchors.real, anchors.imag = x - self.origin[0], y - self.origin[1]
        return anchors

    def _place(self, looks: Indices, x: Coordinates, y: Coordinates, milliseconds: float) -> None:
        self.templates.advance(milliseconds)
        self.atlas.texture = self.templates.texture
        self._look_of, self._row_of = looks, self.templates.current[looks]
        self._anchors = self._from_origin(x, y)
        self._replace(self._quads(self._row_of, self._anchors))

    def _animate(self, milliseconds: float) -> None:
        if self.templates.advance(milliseconds):
            rows = self.templates.current[self._look_of]
            changed = np.flatnonzero((rows != self._row_of) & (self._anchors != NOWHERE))
            self._row_of = rows
            quads = self._quads(rows[changed], self._anchors[changed])
            if self.colored:
                corner_packed_colors(quads)[:] = corner_packed_colors(drawn_quads(self.atlas))[changed]
            self.atlas.update_quads(quads, changed)
