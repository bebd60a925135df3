"""The Meadow's forest level: its golden backdrop, its huge trunks and its undergrowth."""

from math import sin, tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.foliage import draw_foliage
from ...toolkit.geometry import grow, shift, shrink
from ...toolkit.palette import CREAM, EARTH, FIRE, INK, LEAF, STONE, VIOLET, Colour, Ramp, hazed, mix
from ...toolkit.scenery import HEIGHT, WIDTH, gradient_sky, new_layer, shuffled_columns, skyline
from ...toolkit.sheets import cut_tiles, named_by_function, numbered, prefixed

GLOW = mix(mix(EARTH[5], EARTH[4], 0.5), LEAF[2], 0.14)  # dim enough for a white hero and gold coins
SHADE = mix(mix(EARTH[2], VIOLET[0], 0.25), STONE[1], 0.3)
AUTUMN = (mix(FIRE[0], EARTH[1], 0.5), mix(FIRE[1], EARTH[3], 0.55), mix(FIRE[2], EARTH[4], 0.3), FIRE[3])
BARK = (
    *EARTH[:2],
    mix(EARTH[2], STONE[1], 0.25),
    mix(EARTH[3], STONE[2], 0.25),
    mix(EARTH[4], STONE[3], 0.2),
)
TRUNK_SIZE = 128, 96  # the size of the picture that repeats up a trunk


def _draw_canopy(canvas: Canvas, rng: Random, level: int, size: int, ramp: Ramp, down: int) -> None:
    """Draw leaves from `level` to the bottom, or to the top if `down` is -1."""
    line = skyline(rng, level, {2: size * 0.6, 5: size * 0.4})
    canvas.paint((canvas.y - line) * down > 0, ramp[0])
    for row in (2, 1, 0) if down < 0 else (0, 1, 2):
        for x in shuffled_columns(rng, size * 3 // 2, start=row * 9):
            clump, middle = Canvas(64, 64), 32
            draw_foliage(clump, rng, [(middle, middle, size * rng.uniform(0.8, 1.25))], ramp)
            canvas.paste(clump, x - middle, int(line[x]) + down * row * size - middle + rng.randint(-5, 5))


def _draw_tree(canvas: Canvas, rng: Random, x: int, girth: float, foot: int, colour: Colour) -> None:
    lean = rng.uniform(-14, 14)
    rises = range(9)
    joints = [(x + lean * i / 8 + 3 * sin(i + x), foot - i * foot / 8, girth * (1 - i / 28)) for i in rises]
    wood = canvas.limb(joints) | canvas.limb([(x, foot + 12, girth * 1.7), joints[1]])
    for side, fork in ((-1, rng.choice((4, 5))), (1, rng.choice((5, 6)))):
        fx, fy, _ = joints[fork]
        elbow = fx + side * (girth * 2 + 12), fy - 36, girth * 0.36
        wood |= canvas.limb([(fx, fy, girth * 0.55), elbow, (elbow[0] + side * 14, fy - 130, girth * 0.2)])
    canvas.paint(wood, colour)
    canvas.paint(wood & ~np.roll(wood, round(girth / 3), 1), mix(colour, GLOW, 0.26))
    for _ in range(int(girth * 3)):
        fx, fy, reach = rng.choice(joints)
        fx, fy = fx + rng.uniform(-0.5, 0.9) * reach, fy + rng.randint(-20, 20)
        furrow = canvas.line((fx, fy), (fx + rng.randint(-1, 1), fy + rng.randint(8, 26)))
        canvas.paint(furrow & shrink(wood), mix(colour, SHADE, 0.3))


def _draw_sunbeams(canvas: Canvas, starts: tuple[tuple[int, int], ...]) -> None:
    for start, width in starts:
        for inset in (0, width // 4):
            across = (canvas.x - start - inset - canvas.y // 2) % WIDTH
            canvas.tint((across < width - 2 * inset) & canvas.solid, CREAM, 0.14, round_down=True)


def _backdrop() -> Sprites:
    mid, near = new_layer(), new_layer()
    rng = Random(15)
    colours = mix(GLOW, FIRE[2], 0.3), GLOW, mix(GLOW, CREAM, 0.35), mix(GLOW, LEAF[3], 0.2)
    far = gradient_sky(*colours, bottom=270)
    for haze, girth, gap in ((0.86, 3, 40), (0.74, 5, 80)):
        colour = mix(SHADE, GLOW, haze)
        for x in range(0, WIDTH, gap):
            _draw_tree(far, rng, x + rng.randint(-14, 14), girth * rng.uniform(0.8, 1.3), 270, colour)
    _draw_canopy(far, rng, 66, 13, hazed(AUTUMN, GLOW, 0.66), down=-1)
    _draw_canopy(far, rng, 250, 11, hazed((SHADE, *LEAF[1:4]), GLOW, 0.72), down=1)
    _draw_sunbeams(far, ((20, 46), (130, 20), (300, 60), (470, 28)))

    for x, girth in ((70, 11), (215, 8), (370, 13), (530, 9)):
        _draw_tree(mid, rng, x, girth, 300, mix(SHADE, GLOW, 0.55))
    _draw_canopy(mid, rng, 30, 16, hazed(AUTUMN, GLOW, 0.45), down=-1)
    _draw_canopy(mid, rng, 288, 14, hazed((SHADE, *LEAF[1:4]), mix(GLOW, SHADE, 0.2), 0.6), down=1)

    _draw_tree(near, rng, 300, 21, 340, mix(SHADE, GLOW, 0.36))
    _draw_canopy(near, rng, -4, 19, hazed(AUTUMN, GLOW, 0.22), down=-1)
    _draw_canopy(near, rng, HEIGHT - 34, 17, hazed((SHADE, *LEAF[:3]), mix(GLOW, SHADE, 0.45), 0.5), down=1)
    yield from {"far": far, "mid": mid, "near": near}.items()


def _trunk() -> Canvas:
    """Return plates of bark, which narrow and darken toward the sides so that the trunk looks round."""
    (width, height), rng = TRUNK_SIZE, Random(4)
    canvas = Canvas(width, height * 3, fill=BARK[0])
    around = np.arcsin((canvas.x + 0.5 - width / 2) / (width / 2) * 0.96) * 50
    seeds = [
        (x + rng.uniform(-3, 3), y + rng.uniform(0, 40), rng.uniform(-0.3, 0.3))
        for x in range(-66, 70, 11)
        for y in (0, 48)
    ]
    seeds = [(x, y + repeat * height, tone) for x, y, tone in seeds for repeat in range(-1, 4)]
    wavy = around + 1.6 * np.sin(canvas.y * tau * 3 / height + around / 9)
    nearest = np.argmin([abs(wavy - x) + abs(canvas.y - y) / 5 for x, y, _ in seeds], 0)
    for index in np.unique(nearest):
        x, _, tone = seeds[index]
        plate = (nearest == index) & shift(nearest == index, -1, -1)
        light = min(max(3.1 - abs(x + 26) / 42 + tone, 1), 3)
        body = mix(BARK[int(light)], BARK[int(light) + 1], round(light % 1 * 2) / 2)
        canvas.bevel(plate, (mix(body, BARK[0], 0.4), body, mix(body, BARK[4], 0.4)), 2)
        if tone > 0.17 and x < 0:
            moss = shrink(plate) & (np.sin(canvas.y * tau * 2 / height + x) > -0.2)
            canvas.bevel(moss, hazed(LEAF[1:4], body, 0.4))
    canvas.paint((canvas.x == 0) | (canvas.x == width - 1), BARK[0])
    return canvas.crop(0, height, width, height)


def _hollow() -> Canvas:
    """Return the passage through the foot of a trunk, as high as a door."""
    canvas = _trunk().crop(0, 0, TRUNK_SIZE[0], 48)
    depth = np.round(np.sin((canvas.x + 0.5) * tau / 2 / TRUNK_SIZE[0]) * 4) / 4
    canvas.tint(canvas.solid, INK, 0.5 + 0.26 * depth + np.where(canvas.y < 9, 0.14, 0), round_down=True)
    return canvas


def _lintel() -> Canvas:
    """Return the splintered edge above the passage through a trunk."""
    canvas, rng = Canvas(TRUNK_SIZE[0], 16), Random(3)
    for x in range(3, TRUNK_SIZE[0] - 2, 6):
        splinter = canvas.limb([(x, -1, 3.4), (x, rng.randint(2, 5), 1)])
        canvas.bevel(splinter, BARK[1:4] if x < 90 else BARK[:3])
    return canvas.outline(BARK[0])


def _toadstools(caps: tuple[tuple[int, int, int], ...]) -> Canvas:
    canvas, red = Canvas(64, 64), hazed((FIRE[0], FIRE[1], FIRE[2]), GLOW, 0.22)
    for x, y, size in caps:
        stalk = canvas.limb([(x, y, size / 4), (x - 1, (y + 64) / 2, size / 4.5), (x + 1, 64, size / 3)])
        canvas.bevel(stalk, (EARTH[4], EARTH[5], CREAM), 2)
        cap = canvas.ellipse(x, y + 2, size, size * 1.1) & (canvas.y <= y + 1)
        cap |= canvas.ellipse(x, y + 1, size, 3)
        canvas.paint(grow(cap) & canvas.solid, EARTH[2])
        canvas.bevel(cap, red, 3)
        for across, up in ((-0.5, 0.3), (0.1, 0.7), (0.5, 0.15), (-0.05, 0.1)):
            spot = canvas.ellipse(x + across * size, y - up * size, size / 7 + 0.4, size / 9 + 0.4)
            canvas.paint(spot, CREAM)
    return canvas.outline(EARTH[2])


def _fallen_leaves(seed: int) -> Canvas:
    canvas, rng = Canvas(32, 16), Random(seed)
    for _ in range(26):
        x = rng.triangular(3, 29)
        y = 15.5 - rng.random() * (5 - abs(x - 16) / 3)
        canvas.bevel(canvas.ellipse(x, y, 2.6, 1.5), rng.choice((AUTUMN[:3], AUTUMN[1:])))
    return canvas


def _maple() -> Canvas:
    canvas, rng = Canvas(96, 112), Random(7)
    wood = canvas.limb([(48, 114, 8), (47, 100, 4.5), (50, 76, 4), (46, 44, 2)])
    wood |= canvas.limb([(49, 84, 3), (66, 62, 2)]) | canvas.limb([(49, 76, 3), (28, 58, 2)])
    canvas.bevel(wood, EARTH[1:4], 3)
    lobes = ((48, 24, 20), (26, 38, 17), (70, 38, 17), (48, 44, 18), (19, 56, 13), (76, 56, 13), (38, 60, 11))
    draw_foliage(canvas, rng, lobes, AUTUMN)
    return canvas.outline(EARTH[1])


def sprites() -> Sprites:
    yield from prefixed("wood/", _backdrop())
    yield from cut_tiles("wood/trunk", _trunk())
    yield from named_by_function("wood/", _hollow, _lintel, _maple)
    yield "wood/toadstools_0", _toadstools(((26, 26, 18), (48, 48, 10)))
    yield "wood/toadstools_1", _toadstools(((38, 38, 13), (18, 51, 8)))
    yield from numbered("wood/litter", map(_fallen_leaves, range(2)))
