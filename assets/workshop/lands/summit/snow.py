"""The colours of snow, and the routines that lay it on things."""

import numpy as np

from ...toolkit.canvas import Canvas
from ...toolkit.geometry import Mask, shift, union
from ...toolkit.palette import BLUE, STONE, WHITE, mix

SNOW = (mix(STONE[3], BLUE[2], 0.3), mix(STONE[4], BLUE[4], 0.35), WHITE)


def cover_with_snow(canvas: Canvas, mask: Mask, depth: int) -> None:
    """Cover the upward faces of `mask`, with a scalloped lower edge."""
    reach = depth + np.round(0.9 * np.sin(canvas.x * 0.85) + 0.5 * np.sin(canvas.x * 0.37))
    snow = mask & union(
        ~shift(mask, 0, step) & (step <= np.maximum(reach, 1)) for step in range(1, depth + 2)
    )
    canvas.paint(snow, SNOW[2])
    canvas.paint(snow & ~shift(snow, -1, -1) & shift(snow, 0, 1), SNOW[1])


def draw_snowdrift(canvas: Canvas, x: float, width: float, height: float) -> None:
    """Draw a mound on the canvas's bottom edge, highest at `x`."""
    rise = height * np.cos(np.clip((canvas.x + 0.5 - x) / width, -0.5, 0.5) * np.pi) ** 1.4
    mound = canvas.height - canvas.y <= np.round(rise)
    canvas.paint(mound, SNOW[2])
    canvas.paint(mound & (canvas.x > x + canvas.height - canvas.y - height + 1), SNOW[1])
