"""Quad templates: how each distinct tile is drawn, at each step of its animation."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from math import cos, inf, radians, sin
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.quad import make_quads
from atlas_core.frames.frame import Point, SpriteFrame
from atlas_core.textures.page_stack import PageStack
from atlas_core.textures.texture import Texture2D
from atlas_core.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y, TURN_120, Tile

# In texels. It outweighs a camera frame's nudge from zoom 1/2 up, and cancels it at no zoom in eighths.
_TIE_BIAS = 1 / 56


class Look(NamedTuple):
    """A tile in a box, placed relative to an anchor as Tiled places it."""

    tile: Tile
    gid: int  # for its flip bits
    size: Point
    alignment: Point = (0, 1)
    rotation: float = 0  # degrees clockwise about the anchor
    opacity: float = 1


def _turn(degrees: float) -> complex:
    """Multiplying by it turns a point clockwise, as y is down. Quarter turns are exact."""
    return complex(round(cos(radians(degrees)), 15), round(sin(radians(degrees)), 15)) if degrees else 1


def _placement(look: Look, frame: SpriteFrame, turns_by_60: bool) -> tuple[complex, complex, complex]:
    """Where the frame's top left goes, and where a pixel right and a pixel down take it from there."""
    (width, height), (frame_width, frame_height) = look.size, frame.source_size
    tileset = look.tile.tileset
    scale_x, scale_y = width / frame_width, height / frame_height
    if tileset.fill_mode == "preserve-aspect-fit":
        scale_x = scale_y = min(scale_x, scale_y)
    center = complex(
        (0.5 - look.alignment[0]) * width + tileset.offset[0] * scale_x,
        (0.5 - look.alignment[1]) * height + tileset.offset[1] * scale_y,
    )
    flip_x, flip_y, degrees = bool(look.gid & FLIP_X), bool(look.gid & FLIP_Y), 0
    if turns_by_60:
        degrees = 60 * bool(look.gid & FLIP_DIAGONAL) + 120 * bool(look.gid & TURN_120)
    elif look.gid & FLIP_DIAGONAL:
        flip_x, flip_y, degrees = flip_y, not flip_x, 90
        center += (height - width) / 2 * (1 + 1j)  # an oblong tile keeps its bottom left corner
    turn = _turn(degrees + look.rotation)
    right, down = (-scale_x if flip_x else scale_x) * turn, (-scale_y if flip_y else scale_y) * turn * 1j
    return center * _turn(look.rotation) - (right * frame_width + down * frame_height) / 2, right, down


class Timeline:
    """Which step of a tile's animation shows when. As in Tiled, a step changes just after its time is up."""

    def __init__(self, tile: Tile) -> None:
        durations = [duration for _, duration in tile.animation]
        self._stops = 0 in durations  # a step of no length holds for ever
        self._ends = list(accumulate(durations[: durations.index(0)] if self._stops else durations))

    def step_at(self, milliseconds: float) -> tuple[int, float]:
        """The step, and the last moment at which it shows."""
        if self._stops:
            step = bisect_left(self._ends, milliseconds)
            return step, self._ends[step] if step < len(self._ends) else inf
        period = self._ends[-1]
        within = milliseconds % period or (period if milliseconds else 0)
        step = bisect_left(self._ends, within)
        return step, milliseconds - within + self._ends[step]


class Moment(NamedTuple):
    """The template that each look shows, and the milliseconds between which that is known to hold."""

    rows: NDArray[np.int64]
    since: float
    until: float


class QuadTemplates:
    """The templates of a layer's looks. `current[look]` is the row of `quads` to draw now."""

    def __init__(self, looks: Sequence[Look], stack: PageStack, turns_by_60: bool) -> None:
        steps = [[frame for frame, _ in look.tile.animation] or [look.tile.frame] for look in looks]
        rows = [(look, frame) for look, frames in zip(looks, steps, strict=True) for frame in frames]
        pages = {frame.texture for _, frame in rows}
        self.texture: Texture2D | PageStack | None = stack if len(pages) > 1 else next(iter(pages), None)
        page_width, page_height = self.texture.size if self.texture else (1, 1)

        corners = np.array([frame.corners() for _, frame in rows], float).reshape(-1, 4, 4)
        placements = np.array([_placement(*row, turns_by_60) for row in rows], complex).reshape(-1, 3)
        points = (
            placements[:, :1] + corners[..., 0] * placements[:, 1:2] + corners[..., 1] * placements[:, 2:]
        )
        # Where a pixel's centre falls between two texels, Tiled takes the earlier one even on a flipped tile.
        # Only frames packed at load are known to have the extruded edge that this bias may reach.
        packed = np.array([frame.texture.path is None for _, frame in rows], bool)
        axes = placements[:, 1:]
        # Whether every texel is upright, a pixel large and on half pixels.
        self.regular = bool(
            np.isin(axes, (1, -1, 1j, -1j)).all() and (np.round(2 * points) == 2 * points).all()
        )
        backward = (axes.real + axes.imag < 0) & (axes.real * axes.imag == 0)
        corners[..., 2:] -= (backward & packed[:, None])[:, None] * _TIE_BIAS
        self.quads = make_quads(
            points,
            corners[..., 2] / page_width + 1j * corners[..., 3] / page_height,
            np.array([[round(look.opacity * 255)] * 4 for look, _ in rows], np.uint8).reshape(-1, 4),
            np.array([stack.layer_of[frame.texture] if len(pages) > 1 else 0 for _, frame in rows], float),
        )
        self._first = np.cumsum([0] + [len(frames) for frames in steps])[:-1]
        # Left, top, right and bottom of all that each look ever covers, from its anchor.
        sides: list[tuple[np.ufunc, NDArray[np.float64]]] = [
            (np.minimum, points.real),
            (np.minimum, points.imag),
        ]
        sides += [(np.maximum, points.real), (np.maximum, points.imag)]
        self.extents = np.stack(
            [pick.reduceat(pick.reduce(xy, axis=1), self._first) for pick, xy in sides], 1
        )

        # Looks with the same timing share a timeline, so a frame costs a step per timing, not per tile.
        timings = [tuple(duration for _, duration in look.tile.animation) for look in looks]
        examples = {timing: look.tile for timing, look in zip(timings, looks, strict=True) if timing}
        self._timelines = [Timeline(tile) for tile in examples.values()]
        numbers = {timing: number for number, timing in enumerate(examples, 1)}
        self._timeline_of = np.array([numbers.get(timing, 0) for timing in timings], np.int64)
        self._now = self.at(0)

    @property
    def current(self) -> NDArray[np.int64]:
        return self._now.rows

    @property
    def animated(self) -> bool:
        return bool(self._timelines)

    def at(self, milliseconds: float) -> Moment:
        steps = [timeline.step_at(milliseconds) for timeline in self._timelines]
        rows = self._first + np.array([0, *(step for step, _ in steps)])[self._timeline_of]
        return Moment(rows, milliseconds if steps else -inf, min((end for _, end in steps), default=inf))

    def advance(self, milliseconds: float) -> bool:
        """Bring `current` to this time, and say whether it may have changed."""
        if self._now.since <= milliseconds <= self._now.until:
            return False
        self._now = self.at(milliseconds)
        return True
