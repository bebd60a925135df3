"""The old wood: its golden backdrop, trunks as wide as a house, and what grows on them."""

from math import sin, tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, grow, shift, shrink
from ...toolkit.foliage import crown
from ...toolkit.palette import CREAM, EARTH, FIRE, INK, LEAF, STONE, VIOLET, Colour, Ramp, hazed, mix
from ...toolkit.scenery import HEIGHT, WIDTH, fade, layer, skyline
from .strata import tiles

GLOW = mix(mix(EARTH[5], EARTH[4], 0.5), LEAF[2], 0.14)  # dim enough for a white hero and gold coins
SHADE = mix(mix(EARTH[2], VIOLET[0], 0.25), STONE[1], 0.3)
AUTUMN = (mix(FIRE[0], EARTH[1], 0.5), mix(FIRE[1], EARTH[3], 0.55), mix(FIRE[2], EARTH[4], 0.3), FIRE[3])
BARK = (
    EARTH[0],
    EARTH[1],
    mix(EARTH[2], STONE[1], 0.25),
    mix(EARTH[3], STONE[2], 0.25),
    mix(EARTH[4], STONE[3], 0.2),
)
TRUNK = 128, 96  # the repeat of a trunk


def _canopy(canvas: Canvas, rng: Random, level: int, size: int, ramp: Ramp, down: int) -> None:
    """Leaves from `level` to the bottom, or with `down` -1 to the top."""
    line = skyline(rng, level, {2: size * 0.6, 5: size * 0.4})
    canvas.paint((canvas.y - line) * down > 0, ramp[0])
    for row in (2, 1, 0) if down < 0 else (0, 1, 2):
        for x in sorted(range(row * 9, WIDTH, size * 3 // 2), key=lambda _: rng.random()):
            clump, middle = Canvas(64, 64), 32
            crown(clump, rng, [(middle, middle, size * rng.uniform(0.8, 1.25))], ramp)
            canvas.paste(clump, x - middle, int(line[x]) + down * row * size - middle + rng.randint(-5, 5))


def _tree(canvas: Canvas, rng: Random, x: int, girth: float, foot: int, colour: Colour) -> None:
    lean = rng.uniform(-14, 14)
    joints = [
        (x + lean * it / 8 + 3 * sin(it + x), foot - it * foot / 8, girth * (1 - it / 28)) for it in range(9)
    ]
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


def _rays(canvas: Canvas, starts: tuple[tuple[int, int], ...]) -> None:
    for start, width in starts:
        for inset in (0, width // 4):
            across = (canvas.x - start - inset - canvas.y // 2) % WIDTH
            beam = (across < width - 2 * inset) & canvas.solid
            canvas.pixels[beam, :3] = canvas.pixels[beam, :3] * 0.86 + np.array(CREAM) * 0.14


def _backdrop() -> Sprites:
    far, rng = layer(), Random(15)
    fade(
        far,
        ~far.solid,
        (mix(GLOW, FIRE[2], 0.3), GLOW, mix(GLOW, CREAM, 0.35), mix(GLOW, LEAF[3], 0.2)),
        0,
        270,
    )
    for haze, girth, gap in ((0.86, 3, 40), (0.74, 5, 80)):
        for x in range(0, WIDTH, gap):
            _tree(
                far, rng, x + rng.randint(-14, 14), girth * rng.uniform(0.8, 1.3), 270, mix(SHADE, GLOW, haze)
            )
    _canopy(far, rng, 66, 13, hazed(AUTUMN, GLOW, 0.66), -1)
    _canopy(far, rng, 250, 11, hazed((SHADE, *LEAF[1:4]), GLOW, 0.72), 1)
    _rays(far, ((20, 46), (130, 20), (300, 60), (470, 28)))
    yield "far", far

    mid = layer()
    for x, girth in ((70, 11), (215, 8), (370, 13), (530, 9)):
        _tree(mid, rng, x, girth, 300, mix(SHADE, GLOW, 0.55))
    _canopy(mid, rng, 30, 16, hazed(AUTUMN, GLOW, 0.45), -1)
    _canopy(mid, rng, 288, 14, hazed((SHADE, *LEAF[1:4]), mix(GLOW, SHADE, 0.2), 0.6), 1)
    yield "mid", mid

    near = layer()
    _tree(near, rng, 300, 21, 340, mix(SHADE, GLOW, 0.36))
    _canopy(near, rng, -4, 19, hazed(AUTUMN, GLOW, 0.22), -1)
    _canopy(near, rng, HEIGHT - 34, 17, hazed((SHADE, *LEAF[:3]), mix(GLOW, SHADE, 0.45), 0.5), 1)
    yield "near", near


def _trunk() -> Canvas:
    """Plates of bark, which narrow and darken toward its sides so that it looks round."""
    (width, height), rng = TRUNK, Random(4)
    canvas = Canvas(width, height * 3)
    around = np.arcsin((canvas.x + 0.5 - width / 2) / (width / 2) * 0.96) * 50
    seeds = [
        (x + rng.uniform(-3, 3), y + rng.uniform(0, 40), rng.uniform(-0.3, 0.3))
        for x in range(-66, 70, 11)
        for y in (0, 48)
    ]
    seeds = [(x, y + repeat * height, tone) for x, y, tone in seeds for repeat in range(-1, 4)]
    wavy = around + 1.6 * np.sin(canvas.y * tau * 3 / height + around / 9)
    nearest = np.argmin([abs(wavy - x) + abs(canvas.y - y) / 5 for x, y, _ in seeds], 0)
    canvas.paint(~canvas.solid, BARK[0])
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
    """The way through a trunk's foot, as high as a door."""
    canvas = _trunk().crop(0, 0, TRUNK[0], 48)
    depth = np.round(np.sin((canvas.x + 0.5) * tau / 2 / TRUNK[0]) * 4) / 4
    dark = (0.5 + 0.26 * depth + 0.14 * (canvas.y < 9))[..., None]
    canvas.pixels[..., :3] = canvas.pixels[..., :3] * (1 - dark) + np.array(INK) * dark
    return canvas


def _lintel() -> Canvas:
    """The splintered edge above that way."""
    canvas, rng = Canvas(TRUNK[0], 16), Random(3)
    for x in range(3, TRUNK[0] - 2, 6):
        splinter = canvas.limb([(x, -1, 3.4), (x, rng.randint(2, 5), 1)])
        canvas.bevel(splinter, BARK[1:4] if x < 90 else BARK[:3])
    return canvas.outline(BARK[0])


def _toadstools(caps: tuple[tuple[int, int, int], ...]) -> Canvas:
    canvas, red = Canvas(64, 64), hazed((FIRE[0], FIRE[1], FIRE[2]), GLOW, 0.22)
    for x, y, r in caps:
        stalk = canvas.limb([(x, y, r / 4), (x - 1, (y + 64) / 2, r / 4.5), (x + 1, 64, r / 3)])
        canvas.bevel(stalk, (EARTH[4], EARTH[5], CREAM), 2)
        cap = canvas.ellipse(x, y + 2, r, r * 1.1) & (canvas.y <= y + 1) | canvas.ellipse(x, y + 1, r, 3)
        canvas.paint(grow(cap) & canvas.solid, EARTH[2])
        canvas.bevel(cap, red, 3)
        for across, up in ((-0.5, 0.3), (0.1, 0.7), (0.5, 0.15), (-0.05, 0.1)):
            canvas.paint(canvas.ellipse(x + across * r, y - up * r, r / 7 + 0.4, r / 9 + 0.4), CREAM)
    return canvas.outline(EARTH[2])


def _litter(seed: int) -> Canvas:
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
    crown(canvas, rng, lobes, AUTUMN)
    return canvas.outline(EARTH[1])


def sprites() -> Sprites:
    yield from _backdrop()
    yield from tiles("trunk", _trunk())
    yield "hollow", _hollow()
    yield "lintel", _lintel()
    yield "maple", _maple()
    yield "toadstools_0", _toadstools(((26, 26, 18), (48, 48, 10)))
    yield "toadstools_1", _toadstools(((38, 38, 13), (18, 51, 8)))
    for seed in range(2):
        yield f"litter_{seed}", _litter(seed)
