"""A lake of lava, six tiles long: the heat above it, its surface and two rows of depths, in eight frames."""

from math import tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.palette import EARTH, FIRE, mix
from ...toolkit.patterns import mosaic, rim, stacked

_FRAMES = 8
_HEAT = (
    FIRE[3],
    mix(FIRE[3], FIRE[2], 0.55),
    FIRE[2],
    mix(FIRE[2], FIRE[1], 0.5),
    FIRE[1],
    mix(FIRE[1], FIRE[0], 0.45),
)


def lake(frame: int) -> Canvas:
    canvas, phase = Canvas(96, 64, wrap=True), frame * tau / _FRAMES
    x, below = canvas.x * tau / 96, canvas.y - 16
    for top, alpha in ((2, 14), (7, 30), (12, 54)):
        canvas.pixels[canvas.y >= top + 1.5 * np.sin(2 * x + phase + top)] = (*FIRE[2], alpha)
    canvas.erase(below >= 0)
    # A crest in every tile reaches its second row and no higher: that is where lava begins to kill.
    crest = np.round(2 + 0.9 * np.sin(6 * x - phase))
    depth = below + 1.5 * np.sin(2 * x + phase) + np.sin(3 * x - phase + below / 5)
    plates = mosaic(canvas, Random(2), 5, 7)
    sway = np.round(1.6 * np.sin(canvas.y / 5 + phase)).astype(int)
    plates = plates[(canvas.y + np.round(np.sin(x + phase)).astype(int)) % 64, (canvas.x + sway) % 96]
    cracks = rim(plates, 1, 0) | rim(plates, 0, 1)
    for i, (colour, top) in enumerate(zip(_HEAT, (-9, 6, 9, 15, 23, 34), strict=True)):
        band = (below >= crest) & (depth >= top)
        canvas.paint(band, colour)
        if i > 1:
            canvas.paint(band & (plates > 0.62), mix(colour, FIRE[0], 0.4))
            canvas.paint(band & (plates > 0.85), mix(mix(colour, FIRE[0], 0.7), EARTH[0], 0.2))
            canvas.paint(band & cracks, _HEAT[i - 2])
    canvas.paint((below >= crest) & (below < crest + 2), FIRE[4])
    for at, start in ((14, 0), (55, 3), (78, 6)):
        age = (frame + start) % _FRAMES
        if age < 4:
            bubble = (at, 28 - age * 2.2, 1.5 + age * 0.55)
            canvas.paint(canvas.ellipse(*bubble), FIRE[4])
            canvas.paint(canvas.ellipse(at + 0.5, bubble[1] + 0.5, bubble[2] - 1), FIRE[2])
        else:
            for side, lift in ((-1, 3), (1, 2)):
                y = 14 - lift * (0, 2, 3, 2)[age - 4]
                canvas.paint(canvas.rect(at + side * (age - 2), y, 1, 2), FIRE[4 if age < 6 else 3])
    return canvas


def sprites() -> Sprites:
    yield "lava/lake", stacked([lake(frame) for frame in range(_FRAMES)])
