"""Each Skyworks level has one great machine. Each is a short loop, through which `time` runs from 0 to 1."""

from math import cos, sin, tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import Point, grow, polar_point, shift, shrink
from ...toolkit.palette import BLUE, CREAM, FIRE, INK, PINK, VIOLET, WHITE, hazed, hex_ramp, mix
from ...toolkit.patterns import noise
from ...toolkit.sheets import numbered
from .buildings import draw_coil, draw_sails, draw_tower
from .clouds import draw_puffs
from .materials import BRASS, IRON, MARBLE, OLD_BRASS, PALE_MARBLE, POLISHED_GREEN
from .parts import (
    draw_ball,
    draw_cage,
    draw_chain,
    draw_column,
    draw_cylinder,
    draw_gear,
    draw_plate,
    draw_plinth,
    draw_star,
    meridian,
    spark_points,
)
from .props import draw_hoard

WIDTH, HEIGHT = 224, 192
_LEATHER = hex_ramp("45284a 6c3454 9c4c5c c87468 e8a480")
_COPPER = hex_ramp("45284a 6c3844 a05444 d08450 f8c080")
_WATER = BLUE[1:]
_NUMERALS = "XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI"
_LETTER_STROKES: dict[str, list[tuple[Point, ...]]] = {
    "I": [((0, -1), (0, 1))],
    "V": [((-1, -1), (0, 1), (1, -1))],
    "X": [((-1, -1), (1, 1)), ((1, -1), (-1, 1))],
}


def _draw_riveted_band(canvas: Canvas, x: int, y: int, half: int) -> None:
    draw_cylinder(canvas, canvas.rect(x - half, y, 2 * half, 4), OLD_BRASS)
    for across in np.sin(np.linspace(-1.3, 1.3, half // 3)) * half:
        canvas.dot(round(x + across), y + 1, BRASS[4])
        canvas.dot(round(x + across), y + 2, BRASS[1])


def _bellows(time: float) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    draw_tower(canvas, 62, HEIGHT, half=15, height=128, roof="spire")
    canvas.outline(MARBLE[1])
    with canvas.outlined(MARBLE[1]) as blades:
        draw_sails(blades, 62, 62, reach=58, turn=time)
        away, _ = blades.polar(62, 62)
        blades.tint(blades.solid & (away // 8 % 2 == 1) & (away > 16), BLUE[1], 0.5)
    for x, height in ((100, 20), (160, 36)):
        draw_plinth(canvas, x, 9, height)
    hinge, gape = (172, 146), 0.075 + 0.028 * cos(time * tau)
    bearings = np.linspace(0.46, 0.46 + gape * 1.35, 11)
    for index in range(10):
        reaches = (96, 86) if index % 2 == 0 else (86, 96)
        ends = [polar_point(*hinge, reach, bearings[index + end]) for end, reach in enumerate(reaches)]
        fold = canvas.polygon(hinge, *ends)
        canvas.paint(grow(fold) & ~canvas.solid, _LEATHER[0])
        canvas.shade(fold, _LEATHER, (0.2, 0.6)[index % 2] + canvas.polar(*hinge)[0] / 330, 0.3)
    handle = polar_point(*hinge, 116, bearings[-1])
    draw_gear(canvas, 50, 160, 27, OLD_BRASS, spokes=6, turn=time * 2)
    for bearing in (bearings[0], bearings[-1]):
        draw_plate(canvas, canvas.stroke(1.6, hinge, polar_point(*hinge, 116, bearing)), OLD_BRASS)
        draw_plate(canvas, canvas.stroke(3.4, hinge, polar_point(*hinge, 98, bearing)), POLISHED_GREEN)
        for reach in range(16, 98, 10):
            canvas.paint(canvas.ellipse(*polar_point(*hinge, reach, bearing), 1.1), BRASS[4])
    crank = polar_point(50, 160, 17, time - 0.25)
    draw_plate(canvas, canvas.stroke(1.5, crank, handle), PALE_MARBLE)
    for pin in (crank, handle):
        draw_ball(canvas, *pin, 3, OLD_BRASS)
    draw_plate(canvas, canvas.limb(((168, 146, 8), (188, 142, 6), (198, 130, 5), (199, 116, 5))), OLD_BRASS)
    horn = (abs(canvas.x - 198.5) < 5 + (118 - canvas.y) ** 2 / 48) & (canvas.y >= 92) & (canvas.y < 118)
    draw_cylinder(canvas, horn, OLD_BRASS)
    draw_plate(canvas, canvas.ellipse(199, 91, 20, 5), (OLD_BRASS[0], *OLD_BRASS[2:]))
    canvas.paint(canvas.ellipse(199, 91, 16, 2.8), OLD_BRASS[0])
    draw_ball(canvas, 170, 146, 10, OLD_BRASS)
    for index in range(3):
        age = (index + time) / 3
        puff = Canvas(WIDTH, HEIGHT)
        steam = 199 + 4 * sin(age * 7), 84 - age * 66, 5 + age * 7
        draw_puffs(puff, [steam], MARBLE[4:])
        canvas.pixels[puff.solid, :3] = puff.pixels[puff.solid, :3]
        canvas.pixels[puff.solid, 3] = 255 * min(1, 1.7 * (1 - age))
    return canvas


def _fountain(time: float) -> Canvas:
    """Return an upturned umbrella, and the cloud that is chained over it."""
    canvas, x = Canvas(WIDTH, HEIGHT), WIDTH // 2
    for side in (-1, 1):
        canvas.paint(canvas.line((x + side * 44, 30), (x + side * 54, 66)) & (canvas.y % 3 > 0), OLD_BRASS[2])
    rain = (canvas.x % 5 == 0) & ((canvas.y - round(time * 16) + canvas.x * 7) % 16 < 6)
    canvas.paint(rain & canvas.rect(x - 42, 30, 84, 38), BLUE[3])
    heap = (-8, 18, 13), (16, 21, 12), (-30, 27, 11), (36, 30, 10), (-44, 34, 8), (-14, 33, 11), (12, 34, 11)
    puffs = [(x + dx, y, radius) for dx, y, radius in heap]
    draw_puffs(canvas, puffs, hex_ramp("4c5c88 6880a8 90a8c8 c0d4e4 ecf4f4"), fall=60)
    stem = canvas.rect(x - 6, 84, 12, 108) | canvas.ellipse(x, 140, 14, 12) | canvas.ellipse(x, 100, 9, 6)
    draw_cylinder(canvas, stem, PALE_MARBLE)
    canopy = canvas.ellipse(x, 62, 56, 30) & (canvas.y > 65 + 4 * abs(np.sin((canvas.x - x) * np.pi / 18.6)))
    draw_cylinder(canvas, canopy, POLISHED_GREEN)
    for half in (19, 38):
        canvas.paint(canopy & meridian(canvas, x, 62, half, 31, width=1.3), BRASS[3])
    canvas.paint(canopy & (canvas.x == x), BRASS[3])
    _draw_riveted_band(canvas, x, 90, 9)
    ripple = np.roll(noise(WIDTH * 6, 32, 16, 1, 1)[:, ::6], round(time * 32), 0)[canvas.y[:, 0] % 32]
    for y, half, depth, drop in ((174, 100, 40, 0), (146, 64, 14, 28), (116, 36, 12, 30)):
        draw_cylinder(canvas, canvas.ellipse(x, y, half, depth) & (canvas.y >= y), PALE_MARBLE)
        flutes = np.arcsin(np.clip((canvas.x - x) / half, -1, 1)) * half // 4 % 3 == 0
        canvas.tint(canvas.ellipse(x, y, half - 1, depth - 1) & (canvas.y > y) & flutes, MARBLE[1], 0.25)
        draw_plate(canvas, canvas.ellipse(x, y, half + 2, 5.5), OLD_BRASS)
        canvas.shade(canvas.ellipse(x, y - 0.5, half - 1, 3.5), _WATER, ripple * 0.8)
        draw_cylinder(canvas, canvas.rect(x - 6, y - 12, 12, 12), PALE_MARBLE)
        for across in (-1, -0.45, 0.45, 1) if drop else ():
            ages = np.linspace(0, 1, 8)
            arc = [(x + across * (half + 14 * age**0.5), y + 2 + age * (drop - 2)) for age in ages]
            canvas.shade(canvas.stroke(2.2, *arc), _WATER, ripple + 0.2)
            canvas.paint(canvas.ellipse(*arc[-1], 5, 2.5) & (ripple > 0.35), WHITE)
    return canvas


def _furnace(time: float) -> Canvas:
    canvas, x = Canvas(WIDTH, HEIGHT), 108
    for column, top, half in ((38, 44, 9), (60, 74, 6)):
        draw_cylinder(canvas, canvas.rect(column - half, top, 2 * half, HEIGHT), (*IRON, MARBLE[3]))
        for y in range(top, HEIGHT, 34):
            _draw_riveted_band(canvas, column, y, half + 2)
        for index in range(3):
            age = (index + time) / 3
            smoke = canvas.ellipse(column - age * 12, top - 6 - age * 26, half * (0.6 + age * 0.6))
            canvas.paint(smoke, _LEATHER[3], alpha=round(220 * (1 - age)))
    draw_plate(canvas, canvas.stroke(2.5, (196, HEIGHT), (196, 30), (184, 12), (160, 8)), OLD_BRASS)
    draw_gear(canvas, 196, 84, 18, OLD_BRASS, spokes=6, turn=time)
    draw_gear(canvas, 190, 172, 30, POLISHED_GREEN, spokes=6, turn=-time)
    pipes = canvas.stroke(4, (38, 130), (80, 130)) | canvas.stroke(4, (150, 124), (176, 124), (176, 148))
    draw_plate(canvas, pipes, POLISHED_GREEN)
    belly = canvas.ellipse(x, 146, 58, 60) | canvas.rect(x - 14, 70, 28, 30)
    canvas.paint(grow(belly), _COPPER[0])
    canvas.shade(belly, _COPPER[1:], 1.1 - np.hypot(canvas.x - x + 24, (canvas.y - 112) * 0.8) / 72, 0.35)
    for half in (24, 45):
        seam = belly & meridian(canvas, x, 146, half, 61)
        canvas.paint(seam, _COPPER[1])
        canvas.paint(shift(seam, 2, 0) & (canvas.y % 6 == 0), _COPPER[4])
    _draw_riveted_band(canvas, x, 104, 43)
    _draw_riveted_band(canvas, x, 80, 17)
    mouth = canvas.arch(x, 124, 28, 182)
    draw_plate(canvas, canvas.arch(x, 118, 34, HEIGHT), OLD_BRASS)
    canvas.paint(grow(mouth), INK)
    flame = np.roll(noise(WIDTH * 2, 48, 24, 2, 2)[:, ::2], -round(time * 48), 0)[canvas.y[:, 0] % 48]
    canvas.shade(mouth, (*FIRE, WHITE), (canvas.y - 128) / 62 + flame * 0.7 - 0.25 - abs(canvas.x - x) / 130)
    canvas.paint(mouth & ((canvas.x - x + 1) % 11 < 2) & (canvas.y > 158), _COPPER[0])
    draw_plinth(canvas, x, half=54, height=8)
    for index in range(4):
        age = (index + time) / 4
        draw_star(canvas, 154 - age * 48, 30 - age * 22 + age * age * 56, 6.5, age * 0.8)
    funnel = canvas.polygon((x - 34, 56), (x + 33, 56), (x + 11, 78), (x - 12, 78))
    draw_cylinder(canvas, funnel & ~canvas.ellipse(x, 54, 33, 7), OLD_BRASS)
    draw_chain(canvas, 162, top=9, bottom=16)
    for column, y in ((157, 44), (168, 43), (163, 34)):
        draw_star(canvas, column, y, 6)
    draw_cage(canvas, 162, top=16, radius=14, bottom=51, ramp=OLD_BRASS)
    return canvas


def _loom(time: float) -> Canvas:
    canvas, x = Canvas(WIDTH, HEIGHT), WIDTH // 2
    frame = round(time * 4)
    for index, column in enumerate(range(x - 48, x + 49, 6)):
        live = (index + frame) % 4 == 0
        thread = canvas.line(*spark_points((column, 50), (column, 122), index + frame, 1.6 if live else 0))
        canvas.paint(thread, BLUE[4] if live else mix(BLUE[1], VIOLET[1], index % 2))
    cloth = canvas.rect(x - 50, 118, 101, 62)
    canvas.shade(cloth, hex_ramp("241c5c 34308c 4848b0"), 0.5 + 0.4 * np.sin(canvas.x / 5), 0.8)
    canvas.paint(cloth & (abs(abs(canvas.x % 12 - 6) + 170 - canvas.y) < 1.5), BLUE[2])
    away, bearing = canvas.polar(x - 24, 144)
    canvas.bevel(away < 10 + 14 * abs(bearing * 10 % 1 - 0.5), BRASS[2:])
    canvas.paint(canvas.ring(x - 24, 144, 9, 1), BRASS[2])
    canvas.bevel(canvas.ellipse(x + 25, 144, 15) & ~canvas.ellipse(x + 32, 139, 12), BLUE[2:])
    canvas.tint(cloth & (canvas.y % 2 == 0), VIOLET[0], 0.22)
    draw_cylinder(canvas, canvas.rect(x - 58, 178, 116, 11), (INK, VIOLET[0], BLUE[0], VIOLET[1]), lying=True)
    canvas.paint(canvas.stroke(0.9, *spark_points((x - 54, 116), (x + 54, 116), frame, 3, 16)), WHITE)
    draw_plate(canvas, canvas.ellipse(x + (-30, 0, 30, 0)[frame], 114, 14, 3), BRASS)
    bow = canvas.ellipse(x, 66, 66, 34) & ~canvas.ellipse(x, 70, 56, 22) & (canvas.y < 66)
    draw_plate(canvas, bow, OLD_BRASS)
    for turns in np.linspace(0.56, 0.94, 11):
        canvas.paint(canvas.ellipse(x + 60 * cos(turns * tau), 68 + 28 * sin(turns * tau), 1.6), BLUE[3])
    for side in (-1, 1):
        draw_column(canvas, x + side * 60, top=64, half=5)
        _draw_riveted_band(canvas, x + side * 60, 62, 8)
        draw_gear(canvas, x + side * 60, 180, 12, OLD_BRASS, spokes=6, turn=time)
        draw_coil(canvas, x + side * 92, foot=168, half=15, height=112)
        draw_plinth(canvas, x + side * 92, half=17, height=25)
        path = spark_points((x + side * 84, 40), (x + side * 8, 20), seed=frame * 2 + side + 1, wander=7)
        spark = canvas.stroke(0.9, *path)
        canvas.paint(grow(spark, 2) & ~canvas.solid, BLUE[2], alpha=90)
        canvas.paint(spark, WHITE)
    draw_ball(canvas, x, 22, 11, (*BLUE, WHITE))
    return canvas


def _orrery(time: float) -> Canvas:
    canvas, x, y = Canvas(WIDTH, HEIGHT), WIDTH // 2, 66
    for radius, width in ((62, 4), (46, 2)):
        draw_plate(canvas, canvas.ring(x, y, radius, width), OLD_BRASS)
    for hour in range(24):
        canvas.paint(canvas.ellipse(*polar_point(x, y, 60, hour / 24), 0.9), BRASS[0])
    draw_cylinder(canvas, canvas.rect(x - 4, y, 8, HEIGHT) | canvas.ellipse(x, 140, 11, 8), OLD_BRASS)
    planets = (
        (-96, 70, 9, BLUE),
        (92, 52, 12, _COPPER),
        (-70, 30, 6, (INK, VIOLET[0], VIOLET[1], PINK)),
        (68, 92, 6, POLISHED_GREEN),
        (-34, 88, 4, PALE_MARBLE),
    )
    for index, (across, centre, radius, ramp) in enumerate(planets):
        level = 134 - index * 7
        elbow = x + across * 0.8, level
        arm = canvas.stroke(1.2, (x, level), elbow, (x + across, level - 12), (x + across, centre))
        canvas.bevel(arm, OLD_BRASS[1:4])
        _draw_riveted_band(canvas, x, level - 2, 7)
        draw_ball(canvas, x + across, centre, radius, ramp)
    hoop = canvas.ellipse(x + 92, 53, 19, 5) & ~canvas.ellipse(x + 92, 52, 15, 3)
    canvas.paint(hoop & ((canvas.y > 52) | ~canvas.ellipse(x + 92, 52, 12)), CREAM)
    away, bearing = canvas.polar(x, y)
    rays = (away < 38) & (abs((bearing * 12 - time) % 1 - 0.5) < (40 - away) / 70) & ~canvas.solid
    canvas.paint(rays, FIRE[4], alpha=110)
    draw_ball(canvas, x, y, 19, (*FIRE[2:], WHITE))
    canvas.paint(canvas.star(x, y, 13), WHITE)
    draw_cage(canvas, x, top=y - 25, radius=23, bottom=y + 23, ramp=OLD_BRASS)
    canvas.paint(canvas.arch(x, y - 23, 21, y + 22) & np.isin(canvas.x - x, (-17, -4, 3, 16)), OLD_BRASS[1])
    for seed, (centre, half, height) in enumerate(((x, 84, 44), (x - 56, 46, 28), (x + 60, 42, 24))):
        draw_hoard(canvas, seed, centre, half, height)
    _draw_twigs(canvas, 90, 94, 12)
    return canvas


def _draw_twigs(canvas: Canvas, count: int, half: int, depth: int) -> None:
    """Draw a bowl of twigs along the foot of the picture, with some wire woven in."""
    rng = Random(5)
    for _ in range(count):
        across = rng.uniform(-1, 1)
        x = canvas.width / 2 + across * half
        y = canvas.height - rng.uniform(0, depth) - across**2 * depth * 0.8
        lean = across * 6 + rng.uniform(-4, 4)
        twig = canvas.stroke(0.8, (x - 15, y + lean), (x + 15, y - lean))
        canvas.paint(shift(twig, 0, 1), _LEATHER[0])
        canvas.paint(twig, rng.choice((_COPPER[1], _COPPER[1], _COPPER[2], MARBLE[2])))


def _nest() -> Canvas:
    canvas = Canvas(160, 64)
    spoon = canvas.stroke(1, (52, 40), (40, 18)) | canvas.ellipse(38, 13, 4, 6)
    draw_plate(canvas, spoon, PALE_MARBLE)
    fork = canvas.rect(106, 6, 7, 9) & ((canvas.x % 3 == 1) | (canvas.y > 12))
    draw_plate(canvas, fork | canvas.rect(108, 14, 3, 26), PALE_MARBLE)
    draw_plate(canvas, canvas.ring(88, 20, 9, 2), OLD_BRASS)
    draw_ball(canvas, 86, 9, 3, (INK, VIOLET[0], VIOLET[1], PINK))
    draw_hoard(canvas, seed=3, x=78, half=66, height=42)
    _draw_twigs(canvas, 150, 62, 20)
    return canvas


def _great_cog(time: float) -> Canvas:
    """Return a gear that is sunk in shadow, to turn against a wall."""
    canvas = Canvas(128, 128)
    draw_gear(canvas, 64, 64, 62, hazed(OLD_BRASS, IRON[1], 0.55), spokes=12, turn=time)
    return canvas


def _pendulum(time: float) -> Canvas:
    canvas, brass = Canvas(96, 160), hazed(OLD_BRASS, IRON[1], 0.45)
    bob = polar_point(48, 8, 130, 0.25 + 0.03 * sin(time * tau))
    draw_plate(canvas, canvas.stroke(1.6, (48, 8), bob), brass)
    draw_ball(canvas, 48, 8, 6, brass)
    draw_ball(canvas, *bob, 18, brass)
    canvas.paint(canvas.star(*bob, 10), brass[1])
    return canvas


def _draw_numerals(canvas: Canvas, x: int, y: int) -> None:
    """Draw the Roman numerals of a clock whose middle is at (x, y)."""
    for hour, numeral in enumerate(_NUMERALS):
        widths = [3.5 if letter == "I" else 7 for letter in numeral]
        for index, letter in enumerate(numeral):
            middle = sum(widths[:index]) + widths[index] / 2 - sum(widths) / 2
            for line in _LETTER_STROKES[letter]:
                # The numerals stand on a circle that is 377 pixels round.
                places = [(60 - dy * 6, hour / 12 - 0.25 + (middle + dx * 2.4) / 377) for dx, dy in line]
                canvas.paint(canvas.stroke(0.8, *(polar_point(x, y, *place) for place in places)), MARBLE[0])


def _clock(time: float) -> Canvas:
    canvas, x, y = Canvas(WIDTH, HEIGHT), WIDTH // 2, 90
    for side in (-1, 1):
        draw_gear(canvas, x + side * 72, 160, 36, hazed(OLD_BRASS, IRON[1], 0.35), spokes=8, turn=side * time)
        draw_plate(canvas, canvas.stroke(5, (x + side * 36, 150), (x + side * 48, HEIGHT)), PALE_MARBLE)
        draw_plinth(canvas, x + side * 48, half=14, height=12)
    away, bearing = canvas.polar(x, y)
    draw_plate(canvas, away < 79 + 18 * abs(bearing * 24 % 1 - 0.5), POLISHED_GREEN)
    draw_plate(canvas, away < 79, OLD_BRASS)
    canvas.paint(away < 74, OLD_BRASS[0])
    canvas.shade(away < 73, (MARBLE[3], MARBLE[4], CREAM), 0.75 - (canvas.x - x + canvas.y - y) / 220, 0.3)
    canvas.paint((away > 69) & (away < 72) & (abs(bearing * 60 % 1 - 0.5) > 0.42), MARBLE[1])
    _draw_numerals(canvas, x, y)
    draw_plate(canvas, away < 50, OLD_BRASS)
    works = Canvas(WIDTH, HEIGHT)
    works.shade(~works.solid, hex_ramp("181c4c 282c70 44388c 84489c"), (works.y - 40) / 100, 0.4)
    for index, (dx, dy, radius) in enumerate(((-22, 16, 28), (22, 26, 20), (26, -14, 22), (-16, -28, 17))):
        metal = hazed((OLD_BRASS, POLISHED_GREEN)[index % 2], IRON[1], 0.4)
        draw_gear(works, x + dx, y + dy, radius, metal, turn=time * (-1) ** index)
    works.erase(~shrink(away < 48))
    canvas.paste(works)
    for reach, turns, width in ((42, 0.74, 3.2), (64, 0.6, 2.4)):
        heel, tip = polar_point(x, y, -12, turns), polar_point(x, y, reach, turns)
        hand = canvas.limb(((*heel, width * 0.7), (x, y, width), (*tip, 0.8)))
        hand |= canvas.star(*polar_point(x, y, reach * 0.72, turns), 7, turns + 0.25)
        draw_plate(canvas, hand, (INK, *BRASS[2:]))
    draw_ball(canvas, x, y, 5, BRASS)
    return canvas


def sprites() -> Sprites:
    for name, draw, frames in (
        ("bellows", _bellows, 6),
        ("fountain", _fountain, 4),
        ("furnace", _furnace, 4),
        ("loom", _loom, 4),
        ("orrery", _orrery, 3),
        ("clock", _clock, 4),
        ("great_cog", _great_cog, 6),
        ("pendulum", _pendulum, 12),
    ):
        yield from numbered(f"sights/{name}", (draw(frame / frames) for frame in range(frames)))
    yield "sights/nest", _nest()
