"""An avalanche's heap, its rolling billows of snow, and the wreckage in them."""

from math import cos, sin, tau

from ...lands.summit.snow import SNOW
from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import Disc, Mask, grow, shift, union
from ...toolkit.palette import BLUE, EARTH, INK, LEAF, STONE, WHITE, mix
from ..transform import Transform

FRAMES = 8
SHADOW = mix(SNOW[0], BLUE[1], 0.22)
RIM = mix(STONE[0], BLUE[0], 0.5)


def _lobes(side: int, frame: int) -> list[Disc]:
    """Return five lobes round a middle one, the lowest last. Over the frames, each rolls to the next place."""
    lobes = []
    for number in range(5):
        angle = (number + frame / FRAMES) * tau / 5
        radius = side * (0.19 + 0.035 * sin(angle * 2 + 1))
        lobes.append((side * (0.5 + 0.23 * cos(angle)), side * (0.5 + 0.23 * sin(angle)), radius))
    return sorted([*lobes, (side * 0.5, side * 0.47, side * 0.25)], key=lambda lobe: lobe[1])


def _shape(canvas: Canvas, frame: int) -> Mask:
    return union(canvas.ellipse(*lobe) for lobe in _lobes(canvas.width, frame))


def _billow(side: int, frame: int) -> Canvas:
    """Return a billow. Its lobes merge into one shape before it is lit, or they would look like cobbles."""
    canvas = Canvas(side, side)
    mask = _shape(canvas, frame)
    canvas.paint(mask, SHADOW)
    canvas.paint(mask & shift(mask, -1, -2), SNOW[0])
    canvas.paint(mask & shift(mask, -side // 14, -side // 8), SNOW[1])
    light = mask & shift(mask, -side // 7, -side // 3)
    canvas.paint(light, WHITE)
    for x, y, radius in _lobes(side, frame)[:3]:
        curl = canvas.ellipse(x, y, radius) & ~canvas.ellipse(x - 1, y - 2, radius)
        canvas.paint(curl & light, SNOW[1])
    return canvas


def _rim(side: int, frame: int) -> Canvas:
    canvas = Canvas(side, side)
    canvas.paint(grow(_shape(canvas, frame), 2), RIM)
    return canvas


def _pine(frame: int) -> Canvas:
    canvas = Canvas(44, 44)
    tree = Transform(22, 22, (frame + 0.4) * 360 / FRAMES)
    trunk = (-1.5, 6), (1.5, 6), (2, 15), (5, 19), (0, 17), (-5, 19), (-2, 15)
    canvas.bevel(tree.polygon(canvas, *trunk), EARTH[1:4])
    for foot, half in ((9, 10), (1, 8), (-7, 5.5)):
        canvas.bevel(tree.polygon(canvas, (-half, foot), (half, foot), (0, foot - 13)), LEAF[:3], 2)
    return canvas.outline(RIM)


def _block(frame: int) -> Canvas:
    canvas = Canvas(20, 20)
    corners = (-7, -3), (-2, -7), (6, -5), (7, 3), (1, 7), (-5, 5)
    canvas.bevel(Transform(10, 10, frame * 360 / FRAMES).polygon(canvas, *corners), STONE[1:4], 3)
    return canvas.outline(RIM)


def _heap() -> Canvas:
    """Return a cornice that curls over to the right, with the crack that it will break along."""
    canvas = Canvas(112, 48)
    heap = canvas.ellipse(52, 56, 50, 30) | canvas.ellipse(58, 36, 34, 21) | canvas.ellipse(84, 27, 20, 11)
    heap |= canvas.ellipse(28, 42, 18, 14)
    heap &= ~canvas.ellipse(101, 38, 14, 8)
    canvas.paint(heap, SHADOW)
    canvas.paint(heap & shift(heap, -3, -2), SNOW[0])
    canvas.paint(heap & shift(heap, -8, -5) & (canvas.y < 45), SNOW[1])
    canvas.paint(heap & ~shift(heap, 3, 9) & shift(heap, -3, -3), WHITE)
    for crack in (((47, 17), (44, 24), (49, 30), (43, 38), (45, 46)), ((49, 30), (57, 34), (59, 40))):
        canvas.paint(canvas.line(*crack) & heap, mix(SHADOW, BLUE[0], 0.4))
    for x, length in ((91, 6), (95, 4), (99, 7)):
        canvas.paint(canvas.polygon((x - 1, 30), (x + 1, 30), (x, 31 + length)), BLUE[3])
    return canvas.outline(mix(RIM, INK, 0.3))


def sprites() -> Sprites:
    yield "avalanche_heap", _heap()
    for frame in range(FRAMES):
        yield f"avalanche_billow_{frame}", _billow(56, frame)
        yield f"avalanche_rim_{frame}", _rim(56, frame)
        yield f"avalanche_core_{frame}", _billow(88, frame)
        yield f"avalanche_pine_{frame}", _pine(frame)
        yield f"avalanche_block_{frame}", _block(frame)
