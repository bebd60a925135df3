"""The Meadow's night level: a backdrop with a great moon over a lake, and its briars and fireflies."""

from math import cos, sin, tau
from random import Random

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import grow, shift
from ...toolkit.palette import BLUE, CREAM, FIRE, INK, LEAF, PINK, STONE, VIOLET, WHITE, mix, mixes
from ...toolkit.scenery import WIDTH, draw_cloud, draw_glow, gradient_sky, new_layer, paint_gradient, skyline
from ...toolkit.sheets import numbered
from .level_backdrops import draw_willow

NIGHT = mix(mix(STONE[0], BLUE[0], 0.45), LEAF[0], 0.15)
HAZE = mix(mix(BLUE[1], STONE[3], 0.5), LEAF[1], 0.15)
MOON = 420, 104, 58  # x, y and radius
SHORE = 236  # the row at which the lake begins
CANE = (mix(FIRE[0], INK, 0.5), FIRE[0], mix(FIRE[1], PINK, 0.3))


def _sky() -> Canvas:
    rng = Random(16)
    sky = gradient_sky(NIGHT, mix(NIGHT, BLUE[0], 0.7), mix(BLUE[0], HAZE, 0.6), HAZE, bottom=SHORE)
    for _ in range(130):
        sky.dot(rng.randrange(WIDTH), int(rng.triangular(0, 200, 0)), mix(HAZE, WHITE, rng.random()))
    for place in ((64, 58), (172, 96), (250, 40), (590, 70)):
        sky.paste(sketch("..3.. ..4.. 34w43 ..4.. ..3.."), *place)
    x, y, radius = MOON
    draw_glow(sky, x, y, BLUE[3], *((radius * reach, 0.1) for reach in (2.3, 1.75, 1.4, 1.15)))
    disc, face = sky.ellipse(x, y, radius), mix(WHITE, FIRE[4], 0.55)
    sea = mix(face, STONE[3], 0.26)
    sky.paint(disc, sea)
    sky.paint(disc & shift(disc, -5, -4), face)
    # The moon's seas make the hare that people see in it.
    hare = sky.ellipse(x + 4, y + 14, 21, 16) | sky.ellipse(x + 27, y + 17, 6)
    hare |= sky.ellipse(x - 16, y - 4, 12, 10)
    hare |= sky.limb([(x - 14, y - 10, 3), (x - 8, y - 26, 5), (x - 2, y - 38, 2)])
    hare |= sky.limb([(x - 10, y - 8, 3), (x + 4, y - 20, 4.5), (x + 16, y - 27, 2)])
    sky.paint(hare | sky.ellipse(x - 10, y + 28, 11, 4), sea)
    craters = (-38, 14, 5), (34, -14, 6), (-30, -30, 3), (14, 42, 4), (42, 6, 2.5), (-19, -6, 2)
    for across, down, size in craters:
        crater = sky.ellipse(x + across, y + down, size)
        sky.bevel(crater, (WHITE, mix(face, sea, 0.7), mix(sea, STONE[3], 0.3)))
    for bank in ((110, 150, 110), (500, 166, 90), (290, 176, 60)):
        draw_cloud(sky, rng, *bank, mixes(mix(BLUE[0], HAZE, 0.6), BLUE[3], 0.06, 0.14, 0.26))
    paint_gradient(sky, sky.y >= SHORE, (HAZE, mix(BLUE[0], HAZE, 0.4), NIGHT), SHORE, bottom=360)
    for row in range(SHORE + 1, 350, 3):
        spread = 14 + (row - SHORE) * 0.4
        glint = sky.ellipse(x + rng.uniform(-0.5, 0.5) * spread, row + 0.5, spread * rng.uniform(0.3, 1), 0.6)
        sky.paint(glint, mix(CREAM, HAZE, 0.15 + (row - SHORE) / 170))
        ripple = sky.ellipse(rng.randrange(WIDTH), row + 1.5, rng.uniform(6, 22), 0.6)
        sky.paint(ripple, mix(HAZE, BLUE[2], 0.2))
    return sky


def _far_shore() -> Canvas:
    canvas, rng = new_layer(), Random(5)
    for level, haze in ((206, 0.66), (224, 0.42)):
        line, colour = skyline(rng, level, {2: 9, 3: 6, 7: 2}), mix(NIGHT, HAZE, haze)
        land = canvas.y >= line
        for x in range(0, WIDTH, 6):
            land |= canvas.ellipse(x, line[x], rng.uniform(2, 5), rng.uniform(1, 6))
        canvas.paint(land & (canvas.y < SHORE + 2), colour)
        canvas.paint(land & ~shift(land, -1, 1) & (canvas.y < SHORE), mix(colour, BLUE[3], 0.22))
    for x in (96, 104, 330, 541, 552):
        canvas.paint(canvas.rect(x, SHORE - 5 + x % 3, 2, 2), FIRE[3])
    return canvas


def _near_bank() -> Canvas:
    canvas, rng, dark = new_layer(), Random(12), mix(NIGHT, LEAF[0], 0.4)
    for x, size in ((70, 44), (150, 26), (450, 36)):
        draw_willow(canvas, rng, x, 322, size, mixes(dark, HAZE, 0.08, 0.16, 0.26, 0.34))
    for level, haze in ((318, 0.16), (340, 0.04)):
        line = skyline(rng, level, {3: 5, 7: 2})
        canvas.paint(canvas.y >= line, mix(dark, HAZE, haze))
        for x in range(3, WIDTH - 3, 2):
            tip = x + rng.randint(-2, 3), line[x] - rng.uniform(3, 19)
            canvas.paint(canvas.line((x, line[x] + 8), tip), mix(dark, HAZE, haze + rng.choice((0, 0, 0.12))))
    return canvas


def _briar(seed: int) -> Canvas:
    """Return a tangle that overhangs its cell on every side, so that painted cells join with no seam."""
    canvas, rng = Canvas(28, 28), Random(seed)
    canvas.paint(canvas.ellipse(14, 14, 9.6), mix(INK, VIOLET[0], 0.2))
    for spine in range(7):
        angle, reach = tau * (spine + rng.uniform(0, 0.6)) / 7, rng.uniform(11, 12.8)
        tip = 14 + reach * cos(angle), 14 + reach * sin(angle)
        thorn = canvas.limb([(14 + 7 * cos(angle - 0.2), 14 + 7 * sin(angle - 0.2), 1.9), (*tip, 0.6)])
        canvas.paint(thorn, PINK)
        canvas.paint(thorn & ~canvas.ellipse(14, 14, 9), WHITE)
    for radius in (7.4, 5.4, 7.6):
        start, x, y = rng.uniform(0, tau), rng.uniform(12.5, 15.5), rng.uniform(12.5, 15.5)
        angles = [start + step * 0.5 for step in range(8)]
        joints = [(x + radius * cos(a), y + radius * sin(a) * rng.uniform(0.8, 1), 1.6) for a in angles]
        cane = canvas.limb(joints)
        canvas.paint(grow(cane) & canvas.ellipse(14, 14, 8), INK)
        canvas.bevel(cane, CANE)
    if seed % 3 == 0:
        canvas.bevel(canvas.ellipse(13, 13, 3.4, 2), LEAF[:3])
    return canvas.outline(INK)


def _fireflies(frame: int) -> Canvas:
    canvas = Canvas(32, 32)
    for number, (x, y) in enumerate(((7, 9), (22, 14), (13, 24))):
        turn = tau * (frame / 6 + number / 3)
        x, y = x + round(3 * cos(turn)), y + round(2 * sin(2 * turn))
        if (frame + 2 * number) % 6 < 4:
            canvas.paint(grow(canvas.rect(x, y, 1, 1)), LEAF[4])
        canvas.dot(x, y, FIRE[4])
    return canvas


def sprites() -> Sprites:
    yield "night/sky", _sky()
    yield "night/far", _far_shore()
    yield "night/near", _near_bank()
    yield from numbered("night/briar", map(_briar, range(6)))
    yield from numbered("night/fireflies", map(_fireflies, range(6)))
