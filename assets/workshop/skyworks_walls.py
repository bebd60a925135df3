"""Back walls: dark where the ground is pale, framed in iron, and pierced by windows on the sky."""

from random import Random

import numpy as np

from .canvas import Canvas, Sprites, grow, shift, shrink
from .palette import INK, Colour, Ramp, hazed, mix
from .skyworks_deep import ashlar
from .skyworks_forms import BRASS, MARBLE, arch, colours, gear, part, plate, polar, ring, star, stroke, tint
from .terrain import MASKS

WIDTH, HEIGHT = 256, 192  # of each wall's part of the sheet
WALLS = dict(zip(("slate", "tiled", "sooty"), colours("3c4474 27505f 4a2f48"), strict=True))
_SLATE = WALLS["slate"]
_FRAME = hazed(MARBLE[:5], _SLATE, 0.62)
_TRIM = hazed(BRASS, _SLATE, 0.5)


def _lights(body: Colour) -> Ramp:
    return (
        mix(body, INK, 0.4),
        mix(body, INK, 0.16),
        body,
        mix(body, MARBLE[4], 0.1),
        mix(body, MARBLE[4], 0.2),
    )


def _wall(name: str) -> Canvas:
    rng, sheet, ramp = Random(name), Canvas(WIDTH, HEIGHT, wrap=True), _lights(WALLS[name])
    for x, y, width, height in ashlar(rng, WIDTH, HEIGHT, 8 if name == "tiled" else 16):
        stone = Canvas(width, height)
        body = mix(ramp[2], rng.choice((ramp[1], ramp[3])), rng.choice((0, 0.4, 0.8)))
        stone.paint(~stone.solid, mix(ramp[0], ramp[1], 0.5))
        stone.paint(stone.rect(0, 0, width - 1, height - 1), body)
        stone.paint(stone.rect(0, 0, width - 1, 1), mix(body, ramp[4], 0.4))
        if name == "sooty":
            rivets = (stone.x % 8 == 3) & np.isin(stone.y, (3, height - 5))
            stone.paint(rivets, ramp[4])
            stone.paint(shift(rivets, 0, 1), ramp[0])
        elif name == "slate" and height == 48:
            stone.bevel(star(stone, width / 2, 24, 9), (ramp[3], ramp[1], ramp[0]))
        sheet.paste(stone, x, y)
    metal = hazed(BRASS[:4], ramp[2], 0.8)
    if name == "tiled":
        for _ in range(40):  # where water has run down
            streak = sheet.rect(
                rng.randrange(WIDTH), rng.randrange(HEIGHT - 50), rng.randint(1, 3), rng.randint(12, 50)
            )
            tint(sheet, streak, rng.choice((ramp[0], (70, 150, 130))), 0.2)
    else:
        for x, y, radius in ((56, 60, 34), (100, 88, 21), (190, 146, 27)):
            wheel = gear(sheet, x, y, radius)
            tint(sheet, shift(wheel, 2, 3), INK, 0.22)
            sheet.bevel(wheel, metal[1:])
    for x in (140, 148) if name != "slate" else (144,):
        part(sheet, sheet.rect(x, 0, 5, HEIGHT), metal)
        for y in range(x % 24 + 4, HEIGHT, 64):
            part(sheet, sheet.rect(x - 1, y, 7, 3), metal)
    return sheet


def _edge(mask: int) -> Canvas:
    """A pilaster at a wall's sides, and a frieze along its top and bottom."""
    tile = Canvas(16, 16)
    if mask == 255:
        return _wall("slate").crop(16, 128, 16, 16)
    tile.paint(~tile.solid, _FRAME[1])
    sides = [inward for side, inward in ((64, tile.x), (4, 15 - tile.x)) if not mask & side]
    ends = [inward for side, inward in ((1, tile.y), (16, 15 - tile.y)) if not mask & side]
    if ends or not sides:
        for row, shade in enumerate("0321011111110320"):
            tile.paint(tile.y == row, _FRAME[int(shade)])
        tile.paint(ring(tile, 8, 8.5, 3.4, 1.1) | (tile.y == 8) & (abs(tile.x - 7.5) > 3), _TRIM[2])
    if sides:
        for column, shade in enumerate("0343133123121210"):
            tile.paint(tile.x == column, _FRAME[int(shade)])
    if bool(sides) == bool(ends):
        tile.paint(tile.solid, _FRAME[0])
        tile.bevel(tile.rect(1, 1, 14, 14), _FRAME[1:4])
        tile.bevel(tile.ellipse(8, 8, 4), _TRIM[1:4])
    return tile


def _window(body: Colour, width: int, height: int) -> Canvas:
    """Stands in for a block of wall cells, so that the sky shows through it."""
    canvas, ramp = Canvas(width, height), _lights(body)
    canvas.paint(~canvas.solid, ramp[2])
    canvas.paint((canvas.y % 16 == 15) | (canvas.x == width - 1), mix(ramp[0], ramp[1], 0.5))
    x, radius = width / 2, width / 2 - 7
    away, bearing = polar(canvas, x, radius + 7)
    if width == height:
        opening = away < radius
        bars = ring(canvas, x, x, radius * 0.42, 1.6) | (abs(bearing * 8 % 1 - 0.5) * away < 0.9) & (
            away > radius * 0.4
        )
    else:
        opening = arch(canvas, x, 7, radius, height - 6)
        bars = stroke(canvas, 1, (x, radius + 12), (x, height)) | ring(
            canvas, x, radius + 2, radius * 0.5, 1.5
        )
        for side in (-1, 1):
            light = arch(canvas, x + side * radius / 2, radius + 10, radius / 2 + 0.5, height)
            bars |= light & ~shrink(light)
    frame = opening
    for _ in range(5):
        frame = grow(frame)
    plate(canvas, frame, (ramp[0], ramp[2], ramp[4], mix(body, MARBLE[4], 0.33)))
    canvas.paint(frame & (abs(bearing * 14 % 1 - 0.5) < 0.06) & ((canvas.y < x) | (width == height)), ramp[1])
    canvas.paint(grow(opening), ramp[0])
    canvas.pixels[opening] = (*body, 84)
    canvas.pixels[opening & ((canvas.x + canvas.y) % 34 < 5)] = (*mix(body, MARBLE[6], 0.25), 84)
    canvas.paint(opening & bars, mix(BRASS[1], body, 0.65))
    return canvas


def sprites() -> Sprites:
    for mask in MASKS:
        yield f"wall/{mask:03}", _edge(mask)
    sheet = Canvas(WIDTH, HEIGHT * len(WALLS))
    for index, (name, body) in enumerate(WALLS.items()):
        sheet.paste(_wall(name), 0, index * HEIGHT)
        yield f"window/{name}_tall", _window(body, 48, 80)
        yield f"window/{name}_round", _window(body, 64, 64)
    yield "sheets/walls", sheet
