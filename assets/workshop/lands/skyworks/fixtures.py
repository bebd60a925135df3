"""The Skyworks' ledges, ladders, spikes, blocks and molten metal."""

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.fixtures import LEDGE_PIECES, RUNGS, SPIKE, ledges
from ...toolkit.geometry import shift, shrink
from ...toolkit.palette import BLUE, FIRE, INK, LETTERS, STONE, WHITE, mix
from ...toolkit.sheets import named_by_function, sprite_sheet
from .materials import BRASS, MARBLE, MATERIAL_LETTERS, VERDIGRIS

_GIRDER = "AAAAAAAA EEEEEEEE DDCDDDDD BBBBBBBB AC.AA.CA .AC..CA. ..ACCA.. CCCDDCCC AAAAAAAA"
_GIRDER_END = ".AAA AEEE ADDD ACBB ADCA ADCA .ADC .ACD ..AA"
_LADDER_TOP = ".AAAAAAAAAAAAAA. AEEEEEEEEEEEEEEA ADBDDDDDDDDDDBDA ACCCCCCCCCCCCCCA .AAAAAAAAAAAAAA."
_CRUMBLE = """
    .000000..000000. 0666665006666640 0655554165555430 0655541.15554430 0554431.05444320 0443310001433210
    0111106651011100 0665106554106650 0554316544316540 0544321443214430 0433210332103320 .03210.0210.0210
    .0210...00..010. ..00.........0.. .....00......... .....00...0.....
"""
_BRASS_RUNGS = {**MATERIAL_LETTERS, "C": BRASS[1], "D": BRASS[2], "E": BRASS[3], "F": BRASS[4]}


def _cloud(*, left: bool, right: bool) -> Canvas:
    """Return a cloud to stand on. It is level on top and outlined, as no cloud of the backdrop is."""
    strip = Canvas(48, 18)
    first, last = 17 if left else 0, 31 if right else 48
    body = strip.rect(first + 2, 2, last - first - 4, 6)
    tile_puffs = (5.5, 7.5, 5), (11.5, 6.5, 4), (16, 6, 3.5)
    puffs = [(x + dx, y, radius) for x in (0, 16, 32) for dx, y, radius in tile_puffs]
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
    """Return fluted marble in a brass frame. The bits of `joined` are its neighbours: north, east, south, west."""
    tile = Canvas(16, 16)
    for column, shade in enumerate((3, 5, 5, 4)):
        tile.paint(tile.x % 4 == column, MARBLE[shade])
    sides = (True, tile.y), (False, 15 - tile.x), (False, 15 - tile.y), (True, tile.x)  # whether lit; inward
    edges = [side for bit, side in enumerate(sides) if not joined >> bit & 1]
    lit_frame = MARBLE[0], BRASS[4], BRASS[3], MARBLE[2]
    dim_frame = MARBLE[0], BRASS[1], BRASS[2], MARBLE[3]
    for depth in (3, 2, 1, 0):
        for lit, inward in edges:
            tile.paint(inward <= depth, lit_frame[depth] if lit else dim_frame[depth])
    return tile


def _breakable() -> Canvas:
    """Return a block with a fiery crack, like the breakable blocks of the other lands."""
    tile = Canvas(16, 16)
    tile.bevel(tile.rect(1, 1, 14, 14), VERDIGRIS[1:])
    crack = tile.line((9, 1), (6, 5), (9, 8), (5, 14))
    crack |= tile.line((1, 7), (6, 5)) | tile.line((9, 8), (14, 10))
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
    """Return a tile of melted stars. Its surface is a row of flames, so that it looks as deadly as spikes."""
    tile, phase = Canvas(16, 16), frame * np.pi / 2
    swirl = np.sin(tile.y * np.pi / 4 + 1.6 * np.sin(tile.x * np.pi / 8 + phase))
    tile.shade(~tile.solid, (FIRE[1], mix(FIRE[1], FIRE[2], 0.6), FIRE[2], FIRE[3]), 0.55 + swirl * 0.33)
    if top:
        below = tile.y - 3 - abs((tile.x + frame * 2) % 8 - 4) * 0.75
        for depth, colour in ((8, FIRE[3]), (5, FIRE[4]), (2.5, WHITE), (1, FIRE[1])):
            tile.paint(below < depth, colour)
        tile.erase(below < 0)
    return tile


def sprites() -> Sprites:
    girder = sketch(_GIRDER, MATERIAL_LETTERS)
    yield from ledges(sprite_sheet((girder, girder), 2), sketch(_GIRDER_END, MATERIAL_LETTERS), cleared=3)
    for name, (left, right) in LEDGE_PIECES.items():
        yield f"cloud/{name}", _cloud(left=left, right=right)
    # A spike's red side shows against marble and cloud, and its white side against a dark hall.
    red_hot = {"4": FIRE[4], "3": FIRE[2], "2": FIRE[1], "r": STONE[1], "q": STONE[0]}
    spike = sketch(SPIKE, LETTERS | red_hot)
    spikes = Canvas(16, 16).paste(spike, 0, 7).paste(spike, 8, 7)
    for quarter_turns, name in enumerate(("up", "right", "down", "left")):
        yield f"spikes/{name}", spikes.rotated(quarter_turns)
    yield "ladder", sketch(RUNGS * 2, _BRASS_RUNGS)
    yield "ladder_top", sketch(RUNGS * 2, _BRASS_RUNGS).paste(sketch(_LADDER_TOP, MATERIAL_LETTERS))
    for frame in range(4):
        yield f"molten/top_{frame}", _molten(frame, top=True)
        yield f"molten/deep_{frame}", _molten(frame, top=False)
    for joined in range(16):
        yield f"plate/{joined:02}", _plate(joined)
    yield from named_by_function("", _block, _breakable, _glass)
    yield "crumble", sketch(_CRUMBLE, MATERIAL_LETTERS)
