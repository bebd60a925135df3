"""Quad templates: how each distinct tile is drawn, at each step of its animation."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.quad import Quads, make_quads
from atlas_core.frames.frame import SpriteFrame
from atlas_core.textures.page_stack import PageStack
from atlas_core.textures.texture import Texture2D
from atlas_core.tiled.model import GID_MASK
from atlas_core.view.geometry.tile_placement import TileLook, placement
from atlas_core.view.layers.tile_pages import TilePages, frames_of

# This bias, in texels, outweighs the camera's nudge from zoom 1/2 up, and cancels it at no zoom in eighths.
_TIE_BIAS = 1 / 56
_MIN_AND_MAX: tuple[np.ufunc, ...] = np.minimum, np.maximum


def _placements(steps: Sequence[tuple[TileLook, SpriteFrame]], turns_by_60: bool) -> NDArray[np.complex128]:
    """Return the `placement` of each. The tiles of a sheet nearly all have the same, which is worked out once."""
    keys = [(look.tile.tileset, look.gid & ~GID_MASK, look[2:], frame.source_size) for look, frame in steps]
    examples = dict(zip(keys, steps, strict=True))
    distinct = {key: placement(look, frame, turns_by_60) for key, (look, frame) in examples.items()}
    return np.array([distinct[key] for key in keys], complex)


class Timeline:
    """Tells which step of a tile's animation shows when. As in Tiled, a step changes just after its time is up."""

    def __init__(self, durations: Sequence[int]) -> None:
        self._stops = 0 in durations  # A step of no length holds for ever.
        self._ends = list(accumulate(durations[: durations.index(0)] if self._stops else durations))

    def step_at(self, milliseconds: float) -> tuple[int, float]:
        """Return the step, and the last moment at which it shows."""
        if self._stops:
            step = bisect_left(self._ends, milliseconds)
            return step, self._ends[step] if step < len(self._ends) else inf
        period = self._ends[-1]
        within = milliseconds % period or (period if milliseconds else 0)
        step = bisect_left(self._ends, within)
        return step, milliseconds - within + self._ends[step]


class AnimationState(NamedTuple):
    """The template row that each look shows, and the milliseconds between which that is known to hold."""

    rows: NDArray[np.int64]
    since: float
    until: float

    def differs_from(self, earlier: "AnimationState | None") -> NDArray[np.bool_]:
        """Return whether each look shows another template than it did. A look that is new counts as different."""
        differs = np.ones(len(self.rows), bool)
        if earlier is not None:
            differs[: len(earlier.rows)] = self.rows[: len(earlier.rows)] != earlier.rows
        return differs


class QuadTemplates:
    """The templates of a layer's looks, which are only ever added. `current[look]` is the row of `vertices` to draw."""

    def __init__(self, tile_pages: TilePages, turns_by_60: bool) -> None:
        self._tile_pages, self._turns_by_60 = tile_pages, turns_by_60
        self.smoothing = tile_pages.smoothing
        self.texture: Texture2D | PageStack | None = None
        self.pixel_aligned = True  # whether every texel is upright, a pixel large and on whole or half pixels
        self._pages: set[Texture2D] = set()
        # These have a row for each animation step of each look.
        self.steps: list[tuple[TileLook, SpriteFrame]] = []
        self.vertices = np.zeros((0, 12), np.complex64)  # a quad, in which every third number is x + iy
        # These have a row for each look.
        self.extents = np.zeros((0, 4))  # the box that it ever covers, relative to its anchor
        self.feet = np.zeros(0)  # how far below its anchor its box ends
        self._first_row = np.zeros(0, np.int64)
        self._timeline_of = np.zeros(0, np.int64)
        # Looks with the same timing share a timeline, so a frame costs a step per timing, not per tile.
        self._timelines: dict[tuple[int, ...], Timeline] = {}
        self._state = self.at(0)

    def add(self, looks: Sequence[TileLook]) -> range:
        """Add looks and return their numbers. If they need another `texture`, every template is made again."""
        known = len(self._first_row)
        if not looks:
            return range(0)
        counts = [len(look.tile.animation) or 1 for look in looks]
        frames = self._tile_pages.drawable_frames([frame for look in looks for frame in frames_of(look.tile)])
        owners = (look for look, count in zip(looks, counts, strict=True) for _ in range(count))
        steps, earlier = list(zip(owners, frames, strict=True)), self.texture
        self._pages |= {frame.texture for frame in frames}
        self.texture = self._tile_pages.texture_for(self._pages)
        if self.texture is not earlier and self.steps:
            self.vertices = self._quads_of(self.steps)[0].view(np.complex64).reshape(-1, 12)
        quads, points = self._quads_of(steps)
        starts = np.cumsum([0, *counts[:-1]])
        axes = points.real, points.imag
        sides = [pick.reduceat(pick.reduce(axis, 1), starts) for pick in _MIN_AND_MAX for axis in axes]
        self.extents = np.vstack([self.extents, np.stack(sides, 1)])
        self.feet = np.append(self.feet, [(1 - look.alignment[1]) * look.size[1] for look in looks])
        self._first_row = np.append(self._first_row, len(self.steps) + starts)
        self.vertices = np.vstack([self.vertices, quads.view(np.complex64).reshape(-1, 12)])
        self.steps += steps
        self._add_timelines(looks)
        return range(known, len(self._first_row))

    def _quads_of(self, steps: list[tuple[TileLook, SpriteFrame]]) -> tuple[Quads, NDArray[np.complex128]]:
        """Return the quads of these steps, and their corners in double precision."""
        texture = self.texture
        assert texture is not None
        corners = np.array([frame.corners() for _, frame in steps], float)
        placements = _placements(steps, self._turns_by_60)
        axes = placements[:, 1:]
        points = placements[:, :1] + corners[..., 0] * axes[:, :1] + corners[..., 1] * axes[:, 1:]
        upright = (axes.real * axes.imag == 0) & (abs(axes) == 1)
        self.pixel_aligned &= bool(upright.all() and (np.round(2 * points) == 2 * points).all())
        if self._tile_pages.smoothing.filter == "nearest":
            # Where a pixel's centre falls between two texels, Tiled takes the earlier one even on a flipped tile.
            # Only frames packed at load are known to have the extruded edge that this bias may reach.
            packed = np.array([frame.texture.path is None for _, frame in steps], bool)
            backward = (axes.real + axes.imag < 0) & (axes.real * axes.imag == 0)
            corners[..., 2:] -= (backward & packed[:, None])[:, None] * _TIE_BIAS
        elif self._tile_pages.smoothing.inset:
            # The inset goes by where each corner is on the screen, as in arcade, so on a flipped tile it is outward.
            inward = points.mean(1, keepdims=True) - points
            corners[..., 2:] += np.sign(np.stack([inward.real, inward.imag], -1)) / 2
        layer_of = texture.layer_of if isinstance(texture, PageStack) else {texture: 0}
        opacities = np.array([look.opacity for look, _ in steps], float).clip(0, 1)
        quads = make_quads(
            points,
            uv=corners[..., 2] / texture.size[0] + 1j * corners[..., 3] / texture.size[1],
            colors=(opacities * 255).round().astype(np.uint8)[:, None].repeat(4, axis=1),
            z=np.array([layer_of[frame.texture] for _, frame in steps], float),
        )
        return quads, points

    def _add_timelines(self, looks: Sequence[TileLook]) -> None:
        timings = [tuple(duration for _, duration in look.tile.animation) for look in looks]
        self._timelines |= {timing: Timeline(timing) for timing in timings if timing}
        numbers = {timing: number for number, timing in enumerate(self._timelines, 1)}
        self._timeline_of = np.append(self._timeline_of, [numbers.get(timing, 0) for timing in timings])
        self._state = self.at(max(self._state.since, 0))

    @property
    def current(self) -> NDArray[np.int64]:
        return self._state.rows

    @property
    def animated(self) -> bool:
        return bool(self._timelines)

    def at(self, milliseconds: float) -> AnimationState:
        steps = [timeline.step_at(milliseconds) for timeline in self._timelines.values()]
        rows = self._first_row + np.array([0, *(step for step, _ in steps)])[self._timeline_of]
        until = min((end for _, end in steps), default=inf)
        return AnimationState(rows, since=milliseconds if steps else -inf, until=until)

    def advance(self, milliseconds: float) -> bool:
        """Bring `current` to this time, and return whether it may have changed."""
        if self._state.since <= milliseconds <= self._state.until:
            return False
        self._state = self.at(milliseconds)
        return True
