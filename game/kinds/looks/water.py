"""The look of water: its colour, bubbles, waves, rays of light and splashes."""

from math import sin, tau
from typing import NamedTuple

from game.anchors import CORNER, MIDDLE, Pair
from game.kinds.looks.look import Look
from game.kinds.looks.pen import TILE, Pen
from game.kinds.looks.pose import Pose
from game.kinds.rules.water import Water
from game.sim import tuning
from game.sim.state import Box, State
from game.sim.terrain import SOLID

_FOAM = 216, 245, 243
_OVERLAY_OPACITY = 110
_SPLASH_FRAMES, _SPLASH_FRAME_TICKS = 6, 4
_WAVE_FRAME_TICKS = 6
_WAVE_FRAMES_A_TILE = 4  # Each wave is this many frames ahead of the one before it.
_RAY_EVERY = 6 * _WAVE_FRAMES_A_TILE
# These are in pixels.
_BUBBLE_SPACING = 56, 120  # across and down
_WOBBLE_LENGTH = 56  # A bubble rises this far in one sway.
_WOBBLE = [round(2 * sin(tau * y / _WOBBLE_LENGTH)) for y in range(_WOBBLE_LENGTH)]
_RAY_WIDTH, _RAY_LENGTH = 48, 96
_RIM = 4  # This much of a wave's frame lies outside the water.
_TOP_WAVE_HEIGHT = 24
_FILL_MARGIN = 640  # The colour is drawn no farther than this beyond the view.
_SQUARE = 128  # The waves are found again each time that the view has moved this far.


class _Wave(NamedTuple):
    frames: str
    x: int
    y: int
    step: int
    scale: Pair
    outside: tuple[int, int]  # This is the top left of a hero just outside the water here.


class WaterLook(Look[Water]):
    """Most of the colour is drawn behind what is in the water, so that this stays easy to see."""

    depth = -3
    _waves: tuple[_Wave, ...] = ()
    _waves_key: object = None

    def pose(self, pen: Pen, state: State) -> Pose:
        water = self.entity
        fullness = 1 + water.risen(state) / max(water.box.height, 1)
        shift = pen.shift_of(water, state) if water.follows_path else (0, 0)
        return Pose(shift=shift, squash=(1, fullness), opacity=160)

    def _visible_box(self, state: State, pose: Pose, others: list[Box]) -> Box | None:
        """Return None once the water has drained, or while larger water covers it and would be darkened."""
        left, top, right, bottom = self.entity.box.moved(*pose.shift)
        box = Box(left, top - self.entity.risen(state), right, bottom)
        if any(other != box and other.union(box) == other for other in others):
            return None
        return box if box.height > 0 else None

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        others = [water.box_at(state) for water in self.entity.neighbours]
        box = self._visible_box(state, pose, others)
        if box and box.overlaps(pen.view.grown(TILE)):
            _fill(pen, box, 255)
            self._draw_bubbles(pen, box)
            self._draw_waves(pen, box, others)

    def draw_overlay(self, pen: Pen, state: State) -> None:
        water = self.entity
        others = [other.box_at(state) for other in water.neighbours]
        box = self._visible_box(state, self.pose(pen, state), others)
        if not box:
            return
        _fill(pen, box, _OVERLAY_OPACITY)
        if splash := water.recall(state):
            step = (state.tick - splash.tick) // _SPLASH_FRAME_TICKS
            if step < _SPLASH_FRAMES:
                pen.draw("water_splash", box.left + splash.x, box.top, step)
        is_head_out = state.y < box.top and box.left < state.x < box.right - tuning.WIDTH and not state.dying
        if is_head_out and state.medium and state.medium.surface == water.box_at(state).top:
            pen.draw("water_wake", state.middle_x, box.top + 2, pen.clock / 7, color=_FOAM)

    def _draw_waves(self, pen: Pen, box: Box, others: list[Box]) -> None:
        """Draw the waves along the edges, and the rays of light that fall through those on top."""
        left, top, right, bottom = view = pen.view.grown(TILE)
        area = Box(*(side // _SQUARE * _SQUARE for side in view)).grown(_SQUARE)
        if self._waves_key != (box, others, area):
            self._waves_key = box, others, area
            waves = _edge_waves(box, area)
            self._waves = tuple(wave for wave in waves if self._meets_air(wave, others, area))
        time = pen.clock // _WAVE_FRAME_TICKS
        for frames, x, y, step, scale, _ in self._waves:
            # A wave lies right of and below its position, except for the few pixels of one on a left side.
            if left < x < pen.view.right + 2 * _RIM and top < y < pen.view.bottom:
                pen.draw(frames, x, y, step + time, CORNER, scale)
            has_ray = frames == "water_top" and step % _RAY_EVERY == _WAVE_FRAMES_A_TILE
            is_ray_in_view = left - _RAY_WIDTH < x < right and top - _RAY_LENGTH < y < bottom
            if has_ray and is_ray_in_view and x < box.right - _RAY_WIDTH:
                sway = sin(pen.clock / 50 + step)
                scale = 1, min(box.height / _RAY_LENGTH, 1)
                opacity = 170 + 80 * sway
                pen.draw("water_ray", x + round(4 * sway), box.top, None, CORNER, scale, opacity=opacity)

    def _meets_air(self, wave: _Wave, others: list[Box], area: Box) -> bool:
        x, y = wave.outside
        is_open = area.holds(x, y) and not self.entity.terrain.at(x, y) & SOLID
        return is_open and not any(other.meets(x, y) for other in others)

    def _draw_bubbles(self, pen: Pen, box: Box) -> None:
        across, down = _BUBBLE_SPACING
        view, ground_at = pen.view, self.entity.terrain.at
        top, bottom = max(box.top + 4, view.top - 2), min(box.bottom - 4, view.bottom + 2)
        first_column = max((view.left - box.left) // across, 0)
        for column in range(first_column, (min(box.right, view.right + TILE) - box.left) // across):
            noise = (column + self.entity.index) ** 2 * 37 % 101 / 101
            x = int(box.left + (column + 0.2 + 0.6 * noise) * across)
            start = int(box.top + noise * 7 * down - pen.clock * (0.25 + 0.3 * noise))
            for y in range(top + (start - top) % down, bottom, down):
                if not ground_at(x - tuning.WIDTH // 2, y - tuning.HEIGHT // 2) & SOLID:
                    wobble = _WOBBLE[y % _WOBBLE_LENGTH]
                    pen.draw("water_bubble", x + wobble, y, column % 2, MIDDLE, opacity=190)


def _fill(pen: Pen, box: Box, opacity: int) -> None:
    # A quad that reaches far beyond the view is clipped, which takes its whole call off llvmpipe's fast path.
    if part := box.intersection(pen.view.grown(_FILL_MARGIN)):
        scale = part.width / TILE, part.height / TILE
        pen.draw("water_body", part.left, part.top, anchor=CORNER, scale=scale, opacity=opacity)


def _edge_waves(box: Box, area: Box) -> list[_Wave]:
    """Return a wave for each tile's length of the box's four edges, as far as they run through the area."""
    left, top, right, bottom = box
    height = min((box.height + _RIM) / _TOP_WAVE_HEIGHT, 1)
    waves = []
    for x, share, step in _segments(left, right, area.left, area.right):
        waves.append(_Wave("water_top", x, top - _RIM, step, (share, height), (x + 3, top - tuning.HEIGHT)))
        waves.append(_Wave("water_bottom", x, bottom - _RIM, step, (share, 1), (x + 3, bottom)))
    for y, share, step in _segments(top, bottom, area.top, area.bottom):
        waves.append(_Wave("water_side", left + _RIM, y, step, (-1, share), (left - tuning.WIDTH, y + 1)))
        waves.append(_Wave("water_side", right - _RIM, y, step, (1, share), (right, y + 1)))
    return waves


def _segments(start: int, end: int, first: int, last: int) -> list[tuple[int, float, int]]:
    """Cut an edge into tiles, and return the start, share of a tile and wave frame of those from `first` to `last`."""
    skipped = max((first - start) // TILE, 0)
    starts = range(start + skipped * TILE, min(end, last), TILE)
    return [(at, min(end - at, TILE) / TILE, (at - start) // TILE * _WAVE_FRAMES_A_TILE) for at in starts]
