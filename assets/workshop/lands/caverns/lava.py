"""A lake of lava, six tiles long, in eight frames: the heat above it, its surface and two rows of depths."""

from math import tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import Field, Mask
from ...toolkit.palette import EARTH, FIRE, Colour, mix, mixes
from ...toolkit.patterns import cell_joints, voronoi_cells
from ...toolkit.sheets import sprite_sheet

_FRAMES = 8
_HEAT = (
    *mixes(FIRE[3], FIRE[2], 0, 0.55),
    *mixes(FIRE[2], FIRE[1], 0, 0.5),
    *mixes(FIRE[1], FIRE[0], 0, 0.45),
)


def draw_crust(canvas: Canvas, mask: Mask, plates: Field, lava: Colour) -> None:
    """Darken some of the plates that float on lava."""
    canvas.paint(mask & (plates > 0.62), mix(lava, FIRE[0], 0.4))
    canvas.paint(mask & (plates > 0.85), mix(mix(lava, FIRE[0], 0.7), EARTH[0], 0.2))


def lava_lake(frame: int) -> Canvas:
    """Return one frame of the lake, which repeats sideways."""
    canvas, phase = Canvas(96, 64, wrap=True), frame * tau / _FRAMES
    x, below = canvas.x * tau / 96, canvas.y - 16
    for top, alpha in ((2, 14), (7, 30), (12, 54)):
        canvas.paint(canvas.y >= top + 1.5 * np.sin(2 * x + phase + top), FIRE[2], alpha=alpha)
    canvas.erase(below >= 0)
    # A crest in every tile reaches its second row and no higher: that is where lava begins to kill.
    crest = np.round(2 + 0.9 * np.sin(6 * x - phase))
    depth = below + 1.5 * np.sin(2 * x + phase) + np.sin(3 * x - phase + below / 5)
    plates = voronoi_cells(canvas, Random(2), across=5, down=7)
    sway = np.round(1.6 * np.sin(canvas.y / 5 + phase)).astype(int)
    plates = plates[(canvas.y + np.round(np.sin(x + phase)).astype(int)) % 64, (canvas.x + sway) % 96]
    cracks = cell_joints(plates)
    for i, (colour, top) in enumerate(zip(_HEAT, (-9, 6, 9, 15, 23, 34), strict=True)):
        band = (below >= crest) & (depth >= top)
        canvas.paint(band, colour)
        if i > 1:
            draw_crust(canvas, band, plates, colour)
            canvas.paint(band & cracks, _HEAT[i - 2])
    canvas.paint((below >= crest) & (below < crest + 2), FIRE[4])
    for column, start in ((14, 0), (55, 3), (78, 6)):
        age = (frame + start) % _FRAMES
        if age < 4:
            bubble = (column, 28 - age * 2.2, 1.5 + age * 0.55)
            canvas.paint(canvas.ellipse(*bubble), FIRE[4])
            canvas.paint(canvas.ellipse(column + 0.5, bubble[1] + 0.5, bubble[2] - 1), FIRE[2])
        else:
            for side, lift in ((-1, 3), (1, 2)):
                y = 14 - lift * (0, 2, 3, 2)[age - 4]
                canvas.paint(canvas.rect(column + side * (age - 2), y, 1, 2), FIRE[4 if age < 6 else 3])
    return canvas


def sprites() -> Sprites:
    yield "lava/lake", sprite_sheet([lava_lake(frame) for frame in range(_FRAMES)])
