"""The Summit's back walls, which repeat every 16 columns and 8 rows, and the arches and timbers that end them."""

from itertools import pairwise
from math import cos, pi, sin, tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import shift, wrapped
from ...toolkit.palette import BLUE, EARTH, INK, LEAF, STONE, Colour, hazed, mix
from ...toolkit.sheets import sprite_sheet
from .strata import draw_boulders

WIDTH, HEIGHT = 256, 128
FROZEN = mix(mix(INK, LEAF[0], 0.6), BLUE[0], 0.2)
SAWN = mix(INK, EARTH[1], 0.42)
CAVE = mix(INK, LEAF[0], 0.42)
TIMBER = hazed(EARTH[1:4], SAWN, 0.3)


def _facets(body: Colour, light: Colour, count: int, stretch: float) -> Canvas:
    """Return flat faces that are taller than wide and never lit from above, so that none looks like a ledge."""
    canvas, rng = Canvas(WIDTH, HEIGHT), Random(count)
    distances = []
    for _ in range(count):
        dx = wrapped(canvas.x - rng.randrange(WIDTH), WIDTH)
        dy = wrapped(canvas.y - rng.randrange(HEIGHT), HEIGHT)
        distances.append(np.hypot(dx, dy / stretch))
    nearest = np.argmin(distances, 0)
    for index in range(count):
        face, tone = nearest == index, mix(body, light, index % 5 * 0.022)
        canvas.paint(face, tone)
        canvas.paint(face & ~np.roll(face, -4, 1), mix(tone, INK, 0.2))
        canvas.paint(face & ~np.roll(face, 1, 1), mix(tone, light, 0.1))
    return canvas


def _quarry_face() -> Canvas:
    """Return a wall from which blocks were drilled and split away."""
    canvas, rng = Canvas(WIDTH, HEIGHT, fill=mix(SAWN, INK, 0.55)), Random(4)
    for top, bottom in pairwise((0, 37, 61, 100, HEIGHT)):
        cuts = np.cumsum([0, *(rng.uniform(30, 70) for _ in range(5))])
        across = (canvas.x + rng.randrange(WIDTH)) % WIDTH
        for left, right in pairwise(np.round(cuts * WIDTH / cuts[-1])):
            face = (across > left) & (across < right) & (canvas.y > top) & (canvas.y < bottom)
            tone = mix(SAWN, rng.choice((EARTH[2], STONE[1])), rng.randrange(5) * 0.05)
            canvas.paint(face, tone)
            if rng.random() < 0.5:
                bores = face & (canvas.y < top + 11 + (across - left) // 7 * 5 % 7)
                canvas.paint(bores & ((across - left) % 7 == 4), mix(tone, INK, 0.45))
                canvas.paint(bores & ((across - left) % 7 == 5), mix(tone, EARTH[3], 0.1))
            else:
                sweep = np.hypot(across - left + 10, canvas.y - top + 14)
                canvas.paint(face & (sweep % 9 < 1), mix(tone, INK, 0.22))
            canvas.paint(face & (canvas.y < top + 3), mix(tone, INK, 0.25))
    return canvas


def _arch(rows: int, body: Colour, light: Colour) -> Canvas:
    """Return the right end of a wall. The wall's own tiles should stop under its first column."""
    canvas, rng = Canvas(48, rows * 16), Random(rows)

    def reach(y: float) -> float:
        return float(38 - 22 * sin(pi * (y / canvas.height) ** 1.25) ** 0.6)

    canvas.paint((canvas.x > 12) & (canvas.x < np.array([[reach(y)] for y in range(canvas.height)])), body)
    stones = [(reach(y) - 13, y, rng.uniform(5, 8)) for y in range(0, canvas.height + 1, 8) if reach(y) > 22]
    stones += [(14, y, rng.uniform(6, 8)) for y in (3, 13, canvas.height - 4)]
    stones += [(reach(y), y, rng.uniform(6, 9)) for y in range(canvas.height, -1, -7)]
    draw_boulders(canvas, stones, body, light)
    return canvas


def _window() -> Canvas:
    """Return a frame that rounds off a hole of 5x4 tiles in a wall, overlapping it by a tile on each side."""
    canvas, rng = Canvas(112, 96), Random(2)
    canvas.paint(canvas.rect(16, 16, 80, 64) & ~canvas.ellipse(56, 48, 42, 34), FROZEN)
    for i in range(-3, 4):
        x, top = 56 + i * 8, 18 + i * i
        icicle = canvas.polygon((x - 3, top), (x + 3, top), (x, top + 9 + i * 5 % 9))
        canvas.paint(icicle, mix(FROZEN, BLUE[2], 0.3))
    ring = [(56 + 42 * cos(i * tau / 26), 48 + 35 * sin(i * tau / 26), rng.uniform(6, 9)) for i in range(26)]
    corners = [(x, y, rng.uniform(6, 8)) for x in (20, 92) for y in (20, 76)]
    draw_boulders(canvas, corners + ring, FROZEN, mix(BLUE[1], STONE[2], 0.5))
    return canvas


def _portal(rows: int) -> Canvas:
    """Return a pit prop with a knee brace, for the right end of a gallery."""
    canvas = Canvas(32, rows * 16)
    canvas.bevel(canvas.limb(((27, 20, 2), (10, 2, 2))), TIMBER)
    canvas.bevel(canvas.rect(24, 0, 8, canvas.height), TIMBER, 2)
    canvas.bevel(canvas.rect(3, 0, 29, 5), TIMBER)
    canvas.paint((canvas.x == 27 + canvas.y // 13 % 2) & (canvas.y % 13 > 5), TIMBER[0])
    for y in (19, canvas.height - 9):
        canvas.paint(canvas.rect(24, y, 8, 3), STONE[0])
        canvas.dot(27, y + 1, STONE[2])
    return canvas


def _prop(rows: int) -> Canvas:
    """Return a pit prop for the middle of a gallery. It is dim, since the hero runs past many."""
    canvas, ramp = Canvas(48, rows * 16), hazed(TIMBER, SAWN, 0.45)
    canvas.bevel(canvas.limb(((8, 2, 2), (24, 19, 2), (40, 2, 2))), ramp)
    canvas.bevel(canvas.rect(21, 0, 6, canvas.height) | canvas.rect(2, 0, 44, 4), ramp)
    canvas.paint(canvas.rect(21, 18, 6, 2), STONE[0])
    return canvas


def _broken_top() -> Canvas:
    """Return the top of a wall, where a shaft opens to the sky."""
    canvas = Canvas(32, 16)
    heap = canvas.y > 8 + 3 * np.sin(canvas.x * tau / 32) + 2 * np.abs(np.sin(canvas.x * tau / 21.3))
    canvas.paint(heap, SAWN)
    canvas.paint(heap & ~shift(heap, 1, 1), mix(SAWN, EARTH[2], 0.6))
    return canvas


def sprites() -> Sprites:
    ice = _facets(FROZEN, BLUE[2], count=34, stretch=3.2)
    cave = _facets(CAVE, STONE[2], count=40, stretch=1.6)
    yield "sheets/walls", sprite_sheet((ice, _quarry_face(), cave))
    for rows in (5, 9):
        yield f"sights/ice_arch_{rows}", _arch(rows, FROZEN, mix(BLUE[1], STONE[2], 0.5))
    yield "sights/cave_arch_4", _arch(4, CAVE, STONE[2])
    yield "sights/ice_window", _window()
    yield "sights/brink", _broken_top()
    for rows in (3, 4, 5, 6):
        yield f"sights/portal_{rows}", _portal(rows)
    for rows in (4, 5, 6):
        yield f"sights/prop_{rows}", _prop(rows)
