"""Ledges, ladders, spikes, the stone block and water."""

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


def _ledge(*, left: bool, right: bool) -> Canvas:
    canvas = Canvas(16, 16).paste(sketch(PLANK))
    for closed in (left, right):
        if closed:
            canvas.erase(canvas.rect(0, 0, 1, 6))
            canvas.paste(sketch(LEDGE_END))
        canvas = canvas.mirrored()
    return canvas


def _water(frame: int | None) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.paint(~canvas.solid, BLUE[1])
    canvas.pixels[..., 3] = WATER_ALPHA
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
    for name in ("left", "middle", "right", "single"):
        yield f"ledge/{name}", _ledge(left=name in ("left", "single"), right=name in ("right", "single"))
    yield "spikes", Canvas(16, 16).paste(sketch(SPIKE), 0, 7).paste(sketch(SPIKE), 8, 7)
    yield "ladder", sketch(RUNGS * 2)
    top = sketch(RUNGS * 2)
    top.paint(top.rect(1, 0, 14, 1), EARTH[0])
    yield (
        "ladder_top",
        top.paste(sketch("AFFFFFFFFFFFFFFA AECEEEEEEEEEECEA ADDDDDDDDDDDDDDA .AAAAAAAAAAAAAA."), 0, 1),
    )
    yield "block", sketch(BLOCK)
    for frame in range(4):
        yield f"water/top_{frame}", _water(frame)
    yield "water/deep", _water(None)
