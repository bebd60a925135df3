"""The fossils and crystals that lie in the Caverns' deep rock."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from ...toolkit.canvas import Canvas
from ...toolkit.geometry import Mask, grow, shift
from ...toolkit.palette import CREAM, EARTH, INK, STONE, Ramp, hazed, mix
from .shapes import BASE, CREVICE, draw_crystal

Drawer = Callable[[Canvas], None]

_BONE = hazed((EARTH[3], EARTH[5], CREAM), BASE, 0.55)


def draw_ammonite(canvas: Canvas, x: float, y: float, radius: float, ramp: Ramp) -> None:
    """Draw a ribbed spiral shell. The ramp is (shadow, body, light)."""
    dx, dy = canvas.offsets(x, y)
    angle = (np.arctan2(dy, dx) / np.pi / 2 - 0.2) % 1
    turns = np.log(np.maximum(np.hypot(dx, dy), 0.5) / radius) / np.log(1.9) - angle + 1
    shell, across = turns < 0, turns % 1
    canvas.paint(grow(shell), mix(ramp[0], INK, 0.6))
    canvas.paint(shell, ramp[1])
    canvas.paint(shell & (abs(across - 0.58 + (dx + dy) / (np.hypot(dx, dy) + 1) * 0.12) < 0.17), ramp[2])
    canvas.paint(shell & ((angle * (10 + radius // 3) + across**2 * 0.6) % 1 < 0.24), ramp[0])
    canvas.paint(shell & (across < 0.2), mix(ramp[0], INK, 0.45))


def bury(canvas: Canvas, bones: Mask) -> None:
    canvas.paint(grow(bones) | shift(bones, 1, 2), CREVICE)
    canvas.bevel(bones, _BONE)


def _draw_shells(canvas: Canvas) -> None:
    draw_ammonite(canvas, 36, 24, 21, _BONE)
    draw_ammonite(canvas, 72, 33, 11, _BONE)


def _draw_fish(canvas: Canvas) -> None:
    bones = canvas.limb([(14, 26, 1), (40, 22, 1.5), (68, 24, 1.8)]) | canvas.ellipse(76, 24, 12, 9)
    for x, reach in ((26, 6), (33, 9), (40, 12), (47, 14), (54, 14), (61, 12), (13, 12)):
        bones |= canvas.limb([(x - 6, 23 - reach, 0.7), (x, 23, 1.4), (x - 6, 24 + reach, 0.7)])
    bury(canvas, bones & ~canvas.polygon((76, 27), (92, 23), (92, 31)))
    canvas.paint(canvas.ellipse(77, 21, 2.5) | canvas.line((70, 17), (68, 24), (70, 31)), CREVICE)


def _draw_skull(canvas: Canvas) -> None:
    bones = canvas.ellipse(44, 19, 15, 12) | canvas.limb([(48, 20, 9), (80, 23, 5.5)])
    bones |= canvas.limb([(36, 30, 4), (50, 38, 3), (78, 40, 2)])
    bones |= canvas.limb([(36, 12, 4), (24, 7, 2.5), (14, 9, 0.8)])
    for x in range(55, 84, 6):
        bones |= canvas.polygon((x - 2, 27), (x + 1, 27), (x, 33))
    for x, y in ((25, 25), (17, 29), (10, 35)):
        bones |= canvas.ellipse(x, y, 3, 4.5)
    bury(canvas, bones)
    holes = canvas.ellipse(46, 17, 5, 4.5) | canvas.ellipse(61, 20, 5, 2) | canvas.ellipse(80, 21, 2, 1.3)
    canvas.paint(holes, CREVICE)


def _draw_crystals(canvas: Canvas, ramp: Ramp) -> None:
    large = (44, 42, -48, 30, 4), (52, 42, 36, 33, 5), (47, 42, -10, 38, 6)
    small = (56, 43, 70, 20, 3), (49, 43, 12, 17, 4), (16, 36, -20, 12, 3), (82, 26, 30, 11, 3)
    for x, y, lean, length, half in large + small:
        draw_crystal(canvas, (x, y), lean, length, half, ramp=hazed(ramp, BASE, 0.66))
    canvas.outline(CREVICE).bevel(canvas.ellipse(49, 43, 15, 4), hazed(STONE[:3], BASE, 0.5))


def fossils(crystal: Ramp) -> list[Drawer]:
    """Return what draws four fossils or crystals, and then the same four in reverse order."""
    drawers: list[Drawer] = [_draw_shells, partial(_draw_crystals, ramp=crystal), _draw_skull, _draw_fish]
    return drawers + drawers[::-1]


def with_buried(strata: Canvas, drawers: Sequence[Drawer]) -> Canvas:
    """Return the strata with eight buried things, in patches of 6x3 tiles that can replace plain rock."""
    canvas = strata.copy()
    for i, draw in enumerate(drawers):
        patch = Canvas(96, 48)
        draw(patch)
        canvas.paste(patch.mirrored() if i > 3 else patch, (i % 2 * 2 + i // 2 % 2) * 96, i // 2 * 48)
    return canvas
