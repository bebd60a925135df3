"""What stands on the Skyworks' floors and hangs from its ceilings. None has the ground's dark outline."""

from collections.abc import Callable
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, shift, shrink
from ...toolkit.palette import BLUE, FIRE, PINK, VIOLET, WHITE, Ramp, hazed, mix
from .buildings import coil, sails, tower
from .parts import (
    BRASS,
    IRON,
    IVY,
    MARBLE,
    VERDIGRIS,
    arch,
    ball,
    bolt,
    cage,
    chain,
    cog,
    colours,
    part,
    plate,
    ring,
    shining_star,
    star,
    stroke,
    tint,
    toward,
)

FRAMES = 4
STONE = MARBLE[1:]
OLD_BRASS = (mix(BRASS[0], MARBLE[1], 0.55), *hazed(BRASS[1:], MARBLE[2], 0.22))
_WISTERIA = colours("6c4ca0 a070cc d8a0e0 fcd8ec")


def plinth(canvas: Canvas, x: int, half: int, height: int) -> None:
    top = canvas.height - height
    part(canvas, canvas.rect(x - half + 1, top, 2 * half - 2, height), STONE)
    for y in (top, canvas.height - 2):
        part(canvas, canvas.rect(x - half, y, 2 * half, 2), STONE)


def column(canvas: Canvas, x: int, top: int, half: int) -> None:
    shaft = canvas.rect(x - half, top, 2 * half, canvas.height)
    part(canvas, shaft, STONE)
    tint(canvas, shrink(shaft) & ((canvas.x - x) % 3 == 1), MARBLE[1], 0.22)
    part(canvas, canvas.rect(x - half - 2, canvas.height - 3, 2 * half + 4, 3), STONE)


def _leaves(canvas: Canvas, seed: int, x: float, y: float, rx: float, ry: float, ramp: Ramp = IVY) -> None:
    rng = Random(seed)
    spots = [toward(0, 0, rng.random() ** 0.5, rng.random()) for _ in range(int(rx * ry / 2) + 4)]
    canvas.paint(canvas.ellipse(x, y, rx + 1, ry + 1), ramp[0])
    for across, down in sorted(spots, key=lambda spot: -spot[1] - spot[0]):
        shade = min(3, max(1, round(1.8 - across * 0.6 - down + rng.uniform(-0.4, 0.4))))
        tuft = canvas.ellipse(x + across * rx, y + down * ry, 2.2, 1.7)
        canvas.paint(shift(tuft, 0, 1), ramp[shade - 1])
        canvas.paint(tuft, ramp[shade])


def _lantern(canvas: Canvas, x: int, y: int) -> None:
    canvas.paint(canvas.ellipse(x, y, 5.5), OLD_BRASS[1])
    canvas.paint(canvas.ellipse(x, y, 4.5), FIRE[4])
    canvas.paint(canvas.ellipse(x - 0.5, y - 0.5, 3), WHITE)
    part(
        canvas,
        canvas.polygon((x - 4, y - 4), (x - 1, y - 7), (x, y - 7), (x + 3, y - 4)),
        (*VERDIGRIS, VERDIGRIS[3]),
    )
    part(canvas, canvas.rect(x - 2, y + 5, 4, 1), OLD_BRASS)


def _lamp() -> Canvas:
    canvas = Canvas(16, 48)
    part(
        canvas,
        canvas.rect(7, 14, 2, 34)
        | canvas.polygon((4, 47), (7, 38), (8, 38), (11, 47))
        | canvas.rect(5, 20, 6, 1),
        OLD_BRASS,
    )
    _lantern(canvas, 8, 9)
    return canvas


def _hung_lamp() -> Canvas:
    canvas = Canvas(16, 32)
    chain(canvas, 8, 0, 14, OLD_BRASS)
    _lantern(canvas, 8, 20)
    return canvas


def _urn() -> Canvas:
    canvas, rng = Canvas(16, 32), Random(2)
    part(
        canvas,
        canvas.ellipse(8, 21, 6, 7) & (canvas.y > 20) | canvas.rect(7, 26, 2, 4) | canvas.rect(4, 30, 8, 2),
        STONE,
    )
    _leaves(canvas, 1, 8, 17, 5, 3)
    for _ in range(7):
        canvas.paint(canvas.ellipse(rng.randint(3, 13), rng.randint(13, 19), 1), rng.choice((PINK, WHITE)))
    return canvas


def _cypress() -> Canvas:
    canvas = Canvas(16, 64)
    for y, half in ((48, 3.6), (37, 4.6), (26, 3.6), (16, 2), (9, 0.5)):
        _leaves(canvas, y, 8, y, half, 7)
    plinth(canvas, 8, 6, 8)
    return canvas


def _flowers(seed: int) -> Canvas:
    canvas, rng = Canvas(32, 16), Random(seed)
    for x in (8, 16, 23):
        _leaves(canvas, seed + x, x, 16, 5, rng.randint(2, 5))
    for _ in range(7):
        canvas.paint(
            canvas.ellipse(rng.randint(4, 28), rng.randint(10, 14), 1), rng.choice((PINK, WHITE, BLUE[3]))
        )
    return canvas


def _wisteria() -> Canvas:
    canvas, rng = Canvas(80, 80), Random(3)
    wood = canvas.limb(((40, 80, 5), (36, 64, 3), (43, 48, 3), (38, 28, 2)))
    wood |= canvas.limb(((42, 50, 2), (54, 42, 1.5), (60, 30, 1))) | canvas.limb(
        ((39, 56, 2), (26, 46, 1.5), (20, 34, 1))
    )
    plate(canvas, wood, colours("45284a 5c3c58 805868 a88078"))
    for x, y, rx, ry in ((40, 17, 17, 10), (60, 28, 14, 8), (19, 31, 13, 8), (38, 29, 11, 6)):
        for at in range(x - rx + 1, x + rx, 3):
            long = ry + rng.randint(3, 15)
            strand = canvas.rect(at, y, 2, long) & ((canvas.y + canvas.x) % 4 > 0)
            canvas.paint(strand, _WISTERIA[rng.randint(1, 2)])
        _leaves(canvas, x, x, y, rx, ry, _WISTERIA)
    return canvas


def _balustrade() -> Canvas:
    canvas = Canvas(48, 16)
    for x in range(9, 42, 5):
        part(
            canvas,
            canvas.ellipse(x + 0.5, 12.5, 1.6, 2.6) | canvas.rect(x, 7, 1, 9),
            hazed(STONE, MARBLE[3], 0.3),
        )
    part(canvas, canvas.rect(4, 6, 40, 1), hazed(STONE, MARBLE[3], 0.3))
    for x in (4, 44):
        plinth(canvas, x, 3, 10)
        ball(canvas, x, 3.5, 2.2, STONE)
    return canvas


def _ruin() -> Canvas:
    canvas = Canvas(16, 48)
    column(canvas, 8, 8, 4)
    canvas.erase(canvas.y < 8 + canvas.x - canvas.x % 3 * 2)
    for y in range(20, 46, 5):
        _leaves(canvas, y, 8 + 3 * np.sin(y / 4), y, 1, 1)
    return canvas


def _gazebo() -> Canvas:
    canvas = Canvas(64, 96)
    for x in (24, 40):
        column(canvas, x, 44, 2)
    tint(canvas, canvas.solid, MARBLE[1], 0.45)
    for x in (11, 53):
        column(canvas, x, 44, 3)
    part(canvas, canvas.rect(7, 38, 50, 14) & ~canvas.ellipse(32, 54, 18, 11), STONE)
    dome = canvas.ellipse(32, 35, 26, 22) & (canvas.y < 38) | canvas.polygon(
        (26, 15), (31, 7), (32, 7), (37, 15)
    )
    part(canvas, dome, (*VERDIGRIS, mix(VERDIGRIS[3], WHITE, 0.5)))
    for half in (8, 19):
        canvas.paint(
            dome & canvas.ellipse(32, 36, half, 24) & ~canvas.ellipse(32, 36, half - 1, 25), OLD_BRASS[3]
        )
    part(canvas, canvas.rect(5, 37, 54, 2), OLD_BRASS)
    canvas.paint(star(canvas, 32, 4, 4), OLD_BRASS[3])
    for x, y in ((10, 50), (13, 58), (9, 66), (54, 90), (50, 44)):
        _leaves(canvas, y, x, y, 2, 3)
    return canvas


def _statue() -> Canvas:
    """The Magpie, as he likes to be seen."""
    canvas = Canvas(32, 48)
    plinth(canvas, 16, 8, 14)
    bird = (
        canvas.ellipse(17, 22, 6, 7)
        | canvas.ellipse(20, 12, 4)
        | canvas.polygon((13, 22), (1, 33), (4, 35), (16, 28))
    )
    plate(canvas, bird | canvas.polygon((23, 11), (29, 12), (23, 14)) | canvas.rect(16, 28, 2, 5), STONE)
    plate(canvas, canvas.polygon((17, 17), (18, 23), (9, 28), (12, 20)), (STONE[0], *STONE[:3]))
    canvas.paint(canvas.rect(17, 6, 5, 2) | canvas.rect(17, 4, 5, 2) & (canvas.x % 2 == 1), BRASS[3])
    canvas.dot(21, 11, STONE[0])
    return canvas


def _telescope() -> Canvas:
    canvas = Canvas(32, 32)
    for x in (8, 15, 22):
        canvas.paint(stroke(canvas, 0.8, (15, 17), (x, 32)), IRON[2])
    for radius, start, end in ((1.2, (4, 21), (10, 17)), (2.2, (10, 17), (20, 11)), (3.2, (20, 11), (26, 7))):
        plate(canvas, stroke(canvas, radius, start, end), OLD_BRASS)
    canvas.paint(canvas.ellipse(27, 6.5, 1.5, 2.2), BLUE[3])
    return canvas


def _armillary() -> Canvas:
    canvas = Canvas(32, 48)
    plinth(canvas, 16, 5, 16)
    canvas.paint(stroke(canvas, 0.7, (8, 30), (24, 5)), OLD_BRASS[1])
    for rx, ry, shade in ((5, 12, 1), (12, 4, 2)):
        canvas.paint(
            canvas.ellipse(16, 18, rx, ry) & ~canvas.ellipse(16, 18, rx - 1.3, ry - 1.3), OLD_BRASS[shade]
        )
    canvas.bevel(ring(canvas, 16, 18, 13, 2), OLD_BRASS[1:4])
    ball(canvas, 16, 18, 2.5, VERDIGRIS)
    return canvas


def hoard(canvas: Canvas, seed: int, x: float, half: float, height: float) -> None:
    """A tarnished heap, too dull and too fine to be taken for coins."""
    rng, gold = Random(seed), hazed(BRASS, MARBLE[2], 0.15)
    heap = (
        canvas.height - canvas.y < height * np.cos(np.clip((canvas.x - x) / half, -1, 1) * np.pi / 2) ** 1.5
    )
    canvas.paint(heap, gold[1])
    spots = np.argwhere(heap).tolist()
    for y, at in sorted(rng.sample(spots, len(spots) // 3)):
        shade = 2 + (rng.random() * half > at - x + half * 0.6) + (rng.random() < 0.06)
        canvas.pixels[y : y + 2, at : at + 3] = (*gold[1], 255)
        canvas.pixels[y, at : at + 3] = (*gold[shade], 255)
    for y, at in rng.sample(spots, len(spots) // 130 + 1):
        canvas.paint(canvas.ellipse(at, y, 1.4), rng.choice((VIOLET[1], VERDIGRIS[2], FIRE[0], MARBLE[5])))


def _hoard() -> Canvas:
    canvas = Canvas(48, 32)
    plate(canvas, stroke(canvas, 0.9, (28, 26), (36, 12)) | canvas.ellipse(37, 9, 3, 4), STONE)  # a spoon
    hoard(canvas, 1, 22, 21, 15)
    return canvas


def _caged(frame: int, *, hung: bool) -> Canvas:
    canvas, top = Canvas(32, 48), 20 if hung else 10
    if hung:
        chain(canvas, 16, 0, top, OLD_BRASS)
    else:
        plinth(canvas, 16, 5, 15)
    shining_star(canvas, 16, top + 12 + (0, -1, 0, 1)[frame], 5.5)
    cage(canvas, 16, top, 9, top + 22, OLD_BRASS)
    return canvas


def _mill(frame: int) -> Canvas:
    canvas = Canvas(64, 96)
    tower(canvas, 32, 96, 8, 62, "spire")
    canvas.outline(MARBLE[1])
    blades = Canvas(64, 96)
    sails(blades, 32, 34, 28, frame / FRAMES)
    return canvas.paste(blades.outline(MARBLE[1]))


def _pennant(frame: int) -> Canvas:
    """A streamer, long and blue where a checkpoint's flag is short and green."""
    canvas = Canvas(32, 64)
    wave = np.sin(canvas.x * 0.4 - frame * np.pi / 2) * canvas.x / 13
    cloth = (canvas.x > 3) & (abs(canvas.y - 9 - wave) < 3.6 - canvas.x * 0.1)
    canvas.bevel(cloth, (VIOLET[0], BLUE[0], BLUE[1]))
    part(canvas, canvas.rect(3, 4, 1, 60), OLD_BRASS)
    return canvas


def _vent(frame: int) -> Canvas:
    canvas = Canvas(32, 48)
    for puff in range(3):
        age = (puff + frame / FRAMES) / 3
        cloud = canvas.ellipse(12 + age * 8, 23 - age * 18, 2 + age * 4)
        canvas.pixels[cloud] = (*MARBLE[5], round(190 * (1 - age)))
    plate(canvas, stroke(canvas, 2, (12, 40), (24, 40), (24, 48)), OLD_BRASS)
    part(canvas, canvas.rect(9, 27, 6, 21) | canvas.rect(7, 26, 10, 3), OLD_BRASS)
    canvas.paint(ring(canvas, 23, 35, 3.5, 1.2) | canvas.rect(22, 33, 2, 5), VERDIGRIS[2])
    return canvas


def _gears(frame: int) -> Canvas:
    """Sunk in the floor and dull, so as not to be taken for saws."""
    canvas, dull = Canvas(48, 32), hazed(OLD_BRASS, MARBLE[1], 0.3)
    cog(canvas, 18, 30, 16, dull, 8, frame / FRAMES)
    cog(canvas, 38, 31, 8, dull, 6, -frame / FRAMES)
    return canvas


def _coil(frame: int) -> Canvas:
    canvas = Canvas(32, 64)
    coil(canvas, 15, 58, 6, 34)
    plinth(canvas, 16, 8, 7)
    tint(canvas, canvas.solid, MARBLE[2], 0.2)
    canvas.paint(
        canvas.line(*bolt((16, 16), toward(16, 19, 15, 0.6 + frame * 3 % 4 / 10), frame, 2, 4)), BLUE[3]
    )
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
    canvas.pixels[glass] = (*BLUE[3], 90)
    canvas.paint(glass & ~shrink(glass), MARBLE[3])
    sand = (
        (canvas.y > 37 + abs(canvas.x - 15.5) * 0.6)
        | (canvas.y > 22) & (canvas.y < 30)
        | (canvas.x == 16) & (canvas.y > 22)
    )
    canvas.paint(shrink(glass) & sand, BRASS[4])
    for x in (5, 26):
        part(canvas, canvas.rect(x, 13, 1, 35), OLD_BRASS)
    part(canvas, canvas.ellipse(16, 14, 13, 5) & (canvas.y < 14) | canvas.rect(3, 45, 26, 3), OLD_BRASS)
    return canvas


def _banner() -> Canvas:
    canvas = Canvas(16, 48)
    cloth = canvas.rect(2, 0, 12, 46) & (canvas.y < 39 + abs(canvas.x - 7.5))
    canvas.paint(cloth, OLD_BRASS[2])
    canvas.bevel(shrink(cloth), (mix(BLUE[0], IRON[0], 0.4), BLUE[0], mix(BLUE[0], BLUE[1], 0.4)), 3)
    canvas.paint(
        star(canvas, 8, 27, 4) | canvas.rect(5, 16, 7, 2) | canvas.rect(5, 14, 7, 2) & (canvas.x % 3 == 2),
        OLD_BRASS[3],
    )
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
    chain(canvas, 8, 0, 12, OLD_BRASS)
    ball(canvas, 8, 25, 1.5, OLD_BRASS)
    part(
        canvas, arch(canvas, 8, 12, 4, 22) | canvas.rect(2, 22, 12, 2) | canvas.rect(3, 20, 10, 2), OLD_BRASS
    )
    return canvas


def _corbel() -> Canvas:
    """Fills the corner between a ceiling and a wall on its left."""
    canvas = Canvas(16, 16)
    bracket = canvas.x + canvas.y < 16
    canvas.bevel(bracket & ~canvas.ellipse(16, 16, 13), MARBLE[1:4])
    canvas.paint(ring(canvas, 4, 4, 3, 1), MARBLE[1])
    return canvas


_MOVING: dict[str, Callable[[int], Canvas]] = {
    "caged_star": lambda frame: _caged(frame, hung=False),
    "hung_star": lambda frame: _caged(frame, hung=True),
    "mill": _mill,
    "pennant": _pennant,
    "vent": _vent,
    "gears": _gears,
    "coil": _coil,
    "kelp": _kelp,
}


def sprites() -> Sprites:
    for draw in (
        _lamp,
        _hung_lamp,
        _urn,
        _cypress,
        _wisteria,
        _balustrade,
        _ruin,
        _gazebo,
        _statue,
        _telescope,
        _armillary,
        _hoard,
        _hourglass,
        _banner,
        _bell,
        _corbel,
    ):
        yield f"deco/{draw.__name__[1:]}", draw()
    for seed, letter in enumerate("ab"):
        yield f"deco/flowers_{letter}", _flowers(seed)
        yield f"deco/ivy_{letter}", _ivy(seed)
    for name, animate in _MOVING.items():
        for frame in range(FRAMES):
            yield f"deco/{name}_{frame}", animate(frame)
