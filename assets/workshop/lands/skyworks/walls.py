"""The Skyworks' back walls are dark where the ground is pale. They have iron frames and windows on the sky."""

from itertools import product
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import grow, shift, shrink
from ...toolkit.palette import INK, Colour, Ramp, gradient, hazed, hex_ramp, mix, mixes
from ...toolkit.patterns import noise
from ...toolkit.sheets import sprite_sheet
from ...toolkit.terrain import EAST, NEIGHBOURHOODS, NORTH, SOUTH, WEST
from .deep_ground import stone_layout
from .materials import BRASS, MARBLE
from .parts import draw_cylinder, draw_plate

WIDTH, HEIGHT = 256, 192  # the size of each wall's part of the sheet
WALLS = dict(zip(("slate", "tiled", "sooty"), hex_ramp("3c4474 27505f 4a2f48"), strict=True))
HALLS = dict(zip(("woven", "damask", "panelled"), hex_ramp("2c3c50 582c4c 4c3840"), strict=True))
_SLATE = WALLS["slate"]
_FRAME = hazed(MARBLE[:5], _SLATE, 0.62)
_TRIM = hazed(BRASS, _SLATE, 0.5)


def _wall_ramp(body: Colour) -> Ramp:
    return *mixes(body, INK, 0.4, 0.16), body, *mixes(body, MARBLE[4], 0.1, 0.2)


def _wall(name: str) -> Canvas:
    rng, sheet, ramp = Random(name), Canvas(WIDTH, HEIGHT, wrap=True), _wall_ramp(WALLS[name])
    for x, y, width, height in stone_layout(rng, WIDTH, HEIGHT, 8 if name == "tiled" else 16):
        stone = Canvas(width, height, fill=mix(ramp[0], ramp[1], 0.5))
        body = mix(ramp[2], rng.choice((ramp[1], ramp[3])), rng.choice((0, 0.4, 0.8)))
        stone.paint(stone.rect(0, 0, width - 1, height - 1), body)
        stone.paint(stone.rect(0, 0, width - 1, 1), mix(body, ramp[4], 0.4))
        if name == "sooty":
            rivets = (stone.x % 8 == 3) & np.isin(stone.y, (3, height - 5))
            stone.paint(rivets, ramp[4])
            stone.paint(shift(rivets, 0, 1), ramp[0])
        elif name == "slate" and height == 48:
            stone.bevel(stone.star(width / 2, 24, 9), (ramp[3], ramp[1], ramp[0]))
        sheet.paste(stone, x, y)
    metal = hazed(BRASS[:4], ramp[2], 0.8)
    if name == "tiled":
        for _ in range(40):  # where water has run down
            x, y = rng.randrange(WIDTH), rng.randrange(HEIGHT - 50)
            streak = sheet.rect(x, y, rng.randint(1, 3), rng.randint(12, 50))
            sheet.tint(streak, rng.choice((ramp[0], (70, 150, 130))), 0.2)
    for x in (140, 148) if name != "slate" else (144,):
        draw_cylinder(sheet, sheet.rect(x, 0, 5, HEIGHT), metal)
        for y in range(x % 24 + 4, HEIGHT, 64):
            draw_cylinder(sheet, sheet.rect(x - 1, y, 7, 3), metal)
    return sheet


def _hall(name: str) -> Canvas:
    """Return a wall that is hung with damask, panelled in wood, or woven of iron slats."""
    sheet, ramp = Canvas(WIDTH, HEIGHT), _wall_ramp(HALLS[name])
    base = gradient(ramp[1:3], 2)
    wear = noise(WIDTH, HEIGHT, cell=64, seed=1)
    if name == "damask":
        sheet.shade(~sheet.solid, base, wear * 2 - 0.5, 0.5)
        ogee = abs(abs(sheet.x % 32 - 15.5) - 8 - 8 * np.cos(sheet.y * np.pi / 24)) < 0.9
        sheet.tint(ogee, BRASS[2], 0.13)
        for x, y in product(range(0, WIDTH + 1, 16), range(0, HEIGHT + 1, 24)):
            if (x // 16 + y // 24) % 2:
                sheet.tint(sheet.star(x, y, 5), BRASS[2], 0.14)
    elif name == "panelled":
        grain = noise(WIDTH * 8, HEIGHT, cell=64, seed=2)[:, ::8]
        sheet.shade(~sheet.solid, base, grain * 2 - 0.4)
        for x, (top, bottom) in product(range(32, WIDTH, 64), ((10, 124), (136, 182))):
            panel = sheet.arch(x, top, 24, bottom) if top < 64 else sheet.rect(x - 24, top, 48, bottom - top)
            sheet.tint(panel, INK, 0.16)
            sheet.tint(panel & ~shift(panel, 2, 2), INK, 0.25)
            sheet.tint(grow(panel) & ~panel, BRASS[2], 0.14)
    else:
        rising, falling = sheet.x + sheet.y, sheet.x - sheet.y
        across = np.where((rising // 32 + falling // 32) % 2, rising, falling)
        sheet.shade(~sheet.solid, base, wear * 2 - 0.4, 0.5)
        sheet.tint(across % 8 == 0, INK, 0.4)
        sheet.tint(across % 8 == 1, MARBLE[4], 0.07)
    return sheet


def _edge(neighbours: int) -> Canvas:
    """Return a wall's edge tile: a pilaster at its sides, and a frieze along its top and bottom."""
    if neighbours == 255:
        return _wall("slate").crop(16, 128, 16, 16)
    tile = Canvas(16, 16, fill=_FRAME[1])
    sides = [inward for side, inward in ((WEST, tile.x), (EAST, 15 - tile.x)) if not neighbours & side]
    ends = [inward for side, inward in ((NORTH, tile.y), (SOUTH, 15 - tile.y)) if not neighbours & side]
    if ends or not sides:
        for row, shade in enumerate("0321011111110320"):
            tile.paint(tile.y == row, _FRAME[int(shade)])
        tile.paint(tile.ring(8, 8.5, 3.4, 1.1) | (tile.y == 8) & (abs(tile.x - 7.5) > 3), _TRIM[2])
    if sides:
        for column, shade in enumerate("0343133123121210"):
            tile.paint(tile.x == column, _FRAME[int(shade)])
    if bool(sides) == bool(ends):  # an outer or an inner corner
        tile.paint(tile.solid, _FRAME[0])
        tile.bevel(tile.rect(1, 1, 14, 14), _FRAME[1:4])
        tile.bevel(tile.ellipse(8, 8, 4), _TRIM[1:4])
    return tile


def _window(body: Colour, width: int, height: int) -> Canvas:
    """Return a window that replaces a block of wall tiles, so that the sky shows through it."""
    ramp = _wall_ramp(body)
    canvas = Canvas(width, height, fill=ramp[0])
    canvas.bevel(canvas.rect(0, 0, width - 1, height - 1), ramp[1:4])
    x, radius = width / 2, width / 2 - 7
    away, bearing = canvas.polar(x, radius + 7)
    if width == height:
        opening = away < radius
        spokes = (abs(bearing * 8 % 1 - 0.5) * away < 0.9) & (away > radius * 0.4)
        bars = canvas.ring(x, x, radius * 0.42, 1.6) | spokes
    else:
        opening = canvas.arch(x, 7, radius, height - 6)
        bars = canvas.stroke(1, (x, radius + 12), (x, height)) | canvas.ring(x, radius + 2, radius * 0.5, 1.5)
        for side in (-1, 1):
            light = canvas.arch(x + side * radius / 2, radius + 10, radius / 2 + 0.5, height)
            bars |= light & ~shrink(light)
    frame = grow(opening, 5)
    draw_plate(canvas, frame, (ramp[0], ramp[2], ramp[4], mix(body, MARBLE[4], 0.33)))
    canvas.paint(frame & (abs(bearing * 14 % 1 - 0.5) < 0.06) & ((canvas.y < x) | (width == height)), ramp[1])
    canvas.paint(grow(opening), ramp[0])
    canvas.paint(opening, body, alpha=84)
    canvas.paint(opening & ((canvas.x + canvas.y) % 34 < 5), mix(body, MARBLE[6], 0.25), alpha=84)
    canvas.paint(opening & bars, mix(BRASS[1], body, 0.65))
    return canvas


def _dial(body: Colour) -> Canvas:
    """Return a clock's glass face, seen from behind."""
    canvas = _window(body, 160, 160)
    away, bearing = canvas.polar(80, 80)
    canvas.paint(away < 72, MARBLE[3], alpha=30)
    off_hour = abs((bearing * 12 + 0.5) % 1 - 0.5) * away
    marks = (away > 58) & (away < 68) & (off_hour < 4) | (away > 20) & (away < 56) & (off_hour < 1)
    rings = canvas.ring(80, 80, 56, 2) | canvas.ring(80, 80, 21, 2) | canvas.ring(80, 80, 71, 1)
    hands = canvas.limb(((80, 90, 3), (82, 44, 1))) | canvas.limb(((74, 88, 2.5), (116, 32, 1)))
    canvas.paint(marks | rings, mix(BRASS[1], body, 0.6))
    canvas.paint(hands | (away < 6), mix(BRASS[1], body, 0.3))
    return canvas


def sprites() -> Sprites:
    for neighbours in NEIGHBOURHOODS:
        yield f"wall/{neighbours:03}", _edge(neighbours)
    for title, bodies, draw in (("walls", WALLS, _wall), ("halls", HALLS, _hall)):
        yield f"sheets/{title}", sprite_sheet([draw(name) for name in bodies])
        for name, body in bodies.items():
            yield f"window/{name}_tall", _window(body, 48, 80)
            yield f"window/{name}_round", _window(body, 64, 64)
    yield "window/panelled_dial", _dial(HALLS["panelled"])
