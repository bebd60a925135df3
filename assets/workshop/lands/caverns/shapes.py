"""The colours, mushrooms, crystals, boulders and carvings that the Caverns' pictures share."""

from math import cos, radians, sin

from ...toolkit.canvas import Canvas
from ...toolkit.geometry import Mask, Point, grow, shift
from ...toolkit.palette import BLUE, CREAM, INK, PINK, STONE, VIOLET, Colour, Ramp, mix

BASE = mix(STONE[0], VIOLET[0], 0.24)  # the inside of solid rock
CREVICE = mix(BASE, INK, 0.6)
AZURE: Ramp = BLUE
ORCHID: Ramp = (VIOLET[0], VIOLET[1], mix(VIOLET[1], PINK, 0.55), PINK, CREAM)


def draw_mushroom(canvas: Canvas, foot: Point, x: float, y: float, radius: float, ramp: Ramp) -> None:
    """Draw a cap whose rim is centred on (x, y), on a stalk that bends up from `foot`."""
    girth, stalk = max(1.0, radius * 0.15), mix(STONE[3], ramp[2], 0.25)
    knee = (foot[0] * 0.25 + x * 0.75, foot[1] * 0.55 + y * 0.45, girth * 1.1)
    stem = canvas.limb([(*foot, girth * 1.6), knee, (x, y, girth)])
    gills = canvas.ellipse(x, y, radius * 0.94, radius * 0.24)
    canvas.paint(gills, ramp[0])
    if radius > 9:
        for i in range(-4, 5):
            gill = canvas.line((x + i, y - 2), (x + i * radius / 3.4, y + radius * 0.26))
            canvas.paint(gills & gill, ramp[2])
    stem_ramp = mix(stalk, ramp[0], 0.6), stalk, mix(stalk, ramp[4], 0.5)
    canvas.bevel(stem, stem_ramp, max(1, round(girth * 0.7)))
    if radius > 12:
        skirt = canvas.dome(x, y + radius * 0.56, girth * 1.9, 4)
        canvas.paint(shift(skirt, 0, 2) & stem, mix(stalk, ramp[0], 0.6))
        canvas.bevel(skirt, (stalk, ramp[3], ramp[4]))
    cap = canvas.dome(x, y, radius, radius * 0.74)
    canvas.paint(cap, ramp[1])
    shine = canvas.ellipse(x - radius * 0.2, y - radius * 0.48, radius * 0.82, radius * 0.36)
    canvas.paint(cap & shine, ramp[2])
    canvas.paint(cap & ~shift(cap, 1, 1) & (canvas.x < x + radius * 0.3), ramp[3])
    canvas.paint(cap & ~shift(cap, 0, -1), ramp[3])
    spots = ((-0.35, 0.45, 0.15), (0.4, 0.33, 0.13), (0.08, 0.58, 0.08), (-0.7, 0.2, 0.08), (0, 0.22, 0.09))
    for dx, dy, size in spots if radius > 8 else spots[:2]:
        rx = size * radius
        spot = canvas.ellipse(x + dx * radius, y - dy * radius, rx + 0.2, rx * 0.6 + 0.2)
        canvas.paint(cap & spot, ramp[4])


def draw_crystal(canvas: Canvas, foot: Point, lean: float, length: float, half: float, ramp: Ramp) -> None:
    """Draw a prism with a blunt end, so that it does not look like a spike. `lean` is in degrees."""
    sine, cosine = sin(radians(lean)), cos(radians(lean))

    def at(across: float, along: float) -> Point:
        aside = across * half
        return foot[0] + aside * cosine + along * sine, foot[1] + aside * sine - along * cosine

    neck = length - half * 0.55
    tip = at(-0.6, length), at(0.55, length)
    body = canvas.polygon(at(-0.7, 0), at(-1, neck), *tip, at(1, neck), at(0.7, 0))
    shaded_face = canvas.polygon(at(0.3, 0), at(0.4, neck), at(0.05, length), at(2, length), at(2, 0))
    lit_face = canvas.polygon(at(-0.3, 0), at(-0.5, neck), at(-2, neck), at(-2, 0))
    cut_end = canvas.polygon(at(-1, neck), at(0.4, neck - 1), *reversed(tip))
    canvas.paint(grow(body) & canvas.solid, ramp[0])
    canvas.paint(body, ramp[2])
    canvas.paint(body & shaded_face, ramp[1])
    canvas.paint(body & (lit_face | cut_end), ramp[3])
    canvas.paint(canvas.line(at(-0.45, neck * 0.45), at(-0.5, neck), at(-0.3, length - 1)), ramp[4])
    canvas.paint(canvas.line(at(-0.5, neck), at(0.4, neck - 1)), ramp[4])


def draw_boulder(canvas: Canvas, x: float, y: float, rx: float, ry: float) -> None:
    corners = ((-1, 0), (-0.9, 0.55), (-0.4, 1), (0.45, 0.9), (0.9, 0.45), (1, 0))
    body = canvas.polygon(*((x + dx * rx, y - dy * ry) for dx, dy in corners))
    canvas.paint(grow(body) & canvas.solid, INK)
    canvas.paint(body, STONE[1])
    canvas.paint(body & canvas.ellipse(x - rx * 0.3, y - ry * 0.8, rx * 0.85, ry * 0.55), STONE[2])
    canvas.paint(body & ~shift(body, 0, 1) & (canvas.x < x + 1), STONE[3])


def add_halo(canvas: Canvas, x: float, y: float, radius: float, colour: Colour) -> Canvas:
    """Add translucent rings of light behind what is already drawn."""
    empty = ~canvas.solid
    for size, alpha in ((1, 12), (0.82, 26), (0.62, 44)):
        canvas.paint(empty & canvas.ellipse(x, y, radius * size), colour, alpha=alpha)
    return canvas


def draw_carving(canvas: Canvas, mask: Mask, ramp: Ramp, depth: int = 3) -> None:
    """Draw a rounded form in five tones, with a shadow on whatever is already there."""
    canvas.paint((grow(mask) | shift(mask, 1, 2)) & canvas.solid, ramp[0])
    canvas.paint(mask, ramp[2])
    canvas.paint(mask & ~shift(mask, depth, depth // 2 + 1), ramp[3])
    canvas.paint(mask & ~shift(mask, -depth, -depth // 2), ramp[1])
    canvas.paint(mask & ~shift(mask, 1, 1) & shift(mask, -1, -1), ramp[4])
