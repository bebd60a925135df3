"""The ledges, ladders, spikes, stone block and water that the lands use as they are or recolour."""

from math import sin, tau

from .canvas import Canvas, Sprites, sketch
from .palette import BLUE, EARTH, WHITE

PLANK = """
    AAAAAAAAAAAAAAAA FFFFFFFFFFFFFFEC EEEDDDEEEEEEECEC ECEEEEEEDDDEEEDC DDDDDDDDDDDDDDDC AAAAAAAAAAAAAAAA
"""
LEDGE_END = ".AAAAA AFFFcA AEEEFC AEEEFC ADDDEC .AAAFA ...AEA ....A."
SPIKE = "...k.... ..kwk... ..kwk... ..kw3k.. .kww3k.. .kw432k. kww432k. kw44322k krrrqqqk"
RUNGS = """
    .AECA......AECA. .AECAAAAAAAAECA. .AFEFFFFFFFFFCA. .AEDDDDDDDDDDCA.
    .AECAAAAAAAAECA. .AECA......AECA. .AECA......ADCA. .ADCA......AECA.
"""
BLOCK = """
    .00000000000000. 04ww44444w444430 0w43333333323320 0433333333233210 0433443333323210 0433333333333210
    0433333333333210 0433333333333210 0433333333223210 0423333333333210 0332333333333210 0432233333332210
    0433333333322210 0322222222222210 0211111111111110 .00000000000000.
"""
WATER_ALPHA = 190
# Each piece of a ledge maps to whether its left end and its right end are closed.
LEDGE_PIECES = {
    "left": (True, False),
    "middle": (False, False),
    "right": (False, True),
    "single": (True, True),
}


def ledges(middle: Canvas, end: Canvas, cleared: int) -> Sprites:
    """Yield the pieces of a ledge. At a closed end, `cleared` columns of the middle are erased under `end`."""
    for name, ends in LEDGE_PIECES.items():
        tile = Canvas(16, 16).paste(middle)
        for is_closed in ends:
            if is_closed:
                tile.erase(tile.x < cleared)
                tile.paste(end)
            tile = tile.mirrored()
        yield f"ledge/{name}", tile


def _water(frame: int | None) -> Canvas:
    """Return a frame of the surface, or deep water for None."""
    canvas = Canvas(16, 16, fill=BLUE[1], alpha=WATER_ALPHA)
    if frame is None:
        return canvas
    for x in range(16):
        crest = round(2 + 1.1 * sin((x / 16 - frame / 4) * tau))
        canvas.erase(canvas.rect(x, 0, 1, crest))
        canvas.paint(canvas.rect(x, crest, 1, 5 - crest // 2), BLUE[2])
        canvas.dot(x, crest, WHITE if crest < 2 else BLUE[4])
        canvas.dot(x, crest + 1, BLUE[3])
    canvas.paint(canvas.rect((2, 3, 4, 3)[frame], 8, 4, 1), BLUE[2])
    canvas.paint(canvas.rect((11, 11, 10, 10)[frame], 11, 2 + frame % 2, 1), BLUE[2])
    return canvas


def sprites() -> Sprites:
    yield from ledges(sketch(PLANK), sketch(LEDGE_END), cleared=1)
    yield "spikes", Canvas(16, 16).paste(sketch(SPIKE), 0, 7).paste(sketch(SPIKE), 8, 7)
    yield "ladder", sketch(RUNGS * 2)
    top = sketch(RUNGS * 2)
    top.paint(top.rect(1, 0, 14, 1), EARTH[0])
    top.paste(sketch("AFFFFFFFFFFFFFFA AECEEEEEEEEEECEA ADDDDDDDDDDDDDDA .AAAAAAAAAAAAAA."), 0, 1)
    yield "ladder_top", top
    yield "block", sketch(BLOCK)
    for frame in range(4):
        yield f"water/top_{frame}", _water(frame)
    yield "water/deep", _water(None)
