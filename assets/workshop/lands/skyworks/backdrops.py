"""The Skyworks has a backdrop for each of six hours. Each is a sky, a far layer and a near layer."""

from collections.abc import Sequence
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import Disc, Field, Point, grow, union
from ...toolkit.palette import WHITE, Colour, Ramp, gradient, hex_ramp
from ...toolkit.patterns import noise
from ...toolkit.scenery import HEIGHT, WIDTH, gradient_sky, new_layer
from .buildings import airship, aqueduct, floating_town, hazy
from .clouds import draw_cloud_sea, draw_puffs, draw_streaks, puff_row, thunderhead
from .materials import BRASS, MARBLE
from .parts import draw_cage, draw_chain, draw_cylinder, draw_gear, draw_star, rope_points, spark_points

Layers = tuple[Canvas, Canvas, Canvas]


def _sky(codes: str, bottom: int = 290) -> Canvas:
    return gradient_sky(*hex_ramp(codes), bottom=bottom, steps=6)


def _ramp(codes: str) -> Ramp:
    """Return the given colours with one more between each two."""
    return gradient(hex_ramp(codes), 2)


def _draw_halo(sky: Canvas, away: Field, reach: float, colour: Colour, strength: float) -> None:
    steps = np.round(np.clip(1 - away / reach, 0, 1) ** 2 * 7 + (sky.x + sky.y) % 2 * 0.2) / 7
    sky.tint(steps > 0, colour, steps * strength)


def _draw_towns(
    canvas: Canvas, feature: str, haze: Ramp, *places: tuple[int, int, int], lamp: Colour | None = None
) -> None:
    """Draw floating towns. Each place is the x and y of the middle of a town's ground, and half its width."""
    for x, y, half in places:
        canvas.paste(hazy(floating_town(x, half, feature), haze, lamp), x - half * 3 // 2, y - half * 4)


def _draw_stars(sky: Canvas, rng: Random, count: int, bottom: int) -> None:
    for index in range(count):
        x, y = rng.randrange(WIDTH), int(rng.random() ** 1.5 * bottom)
        sky.tint(sky.rect(x, y, 1, 1), WHITE, rng.choice((0.25, 0.5, 0.8)))
        if index % 14 == 0:
            sky.tint(sky.rect(x - 1, y, 3, 1) | sky.rect(x, y - 1, 1, 3), WHITE, 0.45)


def _morning() -> Layers:
    rng, far, near = Random(1), new_layer(), new_layer()
    sky = _sky("3c7ed8 58a8ec 8cd0f0 c8e8ec fbe6c8")
    away, bearing = sky.polar(130, 84)
    _draw_halo(sky, away, 170, (255, 248, 214), strength=0.85)
    rays = (np.sin(bearing * 69) + np.sin(bearing * 44) > 0.7) & (abs(sky.x - 130) < 320)
    sky.tint(rays, WHITE, np.round(np.clip(1 - away / 300, 0, 1) * 4) * 0.035)
    sky.paint(away < 17, WHITE)
    draw_streaks(sky, seed=2, y=56, spread=50, colour=WHITE, amount=0.16)
    draw_puffs(sky, [*thunderhead(rng, 470, 92, 270, 300)], _ramp("9cc0ec b8d0f0 e4e4f0 fff6e4"), -0.8, 260)
    draw_puffs(sky, [*thunderhead(rng, 60, 196, 220, 300)], _ramp("a8c8ec c4d8f0 fff2e0"), 0.3, 160)
    _draw_towns(far, "sails", _ramp("8cb0e4 b0c8ec e4e8f0"), (90, 196, 20), (300, 150, 15), (520, 214, 24))
    far.paste(hazy(airship(36), _ramp("84a8e0 b0c8ec f0ecec")), 372, 76)
    draw_cloud_sea(far, rng, 262, 9, _ramp("94b4e8 b8ccf0 e0e0f0 fff2e0"))
    _draw_towns(near, "sails", _ramp("6c8cd0 94ace0 d8d8ec"), (200, 250, 44))
    near.paste(hazy(airship(64), _ramp("6c8cd0 98b0e0 e8e0e8")), 470, 128)
    puffs = [*thunderhead(rng, x=470, top=282, width=240, foot=380), *puff_row(rng, y=346, size=22, swell=10)]
    draw_puffs(near, puffs, _ramp("849ce0 a8bcec d8d8f0 f8e8e4"), fall=150)
    return sky, far, near


def _rain() -> Layers:
    rng, far, near = Random(2), new_layer(), new_layer()
    sky = _sky("4c6c90 6894ac 90bcc0 c4dccc ece8c8")
    away = np.hypot(sky.x - 380, sky.y - 340)
    sky.tint(away < 232, WHITE, 0.08)
    for index, colour in enumerate(hex_ramp("9c7ce0 64a0f0 6cdca8 f8f088 fcb060 f46c78")):
        sky.tint((away - 232) // 5 == index, colour, 0.55)
        sky.tint((306 - away) // 4 == index, colour, 0.13)
    shafts = noise(WIDTH, 1, cell=80, seed=5, octaves=4)[0][(sky.x + sky.y // 4) % WIDTH]
    for level in (0.52, 0.62):
        sky.tint(shafts > level, (76, 108, 144), np.round((HEIGHT - sky.y) / 60) * 0.03)
    sky.paste(_overcast(rng, 312, 12, _ramp("3c5478 506c90 88a8b8"), sun=0.6))
    draw_puffs(sky, [*thunderhead(rng, 110, 176, 260, 300)], _ramp("88b0bc acccc8 e8ecd8"), 0.6, 190)
    haze = _ramp("78a0b0 98bcc0 d0e4dc")
    far.paste(hazy(aqueduct(spans=7, span=34, height=130, seed=1), haze), 20, 176)
    far.paste(hazy(aqueduct(spans=4, span=26, height=110, seed=2), haze), 420, 196)
    _draw_towns(far, "plain", haze, (356, 176, 17))
    draw_cloud_sea(far, rng, 274, 9, _ramp("7ca4b8 a4c4c8 dce8d8"), sun=0.6)
    near.paste(hazy(aqueduct(spans=3, span=72, height=240, seed=3), _ramp("54809c 709cb0 a8ccd0")), 250, 140)
    draw_puffs(near, _near_puffs(rng, 90, 296, 220, 8), _ramp("648cac 8cb0c0 c4dcd8"), sun=0.6, fall=130)
    return sky, far, near


def _draw_smoke(canvas: Canvas, rng: Random, x: int, y: int, size: float, ramp: Ramp) -> None:
    puffs = []
    for age in np.linspace(1, 0, 18):
        drift = x + age * age * size * 11 + rng.uniform(-2, 2)
        puffs.append((drift, y - age * size * 8, 1.5 + age * size * rng.uniform(0.8, 1.2)))
    draw_puffs(canvas, puffs, ramp, sun=-0.9, fall=400)


def _sunset() -> Layers:
    rng, far, near = Random(3), new_layer(), new_layer()
    sky = _sky("40286c 7c3880 c84c78 f47c5c ffc870", 270)
    away, _ = sky.polar(250, 222)
    _draw_halo(sky, away, 230, (255, 214, 120), strength=0.75)
    sky.shade(away < 54, hex_ramp("ffc860 ffdc78 fff0a0 fff8d0"), (270 - sky.y) / 100, 0.3)
    draw_streaks(sky, seed=4, y=200, spread=44, colour=(226, 92, 104), amount=0.4)
    draw_streaks(sky, seed=9, y=84, spread=64, colour=(255, 150, 120), amount=0.25)
    draw_puffs(sky, [*thunderhead(rng, 540, 128, 230, 300)], _ramp("a8447c c85878 f88c70 ffc488"), -1, 220)
    for x, y in ((82, 172), (402, 162)):
        _draw_smoke(far, rng, x, y, 9, _ramp("a8487c c45c7c e87c74"))
    haze = _ramp("a0447c c05878 e88074")
    _draw_towns(far, "chimneys", haze, (80, 218, 22), (400, 218, 27), (560, 246, 15), lamp=(255, 208, 128))
    draw_cloud_sea(far, rng, 268, 8, _ramp("8c3c7c c0547c f48c70 ffd090"))
    haze, works = _ramp("602c68 803870 b85870"), new_layer()
    _draw_smoke(near, rng, 164, 150, 14, _ramp("74346c 904074 b85470"))
    line = rope_points((170, 190), (810, 190), drop=64)
    for left in (0, -WIDTH):
        works.paint(works.line(*((x + left, y) for x, y in line)), MARBLE[1])
    for point in line[2:-1:2]:
        column, y = round(point[0]) % WIDTH, round(point[1])
        draw_chain(works, column, y, bottom=y + 8)
        draw_star(works, column, y + 16, 4)
        draw_cage(works, column, top=y + 8, radius=6, bottom=y + 23, ramp=MARBLE[:5])
    near.paste(hazy(works, haze, (255, 176, 112)))
    _draw_towns(near, "chimneys", haze, (160, 262, 52), lamp=(255, 176, 96))
    draw_puffs(near, _near_puffs(rng, 470, 300, 240, 9), _ramp("602c6c 903c74 d86c70"), fall=120)
    return sky, far, near


def _draw_lightning(sky: Canvas, start: Point, end: Point, seed: int) -> None:
    trunk = spark_points(start, end, seed, wander=9, joints=14)
    spark = sky.stroke(0.9, *trunk)
    for index, side in ((3, -1), (5, 1), (8, -1)):
        x, y = trunk[index]
        spark |= sky.line(*spark_points((x, y), (x + side * 44, y + 52), seed=seed + index, wander=5))
    sky.tint(grow(spark, 2), (170, 160, 255), 0.25)
    sky.paint(spark, (208, 208, 255))


def _storm() -> Layers:
    rng, far, near = Random(4), new_layer(), new_layer()
    sky = _sky("201c48 342c68 484488 5868a0 6c98b0")
    _draw_halo(sky, sky.polar(430, 110)[0], 210, (160, 150, 240), strength=0.6)
    draw_puffs(sky, [*thunderhead(rng, 130, 92, 330, 310)], _ramp("38346c 484484 6c68b0 9c98d8"), 1, 250)
    _draw_lightning(sky, (440, 40), (410, 280), 3)
    for top, size, codes in ((276, 13, "302c64 4c4890 9890dc"), (322, 18, "1c1840 2c2858 544c98")):
        sky.paste(_overcast(rng, top, size, _ramp(codes), sun=0.5))
    haze = _ramp("404480 545c98 7c88bc")
    _draw_towns(far, "coils", haze, (60, 226, 20), (300, 206, 24), (540, 232, 17), lamp=(150, 230, 240))
    draw_cloud_sea(far, rng, 274, 9, _ramp("343870 4c5890 84a0c4"), sun=0.6)
    for drop in range(14, 74, 12):
        for start, end in (((155, 158), (484, 194)), ((484, 194), (795, 158)), ((-156, 194), (155, 158))):
            colour = (88, 124, 180) if drop % 24 == 2 else (76, 84, 148)
            near.paint(near.line(*rope_points(start, end, drop)), colour)
    haze = _ramp("28285c 3c407c 6068a8")
    _draw_towns(near, "coils", haze, (150, 266, 48), (480, 284, 40), lamp=(120, 220, 240))
    draw_puffs(near, puff_row(rng, y=346, size=22, swell=10), _ramp("242454 383c78 6070a8"), sun=0.6)
    return sky, far, near


def _draw_empty_constellation(sky: Canvas, points: Sequence[Point]) -> None:
    """Draw a constellation whose stars have been stolen, so that only their sockets are left."""
    sockets = union(sky.star(x, y, 4) for x, y in points)
    sky.tint(sky.line(*points) & ~grow(sockets, 2) & ((sky.x + sky.y) % 3 == 0), MARBLE[3], 0.3)
    sky.tint(grow(sockets) & ~sockets, MARBLE[3], 0.25)
    sky.tint(sockets, (8, 8, 24), 0.5)


def _night() -> Layers:
    rng, far, near = Random(5), new_layer(), new_layer()
    sky = _sky("14122e 1e1c48 2c2c68 3c4888 5470a8")
    away, _ = sky.polar(470, 112)
    _draw_halo(sky, away, 220, (120, 140, 220), strength=0.7)
    relief = noise(WIDTH, HEIGHT, 40, 3, 4) * 0.9 + 0.5 - np.hypot(sky.x - 490, sky.y - 96) ** 2 / 11000
    for x, y, radius in ((452, 132, 9), (488, 88, 6), (496, 134, 5), (448, 92, 4), (472, 152, 4)):
        relief += 0.16 * sky.ellipse(x - 1, y + 1, radius) - 0.34 * sky.ellipse(x, y, radius)
    sky.shade(away < 58, _ramp("7c88c8 a4b0e0 d4dcf4"), relief, 0.15)
    plough = (50, 96), (88, 70), (126, 78), (156, 104), (206, 100), (200, 140), (160, 138), (156, 104)
    _draw_empty_constellation(sky, plough)
    _draw_empty_constellation(sky, ((250, 52), (276, 78), (298, 50), (324, 72), (346, 38)))
    _draw_stars(sky, rng, 9, 150)
    draw_streaks(sky, seed=6, y=160, spread=34, colour=(44, 48, 108), amount=0.45)
    draw_puffs(sky, [*thunderhead(rng, 120, 184, 280, 310)], _ramp("303470 404c8c 7084c0"), 1, 170)
    haze = _ramp("30346c 404884 6070ac")
    _draw_towns(far, "cages", haze, (70, 232, 19), (290, 214, 25), (560, 244, 16), lamp=(240, 204, 128))
    draw_cloud_sea(far, rng, 274, 9, _ramp("282c64 404c90 8ca0d8"), sun=0.7)
    _draw_towns(near, "cages", _ramp("1c1c48 2c3064 4c5898"), (130, 250, 50), lamp=(255, 208, 112))
    draw_puffs(near, _near_puffs(rng, 440, 300, 260, 9), _ramp("1c1c4c 303874 6474b4"), sun=0.7, fall=120)
    return sky, far, near


def _dawn() -> Layers:
    rng, sky = Random(6), _sky("10102c 181c4c 282c70 44388c")
    milky_way = noise(WIDTH, HEIGHT, cell=80, seed=8, octaves=5) - ((sky.y - 170 + sky.x * 0.25) / 130) ** 2
    for level, colour in ((0.3, (90, 70, 170)), (0.45, (130, 90, 190)), (0.58, (200, 140, 210))):
        sky.tint(milky_way + (sky.x + sky.y) % 2 * 0.015 > level, colour, 0.16)
    _draw_stars(sky, rng, 240, 250)
    above = np.hypot(sky.x - 340, sky.y - 1150) - 900  # the height over the world's rim
    for reach, colour in ((120, (170, 80, 170)), (46, (255, 130, 130)), (16, (255, 220, 150))):
        _draw_halo(sky, abs(above) + abs(sky.x - 380) * reach / 900, reach, colour, strength=0.95)
    sun = np.hypot(sky.x - 380, sky.y - 250)
    _draw_halo(sky, sun, 90, (255, 236, 180), strength=0.9)
    sky.paint(sun < 13, WHITE)
    day = 1 + above / 110 - abs(sky.x - 380) / 800
    weather = noise(WIDTH, HEIGHT, cell=64, seed=2, octaves=4, squash=5)
    sky.shade(above < 0, _ramp("181c4c 28388c 3c68b8 70a8dc"), day + weather * 0.3 - 0.15, 0.3)
    clouds = (above < -2) & (weather > 0.55)
    sky.shade(clouds, _ramp("30347c 6c60ac d890ac ffd8b8"), day + weather - 0.65, 0.2)
    sky.tint(abs(above) < 1, WHITE, 0.6)
    _draw_halo(sky, np.hypot((sky.x - 380) / 40, sky.y - 249), 6, WHITE, strength=0.9)
    wheels = (90, 150, 70, 8), (180, 94, 40, 6), (500, 40, 50, 6)
    far = hazy(_clockwork(wheels, (300,)), _ramp("2c2c68 443c80 8c609c"))
    near = hazy(_clockwork(((470, 20, 84, 8),), (120, 150)), _ramp("201c4c 382c60 90587c"))
    return sky, far, near


def _clockwork(wheels: Sequence[tuple[int, int, int, int]], chains: Sequence[int]) -> Canvas:
    """Return a layer of gears and chains that also repeats downward, so that it passes by on a climb."""
    works = new_layer()
    for x in chains:
        draw_chain(works, x, top=0, bottom=HEIGHT)
        top = x * 2 % 190 + 40
        draw_cylinder(works, works.stroke(6.5, (x + 0.5, top), (x + 0.5, top + 34)), BRASS)
    for x, y, radius, spokes in wheels:
        for lap in (-HEIGHT, 0, HEIGHT):
            draw_gear(works, x, y + lap, radius, BRASS, spokes, turn=x / 7)
    return works


def _overcast(rng: Random, top: int, size: float, ramp: Ramp, sun: float) -> Canvas:
    """Return a ceiling of cloud, which is a sea of cloud turned over."""
    clouds = new_layer()
    draw_cloud_sea(clouds, rng, top, size, ramp, sun)
    return clouds.upside_down()


def _near_puffs(rng: Random, x: int, top: int, width: int, swell: int) -> list[Disc]:
    """Return the nearest clouds: a thunderhead at `x` behind a bank along the foot of the screen."""
    return [*thunderhead(rng, x, top, width, foot=380), *puff_row(rng, 350, 20, swell)]


def sprites() -> Sprites:
    for hour in (_morning, _rain, _sunset, _storm, _night, _dawn):  # each hour is named after its function
        for name, canvas in zip(("sky", "far", "near"), hour(), strict=True):
            yield f"backdrop/{hour.__name__[1:]}_{name}", canvas
