"""The toys of Tock's workshop. Those that can be stood on have a flat top and a dark outline."""

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import polar_point, round_corners, shrink, union
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, LEAF, PINK, VIOLET, WHITE, Ramp, hazed, mix
from ...toolkit.sheets import named_by_function, numbered, prefixed
from .materials import BRASS, IRON, MARBLE

_RED = FIRE[0], FIRE[1], mix(FIRE[1], PINK, 0.7)
_PURPLE = *VIOLET, mix(VIOLET[1], PINK, 0.6)
_PAINTS = _RED, BLUE[:3], LEAF[1:4], _PURPLE
_LETTERS = (
    [[(11, 11), (21, 11)], [(16, 11), (16, 22)]],
    [[(13, 11), (19, 11), (21, 13), (21, 20), (19, 22), (13, 22), (11, 20), (11, 13), (13, 11)]],
    [[(21, 12), (19, 11), (13, 11), (11, 13), (11, 20), (13, 22), (19, 22), (21, 21)]],
    [[(12, 11), (12, 22)], [(21, 11), (13, 17), (21, 22)]],
)


def _block(paint: Ramp, strokes: list[list[tuple[int, int]]]) -> Canvas:
    block = Canvas(32, 32)
    block.bevel(round_corners(block.rect(1, 1, 30, 30)), paint, 2, outline=INK)
    block.bevel(block.rect(6, 6, 20, 21), (WHITE, CREAM, EARTH[4]))
    block.bevel(union(block.stroke(1.7, *points) for points in strokes), paint)
    return block


def _chalk() -> Canvas:
    """Return the dotted outline that shows where a block will be."""
    chalk = Canvas(32, 32)
    square = chalk.rect(2, 2, 28, 28)
    chalk.paint(square & ~shrink(square) & ((chalk.x + chalk.y) % 6 < 3), CREAM, 170)
    return chalk


def _jack(is_open: bool) -> Canvas:
    """Return the box of a jack-in-the-box, with a keyhole while it is shut."""
    box = Canvas(48, 32)
    body = box.rect(1, 1, 46, 30)
    paint = BLUE[:3] if is_open else hazed(BLUE[:3], IRON[2], 0.6)
    box.bevel(body, BRASS[1:4], outline=INK)
    box.bevel(shrink(body, 3), paint, 2)
    if is_open:
        box.bevel(box.star(24, 17, 11), FIRE[2:], outline=BLUE[0])
    else:
        box.paint(box.ellipse(24, 13, 4) | box.polygon((23, 13), (20, 23), (27, 23), (24, 13)), INK)
    for x in (9, 39):
        box.bevel(box.ellipse(x, 16, 3), _RED)
    return box


def _draw_wheel(toy: Canvas, x: int, y: int, radius: int, turns: float) -> None:
    toy.bevel(toy.ellipse(x, y, radius), _RED, outline=INK)
    toy.paint(toy.ellipse(x, y, radius - 2), INK)
    for spoke in range(4):
        toy.paint(toy.line((x, y), polar_point(x, y, radius - 3, turns + spoke / 4)), BRASS[3])


def _train(frame: int) -> Canvas:
    """Return two wagons and an engine, whose roofs make one flat deck."""
    train = Canvas(160, 48)
    train.bevel(train.rect(2, 33, 152, 4), IRON[1:], outline=INK)
    for x, paint in ((2, BLUE[:3]), (50, _PURPLE), (98, _RED)):
        width = 24 if paint is _RED else 44
        train.bevel(train.rect(x, 5, width, 28), paint, 2, outline=INK)
        for left in range(x + 11, x + width - 5, 21):
            train.bevel(train.arch(left + 1, 10, 5, 23), (FIRE[4], FIRE[4], FIRE[3]), outline=INK)
    train.bevel(train.polygon((136, 5), (152, 5), (147, 16), (141, 16)), IRON[1:], outline=INK)
    boiler = train.rect(123, 15, 24, 18) | train.ellipse(147, 24, 8, 9)
    train.bevel(boiler, LEAF[1:4], 3, outline=INK)
    train.paint(boiler & (train.x % 11 < 2), BRASS[3])
    train.bevel(train.polygon((148, 34), (158, 44), (148, 44)), BRASS[1:4], outline=INK)
    train.bevel(train.rect(1, 1, 158, 4), BRASS[2:], outline=INK)
    for x in (12, 36, 60, 84, 108, 124, 140):
        _draw_wheel(train, x, 40, 7, frame / 12)
    return train


def _rocket() -> Canvas:
    rocket = Canvas(64, 112)
    for fin in (((20, 70), (3, 94), (3, 110), (22, 98)), ((43, 70), (60, 94), (60, 110), (41, 98))):
        rocket.bevel(rocket.polygon(*fin), _RED, 2, outline=INK)
    rocket.bevel(rocket.polygon((25, 98), (38, 98), (42, 110), (21, 110)), IRON[1:], outline=INK)
    hull = rocket.ellipse(32, 60, 20, 58) & (rocket.y < 102)
    light = 1 - abs(rocket.x - 26) / 28
    with rocket.outlined(INK) as part:
        part.shade(hull, MARBLE[2:], light, 0.3)
        chequers = (rocket.y // 8 + rocket.x // 8) % 2 == 0
        part.shade(hull & ((rocket.y < 28) | ((rocket.y // 16 == 4) & chequers)), _RED, light * 0.8, 0.3)
    rocket.bevel(rocket.ellipse(32, 46, 10), BRASS[1:4], outline=INK)
    rocket.bevel(rocket.ellipse(32, 46, 7), BLUE[1:4], 2)
    return rocket


def _pad() -> Canvas:
    pad = Canvas(112, 16)
    body = pad.polygon((1, 1), (110, 1), (110, 6), (98, 14), (13, 14), (1, 6))
    pad.bevel(body, _RED, outline=INK)
    pad.paint(shrink(body) & (pad.x // 8 % 2 == 0), CREAM)
    pad.bevel(body & (pad.y < 5), BRASS[2:])
    return pad


def _flame(frame: int) -> Canvas:
    flame = Canvas(32, 64)
    for radius, colour in ((13, BLUE[1]), (9, BLUE[3]), (5, WHITE)):
        flame.paint(flame.limb([(16, 4, radius), (15 + frame * 2, radius * 4 + frame * 9, 1)]), colour)
    return flame


def _bear() -> Canvas:
    """Return a seated teddy bear, in dim colours so that it reads as part of the background."""
    bear = Canvas(128, 144)
    fur, pale = hazed(EARTH[1:5], IRON[2], 0.25), hazed(EARTH[3:], IRON[2], 0.25)
    # Each part is an ellipse and its ramp, from back to front.
    parts = (
        *((x, 18, 15, 15, fur) for x in (34, 94)),
        *((x, 19, 8, 8, pale) for x in (35, 93)),
        (64, 104, 36, 38, fur),
        (64, 110, 22, 24, pale),
        *((x, 92, 12, 24, fur) for x in (26, 102)),
        (64, 42, 36, 31, fur),
        (64, 53, 15, 12, pale),
        *((x, 124, 19, 19, fur) for x in (24, 104)),
        *((x, 126, 10, 12, pale) for x in (23, 105)),
    )
    for x, y, rx, ry, ramp in parts:
        dx, dy = bear.offsets(x - rx * 0.3, y - ry * 0.4)
        with bear.outlined(EARTH[0] if ramp is fur else fur[1]) as part:
            part.shade(part.ellipse(x, y, rx, ry), ramp, 1 - (dx / rx) ** 2 / 2 - (dy / ry) ** 2 / 2, 0.5)
    bear.paint(bear.ellipse(64, 48, 5, 4) | bear.line((63, 50), (63, 57)), INK)
    bear.paint(bear.line((56, 56), (59, 58), (63, 57), (67, 58), (70, 56)), INK)
    for x in (49, 79):
        bear.bevel(bear.ellipse(x, 37, 4), (INK, INK, IRON[3]))
    bow = bear.polygon((46, 67), (82, 85), (82, 67), (46, 85)) | bear.ellipse(64, 76, 5)
    bear.bevel(bow, hazed(BLUE[:3], IRON[2], 0.3), 2, outline=INK)
    return bear


def _horse() -> Canvas:
    horse = Canvas(96, 80)
    wood, paint = hazed(MARBLE[2:5], IRON[2], 0.3), hazed(_RED, IRON[2], 0.3)
    for leg in (((32, 44), (20, 70)), ((60, 44), (74, 70))):
        horse.bevel(horse.stroke(3.5, *leg), wood, 2, outline=INK)
    horse.bevel(horse.limb([(24, 36, 3), (13, 38, 5), (9, 54, 2)]), paint, outline=INK)
    horse.bevel(horse.limb([(56, 30, 4), (61, 16, 6), (69, 9, 4)]), paint, outline=INK)
    body = horse.ellipse(46, 41, 24, 11) | horse.limb([(61, 38, 9), (71, 16, 7), (85, 25, 5)])
    horse.bevel(body | horse.polygon((68, 12), (71, 2), (75, 12)), wood, 3, outline=INK)
    horse.bevel(horse.ellipse(44, 32, 9, 12) & body, hazed(BLUE[:3], IRON[2], 0.3), outline=BRASS[2])
    horse.paint(horse.ellipse(75, 16, 1.5), INK)
    horse.bevel(horse.ring(48, -20, 99, 5) & (abs(horse.x - 48) < 44), paint, outline=INK)
    return horse


def sprites() -> Sprites:
    yield from prefixed(
        "toys/",
        numbered("block", map(_block, _PAINTS, _LETTERS)),
        numbered("jack", map(_jack, (False, True))),
        numbered("train", map(_train, range(3))),
        numbered("flame", map(_flame, range(2))),
        named_by_function("", _chalk, _rocket, _pad, _bear, _horse),
    )
