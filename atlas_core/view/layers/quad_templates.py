"""Quad templates: how each distinct tile is drawn, at each step of its animation."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from math import cos, inf, radians, sin
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.quad import Quads, make_quads
from atlas_core.frames.frame import Point, SpriteFrame
from atlas_core.textures.page_stack import PageStack
from atlas_core.textures.texture import Texture2D
from atlas_core.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y, GID_MASK, TURN_120, Tile
from atlas_core.tiled.tilemap import TileMap
from atlas_core.view.layers.tile_pages import TileArt, frames_of

# In texels. It outweighs a camera frame's nudge from zoom 1/2 up, and cancels it at no zoom in eighths.
_TIE_BIAS = 1 / 56
_ENDS: tuple[np.ufunc, ...] = np.minimum, np.maximum


class Look(NamedTuple):
    """A tile in a box, placed relative to an anchor as Tiled places it."""

    tile: Tile
    gid: int  # for its flip bits
    size: Point
    alignment: Point = (0, 1)
    rotation: float = 0  # degrees clockwise about the anchor
    opacity: float = 1


def cell_look(tilemap: TileMap, gid: int) -> Look:
    tile, cell = tilemap.tiles[gid & GID_MASK], (tilemap.tile_width, tilemap.tile_height)
    return Look(tile, gid, cell if tile.tileset.render_size == "grid" else tile.frame.source_size)


def turn(degrees: float) -> complex:
    """Multiplying by it turns a point clockwise, as y is down. Quarter turns are exact."""
    return complex(round(cos(radians(degrees)), 15), round(sin(radians(degrees)), 15)) if degrees else 1


def placement(look: Look, frame: SpriteFrame, turns_by_60: bool) -> tuple[complex, complex, complex]:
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
    turning = turn(degrees + look.rotation)
    right, down = (
        (-scale_x if flip_x else scale_x) * turning,
        (-scale_y if flip_y else scale_y) * turning * 1j,
    )
    return center * turn(look.rotation) - (right * frame_width + down * frame_height) / 2, right, down


def _placements(steps: Sequence[tuple[Look, SpriteFrame]], turns_by_60: bool) -> NDArray[np.complex128]:
    """Return the `placement` of each. The tiles of a sheet nearly all have the same, which is worked out once."""
    keys = [(look.tile.tileset, look.gid & ~GID_MASK, look[2:], frame.source_size) for look, frame in steps]
    distinct = {
        key: placement(*step, turns_by_60) for key, step in dict(zip(keys, steps, strict=True)).items()
    }
    return np.array([distinct[key] for key in keys], complex)


class Timeline:
    """Which step of a tile's animation shows when. As in Tiled, a step changes just after its time is up."""

    def __init__(self, durations: Sequence[int]) -> None:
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

    def differs_from(self, earlier: "Moment | None") -> NDArray[np.bool_]:
        """For each look; one that is newer than `earlier` does."""
        differs = np.ones(len(self.rows), bool)
        if earlier is not None:
            differs[: len(earlier.rows)] = self.rows[: len(earlier.rows)] != earlier.rows
        return differs


class QuadTemplates:
    """The templates of a layer's looks, which are only ever added. `current[look]` is the row of `vertices` to draw."""

    def __init__(self, art: TileArt, turns_by_60: bool) -> None:
        self._art, self._turns_by_60 = art, turns_by_60
        self.smoothing = art.smoothing
        self.texture: Texture2D | PageStack | None = None
        self.regular = True  # whether every texel is upright, a pixel large and on half pixels
        self._pages: set[Texture2D] = set()
        # A row for each step of each look:
        self.steps: list[tuple[Look, SpriteFrame]] = []
        self.vertices = np.zeros((0, 12), np.complex64)  # its quad, in which every third number is x + iy
        # A row for each look:
        self.extents = np.zeros((0, 4))  # the sides of all that it ever covers, from its anchor
        self.feet = np.zeros(0)  # how far below its anchor its box ends
        self._first = np.zeros(0, np.int64)
        self._timeline_of = np.zeros(0, np.int64)
        # Looks with the same timing share a timeline, so a frame costs a step per timing, not per tile.
        self._timelines: dict[tuple[int, ...], Timeline] = {}
        self._now = self.at(0)

    def add(self, looks: Sequence[Look]) -> range:
        """Returns their numbers. If they need another `texture`, every template is made again for it."""
        known = len(self._first)
        if not looks:
            return range(0)
        counts = [len(look.tile.animation) or 1 for look in looks]
        frames = self._art.drawable([frame for look in looks for frame in frames_of(look.tile)])
        owners = (look for look, count in zip(looks, counts, strict=True) for _ in range(count))
        steps, earlier = list(zip(owners, frames, strict=True)), self.texture
        self._pages |= {frame.texture for frame in frames}
        self.texture = self._art.texture_for(self._pages)
        if self.texture is not earlier and self.steps:
            self.vertices = self._quads_of(self.steps)[0].view(np.complex64).reshape(-1, 12)
        quads, points = self._quads_of(steps)
        starts = np.cumsum([0, *counts[:-1]])
        sides = [
            pick.reduceat(pick.reduce(xy, 1), starts) for pick in _ENDS for xy in (points.real, points.imag)
        ]
        self.extents = np.vstack([self.extents, np.stack(sides, 1)])
        self.feet = np.append(self.feet, [(1 - look.alignment[1]) * look.size[1] for look in looks])
        self._first = np.append(self._first, len(self.steps) + starts)
        self.vertices = np.vstack([self.vertices, quads.view(np.complex64).reshape(-1, 12)])
        self.steps += steps
        self._add_timelines(looks)
        return range(known, len(self._first))

    def _quads_of(self, steps: list[tuple[Look, SpriteFrame]]) -> tuple[Quads, NDArray[np.complex128]]:
        """With their corners in double precision."""
        texture = self.texture
        assert texture is not None
        corners = np.array([frame.corners() for _, frame in steps], float)
        placements = _placements(steps, self._turns_by_60)
        axes = placements[:, 1:]
        points = placements[:, :1] + corners[..., 0] * axes[:, :1] + corners[..., 1] * axes[:, 1:]
        upright = (axes.real * axes.imag == 0) & (abs(axes) == 1)
        self.regular &= bool(upright.all() and (np.round(2 * points) == 2 * points).all())
        if self._art.smoothing.filter == "nearest":
            # Where a pixel's centre falls between two texels, Tiled takes the earlier one even on a flipped tile.
            # Only frames packed at load are known to have the extruded edge that this bias may reach.
            packed = np.array([frame.texture.path is None for _, frame in steps], bool)
            backward = (axes.real + axes.imag < 0) & (axes.real * axes.imag == 0)
            corners[..., 2:] -= (backward & packed[:, None])[:, None] * _TIE_BIAS
        elif self._art.smoothing.inset:
            # By where each corner is on the screen, as in arcade, so on a flipped tile it goes outward.
            inward = points.mean(1, keepdims=True) - points
            corners[..., 2:] += np.sign(np.stack([inward.real, inward.imag], -1)) / 2
        layer_of = texture.layer_of if isinstance(texture, PageStack) else {texture: 0}
        opacities = np.array([look.opacity for look, _ in steps], float).clip(0, 1)
        quads = make_quads(
            points,
            corners[..., 2] / texture.size[0] + 1j * corners[..., 3] / texture.size[1],
            (opacities * 255).round().astype(np.uint8)[:, None].repeat(4, axis=1),
            np.array([layer_of[frame.texture] for _, frame in steps], float),
        )
        return quads, points

    def _add_timelines(self, looks: Sequence[Look]) -> None:
        timings = [tuple(duration for _, duration in look.tile.animation) for look in looks]
        self._timelines |= {timing: Timeline(timing) for timing in timings if timing}
        numbers = {timing: number for number, timing in enumerate(self._timelines, 1)}
        self._timeline_of = np.append(self._timeline_of, [numbers.get(timing, 0) for timing in timings])
        self._now = self.at(max(self._now.since, 0))

    @property
    def current(self) -> NDArray[np.int64]:
        return self._now.rows

    @property
    def animated(self) -> bool:
        return bool(self._timelines)

    def at(self, milliseconds: float) -> Moment:
        steps = [timeline.step_at(milliseconds) for timeline in self._timelines.values()]
        rows = self._first + np.array([0, *(step for step, _ in steps)])[self._timeline_of]
        return Moment(rows, milliseconds if steps else -inf, min((end for _, end in steps), default=inf))

    def advance(self, milliseconds: float) -> bool:
        """Bring `current` to this time, and say whether it may have changed."""
        if self._now.since <= milliseconds <= self._now.until:
            return False
        self._now = self.at(milliseconds)
        return True
