"""The machines of the locks, the camp and paintings of the chimney, and the plants and backdrop of the pool."""

from math import sin, tau
from random import Random

import numpy as np

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import grow, polar_point, shift, shrink, union
from ...toolkit.palette import (
    BLUE,
    CREAM,
    EARTH,
    FIRE,
    INK,
    LEAF,
    PINK,
    STONE,
    VIOLET,
    WHITE,
    Ramp,
    hazed,
    mix,
)
from ...toolkit.patterns import brick_cells, cell_joints, noise, voronoi_cells
from ...toolkit.scenery import HEIGHT, WIDTH, gradient_sky, new_layer, skyline
from ...toolkit.sheets import named_by_function, numbered, prefixed
from .backdrop import draw_lit_rock, dripstone
from .shapes import AZURE, ORCHID, add_halo, draw_carving, draw_mushroom

_IRON = hazed((INK, *STONE[:4]), mix(FIRE[0], EARTH[0], 0.6), 0.52)
_BRASS = hazed(EARTH[:5], FIRE[0], 0.35)
_GOLD = (EARTH[2], EARTH[4], FIRE[3], FIRE[4], WHITE)
_LIMESTONE = hazed((INK, *STONE[:4]), mix(BLUE[0], LEAF[0], 0.6), 0.5)
_OCHRE = mix(EARTH[4], FIRE[2], 0.3)
_MINT = mix(LEAF[3], BLUE[3], 0.65)
_NIGHT = mix(INK, BLUE[0], 0.12)


def _bridge(ramp: Ramp, *, has_rings: bool) -> Canvas:
    """Return a span. The two sets differ in their trusses, so that colour is not all that tells them apart."""
    canvas = Canvas(64, 16)
    for x in range(8, 64, 16):
        truss = canvas.ring(x, 7, 7, 2) if has_rings else canvas.stroke(1, (x - 7, 5), (x, 13), (x + 7, 5))
        canvas.bevel(truss & (canvas.y > 4), ramp[:3], outline=INK)
    canvas.paint(canvas.y < 7, INK)
    canvas.bevel(canvas.rect(0, 1, 63, 5), ramp[1:4])
    canvas.paint((canvas.y == 3) & (canvas.x % 8 == 3), ramp[0])
    return canvas


def _outline_of(bridge: Canvas, ramp: Ramp) -> Canvas:
    canvas = Canvas(64, 16)
    canvas.paint(bridge.solid & ~bridge.where(INK) & (canvas.y > 6), ramp[2], alpha=84)
    deck = canvas.rect(1, 1, 62, 5)
    canvas.paint(deck & ~shrink(deck) & (canvas.x % 4 < 2), ramp[3], alpha=200)
    return canvas


def _beacon(frame: int | None) -> Canvas:
    """Return a bowl on a post, which is cold if there is no frame."""
    canvas = Canvas(32, 64)
    if frame is not None:
        for size, colour in ((1, BLUE[1]), (0.72, BLUE[3]), (0.4, WHITE)):
            sway = 3 * sin(frame * tau / 4 + size * 3)
            joints = (16, 25, 8 * size), (16 - sway, 25 - 10 * size, 6 * size), (16 + sway, 25 - 22 * size, 1)
            canvas.paint(canvas.limb(joints), colour)
    draw_carving(canvas, canvas.rect(13, 34, 6, 30) | canvas.dome(16, 64, 10, 6), _IRON, 2)
    draw_carving(canvas, canvas.ellipse(16, 26, 13, 11) & (canvas.y > 26), _BRASS, 2)
    return canvas


def _draw_gear(canvas: Canvas, x: int, y: int, radius: int, ramp: Ramp, turn: float = 0) -> None:
    distance, bearing = canvas.polar(x, y)
    teeth = (distance < radius) & ((bearing * (radius // 9 * 3) + turn) % 1 < 0.5)
    holes = union(canvas.ellipse(*polar_point(x, y, radius * 0.47, i / 6), radius * 0.18) for i in range(6))
    draw_carving(canvas, (teeth | (distance < radius - 6)) & ~holes, ramp, 2)
    draw_carving(canvas, distance < radius * 0.16, _BRASS, 2)


def _gears(frame: int) -> Canvas:
    canvas = Canvas(128, 112)
    draw_carving(canvas, canvas.polygon((38, 50), (54, 50), (76, 112), (16, 112)), hazed(_IRON, INK, 0.3))
    draw_carving(canvas, canvas.rect(96, 80, 10, 32), hazed(_IRON, INK, 0.3))
    _draw_gear(canvas, 46, 48, 45, _IRON, frame / 4)
    _draw_gear(canvas, 101, 80, 25, _BRASS, -frame / 4)
    return canvas


def _crucible() -> Canvas:
    canvas = Canvas(64, 96)
    for y in range(0, 36, 6):
        canvas.paint(canvas.ellipse(32, y + 3, 3, 4.5) & ~canvas.ellipse(32, y + 3, 1, 2.5), _IRON[3])
    draw_carving(canvas, canvas.ring(32, 64, 29, 4) & (canvas.y < 68), _BRASS, 1)
    pot = canvas.ellipse(32, 62, 23, 32) & (canvas.y > 56)
    draw_carving(canvas, pot, _IRON, 5)
    draw_carving(canvas, grow(pot, 2) & (abs(canvas.y - 68) < 3), _BRASS, 1)
    draw_carving(canvas, canvas.ellipse(32, 57, 25, 6), _IRON, 1)
    canvas.paint(canvas.ellipse(32, 57, 20, 3), mix(FIRE[1], _IRON[1], 0.45))
    return canvas


def _boiler() -> Canvas:
    canvas = Canvas(96, 96)
    draw_carving(canvas, canvas.stroke(4, (34, 30), (34, 8), (78, 8), (78, 96)), _BRASS, 2)
    for y in (28, 76):
        draw_carving(canvas, canvas.rect(72, y, 12, 4), _IRON, 1)
    tank = canvas.arch(34, 22, 27, 96)
    draw_carving(canvas, tank, _IRON, 7)
    canvas.paint(tank & (canvas.y % 26 == 16) & (canvas.x % 5 < 2), _BRASS[3])
    draw_carving(canvas, canvas.ellipse(34, 52, 11), _BRASS, 2)
    canvas.paint(canvas.ellipse(34, 52, 8), mix(CREAM, _IRON[2], 0.55))
    canvas.paint(canvas.line((33, 52), (39, 47)), FIRE[0])
    grate = canvas.arch(34, 72, 12, 91)
    canvas.paint(grow(grate), INK)
    canvas.paint(grate & (canvas.x % 4 < 2), mix(FIRE[2], _IRON[1], 0.45))
    spokes = canvas.ring(78, 52, 10, 3) | canvas.rect(69, 51, 18, 2) | canvas.rect(77, 43, 2, 18)
    draw_carving(canvas, spokes, hazed(FIRE, _IRON[1], 0.65), 1)
    return canvas


def _sluice() -> Canvas:
    canvas = Canvas(112, 112)
    arch, way = canvas.arch(56, 2, 54, 112), canvas.arch(56, 18, 38, 112)
    draw_carving(canvas, arch & ~way, _IRON, 3)
    canvas.paint(arch & ~way & cell_joints(brick_cells(canvas, Random(2), 16, 10)), _IRON[0])
    canvas.paint(way, mix(_IRON[0], INK, 0.5), alpha=190)
    bars = (canvas.x % 10 < 3) | ((canvas.y % 14 < 3) & (canvas.y < 62))
    canvas.bevel(way & bars & (canvas.y < 70), _IRON[:3])
    draw_carving(canvas, canvas.polygon((47, 0), (65, 0), (61, 22), (51, 22)), _BRASS, 2)
    return canvas


def _buried_gear() -> Canvas:
    canvas = Canvas(48, 48)
    _draw_gear(canvas, 24, 24, 20, hazed(_BRASS, INK, 0.3))
    canvas.erase(noise(48, 48, 16, 3) > 0.66)
    return canvas


def _crack() -> Canvas:
    """Return the split in the rock that gives a secret room away."""
    canvas = Canvas(32, 48)
    split = canvas.line((16, 4), (11, 13), (18, 21), (12, 31), (17, 39), (14, 47))
    split |= canvas.line((18, 21), (27, 17)) | canvas.line((12, 31), (4, 27))
    canvas.paint(grow(split), INK)
    canvas.paint(split, FIRE[4])
    return canvas


def _tent() -> Canvas:
    canvas, cloth = Canvas(80, 48), hazed((*LEAF[:4], CREAM), STONE[1], 0.5)
    canvas.paint(canvas.line((36, 4), (0, 47)) | canvas.line((36, 4), (79, 47)), EARTH[3])
    draw_carving(canvas, canvas.polygon((36, 6), (52, 26), (66, 48), (8, 48), (22, 26)), cloth, 6)
    canvas.paint(canvas.polygon((36, 18), (46, 48), (27, 48)), INK)
    canvas.paint(canvas.polygon((36, 30), (41, 48), (32, 48)), EARTH[3])
    canvas.bevel(canvas.rect(49, 34, 7, 6), EARTH[2:5])
    canvas.paint(canvas.rect(35, 0, 2, 18), EARTH[2])
    return canvas


def _painting(subject: str) -> Canvas:
    """Return a cave painting, of a star's fall, of the sleeping dragon or of moths."""
    canvas = Canvas(112, 64)
    if subject == "star":
        paint = canvas.star(86, 17, 13)
        for drop in (0, 6, 12):
            paint |= canvas.stroke(0.9, (30 + drop * 2, 2 + drop), (68, 9 + drop))
        for x in (18, 44, 70):
            paint |= canvas.ellipse(x, 50, 6, 7) | canvas.stroke(1, (x - 10, 43), (x, 52), (x + 10, 43))
            for side in (-3, 3):
                paint |= canvas.stroke(1.4, (x + side * 1.3, 33), (x + side, 48), (x + side * 1.3, 61))
    elif subject == "dragon":
        paint = canvas.stroke(1.2, (2, 62), (46, 12), (56, 17), (66, 12), (110, 62))
        paint |= canvas.limb([(88, 52, 1), (76, 58, 3), (54, 52, 8), (42, 44, 4), (34, 52, 5), (23, 56, 3)])
        paint |= canvas.polygon((52, 46), (60, 28), (76, 45), (66, 42), (62, 48))
        paint |= canvas.stroke(1, (35, 48), (34, 39)) | canvas.stroke(1, (56, 12), (52, 7), (59, 1))
        paint &= ~canvas.rect(30, 51, 4, 1)
    else:
        paint = canvas.empty_mask()
        for x, y in ((20, 46), (54, 30), (90, 15)):
            paint |= canvas.ellipse(x, y, 1.5, 8) | canvas.line((x - 5, y - 13), (x, y - 7), (x + 4, y - 13))
            for side in (-1, 1):
                paint |= canvas.ring(x + side * 8, y - 3, 6, 3) | canvas.ellipse(x + side * 6, y + 6, 3.5)
    canvas.paint(paint, _OCHRE, alpha=190)
    canvas.paint(paint & (noise(112, 64, 4, 5, 1) > 0.62), _OCHRE, alpha=110)
    return canvas


def _flowstone() -> Canvas:
    canvas, rng = Canvas(96, 112), Random(3)
    for x, top in ((46, 8), (30, 40), (64, 30), (16, 76), (80, 66), (48, 78)):
        for y in range(108, top, -9):
            half = 4 + (y - top) * 0.1 + rng.random() * 1.5
            draw_carving(canvas, canvas.ellipse(x + rng.uniform(-1, 1), y, half, 10), _LIMESTONE, 3)
    return canvas


def _cocoons() -> Canvas:
    canvas, silk = Canvas(48, 64), hazed((LEAF[0], LEAF[1], _MINT, BLUE[4], WHITE), STONE[1], 0.5)
    for x, y in ((9, 26), (24, 50), (39, 34)):
        canvas.paint(canvas.line((x, 0), (x, y)), silk[1])
        pod = canvas.ellipse(x, y, 5, 10)
        draw_carving(canvas, pod, silk, 2)
        canvas.paint(pod & ((canvas.y + canvas.x // 2) % 5 == 0), silk[1])
    return canvas


def _fern() -> Canvas:
    canvas = Canvas(48, 32)
    for reach, height in ((-20, 12), (20, 14), (-12, 23), (13, 25), (1, 28)):
        for share in np.linspace(0.1, 1, 9):
            x, y = 24 + reach * share**1.5, 32 - height * sin(share * 1.9)
            leaf = canvas.ellipse(x, y, 4.2 - share * 2.8, 1.5)
            canvas.bevel(leaf, hazed(LEAF[:3], BLUE[0], 0.2))
    return canvas


def _embers() -> Canvas:
    """Return hot cracks for a back wall."""
    canvas = Canvas(64, 96)
    veins = cell_joints(voronoi_cells(canvas, Random(2), 3, 4)) & canvas.ellipse(32, 48, 28, 46)
    canvas.paint(grow(veins), FIRE[0], alpha=110)
    canvas.paint(veins, FIRE[1], alpha=170)
    return canvas


def _plug() -> Canvas:
    canvas = Canvas(96, 48)
    stones = voronoi_cells(canvas, Random(7), 7, 4)
    canvas.shade(canvas.y >= 0, EARTH[1:4], stones)
    canvas.paint(shift(cell_joints(stones), 1, 1), EARTH[4])
    canvas.paint(cell_joints(stones) | (canvas.y % 47 == 0), INK)
    return canvas


def _rockfall(frame: int) -> Canvas:
    """Return falling stones. The picture repeats downward, and the eighth frame leads back to the first."""
    canvas, rng = Canvas(96, 96), Random(4)
    for _ in range(9):
        x, y, size = rng.randint(7, 89), rng.randint(7, 89), rng.uniform(1.5, 5.5)
        corners = (polar_point(x, y, size * rng.uniform(0.8, 1.2), i / 5) for i in range(5))
        canvas.bevel(canvas.polygon(*corners), EARTH[1:4], 2)
    return Canvas.from_pixels(np.roll(canvas.pixels, frame * 12, 0))


def _moon() -> Canvas:
    """Return the pearl that lights the pool, which hangs in roots."""
    canvas = Canvas(192, 208)
    pearl = canvas.ellipse(96, 116, 56)
    light = 1.08 - canvas.polar(78, 98)[0] / 95 - (noise(192, 208, 24, 2) > 0.58) * 0.16
    canvas.shade(pearl, (mix(BLUE[1], VIOLET[1], 0.4), BLUE[2], BLUE[3], BLUE[4], WHITE), light, 0.3)
    for side, reach, end in ((-1, 54, 140), (1, 56, 128), (-1, 22, 88), (1, 27, 98)):
        joints = (
            (side * 8, 0, 8),
            (side * 5, 36, 6),
            (side * reach * 0.75, 68, 4),
            (side * reach, end - 22, 3),
        )
        root = canvas.limb([(96 + x, y, radius) for x, y, radius in (*joints, (side * (reach - 5), end, 1))])
        draw_carving(canvas, root, hazed(_LIMESTONE, VIOLET[0], 0.3), 2)
    return add_halo(canvas, 96, 116, 92, BLUE[3])


def _willow() -> Canvas:
    canvas, rng = Canvas(144, 144), Random(5)
    trunk = canvas.limb([(70, 146, 13), (76, 112, 7), (66, 78, 6), (72, 40, 4)])
    trunk |= canvas.limb([(66, 80, 4), (36, 42, 2)]) | canvas.limb([(70, 70, 4), (110, 42, 2)])
    draw_carving(canvas, trunk, _LIMESTONE)
    leaves = hazed((INK, *ORCHID[:4]), BLUE[0], 0.4)
    for _ in range(46):
        x = rng.randint(10, 134)
        top = 12 + (x - 72) ** 2 / 130 + rng.randint(0, 18)
        end = round(top + rng.randint(24, 66))
        canvas.paint(canvas.line((x, top), (x, end)) & (canvas.y % 4 > 0), leaves[rng.randint(2, 4)])
        canvas.paint(canvas.ellipse(x + 0.5, end, 1.2), BLUE[4])
        draw_carving(canvas, canvas.dome(x, top + 3, 9, 8), leaves, 2)
    return canvas


def _lotus() -> Canvas:
    canvas = Canvas(32, 32)
    canvas.paint(canvas.stroke(1, (15, 32), (17, 24), (16, 16)), LEAF[1])
    for dx, top in ((-11, 11), (11, 11), (-6, 6), (6, 6), (0, 4)):
        petal = canvas.limb([(16, 17, 1.5), (16 + dx * 0.7, (top + 17) / 2 + 1, 3), (16 + dx, top, 1)])
        canvas.bevel(petal, (VIOLET[1], PINK, CREAM))
    return canvas


def _kelp(frame: int) -> Canvas:
    canvas = Canvas(32, 64)
    for x, top in ((8, 26), (16, 4), (24, 18)):
        stem = [(x + 2.5 * sin(y / 7 + x + frame * tau / 4) * (64 - y) / 50, y) for y in range(64, top, -4)]
        canvas.bevel(canvas.stroke(1.6, *stem), (LEAF[1], mix(LEAF[2], BLUE[2], 0.5), _MINT))
        canvas.paint(canvas.ellipse(*stem[-1], 2.5), BLUE[4])
    return canvas


def _coral() -> Canvas:
    canvas = Canvas(48, 48)
    for turn in np.linspace(0.57, 0.93, 6):
        x, y = polar_point(24, 46, 17, turn)
        for fork in (-0.06, 0.06):
            tip = polar_point(x, y - 4, 15 - abs(x - 24) * 0.6, turn + fork)
            canvas.bevel(canvas.limb([(24, 48, 3), (x, y, 2), (*tip, 2)]), ORCHID[1:4])
    return canvas


def _pool_backdrop() -> Sprites:
    rng = Random(7)
    sky = gradient_sky(
        _NIGHT, mix(_NIGHT, VIOLET[0], 0.5), mix(BLUE[0], LEAF[1], 0.3), top=10, bottom=330, steps=6
    )
    swarms = noise(WIDTH, HEIGHT, 128, 4, squash=2)
    sky.tint(swarms > 0.56, BLUE[1], 0.08)
    sky.tint(swarms > 0.66, BLUE[2], 0.08)
    for _ in range(2600):
        x, y = rng.randrange(WIDTH), rng.randrange(260)
        if rng.random() < swarms[y, x] ** 3 * 1.6:
            sky.dot(x, y, mix(sky.colour_at(x, y), rng.choice((_MINT, BLUE[3], PINK)), rng.uniform(0.3, 0.9)))
    yield "sky", sky
    far, haze = new_layer(), mix(BLUE[0], _NIGHT, 0.3)
    rock = far.y > skyline(rng, 268, {2: 12, 7: 5, 19: 2})
    for x in range(20, WIDTH, 71):
        rock |= dripstone(far, rng, x + rng.randint(-20, 20), tip=rng.randint(130, 230), base=290, half=22)
    draw_lit_rock(far, rock, haze, mix(haze, BLUE[2], 0.2), 2)
    far.paint((far.y > 284) & (noise(WIDTH, HEIGHT, 40, 1, squash=16) > 0.62), mix(haze, BLUE[2], 0.18))
    yield "far", far
    mid = new_layer()
    for x, y, radius, ramp in (
        (70, 214, 44, AZURE),
        (132, 268, 24, ORCHID),
        (330, 244, 32, ORCHID),
        (500, 196, 52, AZURE),
        (572, 274, 22, AZURE),
    ):
        draw_mushroom(mid, (x + rng.randint(-16, 16), 350), x, y, radius, ramp)
    mid.tint(mid.solid, mix(haze, _NIGHT, 0.4), 0.8)
    draw_lit_rock(mid, mid.y > skyline(rng, 328, {3: 8, 11: 3}), mix(haze, _NIGHT, 0.6), haze, 2)
    yield "mid", mid


def _locks() -> Sprites:
    for name, ramp in (("gold", _GOLD), ("blue", BLUE)):
        bridge = _bridge(ramp, has_rings=name == "blue")
        yield f"bridge_{name}", bridge
        yield f"outline_{name}", _outline_of(bridge, ramp)
    warnings = (FIRE[0], FIRE[0], FIRE[1], FIRE[2]), (PINK, CREAM, WHITE, WHITE)
    yield from numbered("warning", (_bridge(ramp, has_rings=False) for ramp in warnings))
    yield "beacon_cold", _beacon(None)
    yield from numbered("beacon", map(_beacon, range(4)))
    yield from numbered("gears", map(_gears, range(4)))
    yield from named_by_function("", _crucible, _boiler, _sluice, _buried_gear, _crack)


def sprites() -> Sprites:
    yield from prefixed("locks/", _locks())
    yield from prefixed(
        "chimney/",
        named_by_function("", _tent, _flowstone, _cocoons, _fern, _embers, _plug),
        ((f"painting_{subject}", _painting(subject)) for subject in ("star", "dragon", "moths")),
        numbered("rockfall", map(_rockfall, range(8))),
    )
    yield from prefixed(
        "pool/",
        named_by_function("", _moon, _willow, _lotus, _coral),
        numbered("kelp", map(_kelp, range(4))),
        _pool_backdrop(),
    )
