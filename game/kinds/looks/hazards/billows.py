"""Drawing rushing snow as billows, spray and wreckage."""

from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

import numpy as np

from game.anchors import MIDDLE
from game.kinds.looks.pen import Pen
from game.kinds.rules.hazards.avalanche import BROW, FULL_GROWN, LENGTH, TAIL, share_of_height, size_at
from game.kinds.rules.hazards.slope import Slope
from game.palette import Color

# These are in pixels.
_EDGE_GAP, _CORE_GAP = 26, 44  # Billows lie this far apart.
# An edge billow's middle lies this far inside the deadly shape, so that a graze is forgiven.
_EDGE_INSET = 13
_MARGIN = 48  # A billow this far outside the view may still show.
_LARGEST_RADIUS = 44
_FADE = 40  # Billows shrink away over this distance at either end of the slope.

_CHURN = 2.2  # The edge rolls over and down by this many pixels a tick.
_BROW_LINING = [(cos(eighths * pi / 8), sin(eighths * pi / 8)) for eighths in (4, 3, 2, 1)]
# The snow has these shades, from the ground up.
_SHADES: tuple[Color, ...] = (176, 190, 232), (204, 216, 246), (230, 238, 255), (246, 250, 255)
_WRECKAGE = "avalanche_pine", "avalanche_block", "avalanche_block", "avalanche_pine", "avalanche_block"
_TOSS_TICKS = 70
_FLAKES, _FLAKE_TICKS = 10, 26


class _Part(NamedTuple):
    frames: str
    behind: float  # This is measured from the avalanche's foot.
    rise: float  # This is measured from the slope.
    step: float
    size: float = 1
    shade: Color = _SHADES[-1]


def draw_billows(pen: Pen, slope: Slope, reach: float, height: float) -> None:
    """Draw an avalanche of this full height, with its foot this far along the slope."""
    view_back = slope.distance_of(pen.view.left if slope.way > 0 else pen.view.right)
    shown_length = min(reach - view_back + _MARGIN, LENGTH, reach + _FADE)
    if shown_length < -_MARGIN or reach - LENGTH > slope.length:
        return
    time, tall = pen.clock + pen.blend, height * size_at(reach)
    edge = _edge(time, tall, shown_length)
    parts = [
        *(_Part("avalanche_rim", *billow) for billow in edge),  # All rims come first, to make one outline.
        *_core(time, tall, _core_at_rest(min(reach, FULL_GROWN), height, int(shown_length / _CORE_GAP))),
        *(_Part("avalanche_billow", *billow) for billow in edge),
        *_wreckage(time, tall),
        *_spray(time, tall),
    ]
    behind, rise, size = np.array([(part.behind, part.rise, part.size) for part in parts]).T
    distance = reach - behind
    size *= np.minimum(1 + np.minimum(distance, slope.length - distance) / _FADE, 1)
    xs, ys = slope.points_at(distance)
    left, top, right, bottom = pen.view.grown(_LARGEST_RADIUS)
    placed = zip(parts, np.rint(xs).tolist(), np.rint(ys - rise).tolist(), size.tolist(), strict=True)
    for part, x, y, scale in placed:
        if scale > 0 and left < x < right and top < y < bottom:
            pen.draw(part.frames, x, y, part.step, MIDDLE, (scale * slope.way, scale), part.shade)


def _edge(time: float, tall: float, length: float) -> list[tuple[float, float, float]]:
    """Return `behind`, `rise` and `step` for each billow along the top, from the tail to the foot."""
    rolled = time * _CHURN
    face = (BROW + tall) * pi / 4  # This is nearly the length of the quarter ellipse at the front.
    billows = []
    for slot in range(int((face + max(length - BROW, 0)) / _EDGE_GAP), -2, -1):
        along = (slot + 1) * _EDGE_GAP - rolled % _EDGE_GAP
        number = slot + int(rolled / _EDGE_GAP)  # A billow keeps this as it moves from slot to slot.
        inset = _EDGE_INSET + 5 * sin(number * 2.4) + 3 * sin(time / 7 + number)
        if along < face:
            angle = along / face * pi / 2
            behind, rise = BROW - (BROW - inset) * cos(angle), (tall - inset) * sin(angle)
        else:
            behind = min(BROW + along - face, LENGTH)
            rise = tall * min((LENGTH - behind) / TAIL, 1) - inset
        billows.append((behind, rise, time / 4 + number * 3))
    return billows


@lru_cache(maxsize=64)
def _core_at_rest(reach: float, height: float, columns: int) -> list[tuple[_Part, float]]:
    """Return the billows that fill the snow, from the top down, each with the angle at which its swirl starts."""
    billows = []
    for column in range(columns, 0, -1):
        top = height * share_of_height(reach, (column - 0.6) * _CORE_GAP) - _CORE_GAP * 0.8
        rows = max(round(top / _CORE_GAP + 0.5), 1)
        for row in range(rows, -1, -1):
            behind, shade = column * _CORE_GAP + row % 2 * 12.0, _SHADES[row * (len(_SHADES) - 1) // rows]
            part = _Part("avalanche_core", behind, top * row / rows, step=column * 3 + row, shade=shade)
            billows.append((part, column * 1.9 + row * 2.7))
    return billows


def _core(time: float, tall: float, at_rest: list[tuple[_Part, float]]) -> list[_Part]:
    """Return the swirling billows inside the snow. The first few line its brow, so that no gap shows there."""
    step, swirl = time / 5, time / 9
    parts = []
    for number, (ahead, up) in enumerate(_BROW_LINING):
        behind, rise = BROW - (BROW - _CORE_GAP) * ahead, (tall - _CORE_GAP) * up
        parts.append(_Part("avalanche_core", behind, rise, step + number * 3, shade=_SHADES[-2]))
    for part, angle in at_rest:
        behind, rise = part.behind + 6 * cos(swirl + angle), part.rise + 6 * sin(swirl + angle)
        parts.append(_Part(part.frames, behind, rise, step + part.step, shade=part.shade))
    return parts


def _wreckage(time: float, tall: float) -> list[_Part]:
    """Return the trees and blocks that are tossed up out of the snow. None gets ahead of its foot."""
    parts = []
    for number, frames in enumerate(_WRECKAGE):
        share = (time / _TOSS_TICKS + number * 0.37) % 1
        behind = BROW * (1.5 + number % 3 * 0.45 - share)
        rise = tall * (1.2 - number % 4 * 0.17) * (0.45 + 2.2 * share * (1 - share))
        parts.append(_Part(frames, behind, rise, time / 4 + number, size=min(share * 6, (1 - share) * 6, 1)))
    return parts


def _spray(time: float, tall: float) -> list[_Part]:
    parts = []
    for number in range(_FLAKES):
        generation, share = divmod(time / _FLAKE_TICKS + number / _FLAKES, 1)
        angle = (number * 0.618 + generation * 0.27) % 1 * pi * 0.6
        out = 8 + 26 * share
        parts.append(_Part("puff", BROW - (BROW + out) * cos(angle), (tall + out) * sin(angle), share * 4))
    return parts
