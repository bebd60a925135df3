"""The decoration on the Skyworks' floors and ceilings. None of it has the ground's dark outline."""

from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import polar_point, shift, shrink
from ...toolkit.palette import BLUE, FIRE, PINK, VIOLET, WHITE, Ramp, hazed, hex_ramp, mix
from ...toolkit.sheets import named_by_function, numbered
from .buildings import draw_coil, draw_sails, draw_tower
from .materials import BRASS, IRON, IVY, MARBLE, OLD_BRASS, PALE_MARBLE, POLISHED_GREEN, VERDIGRIS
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

FRAMES = 4
_WISTERIA = hex_ramp("6c4ca0 a070cc d8a0e0 fcd8ec")


def _draw_leaves(
    canvas: Canvas, seed: int, x: float, y: float, rx: float, ry: float, ramp: Ramp = IVY
) -> None:
    rng = Random(seed)
    spots = [polar_point(0, 0, rng.random() ** 0.5, rng.random()) for _ in range(int(rx * ry / 2) + 4)]
    canvas.paint(canvas.ellipse(x, y, rx + 1, ry + 1), ramp[0])
    for across, down in sorted(spots, key=lambda spot: -spot[1] - spot[0]):
        shade = min(3, max(1, round(1.8 - across * 0.6 - down + rng.uniform(-0.4, 0.4))))
        tuft = canvas.ellipse(x + across * rx, y + down * ry, 2.2, 1.7)
        canvas.paint(shift(tuft, 0, 1), ramp[shade - 1])
        canvas.paint(tuft, ramp[shade])


def _draw_lantern(canvas: Canvas, x: int, y: int) -> None:
    canvas.paint(canvas.ellipse(x, y, 5.5), OLD_BRASS[1])
    canvas.paint(canvas.ellipse(x, y, 4.5), FIRE[4])
    canvas.paint(canvas.ellipse(x - 0.5, y - 0.5, 3), WHITE)
    cap = canvas.polygon((x - 4, y - 4), (x - 1, y - 7), (x, y - 7), (x + 3, y - 4))
    draw_cylinder(canvas, cap, (*VERDIGRIS, VERDIGRIS[3]))
    draw_cylinder(canvas, canvas.rect(x - 2, y + 5, 4, 1), OLD_BRASS)


def _lamp() -> Canvas:
    canvas = Canvas(16, 48)
    foot = canvas.polygon((4, 47), (7, 38), (8, 38), (11, 47))
    draw_cylinder(canvas, canvas.rect(7, 14, 2, 34) | foot | canvas.rect(5, 20, 6, 1), OLD_BRASS)
    _draw_lantern(canvas, 8, 9)
    return canvas


def _hung_lamp() -> Canvas:
    canvas = Canvas(16, 32)
    draw_chain(canvas, 8, top=0, bottom=14, ramp=OLD_BRASS)
    _draw_lantern(canvas, 8, 20)
    return canvas


def _urn() -> Canvas:
    canvas, rng = Canvas(16, 32), Random(2)
    bowl = canvas.ellipse(8, 21, 6, 7) & (canvas.y > 20)
    draw_cylinder(canvas, bowl | canvas.rect(7, 26, 2, 4) | canvas.rect(4, 30, 8, 2), PALE_MARBLE)
    _draw_leaves(canvas, 1, 8, 17, 5, 3)
    for _ in range(7):
        canvas.paint(canvas.ellipse(rng.randint(3, 13), rng.randint(13, 19), 1), rng.choice((PINK, WHITE)))
    return canvas


def _cypress() -> Canvas:
    canvas = Canvas(16, 64)
    for y, half in ((48, 3.6), (37, 4.6), (26, 3.6), (16, 2), (9, 0.5)):
        _draw_leaves(canvas, y, 8, y, half, 7)
    draw_plinth(canvas, 8, half=6, height=8)
    return canvas


def _flowers(seed: int) -> Canvas:
    canvas, rng = Canvas(32, 16), Random(seed)
    for x in (8, 16, 23):
        _draw_leaves(canvas, seed + x, x, 16, 5, rng.randint(2, 5))
    for _ in range(7):
        bloom = canvas.ellipse(rng.randint(4, 28), rng.randint(10, 14), 1)
        canvas.paint(bloom, rng.choice((PINK, WHITE, BLUE[3])))
    return canvas


def _wisteria() -> Canvas:
    canvas, rng = Canvas(80, 80), Random(3)
    wood = canvas.limb(((40, 80, 5), (36, 64, 3), (43, 48, 3), (38, 28, 2)))
    wood |= canvas.limb(((42, 50, 2), (54, 42, 1.5), (60, 30, 1)))
    wood |= canvas.limb(((39, 56, 2), (26, 46, 1.5), (20, 34, 1)))
    draw_plate(canvas, wood, hex_ramp("45284a 5c3c58 805868 a88078"))
    for x, y, rx, ry in ((40, 17, 17, 10), (60, 28, 14, 8), (19, 31, 13, 8), (38, 29, 11, 6)):
        for column in range(x - rx + 1, x + rx, 3):
            long = ry + rng.randint(3, 15)
            strand = canvas.rect(column, y, 2, long) & ((canvas.y + canvas.x) % 4 > 0)
            canvas.paint(strand, _WISTERIA[rng.randint(1, 2)])
        _draw_leaves(canvas, x, x, y, rx, ry, _WISTERIA)
    return canvas


def _balustrade() -> Canvas:
    canvas = Canvas(48, 16)
    stone = hazed(PALE_MARBLE, MARBLE[3], 0.3)
    for x in range(9, 42, 5):
        draw_cylinder(canvas, canvas.ellipse(x + 0.5, 12.5, 1.6, 2.6) | canvas.rect(x, 7, 1, 9), stone)
    draw_cylinder(canvas, canvas.rect(4, 6, 40, 1), stone)
    for x in (4, 44):
        draw_plinth(canvas, x, half=3, height=10)
        draw_ball(canvas, x, 3.5, 2.2, PALE_MARBLE)
    return canvas


def _ruin() -> Canvas:
    canvas = Canvas(16, 48)
    draw_column(canvas, 8, top=8, half=4)
    canvas.erase(canvas.y < 8 + canvas.x - canvas.x % 3 * 2)
    for y in range(20, 46, 5):
        _draw_leaves(canvas, y, 8 + 3 * np.sin(y / 4), y, 1, 1)
    return canvas


def _gazebo() -> Canvas:
    canvas = Canvas(64, 96)
    for x in (24, 40):
        draw_column(canvas, x, top=44, half=2)
    canvas.tint(canvas.solid, MARBLE[1], 0.45)
    for x in (11, 53):
        draw_column(canvas, x, top=44, half=3)
    draw_cylinder(canvas, canvas.rect(7, 38, 50, 14) & ~canvas.ellipse(32, 54, 18, 11), PALE_MARBLE)
    dome = canvas.ellipse(32, 35, 26, 22) & (canvas.y < 38)
    dome |= canvas.polygon((26, 15), (31, 7), (32, 7), (37, 15))
    draw_cylinder(canvas, dome, POLISHED_GREEN)
    for half in (8, 19):
        canvas.paint(dome & meridian(canvas, 32, 36, half, 24), OLD_BRASS[3])
    draw_cylinder(canvas, canvas.rect(5, 37, 54, 2), OLD_BRASS)
    canvas.paint(canvas.star(32, 4, 4), OLD_BRASS[3])
    for x, y in ((10, 50), (13, 58), (9, 66), (54, 90), (50, 44)):
        _draw_leaves(canvas, y, x, y, 2, 3)
    return canvas


def _statue() -> Canvas:
    """Return a statue of the Magpie."""
    canvas = Canvas(32, 48)
    draw_plinth(canvas, 16, half=8, height=14)
    tail = canvas.polygon((13, 22), (1, 33), (4, 35), (16, 28))
    head = canvas.ellipse(20, 12, 4) | canvas.polygon((23, 11), (29, 12), (23, 14))
    draw_plate(canvas, canvas.ellipse(17, 22, 6, 7) | head | tail | canvas.rect(16, 28, 2, 5), PALE_MARBLE)
    draw_plate(canvas, canvas.polygon((17, 17), (18, 23), (9, 28), (12, 20)), (MARBLE[1], *MARBLE[1:4]))
    canvas.paint(canvas.rect(17, 6, 5, 2) | canvas.rect(17, 4, 5, 2) & (canvas.x % 2 == 1), BRASS[3])
    canvas.dot(21, 11, PALE_MARBLE[0])
    return canvas


def _telescope() -> Canvas:
    canvas = Canvas(32, 32)
    for x in (8, 15, 22):
        canvas.paint(canvas.stroke(0.8, (15, 17), (x, 32)), IRON[2])
    for radius, start, end in ((1.2, (4, 21), (10, 17)), (2.2, (10, 17), (20, 11)), (3.2, (20, 11), (26, 7))):
        draw_plate(canvas, canvas.stroke(radius, start, end), OLD_BRASS)
    canvas.paint(canvas.ellipse(27, 6.5, 1.5, 2.2), BLUE[3])
    return canvas


def _armillary() -> Canvas:
    canvas = Canvas(32, 48)
    draw_plinth(canvas, 16, half=5, height=16)
    canvas.paint(canvas.stroke(0.7, (8, 30), (24, 5)), OLD_BRASS[1])
    for rx, ry, shade in ((5, 12, 1), (12, 4, 2)):
        hoop = canvas.ellipse(16, 18, rx, ry) & ~canvas.ellipse(16, 18, rx - 1.3, ry - 1.3)
        canvas.paint(hoop, OLD_BRASS[shade])
    canvas.bevel(canvas.ring(16, 18, 13, 2), OLD_BRASS[1:4])
    draw_ball(canvas, 16, 18, 2.5, VERDIGRIS)
    return canvas


def draw_hoard(canvas: Canvas, seed: int, x: float, half: float, height: float) -> None:
    """Draw a heap of tarnished gold, too dull and too fine to be taken for coins."""
    rng, gold = Random(seed), hazed(BRASS, MARBLE[2], 0.15)
    rise = height * np.cos(np.clip((canvas.x - x) / half, -1, 1) * np.pi / 2) ** 1.5
    heap = canvas.height - canvas.y < rise
    canvas.paint(heap, gold[1])
    spots = np.argwhere(heap).tolist()
    for y, column in sorted(rng.sample(spots, len(spots) // 3)):
        shade = 3 if rng.random() * half > column - x + half * 0.6 else 2
        if rng.random() < 0.06:  # a glint
            shade += 1
        canvas.pixels[y : y + 2, column : column + 3] = (*gold[1], 255)
        canvas.pixels[y, column : column + 3] = (*gold[shade], 255)
    for y, column in rng.sample(spots, len(spots) // 130 + 1):
        jewel = rng.choice((VIOLET[1], VERDIGRIS[2], FIRE[0], MARBLE[5]))
        canvas.paint(canvas.ellipse(column, y, 1.4), jewel)


def _hoard() -> Canvas:
    canvas = Canvas(48, 32)
    spoon = canvas.stroke(0.9, (28, 26), (36, 12)) | canvas.ellipse(37, 9, 3, 4)
    draw_plate(canvas, spoon, PALE_MARBLE)
    draw_hoard(canvas, seed=1, x=22, half=21, height=15)
    return canvas


def _caged(frame: int, *, hung: bool) -> Canvas:
    canvas, top = Canvas(32, 48), 20 if hung else 10
    if hung:
        draw_chain(canvas, 16, top=0, bottom=top, ramp=OLD_BRASS)
    else:
        draw_plinth(canvas, 16, half=5, height=15)
    draw_star(canvas, 16, top + 12 + (0, -1, 0, 1)[frame], 5.5)
    draw_cage(canvas, 16, top, radius=9, bottom=top + 22, ramp=OLD_BRASS)
    return canvas


def _mill(frame: int) -> Canvas:
    canvas = Canvas(64, 96)
    draw_tower(canvas, 32, foot=96, half=8, height=62, roof="spire")
    canvas.outline(MARBLE[1])
    with canvas.outlined(MARBLE[1]) as blades:
        draw_sails(blades, 32, 34, reach=28, turn=frame / FRAMES)
    return canvas


def _pennant(frame: int) -> Canvas:
    """Return a streamer, which is long and blue where a checkpoint's flag is short and green."""
    canvas = Canvas(32, 64)
    wave = np.sin(canvas.x * 0.4 - frame * np.pi / 2) * canvas.x / 13
    cloth = (canvas.x > 3) & (abs(canvas.y - 9 - wave) < 3.6 - canvas.x * 0.1)
    canvas.bevel(cloth, (VIOLET[0], BLUE[0], BLUE[1]))
    draw_cylinder(canvas, canvas.rect(3, 4, 1, 60), OLD_BRASS)
    return canvas


def _vent(frame: int) -> Canvas:
    canvas = Canvas(32, 48)
    for puff in range(3):
        age = (puff + frame / FRAMES) / 3
        cloud = canvas.ellipse(12 + age * 8, 23 - age * 18, 2 + age * 4)
        canvas.paint(cloud, MARBLE[5], alpha=round(190 * (1 - age)))
    draw_plate(canvas, canvas.stroke(2, (12, 40), (24, 40), (24, 48)), OLD_BRASS)
    draw_cylinder(canvas, canvas.rect(9, 27, 6, 21) | canvas.rect(7, 26, 10, 3), OLD_BRASS)
    canvas.paint(canvas.ring(23, 35, 3.5, 1.2) | canvas.rect(22, 33, 2, 5), VERDIGRIS[2])
    return canvas


def _gears(frame: int) -> Canvas:
    """Return gears that are dull and sunk in the floor, so that they are not taken for saws."""
    canvas, dull = Canvas(48, 32), hazed(OLD_BRASS, MARBLE[1], 0.3)
    draw_gear(canvas, 18, 30, 16, dull, spokes=8, turn=frame / FRAMES)
    draw_gear(canvas, 38, 31, 8, dull, spokes=6, turn=-frame / FRAMES)
    return canvas


def _coil(frame: int) -> Canvas:
    canvas = Canvas(32, 64)
    draw_coil(canvas, 15, foot=58, half=6, height=34)
    draw_plinth(canvas, 16, half=8, height=7)
    canvas.tint(canvas.solid, MARBLE[2], 0.2)
    end = polar_point(16, 19, 15, 0.6 + frame * 3 % 4 / 10)
    canvas.paint(canvas.line(*spark_points((16, 16), end, seed=frame, wander=2, joints=4)), BLUE[3])
    return canvas


def _kelp(frame: int) -> Canvas:
    canvas = Canvas(32, 64)
    for x, height, shade in ((11, 40, 1), (21, 30, 1), (16, 60, 2)):
        rise = 63 - canvas.y
        sway = np.sin(rise / 7 + x - frame * np.pi / 2) * rise / 18
        blade = abs(canvas.x - x - sway) < 2.8 * np.sin(np.clip(rise / height * 0.85 + 0.15, 0, 1) * np.pi)
        canvas.bevel(blade & (rise < height), IVY[shade - 1 : shade + 2])
    return canvas


def _hourglass() -> Canvas:
    canvas = Canvas(32, 48)
    glass = (abs(canvas.x - 15.5) < 1 + 7 * np.sin(abs(canvas.y - 29.5) / 8)) & (abs(canvas.y - 29.5) < 16)
    canvas.paint(glass, BLUE[3], alpha=90)
    canvas.paint(glass & ~shrink(glass), MARBLE[3])
    sand = canvas.y > 37 + abs(canvas.x - 15.5) * 0.6
    sand |= (canvas.y > 22) & ((canvas.y < 30) | (canvas.x == 16))
    canvas.paint(shrink(glass) & sand, BRASS[4])
    for x in (5, 26):
        draw_cylinder(canvas, canvas.rect(x, 13, 1, 35), OLD_BRASS)
    draw_cylinder(canvas, canvas.dome(16, 14, 13, 5) | canvas.rect(3, 45, 26, 3), OLD_BRASS)
    return canvas


def _banner() -> Canvas:
    canvas = Canvas(16, 48)
    cloth = canvas.rect(2, 0, 12, 46) & (canvas.y < 39 + abs(canvas.x - 7.5))
    canvas.paint(cloth, OLD_BRASS[2])
    canvas.bevel(shrink(cloth), (mix(BLUE[0], IRON[0], 0.4), BLUE[0], mix(BLUE[0], BLUE[1], 0.4)), 3)
    crown = canvas.rect(5, 16, 7, 2) | canvas.rect(5, 14, 7, 2) & (canvas.x % 3 == 2)
    canvas.paint(canvas.star(8, 27, 4) | crown, OLD_BRASS[3])
    return canvas


def _ivy(seed: int) -> Canvas:
    canvas, rng = Canvas(16, 48), Random(seed)
    for x in (3, 8, 12):
        for y in range(0, rng.randint(10, 44), 3):
            leaf = canvas.ellipse(x + y % 2 * 2 - 1 + np.sin(y / 6), y + 1, 1.7, 1.4)
            canvas.paint(shift(leaf, 0, 1), IVY[0])
            canvas.paint(leaf, IVY[rng.randint(1, 3)])
    return canvas


def _bell() -> Canvas:
    canvas = Canvas(16, 32)
    draw_chain(canvas, 8, top=0, bottom=12, ramp=OLD_BRASS)
    draw_ball(canvas, 8, 25, 1.5, OLD_BRASS)
    bell = canvas.arch(8, 12, 4, 22) | canvas.rect(2, 22, 12, 2) | canvas.rect(3, 20, 10, 2)
    draw_cylinder(canvas, bell, OLD_BRASS)
    return canvas


def _corbel() -> Canvas:
    """Return a bracket for the corner between a ceiling and a wall on its left."""
    canvas = Canvas(16, 16)
    bracket = canvas.x + canvas.y < 16
    canvas.bevel(bracket & ~canvas.ellipse(16, 16, 13), MARBLE[1:4])
    canvas.paint(canvas.ring(4, 4, 3, 1), MARBLE[1])
    return canvas


def sprites() -> Sprites:
    furniture = _lamp, _balustrade, _ruin, _gazebo, _statue, _telescope, _armillary, _hoard, _hourglass
    plants = _urn, _cypress, _wisteria
    hanging = _hung_lamp, _banner, _bell, _corbel
    yield from named_by_function("deco/", *furniture, *plants, *hanging)
    for animate in (_mill, _pennant, _vent, _gears, _coil, _kelp):  # each is named after its function
        yield from numbered(f"deco/{animate.__name__[1:]}", map(animate, range(FRAMES)))
    for frame in range(FRAMES):
        yield f"deco/caged_star_{frame}", _caged(frame, hung=False)
        yield f"deco/hung_star_{frame}", _caged(frame, hung=True)
    for seed, letter in enumerate("ab"):
        yield f"deco/flowers_{letter}", _flowers(seed)
        yield f"deco/ivy_{letter}", _ivy(seed)
