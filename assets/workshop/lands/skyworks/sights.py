"""The great machines of the Skyworks, one for each level. Each is a short loop."""

from math import cos, sin, tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, grow, shift, shrink
from ...toolkit.palette import BLUE, CREAM, FIRE, INK, PINK, VIOLET, WHITE, hazed, mix
from .buildings import coil, sails, tower
from .clouds import billow
from .parts import (
    BRASS,
    IRON,
    MARBLE,
    VERDIGRIS,
    arch,
    ball,
    bolt,
    cage,
    chain,
    cog,
    colours,
    noise,
    part,
    plate,
    polar,
    ring,
    shining_star,
    star,
    stroke,
    tint,
    tone,
    toward,
)
from .props import OLD_BRASS, STONE, column, hoard, plinth

WIDTH, HEIGHT = 224, 192
_LEATHER = colours("45284a 6c3454 9c4c5c c87468 e8a480")
_COPPER = colours("45284a 6c3844 a05444 d08450 f8c080")
_GREEN = (*VERDIGRIS, mix(VERDIGRIS[3], WHITE, 0.5))
_WATER = BLUE[1], BLUE[2], BLUE[3], BLUE[4]


def _rivets(canvas: Canvas, x: int, y: int, half: int) -> None:
    """A band round something, with its rivets."""
    part(canvas, canvas.rect(x - half, y, 2 * half, 4), OLD_BRASS)
    for across in np.sin(np.linspace(-1.3, 1.3, half // 3)) * half:
        canvas.dot(round(x + across), y + 1, BRASS[4])
        canvas.dot(round(x + across), y + 2, BRASS[1])


def _bellows(time: float) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    tower(canvas, 62, HEIGHT, 15, 128, "spire")
    canvas.outline(MARBLE[1])
    blades = Canvas(WIDTH, HEIGHT)
    sails(blades, 62, 62, 58, time)
    away, _ = polar(blades, 62, 62)
    tint(blades, blades.solid & (away // 8 % 2 == 1) & (away > 16), BLUE[1], 0.5)
    canvas.paste(blades.outline(MARBLE[1]))
    for x, height in ((100, 20), (160, 36)):
        plinth(canvas, x, 9, height)
    hinge, gape = (172, 146), 0.075 + 0.028 * cos(time * tau)
    bearings = np.linspace(0.46, 0.46 + gape * 1.35, 11)
    for index in range(10):
        reaches = (96, 86) if index % 2 == 0 else (86, 96)
        fold = canvas.polygon(
            hinge, *(toward(*hinge, reach, bearings[index + end]) for end, reach in enumerate(reaches))
        )
        canvas.paint(grow(fold) & ~canvas.solid, _LEATHER[0])
        tone(canvas, fold, _LEATHER, (0.2, 0.6)[index % 2] + polar(canvas, *hinge)[0] / 330, 0.3)
    handle = toward(*hinge, 116, bearings[-1])
    cog(canvas, 50, 160, 27, OLD_BRASS, 6, time * 2)
    for bearing in (bearings[0], bearings[-1]):
        plate(canvas, stroke(canvas, 1.6, hinge, toward(*hinge, 116, bearing)), OLD_BRASS)
        plate(canvas, stroke(canvas, 3.4, hinge, toward(*hinge, 98, bearing)), _GREEN)
        for reach in range(16, 98, 10):
            canvas.paint(canvas.ellipse(*toward(*hinge, reach, bearing), 1.1), BRASS[4])
    crank = toward(50, 160, 17, time - 0.25)
    plate(canvas, stroke(canvas, 1.5, crank, handle), STONE)
    for pin in (crank, handle):
        ball(canvas, *pin, 3, OLD_BRASS)
    plate(canvas, canvas.limb(((168, 146, 8), (188, 142, 6), (198, 130, 5), (199, 116, 5))), OLD_BRASS)
    part(
        canvas,
        (abs(canvas.x - 198.5) < 5 + (118 - canvas.y) ** 2 / 48) & (canvas.y >= 92) & (canvas.y < 118),
        OLD_BRASS,
    )
    plate(canvas, canvas.ellipse(199, 91, 20, 5), (OLD_BRASS[0], *OLD_BRASS[2:]))
    canvas.paint(canvas.ellipse(199, 91, 16, 2.8), OLD_BRASS[0])
    ball(canvas, 170, 146, 10, OLD_BRASS)
    for index in range(3):
        age = (index + time) / 3
        puff = Canvas(WIDTH, HEIGHT)
        billow(puff, [(199 + 4 * sin(age * 7), 84 - age * 66, 5 + age * 7)], (MARBLE[4], MARBLE[5], WHITE))
        canvas.pixels[puff.solid, :3] = puff.pixels[puff.solid, :3]
        canvas.pixels[puff.solid, 3] = 255 * min(1, 1.7 * (1 - age))
    return canvas


def _fountain(time: float) -> Canvas:
    """An upturned umbrella, and the cloud that is chained over it."""
    canvas, x = Canvas(WIDTH, HEIGHT), WIDTH // 2
    for side in (-1, 1):
        canvas.paint(canvas.line((x + side * 44, 30), (x + side * 54, 66)) & (canvas.y % 3 > 0), OLD_BRASS[2])
    rain = (
        (canvas.x % 5 == 0)
        & ((canvas.y - round(time * 16) + canvas.x * 7) % 16 < 6)
        & canvas.rect(x - 42, 30, 84, 38)
    )
    canvas.paint(rain, BLUE[3])
    puffs = [
        (x - 8, 18, 13),
        (x + 16, 21, 12),
        (x - 30, 27, 11),
        (x + 36, 30, 10),
        (x - 44, 34, 8),
        (x - 14, 33, 11),
        (x + 12, 34, 11),
    ]
    billow(canvas, puffs, colours("4c5c88 6880a8 90a8c8 c0d4e4 ecf4f4"), fall=60)
    part(
        canvas,
        canvas.rect(x - 6, 84, 12, 108) | canvas.ellipse(x, 140, 14, 12) | canvas.ellipse(x, 100, 9, 6),
        STONE,
    )
    canopy = canvas.ellipse(x, 62, 56, 30) & (canvas.y > 65 + 4 * abs(np.sin((canvas.x - x) * np.pi / 18.6)))
    part(canvas, canopy, _GREEN)
    for half in (19, 38):
        canvas.paint(
            canopy & canvas.ellipse(x, 62, half, 31) & ~canvas.ellipse(x, 62, half - 1.3, 32), BRASS[3]
        )
    canvas.paint(canopy & (canvas.x == x), BRASS[3])
    _rivets(canvas, x, 90, 9)
    ripple = np.roll(noise(WIDTH * 6, 32, 16, 1, 1)[:, ::6], round(time * 32), 0)[canvas.y[:, 0] % 32]
    for y, half, depth, drop in ((174, 100, 40, 0), (146, 64, 14, 28), (116, 36, 12, 30)):
        part(canvas, canvas.ellipse(x, y, half, depth) & (canvas.y >= y), STONE)
        tint(
            canvas,
            canvas.ellipse(x, y, half - 1, depth - 1)
            & (canvas.y > y)
            & (np.arcsin(np.clip((canvas.x - x) / half, -1, 1)) * half // 4 % 3 == 0),
            MARBLE[1],
            0.25,
        )
        plate(canvas, canvas.ellipse(x, y, half + 2, 5.5), OLD_BRASS)
        tone(canvas, canvas.ellipse(x, y - 0.5, half - 1, 3.5), _WATER, ripple * 0.8)
        part(canvas, canvas.rect(x - 6, y - 12, 12, 12), STONE)
        for across in (-1, -0.45, 0.45, 1) if drop else ():
            arc = [(x + across * (half + 14 * t**0.5), y + 2 + t * (drop - 2)) for t in np.linspace(0, 1, 8)]
            tone(canvas, stroke(canvas, 2.2, *arc), _WATER, ripple + 0.2)
            canvas.paint(canvas.ellipse(*arc[-1], 5, 2.5) & (ripple > 0.35), WHITE)
    return canvas


def _furnace(time: float) -> Canvas:
    canvas, x = Canvas(WIDTH, HEIGHT), 108
    for at, top, half in ((38, 44, 9), (60, 74, 6)):
        part(canvas, canvas.rect(at - half, top, 2 * half, HEIGHT), (*IRON, MARBLE[3]))
        for y in range(top, HEIGHT, 34):
            _rivets(canvas, at, y, half + 2)
        for index in range(3):
            age = (index + time) / 3
            canvas.pixels[canvas.ellipse(at - age * 12, top - 6 - age * 26, half * (0.6 + age * 0.6))] = (
                *_LEATHER[3],
                round(220 * (1 - age)),
            )
    plate(canvas, stroke(canvas, 2.5, (196, HEIGHT), (196, 30), (184, 12), (160, 8)), OLD_BRASS)
    cog(canvas, 196, 84, 18, OLD_BRASS, 6, time)
    cog(canvas, 190, 172, 30, _GREEN, 6, -time)
    plate(
        canvas,
        stroke(canvas, 4, (38, 130), (80, 130)) | stroke(canvas, 4, (150, 124), (176, 124), (176, 148)),
        _GREEN,
    )
    belly = canvas.ellipse(x, 146, 58, 60) | canvas.rect(x - 14, 70, 28, 30)
    canvas.paint(grow(belly), _COPPER[0])
    tone(canvas, belly, _COPPER[1:], 1.1 - np.hypot(canvas.x - x + 24, (canvas.y - 112) * 0.8) / 72, 0.35)
    for half in (24, 45):
        seam = belly & canvas.ellipse(x, 146, half, 61) & ~canvas.ellipse(x, 146, half - 1, 62)
        canvas.paint(seam, _COPPER[1])
        canvas.paint(shift(seam, 2, 0) & (canvas.y % 6 == 0), _COPPER[4])
    _rivets(canvas, x, 104, 43)
    _rivets(canvas, x, 80, 17)
    mouth = arch(canvas, x, 124, 28, 182)
    plate(canvas, arch(canvas, x, 118, 34, HEIGHT), OLD_BRASS)
    canvas.paint(grow(mouth), INK)
    flame = np.roll(noise(WIDTH * 2, 48, 24, 2, 2)[:, ::2], -round(time * 48), 0)[canvas.y[:, 0] % 48]
    tone(canvas, mouth, (*FIRE, WHITE), (canvas.y - 128) / 62 + flame * 0.7 - 0.25 - abs(canvas.x - x) / 130)
    canvas.paint(mouth & ((canvas.x - x + 1) % 11 < 2) & (canvas.y > 158), _COPPER[0])
    plinth(canvas, x, 54, 8)
    for index in range(4):
        age = (index + time) / 4
        shining_star(canvas, 154 - age * 48, 30 - age * 22 + age * age * 56, 6.5, age * 0.8)
    part(
        canvas,
        canvas.polygon((x - 34, 56), (x + 33, 56), (x + 11, 78), (x - 12, 78))
        & ~canvas.ellipse(x, 54, 33, 7),
        OLD_BRASS,
    )
    chain(canvas, 162, 9, 16)
    for at, y in ((157, 44), (168, 43), (163, 34)):
        shining_star(canvas, at, y, 6)
    cage(canvas, 162, 16, 14, 51, OLD_BRASS)
    return canvas


def _loom(time: float) -> Canvas:
    canvas, x, frame = Canvas(WIDTH, HEIGHT), WIDTH // 2, round(time * 4)
    for index, at in enumerate(range(x - 48, x + 49, 6)):
        live = (index + frame) % 4 == 0
        thread = canvas.line(*bolt((at, 50), (at, 122), index + frame, 1.6 * live))
        canvas.paint(thread, BLUE[4] if live else mix(BLUE[1], VIOLET[1], index % 2))
    cloth = canvas.rect(x - 50, 118, 101, 62)
    tone(canvas, cloth, colours("241c5c 34308c 4848b0"), 0.5 + 0.4 * np.sin(canvas.x / 5), 0.8)
    canvas.paint(cloth & (abs(abs(canvas.x % 12 - 6) + 170 - canvas.y) < 1.5), BLUE[2])
    away, bearing = polar(canvas, x - 24, 144)
    canvas.bevel(away < 10 + 14 * abs(bearing * 10 % 1 - 0.5), BRASS[2:])
    canvas.paint(ring(canvas, x - 24, 144, 9, 1), BRASS[2])
    canvas.bevel(canvas.ellipse(x + 25, 144, 15) & ~canvas.ellipse(x + 32, 139, 12), BLUE[2:])
    tint(canvas, cloth & (canvas.y % 2 == 0), VIOLET[0], 0.22)
    part(canvas, canvas.rect(x - 58, 178, 116, 11), (INK, VIOLET[0], BLUE[0], VIOLET[1]), lying=True)
    canvas.paint(stroke(canvas, 0.9, *bolt((x - 54, 116), (x + 54, 116), frame, 3, 16)), WHITE)
    plate(canvas, canvas.ellipse(x + (-30, 0, 30, 0)[frame], 114, 14, 3), BRASS)
    bow = canvas.ellipse(x, 66, 66, 34) & ~canvas.ellipse(x, 70, 56, 22) & (canvas.y < 66)
    plate(canvas, bow, OLD_BRASS)
    for turns in np.linspace(0.56, 0.94, 11):
        canvas.paint(canvas.ellipse(x + 60 * cos(turns * tau), 68 + 28 * sin(turns * tau), 1.6), BLUE[3])
    for side in (-1, 1):
        column(canvas, x + side * 60, 64, 5)
        _rivets(canvas, x + side * 60, 62, 8)
        cog(canvas, x + side * 60, 180, 12, OLD_BRASS, 6, time)
        coil(canvas, x + side * 92, 168, 15, 112)
        plinth(canvas, x + side * 92, 17, 25)
        spark = stroke(canvas, 0.9, *bolt((x + side * 84, 40), (x + side * 8, 20), frame * 2 + side + 1, 7))
        canvas.pixels[grow(grow(spark)) & ~canvas.solid] = (*BLUE[2], 90)
        canvas.paint(spark, WHITE)
    ball(canvas, x, 22, 11, (BLUE[0], *BLUE[1:], WHITE))
    return canvas


def _orrery(time: float) -> Canvas:
    canvas, x, y = Canvas(WIDTH, HEIGHT), WIDTH // 2, 66
    for radius, width in ((62, 4), (46, 2)):
        plate(canvas, ring(canvas, x, y, radius, width), OLD_BRASS)
    for hour in range(24):
        canvas.paint(canvas.ellipse(*toward(x, y, 60, hour / 24), 0.9), BRASS[0])
    part(canvas, canvas.rect(x - 4, y, 8, HEIGHT) | canvas.ellipse(x, 140, 11, 8), OLD_BRASS)
    planets = (
        (-96, 70, 9, (BLUE[0], *BLUE[1:])),
        (92, 52, 12, _COPPER),
        (-70, 30, 6, (INK, VIOLET[0], VIOLET[1], PINK)),
        (68, 92, 6, _GREEN),
        (-34, 88, 4, STONE),
    )
    for index, (across, at, radius, ramp) in enumerate(planets):
        level = 134 - index * 7
        elbow = x + across * 0.8, level
        canvas.bevel(
            stroke(canvas, 1.2, (x, level), elbow, (x + across, level - 12), (x + across, at)), OLD_BRASS[1:4]
        )
        _rivets(canvas, x, level - 2, 7)
        ball(canvas, x + across, at, radius, ramp)
    hoop = canvas.ellipse(x + 92, 53, 19, 5) & ~canvas.ellipse(x + 92, 52, 15, 3)
    canvas.paint(hoop & ((canvas.y > 52) | ~canvas.ellipse(x + 92, 52, 12)), CREAM)
    away, bearing = polar(canvas, x, y)
    rays = (away < 38) & (abs((bearing * 12 - time) % 1 - 0.5) < (40 - away) / 70) & ~canvas.solid
    canvas.pixels[rays] = (*FIRE[4], 110)
    ball(canvas, x, y, 19, (*FIRE[2:], WHITE))
    canvas.paint(star(canvas, x, y, 13), WHITE)
    cage(canvas, x, y - 25, 23, y + 23, OLD_BRASS)
    canvas.paint(arch(canvas, x, y - 23, 21, y + 22) & np.isin(canvas.x - x, (-17, -4, 3, 16)), OLD_BRASS[1])
    for seed, (at, half, height) in enumerate(((x, 84, 44), (x - 56, 46, 28), (x + 60, 42, 24))):
        hoard(canvas, seed, at, half, height)
    _twigs(canvas, 90, 94, 12)
    return canvas


def _twigs(canvas: Canvas, count: int, half: int, depth: int) -> None:
    """A bowl of them along the foot of the picture, with some wire woven in."""
    rng = Random(5)
    for _ in range(count):
        across = rng.uniform(-1, 1)
        x = canvas.width / 2 + across * half
        y = canvas.height - rng.uniform(0, depth) - across**2 * depth * 0.8
        lean = across * 6 + rng.uniform(-4, 4)
        twig = stroke(canvas, 0.8, (x - 15, y + lean), (x + 15, y - lean))
        canvas.paint(shift(twig, 0, 1), _LEATHER[0])
        canvas.paint(twig, rng.choice((_COPPER[1], _COPPER[1], _COPPER[2], MARBLE[2])))


def _nest() -> Canvas:
    canvas = Canvas(160, 64)
    plate(canvas, stroke(canvas, 1, (52, 40), (40, 18)) | canvas.ellipse(38, 13, 4, 6), STONE)  # a spoon
    fork = canvas.rect(106, 6, 7, 9) & ((canvas.x % 3 == 1) | (canvas.y > 12))
    plate(canvas, fork | canvas.rect(108, 14, 3, 26), STONE)
    plate(canvas, ring(canvas, 88, 20, 9, 2), OLD_BRASS)
    ball(canvas, 86, 9, 3, (INK, VIOLET[0], VIOLET[1], PINK))
    hoard(canvas, 3, 78, 66, 42)
    _twigs(canvas, 150, 62, 20)
    return canvas


def _great_cog(time: float) -> Canvas:
    """Sunk in shadow, to turn against a wall."""
    canvas = Canvas(128, 128)
    cog(canvas, 64, 64, 62, hazed(OLD_BRASS, IRON[1], 0.55), 12, time)
    return canvas


def _pendulum(time: float) -> Canvas:
    canvas, brass = Canvas(96, 160), hazed(OLD_BRASS, IRON[1], 0.45)
    bob = toward(48, 8, 130, 0.25 + 0.03 * sin(time * tau))
    plate(canvas, stroke(canvas, 1.6, (48, 8), bob), brass)
    ball(canvas, 48, 8, 6, brass)
    ball(canvas, *bob, 18, brass)
    canvas.paint(star(canvas, *bob, 10), brass[1])
    return canvas


def _clock(time: float) -> Canvas:
    canvas, x, y = Canvas(WIDTH, HEIGHT), WIDTH // 2, 90
    for side in (-1, 1):
        cog(canvas, x + side * 72, 160, 36, hazed(OLD_BRASS, IRON[1], 0.35), 8, side * time)
        plate(canvas, stroke(canvas, 5, (x + side * 36, 150), (x + side * 48, HEIGHT)), STONE)
        plinth(canvas, x + side * 48, 14, 12)
    away, bearing = polar(canvas, x, y)
    plate(canvas, away < 79 + 18 * abs(bearing * 24 % 1 - 0.5), _GREEN)
    plate(canvas, away < 79, OLD_BRASS)
    canvas.paint(away < 74, OLD_BRASS[0])
    tone(canvas, away < 73, (MARBLE[3], MARBLE[4], CREAM), 0.75 - (canvas.x - x + canvas.y - y) / 220, 0.3)
    canvas.paint((away > 69) & (away < 72) & (abs(bearing * 60 % 1 - 0.5) > 0.42), MARBLE[1])
    glyphs = {
        "I": (((0, -1), (0, 1)),),
        "V": (((-1, -1), (0, 1), (1, -1)),),
        "X": (((-1, -1), (1, 1)), ((1, -1), (-1, 1))),
    }
    for hour, numeral in enumerate(
        ["XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI"]
    ):
        widths = [3.5 if letter == "I" else 7 for letter in numeral]
        for index, letter in enumerate(numeral):
            middle = sum(widths[:index]) + widths[index] / 2 - sum(widths) / 2
            for line in glyphs[letter]:
                ends = (
                    toward(x, y, 60 - b * 6, hour / 12 - 0.25 + (middle + a * 2.4) / 377) for a, b in line
                )
                canvas.paint(stroke(canvas, 0.8, *ends), MARBLE[0])
    plate(canvas, away < 50, OLD_BRASS)
    works = Canvas(WIDTH, HEIGHT)
    tone(works, ~works.solid, colours("181c4c 282c70 44388c 84489c"), (works.y - 40) / 100, 0.4)
    for index, (dx, dy, radius) in enumerate(((-22, 16, 28), (22, 26, 20), (26, -14, 22), (-16, -28, 17))):
        cog(
            works,
            x + dx,
            y + dy,
            radius,
            hazed((OLD_BRASS, _GREEN)[index % 2], IRON[1], 0.4),
            6,
            time * (-1) ** index,
        )
    works.erase(~shrink(away < 48))
    canvas.paste(works)
    for reach, turns, width in ((42, 0.74, 3.2), (64, 0.6, 2.4)):
        hand = canvas.limb(
            ((*toward(x, y, -12, turns), width * 0.7), (x, y, width), (*toward(x, y, reach, turns), 0.8))
        )
        plate(
            canvas,
            hand | star(canvas, *toward(x, y, reach * 0.72, turns), 7, turns + 0.25),
            (INK, *BRASS[2:]),
        )
    ball(canvas, x, y, 5, BRASS)
    return canvas


def sprites() -> Sprites:
    for draw, frames in (
        (_bellows, 6),
        (_fountain, 4),
        (_furnace, 4),
        (_loom, 4),
        (_orrery, 3),
        (_clock, 4),
        (_great_cog, 6),
        (_pendulum, 12),
    ):
        for frame in range(frames):
            yield f"sights/{draw.__name__[1:]}_{frame}", draw(frame / frames)
    yield "sights/nest", _nest()
