"""Mushrooms, crystals and boulders, shared by the caverns' decoration and backdrops."""

from math import cos, radians, sin

from ...toolkit.canvas import Canvas, Point, grow, shift
from ...toolkit.palette import BLUE, CREAM, INK, PINK, STONE, VIOLET, Colour, Ramp, mix

AZURE: Ramp = BLUE
ORCHID: Ramp = (VIOLET[0], VIOLET[1], mix(VIOLET[1], PINK, 0.55), PINK, CREAM)


def mushroom(canvas: Canvas, foot: Point, x: float, y: float, r: float, ramp: Ramp) -> None:
    """A cap of radius `r` whose rim is centred on (x, y), on a stalk that bends up from `foot`."""
    girth, stalk = max(1.0, r * 0.15), mix(STONE[3], ramp[2], 0.25)
    knee = (foot[0] * 0.25 + x * 0.75, foot[1] * 0.55 + y * 0.45, girth * 1.1)
    stem = canvas.limb([(*foot, girth * 1.6), knee, (x, y, girth)])
    gills = canvas.ellipse(x, y, r * 0.94, r * 0.24)
    canvas.paint(gills, ramp[0])
    if r > 9:
        for i in range(-4, 5):
            canvas.paint(gills & canvas.line((x + i, y - 2), (x + i * r / 3.4, y + r * 0.26)), ramp[2])
    canvas.bevel(
        stem, (mix(stalk, ramp[0], 0.6), stalk, mix(stalk, ramp[4], 0.5)), max(1, round(girth * 0.7))
    )
    if r > 12:
        skirt = canvas.ellipse(x, y + r * 0.56, girth * 1.9, 4) & (canvas.y < y + r * 0.56)
        canvas.paint(shift(skirt, 0, 2) & stem, mix(stalk, ramp[0], 0.6))
        canvas.bevel(skirt, (stalk, ramp[3], ramp[4]))
    cap = canvas.ellipse(x, y, r, r * 0.74) & (canvas.y < y)
    canvas.paint(cap, ramp[1])
    canvas.paint(cap & canvas.ellipse(x - r * 0.2, y - r * 0.48, r * 0.82, r * 0.36), ramp[2])
    canvas.paint(cap & ~shift(cap, 1, 1) & (canvas.x < x + r * 0.3), ramp[3])
    canvas.paint(cap & ~shift(cap, 0, -1), ramp[3])
    spots = ((-0.35, 0.45, 0.15), (0.4, 0.33, 0.13), (0.08, 0.58, 0.08), (-0.7, 0.2, 0.08), (0, 0.22, 0.09))
    for dx, dy, size in spots if r > 8 else spots[:2]:
        canvas.paint(
            cap & canvas.ellipse(x + dx * r, y - dy * r, size * r + 0.2, size * r * 0.6 + 0.2), ramp[4]
        )


def crystal(canvas: Canvas, foot: Point, lean: float, length: float, half: float, ramp: Ramp) -> None:
    """A prism with a blunt, cut end, so that it cannot be taken for a spike. `lean` is in degrees."""
    s, c = sin(radians(lean)), cos(radians(lean))

    def at(across: float, along: float) -> Point:
        return foot[0] + across * half * c + along * s, foot[1] + across * half * s - along * c

    neck = length - half * 1.1
    body = canvas.polygon(
        at(-0.7, 0), at(-1, neck), at(-0.3, length), at(0.05, length), at(1, neck), at(0.7, 0)
    )
    canvas.paint(grow(body) & canvas.solid, ramp[0])
    canvas.paint(body, ramp[2])
    canvas.paint(
        body & canvas.polygon(at(0.3, 0), at(0.4, neck), at(0.05, length), at(2, length), at(2, 0)), ramp[1]
    )
    canvas.paint(body & canvas.polygon(at(-0.3, 0), at(-0.5, neck), at(-2, neck), at(-2, 0)), ramp[3])
    canvas.paint(
        body & canvas.polygon(at(-1, neck), at(0.4, neck - 1), at(0.05, length), at(-0.3, length)), ramp[3]
    )
    canvas.paint(canvas.line(at(-0.45, neck * 0.45), at(-0.5, neck), at(-0.3, length - 1)), ramp[4])
    canvas.paint(canvas.line(at(-0.5, neck), at(0.4, neck - 1)), ramp[4])


def boulder(canvas: Canvas, x: float, y: float, rx: float, ry: float) -> None:
    corners = ((-1, 0), (-0.9, 0.55), (-0.4, 1), (0.45, 0.9), (0.9, 0.45), (1, 0))
    body = canvas.polygon(*((x + dx * rx, y - dy * ry) for dx, dy in corners))
    canvas.paint(grow(body) & canvas.solid, INK)
    canvas.paint(body, STONE[1])
    canvas.paint(body & canvas.ellipse(x - rx * 0.3, y - ry * 0.8, rx * 0.85, ry * 0.55), STONE[2])
    canvas.paint(body & ~shift(body, 0, 1) & (canvas.x < x + 1), STONE[3])


def halo(canvas: Canvas, x: float, y: float, r: float, colour: Colour) -> Canvas:
    """Translucent rings of light behind what is already drawn."""
    empty = ~canvas.solid
    for size, alpha in ((1, 12), (0.82, 26), (0.62, 44)):
        canvas.pixels[empty & canvas.ellipse(x, y, r * size)] = (*colour, alpha)
    return canvas
