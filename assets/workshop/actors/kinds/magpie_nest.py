"""The Magpie's thrown quills, the warnings of his attacks, the thatch of his nest, and his cage of stars."""

from math import cos, sin, tau
from random import Random

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import Mask, grow, shift
from ...toolkit.palette import BLUE, EARTH, FIRE, INK, PINK, STONE, VIOLET, WHITE, mix
from ...toolkit.sheets import cut_strips, numbered, prefixed
from ..transform import Transform
from .magpie import BRASS, TEAL

CAGE_SIZE = 112, 128
ALARM = ((FIRE[1], FIRE[2], FIRE[4]), (PINK, WHITE, WHITE))  # early in a warning, and at its end
STARLIGHT = (FIRE[3], FIRE[4], WHITE)


def _quill(angle: float) -> Canvas:
    """Return a quill. Its point, which is what kills, is just past the middle of the picture."""
    canvas = Canvas(48, 48)
    transform = Transform(24, 24, angle)
    vane = transform.polygon(canvas, (-22, -2), (-17, -5), (-9, -4), (-3, 0), (-9, 3), (-17, 2))
    for barb in (-14, -9):
        vane &= ~transform.line(canvas, (barb, -3), (barb - 3, -6))
    canvas.bevel(vane, (STONE[3], WHITE, WHITE))
    canvas.bevel(vane & ~canvas.ellipse(24, 24, 17), TEAL)
    canvas.paint(transform.line(canvas, (-18, -1), (-9, 0), (0, 0)), BLUE[0])
    canvas.bevel(transform.polygon(canvas, (-3, 0), (-1, -2), (6, 0), (-1, 2)), (FIRE[1], PINK, WHITE))
    return canvas.outline(INK)


def _falling_feather(frame: int) -> Canvas:
    canvas = Canvas(12, 12)
    transform = Transform(6, 6, (-40, 10, 45, 0)[frame % 4])
    canvas.bevel(transform.limb(canvas, (-4, -1, 0.7), (0, 0, 1.9), (4, -1, 0.8)), (BLUE[1], WHITE, WHITE))
    return canvas


def _warnings() -> Sprites:
    for frame, ramp in enumerate(ALARM):
        mark, reach = Canvas(11, 11), 3 + frame
        mark.bevel(abs(mark.x - 5) + abs(mark.y - 5) <= reach, ramp)
        mark.paint(abs(mark.x - 5) + abs(mark.y - 5) <= 1, WHITE)
        yield f"magpie_mark_{frame}", mark.outline(INK if frame == 0 else FIRE[1])
        chevron = Canvas(21, 14)
        chevron.bevel(chevron.polygon((3, 2), (10, 7), (17, 2), (17, 5), (10, 11), (3, 5)), ramp)
        yield f"magpie_chevron_{frame}", chevron.outline(INK)
        target = Canvas(44, 12)
        target.bevel(target.ellipse(22, 6, 20, 5) & ~target.ellipse(22, 5.5, 15, 2.5), ramp)
        yield f"magpie_target_{frame}", target.outline(INK)
    arrow = Canvas(19, 20)
    shape = arrow.polygon((6, 1), (12, 1), (12, 9), (17, 9), (9, 18), (1, 9), (6, 9))
    arrow.bevel(shape, FIRE[2:])
    yield "magpie_opening", arrow.outline(INK)


def _thatch() -> Sprites:
    """Yield the five pieces of a ledge: a pale plait to stand on, over a tangle of twigs with trinkets in it."""
    rng, middle = Random(5), Canvas(48, 24, wrap=True)
    middle.paint(middle.rect(0, 1, 48, 12), EARTH[0])
    for twig in range(46):
        x, y, lean = rng.uniform(0, 48), rng.uniform(5, 15), rng.uniform(-4, 5)
        mask = middle.limb([(x - 7, y - lean, 1.1), (x + 7, y + lean, 0.7)])
        middle.paint(shift(mask, 0, 1), EARTH[0])
        middle.paint(mask, EARTH[1 + twig // 16])
    middle.paint(middle.rect(0, 0, 48, 7), EARTH[1])
    for x in range(0, 48, 4):
        strand = middle.limb([(x, 1.8, 1.5), (x + 4, 4.8, 1.3)])
        middle.bevel(strand, EARTH[3:])
    middle.paint(middle.rect(0, 0, 48, 1), INK)
    middle.paste(sketch(".zy. zyyD yyDD .DD."), 9, 10).paste(sketch(".P. PON .N."), 36, 11)
    middle.outline(INK)
    parts = {f"middle_{part}": tile for part, tile in enumerate(cut_strips(middle))}
    end = middle.crop(0, 0, 16, 24)
    end.erase((end.y > 7 + end.x * 1.4) | (end.x == 0))
    end.bevel(end.rect(4, 1, 3, 10), BRASS)
    parts["left"] = end.outline(INK)
    parts["right"] = end.mirrored()
    yield from prefixed("thatch_", parts.items())
    yield "thatch", Canvas(48, 16).paste(end).paste(parts["middle_1"], 16).paste(parts["right"], 32)


def _star(size: int, radius: float, turn: float) -> Canvas:
    canvas = Canvas(size, size)
    canvas.bevel(canvas.star(size / 2, size / 2, radius, turn / tau), STARLIGHT)
    return canvas


def _stars() -> Sprites:
    for frame, turn in enumerate((0, 0.2, 0, -0.2)):
        star = _star(17, 7, turn)
        star.paint(star.rect(6, 7, 1, 2) | star.rect(10, 7, 1, 2), EARTH[1])
        yield f"freed_star_{frame}", star.outline(FIRE[2])
        yield f"freed_star_small_{frame}", _star(9, (4, 3.4, 3, 3.4)[frame], 0)
    twinkles = ("..z.. ..w.. zwwwz ..w.. ..z..", ".z. zwz .z.", ".O. OwO .O.", ".z. zwz .z.")
    yield from numbered("freed_star_far", map(sketch, twinkles))


def _bar(canvas: Canvas, aside: float, flare: float = 0) -> Mask:
    """Return a bar from the cage's floor to the top of its dome. With `flare`, it is broken and bent outward."""
    x = CAGE_SIZE[0] / 2
    if flare:
        bent = (x + aside * 1.06, 90, 1.3), (x + aside * 1.2, 90 - flare, 1)
        return canvas.limb([(x + aside, 104, 1.3), *bent])
    dome = [(x + aside * cos(step * tau / 24), 54 - 34 * sin(step * tau / 24), 1.1) for step in range(7)]
    return canvas.limb([(x + aside, 104, 1.1), (x + aside, 80, 1.1), *dome])


def _draw_cage_floor(canvas: Canvas) -> None:
    x = CAGE_SIZE[0] / 2
    bowl = canvas.ellipse(x, 106, 42, 13) & (canvas.y > 106)
    canvas.bevel(bowl | canvas.limb([(x, 116, 5), (x, 125, 1)]), (EARTH[2], EARTH[3], EARTH[4]), 3)
    canvas.paint(bowl & (canvas.x % 8 == 0), EARTH[2])
    canvas.bevel(canvas.limb([(x + aside, 105, 3.4) for aside in (-45, 0, 45)]), BRASS)
    for place in range(-3, 4):
        ramp = (VIOLET[0], VIOLET[1], PINK) if place % 2 else BLUE[1:4]
        canvas.bevel(canvas.ellipse(x + place * 13, 105, 2.4), ramp)


def _cages() -> Sprites:
    x = CAGE_SIZE[0] / 2
    back, front, cap, burst = (Canvas(*CAGE_SIZE) for _ in range(4))
    inside = back.ellipse(x, 54, 43, 34) | back.rect(13, 54, 86, 50)
    for radius, warmth in ((90, 0.05), (44, 0.16), (34, 0.3), (22, 0.45)):
        halo = back.ellipse(x, 68, radius) | (back.ellipse(x, 68, radius + 3) & back.checker)
        back.paint(inside & halo, mix(VIOLET[0], FIRE[2], warmth))
    for aside in (-34, -20, -7, 7, 20, 34):
        back.paint(_bar(back, aside), EARTH[1])
    for number, aside in enumerate((-43, -38, -27, -14, 0, 14, 27, 38, 43)):
        front.bevel(_bar(front, aside), BRASS)
        if abs(aside) > 20:
            burst.bevel(_bar(burst, aside, 8 + number * 11 % 17), BRASS)
    front.bevel(front.rect(11, 52, 90, 4), BRASS)
    for canvas in (front, cap):
        canvas.bevel(canvas.ring(x, 8, 7, 3), BRASS)
        canvas.bevel(canvas.ellipse(x, 22, 15, 8) & (canvas.y < 24), BRASS, 2)
    _draw_cage_floor(front)
    _draw_cage_floor(burst)
    lock = front.rect(48, 88, 16, 14) | front.ring(x, 87, 6, 2.5)
    front.bevel(lock, STONE[2:], outline=INK)
    front.paint(front.ellipse(x, 93, 2) | front.rect(55, 93, 2, 6), INK)
    front.paint(grow(front.solid) & ~front.solid & ~inside, INK)
    chain = Canvas(10, 16)
    chain.bevel(chain.ellipse(5, 6, 4, 6) & ~chain.ellipse(5, 6, 1.6, 3.6), EARTH[2:5])
    chain.bevel(chain.rect(4, 9, 2, 7) | chain.rect(4, 0, 2, 3), EARTH[3:])
    yield "star_cage_chain", chain.outline(INK)
    yield "star_cage_back", back
    yield "star_cage_front", front
    yield "star_cage_cap", cap.outline(INK)
    yield "star_cage_floor", burst.outline(INK)
    yield "star_cage_icon", Canvas(*CAGE_SIZE).paste(back).paste(_star(33, 15, 0), 40, 52).paste(front)


def sprites() -> Sprites:
    yield from numbered("magpie_quill", (_quill(frame * 22.5) for frame in range(16)))
    yield from numbered("magpie_down", map(_falling_feather, range(8)))
    yield from _warnings()
    yield from _thatch()
    yield from _stars()
    yield from _cages()
