"""The Meadow's usual backdrop has four layers: sky, mountains, farmland and woods."""

from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.foliage import draw_foliage
from ...toolkit.geometry import Disc
from ...toolkit.palette import BLUE, CREAM, LEAF, STONE, WHITE, hazed, mix, mixes
from ...toolkit.scenery import (
    WIDTH,
    draw_cloud,
    draw_mountains,
    gradient_sky,
    new_layer,
    shuffled_columns,
    skyline,
)
from ...toolkit.sheets import named_by_function

HAZE = mix(BLUE[3], BLUE[4], 0.45)


def _sky() -> Canvas:
    rng = Random(4)
    canvas = gradient_sky(BLUE[2], BLUE[3], BLUE[4], mix(BLUE[4], CREAM, 0.6), bottom=270)
    for x, y, width in ((70, 62, 70), (270, 38, 40), (420, 84, 88), (580, 44, 46), (200, 104, 34)):
        draw_cloud(canvas, rng, x, y, width, (mix(BLUE[3], BLUE[4], 0.55), BLUE[4], mix(BLUE[4], WHITE, 0.8)))
    return canvas


def _far() -> Canvas:
    canvas, rng = new_layer(), Random(7)
    for x, y, width in ((15, 186, 190), (240, 190, 170), (400, 182, 170)):
        draw_cloud(canvas, rng, x, y, width, (HAZE, BLUE[4], mix(BLUE[4], WHITE, 0.55)))
    canvas.paint(canvas.y >= 172, BLUE[4])
    shade = mix(STONE[2], BLUE[1], 0.5)
    snow = mix(STONE[4], HAZE, 0.4), mix(WHITE, HAZE, 0.1)
    far, near = ((40, 158), (250, 150), (400, 165), (570, 140)), ((140, 112), (490, 124), (320, 172))
    for haze, summits in ((0.72, far), (0.58, near)):
        draw_mountains(canvas, rng, summits, mixes(shade, HAZE, haze, haze + 0.17), snow)
    for level, haze in ((212, 0.8), (228, 0.72)):
        hills = canvas.y >= skyline(rng, level, {3: 6, 7: 3, 17: 1})
        canvas.paint(hills, mix(mix(BLUE[1], LEAF[2], 0.4), HAZE, haze))
    return canvas


def _mid() -> Canvas:
    canvas, rng = new_layer(), Random(12)
    for level, haze in ((232, 0.68), (252, 0.6), (274, 0.53)):
        green, line = hazed(LEAF, HAZE, haze), skyline(rng, level, {2: 10, 3: 7, 5: 3})
        hill = canvas.y >= line
        canvas.paint(hill, mix(green[3], green[2], 0.5))
        # Fields follow the hill's own contour, which gives it volume.
        depth = canvas.y - line
        canvas.paint(hill & (depth < skyline(rng, 13, {3: 6, 8: 2})), green[3])
        plot = (canvas.x + depth * 2.2 + level) % 160
        field = (plot < 52) & (depth > 3) & (depth < 19) & (np.floor(depth) % 4 > 0)
        canvas.paint(field, mix(green[4], green[3], 0.45))
        canvas.paint(hill & (depth < 1.5), green[4])
        for _ in range(7):
            start = rng.randrange(WIDTH)
            for i in range(rng.randint(1, 4)):
                x, radius = (start + i * 6) % WIDTH, rng.uniform(2.5, 4.5)
                tall = radius * rng.choice((1, 1, 1.8))
                tree = canvas.ellipse(x, line[x] - tall + 3, radius, tall)
                canvas.paint(tree, mix(green[1], green[2], 0.5))
                canvas.paint(tree & canvas.ellipse(x - 1, line[x] - tall + 1, radius, tall), green[2])
    return canvas


def _near() -> Canvas:
    canvas, rng = new_layer(), Random(5)
    for level, haze, poplars in ((284, 0.55, 0.25), (320, 0.45, 0)):
        green = hazed(LEAF, mix(BLUE[2], HAZE, 0.6), haze)
        ramp = (*mixes(green[1], green[2], 0.2, 0.65), green[2], mix(green[2], green[3], 0.5))
        line = skyline(rng, level, {2: 8, 5: 6})
        canvas.paint(canvas.y >= line + 2, ramp[0])
        for x in shuffled_columns(rng, 20):
            tree, radius = Canvas(64, 72), rng.uniform(10, 16)
            lobes: tuple[Disc, ...]
            if rng.random() < poplars:
                lobes = ((32, 12, 5), (32, 20, 7), (32, 30, 9), (32, 41, 12))
            else:
                side = radius * 0.7
                lobes = ((32, 30, radius), (32 - side, 38, side), (32 + side, 39, side))
            draw_foliage(tree, rng, lobes, ramp)
            canvas.paste(tree, x - 32 + rng.randint(-4, 4), int(line[x]) - 32 + rng.randint(-4, 3))
    canvas.paint(canvas.y >= canvas.height - 2, ramp[0])
    return canvas


def sprites() -> Sprites:
    yield from named_by_function("", _sky, _far, _mid, _near)
    yield "daylight", _sky().paste(_far()).paste(_mid())  # This one layer is seen from a cave's mouth.
