"""The Skyworks' ledges, ladders, spikes and loose blocks."""

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, shift, shrink, sketch
from ...toolkit.fixtures import RUNGS, SPIKE
from ...toolkit.palette import BLUE, FIRE, INK, LETTERS, STONE, WHITE, mix
from .ground import MATERIAL_LETTERS
from .parts import BRASS, MARBLE, VERDIGRIS, tone

_GIRDER = "AAAAAAAA EEEEEEEE DDCDDDDD BBBBBBBB AC.AA.CA .AC..CA. ..ACCA.. CCCDDCCC AAAAAAAA"
_GIRDER_END = ".AAA AEEE ADDD ACBB ADCA ADCA .ADC .ACD ..AA"
_CRUMBLE = """
    .000000..000000. 0666665006666640 0655554165555430 0655541.15554430 0554431.05444320 0443310001433210
    0111106651011100 0665106554106650 0554316544316540 0544321443214430 0433210332103320 .03210.0210.0210
    .0210...00..010. ..00.........0.. .....00......... .....00...0.....
"""
_BRASS_RUNGS = {**MATERIAL_LETTERS, "C": BRASS[1], "D": BRASS[2], "E": BRASS[3], "F": BRASS[4]}


def _girder(*, left: bool, right: bool) -> Canvas:
    tile = Canvas(16, 16).paste(sketch(_GIRDER, MATERIAL_LETTERS)).paste(sketch(_GIRDER, MATERIAL_LETTERS), 8)
    for closed in (left, right):
        if closed:
            tile.erase(tile.x < 3)
            tile.paste(sketch(_GIRDER_END, MATERIAL_LETTERS))
        tile = tile.mirrored()
    return tile


def _cloud(*, left: bool, right: bool) -> Canvas:
    """Level on top and outlined, as no cloud of the backdrop is."""
    strip = Canvas(48, 18)
    first, last = 17 if left else 0, 31 if right else 48
    body = strip.rect(first + 2, 2, last - first - 4, 6)
    puffs = [
        (x + dx, y, r) for x in (0, 16, 32) for dx, y, r in ((5.5, 7.5, 5), (11.5, 6.5, 4), (16, 6, 3.5))
    ]
    light = strip.rect(first + 2, 2, last - first - 4, 3)
    for x, y, radius in puffs:
        if first <= x - radius + 0.5 and x + radius - 0.5 <= last:
            body |= strip.ellipse(x, y, radius)
            light |= strip.ellipse(x - 0.7, y - 2, radius - 0.8)
    body &= strip.y >= 2
    strip.paint(body, mix(BLUE[3], MARBLE[4], 0.5))
    strip.paint(body & ~shift(body, 0, -1), mix(BLUE[2], MARBLE[3], 0.6))
    strip.paint(body & light, WHITE)
    return strip.outline(mix(BLUE[0], STONE[0], 0.4)).crop(16, 1, 16, 16)


def _block() -> Canvas:
    tile = Canvas(16, 16)
    face = tile.rect(1, 1, 14, 14)
    tile.bevel(face, (BRASS[1], BRASS[3], BRASS[4]))
    tile.bevel(tile.rect(4, 4, 8, 8), (BRASS[4], BRASS[2], BRASS[1]))
    tile.paint(np.isin(tile.x, (2, 13)) & np.isin(tile.y, (2, 13)), BRASS[1])
    return tile.outline(BRASS[0])


def _plate(joined: int) -> Canvas:
    """Fluted marble in a brass frame. The bits of `joined` are its neighbours: north, east, south and west."""
    tile = Canvas(16, 16)
    for column, shade in enumerate((3, 5, 5, 4)):
        tile.paint(tile.x % 4 == column, MARBLE[shade])
    sides = (tile.y, tile.x), (15 - tile.x, tile.y), (15 - tile.y, tile.x), (tile.x, tile.y)
    edges = [(bit in (0, 3), *side) for bit, side in enumerate(sides) if not joined >> bit & 1]
    frame = (
        (3, MARBLE[2], MARBLE[3]),
        (2, BRASS[3], BRASS[2]),
        (1, BRASS[4], BRASS[1]),
        (0, MARBLE[0], MARBLE[0]),
    )
    for depth, lit_colour, dim_colour in frame:
        for lit, inward, _ in edges:
            tile.paint(inward <= depth, lit_colour if lit else dim_colour)
    return tile


def _breakable() -> Canvas:
    """Cracked through, with the same fire in the crack as the Summit's."""
    tile = Canvas(16, 16)
    tile.bevel(tile.rect(1, 1, 14, 14), VERDIGRIS[1:])
    crack = (
        tile.line((9, 1), (6, 5), (9, 8), (5, 14)) | tile.line((1, 7), (6, 5)) | tile.line((9, 8), (14, 10))
    )
    tile.paint((shift(crack, 1, 0) | shift(crack, 0, 1)) & tile.solid, VERDIGRIS[0])
    tile.paint(crack, FIRE[3])
    tile.paint(crack & tile.ellipse(8, 7, 3.5), FIRE[4])
    return tile.outline(INK)


def _glass() -> Canvas:
    tile = Canvas(16, 16)
    face = tile.rect(1, 1, 14, 14)
    tile.bevel(face, (BLUE[1], BLUE[2], BLUE[4]))
    tile.paint(shrink(face) & np.isin(tile.x + tile.y, (9, 10, 11, 14, 22)), BLUE[3])
    return tile.outline(BLUE[0])


def _molten(frame: int, *, top: bool) -> Canvas:
    """Melted stars. Its surface is a row of flames, so that it reads as spikes do."""
    tile, phase = Canvas(16, 16), frame * np.pi / 2
    swirl = np.sin(tile.y * np.pi / 4 + 1.6 * np.sin(tile.x * np.pi / 8 + phase))
    tone(tile, ~tile.solid, (FIRE[1], mix(FIRE[1], FIRE[2], 0.6), FIRE[2], FIRE[3]), 0.55 + swirl * 0.33)
    if top:
        below = tile.y - 3 - abs((tile.x + frame * 2) % 8 - 4) * 0.75
        for depth, colour in ((8, FIRE[3]), (5, FIRE[4]), (2.5, WHITE), (1, FIRE[1])):
            tile.paint(below < depth, colour)
        tile.erase(below < 0)
    return tile


def sprites() -> Sprites:
    for name in ("left", "middle", "right", "single"):
        ends = {"left": name in ("left", "single"), "right": name in ("right", "single")}
        yield f"ledge/{name}", _girder(**ends)
        yield f"cloud/{name}", _cloud(**ends)
    # Red-hot, since pale steel would be lost against marble and cloud.
    spike = sketch(
        SPIKE,
        {**LETTERS, "w": FIRE[2], "4": FIRE[1], "3": FIRE[1], "2": FIRE[0], "r": STONE[1], "q": STONE[0]},
    )
    spike.paint(spike.rect(3, 1, 1, 3), WHITE)
    for quarter, name in enumerate(("up", "left", "down", "right")):
        tile = Canvas(16, 16).paste(spike, 0, 7).paste(spike, 8, 7)
        tile.pixels = np.rot90(tile.pixels, quarter).copy()
        yield f"spikes/{name}", tile
    yield "ladder", sketch(RUNGS * 2, _BRASS_RUNGS)
    top = sketch(
        ".AAAAAAAAAAAAAA. AEEEEEEEEEEEEEEA ADBDDDDDDDDDDBDA ACCCCCCCCCCCCCCA .AAAAAAAAAAAAAA.",
        MATERIAL_LETTERS,
    )
    yield "ladder_top", sketch(RUNGS * 2, _BRASS_RUNGS).paste(top)
    for frame in range(4):
        yield f"molten/top_{frame}", _molten(frame, top=True)
        yield f"molten/deep_{frame}", _molten(frame, top=False)
    for joined in range(16):
        yield f"plate/{joined:02}", _plate(joined)
    yield "block", _block()
    yield "breakable", _breakable()
    yield "crumble", sketch(_CRUMBLE, MATERIAL_LETTERS)
    yield "glass", _glass()
