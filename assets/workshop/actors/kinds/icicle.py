"""Icicles that hang, and icicles stuck in the ground. A stuck one is blunt and capped with snow, like a ledge."""

from ...lands.summit.snow import cover_with_snow
from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import shift
from ...toolkit.palette import BLUE, INK, WHITE, mix


def _icicle(width: int, height: int, *, stuck: bool) -> Canvas:
    canvas, middle = Canvas(width, height), width / 2 - 0.5
    foot = width / 7 if stuck else 0
    # The middle spike is drawn last, so that it lies over the two beside it.
    spikes = [(width * 0.2, width * 0.14, 0.42, 0.0), (width * 0.77, width * 0.15, 0.55, 0.0)]
    for x, half, share, blunt in [*spikes, (middle, width * 0.3, 1, foot)]:
        tip = height * share - (0 if blunt else 2)
        sides = (x + half, 1), (x + half * 0.8, tip * 0.4), (x + blunt, tip), (x - blunt, tip)
        spike = canvas.polygon((x - half, 1), *sides, (x - half * 0.75, tip * 0.45))
        canvas.paint(spike, BLUE[3])
        canvas.paint(spike & (canvas.x > x), BLUE[2])
        canvas.paint(spike & ~shift(spike, -1, 0), BLUE[1])
        canvas.paint(spike & ~shift(spike, 2, 0) & shift(spike, 1, 0), WHITE)
    for y in range(height // 5, height * 2 // 3, height // 5):
        ring = canvas.line((middle - 1, y + 1), (middle + width / 6, y - 1))
        canvas.paint(ring & canvas.solid, BLUE[4])
    cap = canvas.rect(1, 1, width - 2, height // 12 + 1)
    canvas.bevel(cap, BLUE[1:4])
    if stuck:
        cover_with_snow(canvas, cap, depth=3)
    return canvas.outline(mix(INK, BLUE[0], 0.6) if stuck else INK)


def sprites() -> Sprites:
    for name, width, height in (("icicle", 16, 32), ("icicle_large", 32, 64)):
        yield name, _icicle(width, height, stuck=False)
        yield f"{name}_stuck", _icicle(width, height, stuck=True)
