"""Lights and shades as rows of an array, and those as the quads of a frame."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from atlas_core import QUAD, Texture2D
from game.palette import Color
from game.sim.state import Box
from game.stage.light_sources import Lamp
from game.ui.light_map import DAYLIGHT
from game.ui.painter import HEIGHT, WIDTH

RIM = 16  # A shade fades over this many pixels to each side of its edge.
_DISC = 128  # A light's picture is this many texels across.
_PAGE = _DISC + 2 * RIM + 1, _DISC

# A box and its part of the page are each left, top, right and bottom. A colour is premultiplied.
LIGHT_ROW = np.dtype([("box", "f8", 4), ("uv", "f4", 4), ("color", "f4", 4), ("flicker", "f4")])
LightRows = NDArray[np.void]
Row = tuple[Box, tuple[float, ...], tuple[float, ...], float]
_CORNERS = np.array([[0, 1], [0, 3], [2, 1], [2, 3]])  # These pick a box's corners in a quad's order.
_VERTEX = QUAD["tl"]


@cache
def page() -> Texture2D:
    """Return a texture with a disc for lights and a soft square for shades, so that one call draws both."""
    pixels = np.zeros((_PAGE[1], _PAGE[0], 4), np.uint8)
    steps = np.linspace(-1, 1, _DISC)
    nearness = np.clip(1 - np.hypot(steps, steps[:, None]), 0, 1)
    # The disc has no alpha, so it only adds.
    pixels[:, :_DISC, :3] = (255 * nearness**2 * (3 - 2 * nearness))[..., None]
    ramp = 1 - np.abs(np.arange(-RIM, RIM + 1)) / (RIM + 1)
    pixels[: 2 * RIM + 1, _DISC:] = (255 * ramp * ramp[:, None])[..., None]
    return Texture2D(pixels, premultiplied=True)


def _uv(left: float, top: float, right: float, bottom: float) -> tuple[float, ...]:
    return left / _PAGE[0], top / _PAGE[1], right / _PAGE[0], bottom / _PAGE[1]


def row_of(lamp: Lamp) -> Row:
    color = (part * lamp.glow.strength * DAYLIGHT / 255 for part in lamp.glow.color)
    return lamp.box, _uv(0, 0, _DISC, _DISC), (*color, 255), lamp.glow.flicker


def row_of_fill(box: Box, ambient: Color) -> Row:
    """Return a shade with hard edges."""
    middle = _DISC + RIM + 0.5, RIM + 0.5
    return box, _uv(*middle, *middle), _shade_color(ambient), 0


def _shade_color(ambient: Color) -> tuple[int, ...]:
    return *(part * DAYLIGHT // 255 for part in ambient), 255


def rows_of_shade(box: Box, ambient: Color) -> Iterator[Row]:
    """Yield a shade as nine slices, so that its edges are equally soft at any size."""
    outer, (x, y) = box.grown(RIM), box.center
    xs = outer.left, min(box.left + RIM, x), max(box.right - RIM, x), outer.right
    ys = outer.top, min(box.top + RIM, y), max(box.bottom - RIM, y), outer.bottom
    texels = 0, RIM + 0.5, RIM + 0.5, 2 * RIM + 1
    color = _shade_color(ambient)
    for row in range(3):
        for column in range(3):
            uv = _uv(_DISC + texels[column], texels[row], _DISC + texels[column + 1], texels[row + 1])
            yield Box(xs[column], ys[row], xs[column + 1], ys[row + 1]), uv, color, 0


def overlapping(rows: LightRows, area: Box) -> NDArray[np.bool_]:
    left, top, right, bottom = rows["box"].T
    meets: NDArray[np.bool_] = (
        (left < area.right) & (right > area.left) & (top < area.bottom) & (bottom > area.top)
    )
    return meets


def quads_of(
    rows: LightRows, strengths: NDArray[np.floating], clock: int, left: int, top: int
) -> NDArray[np.void]:
    box = rows["box"]
    phase = clock // 4 + box[:, 0] + 3 * box[:, 1]
    lit = strengths * (1 - rows["flicker"] * (2 + np.sin(phase * 0.9) + np.sin(phase * 2.3)) / 4)
    # Only the even middle of a shade is ever this large, and uncut it would leave software OpenGL's fast path.
    near = np.minimum(np.maximum(box - (left, top, left, top), -2 * WIDTH), 3 * WIDTH)
    vertices = np.zeros((len(rows), 4), _VERTEX)
    vertices["position"][..., :2] = near[:, _CORNERS] * (1, -1) + (0, HEIGHT)
    vertices["uv"] = rows["uv"][:, _CORNERS]
    vertices["color"] = np.minimum(rows["color"] * lit[:, None] + 0.5, 255)[:, None]
    return vertices.view(QUAD)[:, 0]
