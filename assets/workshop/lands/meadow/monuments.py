"""The belfry and its roost, the great mill, and the constellations over the secret hollow."""

from math import cos, sin, tau
from random import Random

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import Point, along_and_across, grow, shift, shrink, union
from ...toolkit.palette import (
    BLUE,
    CREAM,
    EARTH,
    FIRE,
    INK,
    LEAF,
    PINK,
    STONE,
    VIOLET,
    WHITE,
    Ramp,
    hazed,
    mix,
)
from ...toolkit.sheets import cut_tiles
from .landmarks import DOOR
from .sights import LIT_WINDOW

FRAMES = 6
SLEEPING_BAT = "..k.k.. ..kuk.. .kuuuk. kuvuvuk kuvuvuk kuuvuuk kuuuuuk kvkvkvk .kvvvk. .kvkvk. .kk.kk."
FAR_BAT = ("k.....k kk...kk .kkkkk. ...k...", "....... .kk.kk. kkkkkkk k..k..k")
# Each figure is its stars, on which the level puts coins, and the lines that are drawn once it is complete.
CONSTELLATIONS: dict[str, tuple[tuple[Point, ...], tuple[tuple[Point, ...], ...]]] = {
    "fish": (
        ((16, 88), (72, 56), (128, 32), (184, 40), (224, 72)),
        (
            ((224, 72), (184, 104), (128, 108), (72, 76), (16, 36), (30, 62), (16, 88)),
            ((128, 32), (112, 10), (160, 20), (184, 40), (174, 72), (184, 104)),
            ((140, 76), (116, 88), (144, 90)),
            ((198, 62), (202, 62), (202, 66), (198, 66), (198, 62)),
        ),
    ),
    "tortoise": (
        ((24, 96), (56, 48), (112, 24), (168, 48), (216, 64)),
        (
            ((216, 64), (232, 80), (206, 86), (188, 96), (24, 96), (8, 104)),
            ((168, 48), (188, 96), (178, 120), (156, 120), (152, 96)),
            ((48, 96), (44, 120), (68, 120), (76, 96)),
            ((56, 48), (88, 68), (136, 68), (168, 48)),
            ((76, 96), (88, 68), (112, 24), (136, 68), (152, 96)),
            ((214, 73), (217, 73), (217, 76), (214, 76), (214, 73)),
        ),
    ),
    "hare": (
        ((16, 112), (64, 64), (120, 48), (176, 48), (224, 72)),
        (
            ((224, 72), (190, 82), (180, 94), (216, 116), (160, 100), (104, 92), (76, 110), (16, 112)),
            ((176, 48), (136, 10), (170, 20), (186, 52), (178, 6), (198, 26), (200, 59)),
            ((64, 64), (46, 66), (42, 48), (60, 44), (64, 64), (96, 70), (104, 92)),
            ((198, 66), (201, 66), (201, 69), (198, 69), (198, 66)),
        ),
    ),
}


def _masonry(ramp: Ramp, moss: float) -> Canvas:
    """Return a repeat of stone courses. `moss` is the share of the stones that are tinted green."""
    canvas, rng = Canvas(96, 64, fill=ramp[0]), Random(3)
    for top in range(0, 64, 8):
        along, left = (canvas.x + rng.randrange(96)) % 96, 0
        lengths = [12, 14, 16, 16, 18, 20]
        rng.shuffle(lengths)
        for length in lengths:
            body = mix(ramp[1], LEAF[1] if rng.random() < moss else ramp[2], rng.choice((0, 0.15, 0.3)))
            stone = (along > left) & (along < left + length) & (canvas.y >= top) & (canvas.y < top + 7)
            canvas.bevel(stone, (mix(body, ramp[0], 0.4), body, mix(body, ramp[2], 0.6)))
            left += length
    return canvas


def _roof() -> Canvas:
    canvas = Canvas(400, 112)
    slope = (196, 14), (204, 14), (240, 54), (310, 88), (398, 106), (398, 111)
    roof = canvas.polygon(*slope, *((399 - x, y) for x, y in reversed(slope)))
    slate = hazed((STONE[0], BLUE[0], BLUE[1], BLUE[2]), STONE[1], 0.55)
    canvas.shade(roof, slate[1:], 0.55 - (canvas.x - 200) / (canvas.y * 3 + 10), 0.3)
    joints = (canvas.y % 6 == 0) | ((canvas.x + canvas.y // 6 * 5) % 10 == 0)
    canvas.tint(roof & joints, slate[0], 0.55)
    canvas.bevel(canvas.rect(2, 106, 396, 6), EARTH[1:4])
    canvas.bevel(canvas.ellipse(200, 12, 5) | canvas.rect(199, 1, 2, 10), EARTH[3:])
    return canvas.outline(INK)


def _window() -> Canvas:
    canvas = Canvas(32, 64)
    canvas.bevel(canvas.arch(16, 2, 13, 62), STONE[:3])
    glass = canvas.arch(16, 6, 9, 58)
    canvas.shade(glass, (STONE[1], mix(STONE[2], BLUE[1], 0.2), STONE[3]), canvas.y / 80, 0.5)
    canvas.paint(glass & (((canvas.x + canvas.y) % 8 == 0) | ((canvas.x - canvas.y) % 8 == 7)), STONE[0])
    return canvas


def _bell(lean: float) -> Canvas:
    """Return the bell, whose lip is swung sideways by `lean` pixels for each pixel of its height."""
    canvas = Canvas(96, 80)
    canvas.bevel(canvas.rect(45, 0, 6, 14), STONE[1:4])
    half = (6, 10), (14, 15), (18, 26), (20, 48), (25, 59), (30, 64), (30, 68)
    edge = [*half, *((-x, y) for x, y in reversed(half))]
    body = canvas.polygon(*((48 + x + lean * (y - 10), y - lean * x) for x, y in edge))
    across = canvas.x - 48 - lean * (canvas.y - 10)
    down = canvas.y + lean * across
    canvas.bevel(canvas.ellipse(48 + lean * 20, 71, 5), STONE[1:4])
    canvas.shade(body, (EARTH[2], EARTH[3], EARTH[4], FIRE[3], FIRE[4]), 1 - abs(across + 8) / 32, 0.4)
    canvas.tint(body & ((abs(down - 26) < 1) | (abs(down - 55) < 1) | (abs(down - 63) < 1)), EARTH[1], 0.5)
    return canvas.outline(INK)


def _roost() -> Canvas:
    canvas, rng = Canvas(96, 32), Random(4)
    for x in range(1, 88, 9):
        canvas.paste(sketch(SLEEPING_BAT), x, 0)
        if rng.random() < 0.5:
            canvas.paste(sketch(SLEEPING_BAT), x, 10)
    return canvas


def _flock(frame: int) -> Canvas:
    """Return distant bats that stream to the right. Pictures that are set side by side join up."""
    canvas, rng = Canvas(96, 64, wrap=True), Random(6)
    for lane in range(5):
        start, turn = rng.randrange(48), rng.random()
        for place in (0, 48):
            x = start + place + frame * 48 // FRAMES
            y = 6 + lane * 11 + round(5 * sin((x / 96 + turn) * tau))
            canvas.paste(sketch(FAR_BAT[(frame + lane) % 2], {"k": mix(STONE[0], STONE[1], 0.5)}), x, y)
    return canvas


def _great_mill() -> Canvas:
    """Return a tower for the great wheel, whose hub is 160 pixels above the ground."""
    canvas, rng = Canvas(144, 224), Random(7)
    tower = canvas.polygon((46, 64), (97, 64), (122, 223), (21, 223))
    plaster = hazed((STONE[2], mix(STONE[2], EARTH[5], 0.6), EARTH[5], CREAM), STONE[2], 0.4)
    canvas.shade(tower, plaster, 0.7 - (canvas.x - 66) / (canvas.y * 0.4 + 30), 0.25)
    for _ in range(50):
        brick = canvas.rect(rng.randrange(24, 116), rng.randrange(70, 190), 6, 1)
        canvas.tint((brick | shift(brick, 3, 3)) & tower, STONE[1], 0.25)
    footing = Canvas(144, 224).paste(_masonry(STONE[1:4], 0), 0, 192).paste(_masonry(STONE[1:4], 0), 96, 192)
    footing.erase(~tower)
    canvas.paste(footing)
    roof = canvas.dome(72, 70, 36, 44) | canvas.polygon((71, 4), (72, 4), (80, 30), (63, 30))
    canvas.bevel(roof, FIRE[:3], 12)
    canvas.paint(roof & (canvas.y % 5 == 1), FIRE[0])
    canvas.outline(EARTH[2]).paste(sketch(DOOR), 67, 210)
    for x, y in ((68, 104), (54, 136), (82, 136), (46, 170), (68, 170), (90, 170)):
        canvas.paste(sketch(LIT_WINDOW), x, y)
    return canvas


def _great_wheel(frame: int) -> Canvas:
    canvas, wood = Canvas(272, 272), hazed(STONE[1:4], EARTH[3], 0.15)
    dx, dy = canvas.offsets(136, 136)
    reach, _ = canvas.polar(136, 136)
    for hoop, width in ((128, 2), (44, 1.2)):
        canvas.bevel(abs(reach - hoop) < width, wood)
    for spoke in range(16):
        along, across = along_and_across(dx, dy, (spoke + frame / FRAMES) * tau / 16)
        sail = (along > 52) & (reach < 121) & (across < 0) & (across > -along * 0.15)
        canvas.paint(sail, mix(STONE[4], PINK, 0.2))
        canvas.paint(sail & (along % 10 < 1), STONE[3])
        canvas.paint(sail & (along > 106), mix(VIOLET[1], STONE[3], 0.5))
        canvas.paint((along > 0) & (along < 133) & (abs(across) < 1.1), wood[1])
    canvas.outline(wood[0]).bevel(reach < 12, wood, 3)
    canvas.bevel(reach < 5, STONE[2:])
    return canvas


def _cable() -> Canvas:
    """Return a length of the cable that shows where a platform will go. Its flags tell it from a ledge."""
    canvas = Canvas(32, 8)
    canvas.paint(canvas.y == 0, mix(STONE[1], VIOLET[0], 0.4))
    for x, colour in ((5, CREAM), (21, BLUE[3])):
        canvas.paint(canvas.polygon((x, 1), (x + 4, 1), (x + 2, 6)), mix(colour, VIOLET[1], 0.3))
    return canvas


def _slanted_cable(degrees: int) -> Canvas:
    """Return a length of cable that falls to the right. A map could rotate one, but that is slow without a GPU."""
    canvas = Canvas(41, 41)
    across, down = cos(degrees * tau / 360), sin(degrees * tau / 360)

    def at(along: float, below: float) -> tuple[int, int]:
        return round(20 + along * across - below * down), round(20 + along * down + below * across)

    for x, colour in ((-11, CREAM), (5, BLUE[3])):
        canvas.paint(canvas.polygon(at(x, 0), at(x + 4, 0), at(x + 2, 5)), mix(colour, VIOLET[1], 0.3))
    canvas.paint(canvas.line(at(-16.5, 0), at(16.5, 0)), mix(STONE[1], VIOLET[0], 0.4))
    return canvas


def _constellation(name: str, is_lit: bool) -> Canvas:
    canvas = Canvas(240, 128)
    stars, lines = CONSTELLATIONS[name]
    if not is_lit:
        canvas.paint(canvas.line(*stars) & (canvas.x % 4 < 2), BLUE[3], alpha=170)
        for x, y in stars:
            canvas.erase(canvas.ellipse(x, y, 12))
            canvas.paint(canvas.ring(x, y, 12, 1), BLUE[4], alpha=200)
        return canvas
    figure = union(canvas.line(*line) for line in (stars, *lines))
    canvas.paint(grow(grow(figure)), BLUE[2], alpha=50)
    canvas.paint(grow(figure), BLUE[2], alpha=110)
    canvas.paint(figure, BLUE[4])
    for x, y in stars:
        canvas.paint(canvas.star(x, y, 7), WHITE)
    return canvas


def _old_star() -> Canvas:
    """Return a huge star that fell long ago, half sunk in the ground."""
    canvas, rng = Canvas(176, 128), Random(2)
    star = canvas.star(88, 88, 84, 0.03)
    _, bearing = canvas.polar(88, 88)
    facet = ((bearing + 0.22) * 10 // 1) % 2
    ramp = hazed((BLUE[1], BLUE[2], BLUE[3], BLUE[4], CREAM), VIOLET[1], 0.15)
    canvas.shade(star, ramp, 0.95 - facet * 0.3 - canvas.y / 260, 0.3)
    canvas.paint(star & ~shrink(star), BLUE[4])
    for x in (72, 100):
        canvas.paint(canvas.ring(x, 76, 8, 2) & (canvas.y > 78), BLUE[0])
    canvas.paint(canvas.ring(86, 97, 4, 2), BLUE[0])
    for turn in range(40):
        across, down = 88 + 54 * cos(turn), 127 - rng.random() * 5
        canvas.bevel(canvas.ellipse(across, down, rng.uniform(3, 7), 4), LEAF[:3])
    return canvas.outline(BLUE[0])


def sprites() -> Sprites:
    yield from cut_tiles("monuments/stone", _masonry(STONE[1:4], 0.25))
    yield from cut_tiles("monuments/wall", _masonry(hazed(STONE[:3], INK, 0.45), 0))
    yield "monuments/roof", _roof()
    yield "monuments/window", _window()
    yield "monuments/roost", _roost()
    yield "monuments/great_mill", _great_mill()
    yield "monuments/cable", _cable()
    for degrees in range(0, 91, 5):
        yield f"monuments/cable_at_{degrees}", _slanted_cable(degrees)
    yield "monuments/old_star", _old_star()
    for frame in range(FRAMES):
        yield f"monuments/bell_{frame}", _bell(0.24 * sin(frame * tau / FRAMES))
        yield f"monuments/flock_{frame}", _flock(frame)
        yield f"monuments/great_wheel_{frame}", _great_wheel(frame)
    for name in CONSTELLATIONS:
        yield f"monuments/{name}_faint", _constellation(name, is_lit=False)
        yield f"monuments/{name}_lit", _constellation(name, is_lit=True)
