"""The overworld's sky. Its foot rests on the horizon, so more of it shows from each higher land."""

from random import Random

import numpy as np

from ..toolkit.canvas import Canvas, Sprites, sketch
from ..toolkit.palette import BLUE, CREAM, FIRE, INK, PINK, VIOLET, WHITE, mix
from ..toolkit.scenery import draw_cloud

_WIDTH, _HEIGHT = 640, 360
_BANDS = 20
# Each is a height above the horizon, and the sky's colour there.
_COLOURS = (
    (0, BLUE[4]),
    (50, BLUE[3]),
    (120, BLUE[2]),
    (190, mix(BLUE[1], VIOLET[1], 0.4)),
    (260, mix(BLUE[0], VIOLET[0], 0.6)),
    (_HEIGHT, INK),
)


def _sky() -> Canvas:
    canvas, rng = Canvas(_WIDTH, _HEIGHT), Random(4)
    heights, colours = zip(*_COLOURS, strict=True)
    dithered = _HEIGHT - canvas.y + 4 * canvas.checker
    for height in range(0, _HEIGHT, _HEIGHT // _BANDS):
        red, green, blue = (round(np.interp(height, heights, part)) for part in zip(*colours, strict=True))
        canvas.paint(dithered >= height, (red, green, blue))
    for number in range(110):
        x, y = rng.randrange(2, _WIDTH - 4), round(rng.triangular(0, 190, 60))
        if number % 9:
            canvas.dot(x, y, rng.choice((WHITE, BLUE[3], FIRE[4])))
        else:
            canvas.paste(sketch(".z. zwz .z."), x, y)
    for x in range(50, _WIDTH - 30, 90):
        ramp = mix(BLUE[3], PINK, 0.2), mix(BLUE[4], CREAM, 0.4), WHITE
        draw_cloud(canvas, rng, x, _HEIGHT, rng.randint(30, 64), ramp)
    return canvas


def sprites() -> Sprites:
    yield "sky", _sky()
