"""The furnishings of the Old Mine and the Locked Hall. What can be stood on is outlined, and the rest is hazed."""

from random import Random

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import grow, polar_point, union
from ...toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, LEAF, STONE, VIOLET, WHITE, Ramp, hazed, mix
from ...toolkit.sheets import named_by_function, numbered
from .shapes import ORCHID, draw_carving

_MINE_AIR, _HALL_AIR = mix(BLUE[0], INK, 0.6), mix(LEAF[0], INK, 0.3)
_WOOD = hazed((INK, *EARTH[1:5]), _MINE_AIR, 0.35)
_IRON = hazed((INK, *STONE[:4]), _MINE_AIR, 0.2)
_GOLD = (EARTH[1], EARTH[3], EARTH[4], FIRE[3], FIRE[4])
_BRASS = hazed(_GOLD, _HALL_AIR, 0.5)
_JADE = hazed((INK, *STONE[:4]), LEAF[1], 0.42)
_DYES = FIRE[0], BLUE[0], VIOLET[0], LEAF[1], EARTH[3]


def _wagon() -> Canvas:
    canvas = Canvas(48, 32)
    canvas.paint(canvas.rect(0, 20, 48, 2), STONE[1])
    tub = canvas.polygon((2, 4), (45, 4), (41, 23), (6, 23))
    canvas.bevel(tub, (FIRE[0], mix(FIRE[1], EARTH[3], 0.6), EARTH[4]), 3, outline=INK)
    for x in (11, 34):
        canvas.bevel(canvas.rect(x, 5, 3, 19), STONE[1:4])
    canvas.paint(canvas.star(24, 14, 6), EARTH[5])
    canvas.bevel(canvas.rect(1, 1, 46, 4), STONE[2:], outline=INK)
    for x in (13, 35):
        canvas.bevel(canvas.ellipse(x, 26, 5), STONE[1:4], outline=INK)
        canvas.paint(canvas.ellipse(x, 26, 1.6), FIRE[3])
    return canvas


def _wreck() -> Canvas:
    canvas = _wagon().upside_down()
    canvas.erase(canvas.polygon((24, 0), (48, 0), (48, 24), (40, 14), (34, 16)))
    canvas.tint(canvas.solid, _MINE_AIR, 0.55)
    return canvas


def _cage() -> Canvas:
    canvas = Canvas(80, 80)
    lattice = ((canvas.x + canvas.y) % 13 == 0) | ((canvas.x - canvas.y) % 13 == 0)
    canvas.paint(lattice & canvas.rect(3, 6, 74, 74), _IRON[3])
    for x in (1, 75):
        canvas.bevel(canvas.rect(x, 4, 4, 76), STONE[1:4], outline=INK)
    canvas.bevel(canvas.rect(1, 1, 78, 7), EARTH[3:], outline=INK)
    canvas.paste(_lamp(lit=True).crop(0, 10, 16, 22), 32, 9)
    return canvas


def _deck() -> Canvas:
    canvas = Canvas(80, 16)
    canvas.paint(
        canvas.stroke(1.2, (3, 7), (16, 14), (28, 7), (40, 14), (52, 7), (64, 14), (77, 7)), STONE[2]
    )
    canvas.bevel(canvas.rect(1, 1, 78, 7), EARTH[3:], outline=INK)
    canvas.paint(canvas.rect(2, 3, 76, 4) & ((canvas.x + canvas.y) % 10 < 4), EARTH[1])
    return canvas


def _rope() -> Canvas:
    canvas = Canvas(16, 16)
    canvas.paint(canvas.rect(7, 0, 3, 16), EARTH[4])
    canvas.paint(canvas.solid & ((canvas.x + canvas.y) % 4 == 0), EARTH[2])
    return canvas


def _sheave() -> Canvas:
    """Return the winding wheel that stands over the main shaft."""
    canvas = Canvas(112, 112)
    for foot in (8, 104):
        draw_carving(canvas, canvas.stroke(4, (56, 44), (foot, 114)), _WOOD, 2)
    for spoke in range(10):
        draw_carving(canvas, canvas.stroke(1.6, (56, 44), polar_point(56, 44, 38, spoke / 10)), _IRON, 1)
    draw_carving(canvas, canvas.ring(56, 44, 42, 7), hazed((INK, *FIRE[:3], EARTH[4]), _MINE_AIR, 0.45), 2)
    draw_carving(canvas, canvas.ellipse(56, 44, 8), _IRON, 2)
    return canvas


def _track(drop: int) -> Canvas:
    """Return a bay of trestle whose rail falls by `drop` pixels toward the left."""
    canvas = Canvas(64, 64)
    below = canvas.y - drop * (1 - canvas.x / 64)
    braces = canvas.stroke(1.5, (2, drop + 8), (62, 62)) | canvas.stroke(1.5, (62, 8), (2, 62))
    canvas.bevel(braces, hazed(_WOOD[1:4], _MINE_AIR, 0.35))
    canvas.bevel((canvas.x < 5) & (below > 3), _WOOD[1:4])
    canvas.bevel((canvas.x % 8 < 5) & (below >= 2) & (below < 6), _WOOD[1:4])
    canvas.paint((below >= 0) & (below < 2), _IRON[4])
    return canvas


def _trestle() -> Canvas:
    canvas = Canvas(64, 64)
    braces = canvas.stroke(1.5, (2, 0), (62, 64)) | canvas.stroke(1.5, (62, 0), (2, 64))
    canvas.bevel(braces, hazed(_WOOD[1:4], _MINE_AIR, 0.5))
    canvas.bevel(canvas.x < 5, hazed(_WOOD[1:4], _MINE_AIR, 0.2))
    return canvas


def _lamp(lit: bool) -> Canvas:
    canvas = Canvas(16, 32)
    canvas.paint(canvas.rect(7, 0, 2, 14), _IRON[2])
    glass = (FIRE[4], CREAM, WHITE) if lit else _IRON[1:4]
    canvas.bevel(canvas.rect(4, 16, 8, 10), glass, outline=INK)
    canvas.bevel(canvas.dome(8, 18, 8, 6) | canvas.rect(3, 26, 10, 2), hazed(LEAF[:3], _MINE_AIR, 0.3))
    canvas.paint(canvas.rect(7, 18, 1, 8), _IRON[2])
    return canvas


def _ore() -> Canvas:
    canvas, rng = Canvas(64, 32), Random(2)
    draw_carving(canvas, canvas.stroke(1.2, (40, 20), (53, 2)) | canvas.rect(50, 0, 7, 3), _WOOD, 1)
    for row in range(5):
        for step in range(row * 2 + 1):
            x, y = 30 + (step - row) * 6 + rng.uniform(-2, 2), 11 + row * 5 + rng.uniform(-1, 1)
            ramp = hazed(_GOLD, _MINE_AIR, 0.45) if rng.random() < 0.2 else _IRON
            draw_carving(canvas, canvas.ellipse(x, y, 4.5, 3.5), ramp, 2)
    return canvas


def _kegs() -> Canvas:
    canvas = Canvas(48, 32)
    for x, y in ((9, 24), (24, 24), (39, 24), (16, 11), (32, 11)):
        draw_carving(canvas, canvas.ellipse(x, y, 8), _IRON, 1)
        draw_carving(canvas, canvas.ellipse(x, y, 6), _WOOD, 1)
        canvas.paint(canvas.ellipse(x, y, 5) & ((canvas.x - x) % 4 == 2), _WOOD[1])
    return canvas


def _tools() -> Canvas:
    canvas = Canvas(48, 48)
    for top, foot in (((10, 12), (5, 48)), ((24, 6), (25, 38)), ((38, 16), (43, 48))):
        draw_carving(canvas, canvas.stroke(1.4, top, foot), _WOOD, 1)
    draw_carving(canvas, canvas.limb([(1, 15, 0.8), (10, 12, 2.4), (19, 17, 0.8)]), _IRON, 1)
    draw_carving(canvas, canvas.ellipse(25, 40, 5, 8) & (canvas.y > 35), _IRON, 1)
    draw_carving(canvas, canvas.dome(38, 20, 7, 8) | canvas.rect(29, 19, 18, 2), _BRASS, 2)
    return canvas


def _pump() -> Canvas:
    canvas, copper = Canvas(96, 96), hazed((INK, *EARTH[1:5]), LEAF[0], 0.4)
    draw_carving(
        canvas, canvas.stroke(4, (30, 40), (30, 14), (44, 8), (70, 16), (86, 34), (86, 96)), _IRON, 2
    )
    draw_carving(canvas, canvas.arch(30, 30, 24, 96), copper, 6)
    for y in (54, 72):
        canvas.paint(canvas.rect(7, y, 46, 1) & (canvas.x % 4 == 0), copper[4])
    draw_carving(canvas, canvas.arch(30, 78, 9, 96), hazed(_IRON, INK, 0.5), 1)
    canvas.bevel(canvas.ellipse(30, 46, 6), hazed(STONE[2:], _MINE_AIR, 0.3), outline=_IRON[0])
    canvas.paint(canvas.line((30, 46), (33, 42)), FIRE[0])
    spokes = union(canvas.stroke(1.2, (62, 76), polar_point(62, 76, 17, i / 6)) for i in range(6))
    draw_carving(canvas, spokes | canvas.ring(62, 76, 20, 4), _IRON, 1)
    return canvas


def _crack() -> Canvas:
    canvas = Canvas(16, 32)
    split = canvas.line((6, 1), (10, 8), (5, 14), (11, 21), (7, 30)) | canvas.line((5, 14), (1, 17))
    canvas.paint(grow(split), INK)
    canvas.paint(split, FIRE[3])
    return canvas


def _king_awake() -> Canvas:
    """Return the hall's statue with its eyes open. It holds its key overhead, and the key is a ledge."""
    canvas, jade = Canvas(144, 240), hazed((INK, *STONE[1:]), LEAF[2], 0.42)
    for side in (-1, 1):
        ear = [(72 + side * 12, 58, 5), (72 + side * 21, 36, 8), (72 + side * 24, 19, 3)]
        draw_carving(canvas, canvas.limb(ear), jade)
        canvas.paint(canvas.limb([(72 + side * 14, 53, 1.5), (72 + side * 21, 35, 3)]), jade[1])
    for x, y, radius in ((42, 212, 14), (102, 212, 15), (60, 220, 14), (84, 224, 14)):
        draw_carving(canvas, canvas.ellipse(x, y, radius), hazed(_JADE, INK, 0.3), 4)
    draw_carving(
        canvas, canvas.polygon((46, 100), (98, 100), (112, 150), (124, 208), (20, 208), (32, 150)), jade, 6
    )
    draw_carving(canvas, canvas.polygon((56, 104), (88, 104), (98, 208), (46, 208)), jade, 4)
    for top, foot in ((42, 32), (48, 40), (101, 112), (96, 104), (61, 56), (84, 89)):
        canvas.paint(canvas.polygon((top, 146), (foot + 1, 207), (foot - 1, 207)), jade[1])
    for side in (-1, 1):
        arm = [(72 + side * 28, 112, 12), (72 + side * 52, 72, 10), (72 + side * 44, 18, 6)]
        draw_carving(canvas, canvas.limb(arm), jade, 4)
    draw_carving(canvas, union(canvas.ellipse(72 + i * 9, 108 - i * i * 0.7, 8) for i in range(-3, 4)), jade)
    draw_carving(canvas, canvas.star(72, 134, 13), _GOLD, 2)
    draw_carving(canvas, canvas.ellipse(72, 76, 23, 22) | canvas.ellipse(72, 87, 28, 15), jade, 5)
    draw_carving(canvas, canvas.ellipse(72, 95, 8, 6), (INK,) * 5)
    for side in (-1, 1):
        canvas.bevel(canvas.ellipse(72 + side * 11, 76, 5, 6), (FIRE[3], FIRE[4], WHITE), outline=jade[0])
        canvas.paint(canvas.ellipse(72 + side * 10, 74, 2, 3), INK)
        draw_carving(canvas, canvas.ellipse(72 + side * 5, 89, 6, 4.5), jade, 1)
    canvas.paint(canvas.polygon((68, 84), (75, 84), (72, 88), (71, 88)), jade[0])
    canvas.paint(canvas.rect(69, 94, 3, 4) | canvas.rect(73, 94, 3, 4), jade[4])
    points = (52, 64), (49, 44), (60, 53), (72, 39), (84, 53), (95, 44), (92, 64), (72, 61)
    draw_carving(canvas, canvas.polygon(*points), _GOLD, 2)
    draw_carving(canvas, canvas.ellipse(72, 54, 3, 4), ORCHID, 1)
    key = canvas.rect(4, 1, 139, 8) | canvas.ring(13, 13, 12, 6)
    key |= canvas.rect(124, 8, 19, 15) & ~canvas.rect(131, 15, 5, 8)
    canvas.bevel(key, _GOLD[2:], 2, outline=INK)
    for x in (29, 115):
        draw_carving(canvas, canvas.ellipse(x, 14, 8, 7), jade, 2)
    return canvas


def _chandelier() -> Canvas:
    canvas = Canvas(64, 32)
    for reach in (28, 15):
        canvas.bevel(canvas.ring(32, 1, reach, 2) & (canvas.y > 4), _GOLD[1:4])
    for x, y in ((5, 13), (18, 13), (32, 22), (46, 13), (59, 13)):
        canvas.bevel(abs(canvas.x - x) * 2 + abs(canvas.y - y) < 7, BLUE[2:], outline=INK)
    canvas.bevel(canvas.rect(1, 1, 62, 5), _GOLD[2:], outline=INK)
    return canvas


def _bell() -> Canvas:
    """Return a bell under a beam that can be stood on."""
    canvas = Canvas(64, 64)
    canvas.bevel(canvas.ellipse(32, 58, 4.5), STONE[1:4], outline=INK)
    body = canvas.arch(32, 10, 15, 50) | canvas.polygon((17, 34), (46, 34), (54, 54), (9, 54))
    draw_carving(canvas, body | canvas.rect(28, 6, 8, 8), hazed(_GOLD, _HALL_AIR, 0.15), 5)
    canvas.paint(body & ((canvas.y == 26) | (canvas.y == 48)), EARTH[2])
    canvas.outline(INK)
    canvas.bevel(canvas.rect(1, 1, 62, 7), EARTH[3:], outline=INK)
    return canvas


def _banner(dye: int) -> Canvas:
    canvas, cloth = Canvas(32, 80), hazed((INK, _DYES[dye], CREAM), _DYES[dye], 0.7)
    shape = canvas.polygon((4, 0), (27, 0), (27, 78), (16, 66), (4, 78))
    canvas.bevel(shape, hazed(cloth, _HALL_AIR, 0.3), 4)
    canvas.paint(shape & ((canvas.x == 6) | (canvas.x == 25)), _BRASS[2])
    key = canvas.ring(16, 26, 6, 2) | canvas.rect(15, 31, 2, 20) | canvas.rect(17, 44, 4, 2)
    canvas.paint(key | canvas.rect(17, 49, 4, 2), _BRASS[3])
    return canvas


def _glaze(canvas: Canvas, panes: Canvas, lit: bool) -> Canvas:
    """Return a window's stonework with its panes set in it. Unlit, they are nearly as dark as the stone."""
    panes.tint(panes.solid, _HALL_AIR, 0.3 if lit else 0.8)
    return canvas.paste(panes)


def _rose() -> Canvas:
    canvas, panes = Canvas(176, 176), Canvas(176, 176)
    draw_carving(canvas, canvas.ellipse(88, 88, 87), _JADE, 3)
    canvas.paint(canvas.ellipse(88, 88, 80), _JADE[0])
    for i in range(12):
        petal = [(*polar_point(88, 88, far, i / 12), girth) for far, girth in ((27, 4), (44, 8), (56, 12))]
        panes.bevel(panes.limb(petal), BLUE[1:4] if i % 2 else ORCHID[1:4], 3)
        panes.bevel(panes.ellipse(*polar_point(88, 88, 71, (i + 0.5) / 12), 7), LEAF[2:], 2)
    panes.bevel(panes.star(88, 88, 20), _GOLD[2:], 2)
    panes.erase(panes.ring(88, 88, 48, 1.5))
    return _glaze(canvas, panes, lit=True)


def _window(lit: bool) -> Canvas:
    canvas, panes, rng = Canvas(48, 112), Canvas(48, 112), Random(4)
    draw_carving(canvas, canvas.arch(24, 0, 22, 112), hazed(_JADE, _HALL_AIR, 0.4), 2)
    opening = canvas.arch(24, 5, 17, 108)
    canvas.paint(opening, INK)
    for row in range(15):
        for column in range(4):
            pane = abs(panes.x - column * 16 - row % 2 * 8) + abs(panes.y - row * 8) < 8
            panes.paint(pane & opening, rng.choice((BLUE[1], BLUE[2], LEAF[2], VIOLET[1], EARTH[4])))
    return _glaze(canvas, panes, lit)


def _tomb() -> Canvas:
    """Return a stone hare asleep on a rounded chest."""
    canvas = Canvas(64, 48)
    draw_carving(canvas, canvas.dome(32, 48, 31, 24), hazed(_JADE, INK, 0.2), 3)
    for x in (20, 32, 44):
        canvas.paint(canvas.arch(x, 35, 4, 46), _JADE[0])
    draw_carving(canvas, canvas.ellipse(37, 21, 16, 9) | canvas.ellipse(54, 23, 4), _JADE, 3)
    for tip in ((34, 4, 2), (40, 9, 2)):
        draw_carving(canvas, canvas.limb([(20, 15, 2), (28, tip[1] + 3, 3.5), tip]), _JADE, 1)
    draw_carving(canvas, canvas.ellipse(17, 21, 9, 7), _JADE, 2)
    canvas.paint(canvas.line((12, 20), (14, 22), (17, 20)), _JADE[0])
    return canvas


def _urn() -> Canvas:
    canvas = Canvas(32, 32)
    body = canvas.ellipse(16, 18, 9, 10) | canvas.ellipse(16, 31, 7, 3) | canvas.ellipse(16, 6, 5, 3)
    draw_carving(canvas, canvas.ring(6, 14, 5, 2) | canvas.ring(26, 14, 5, 2), _BRASS, 1)
    draw_carving(canvas, body, _JADE, 3)
    canvas.paint(body & (canvas.y == 16 + abs(canvas.x % 4 - 2)), _BRASS[3])
    return canvas


def _candles() -> Canvas:
    canvas = Canvas(32, 48)
    stand = (
        canvas.rect(15, 14, 2, 32) | canvas.dome(16, 48, 7, 4) | canvas.ring(16, 16, 10, 2) & (canvas.y > 16)
    )
    canvas.bevel(stand, _BRASS[1:4])
    for x, y in ((7, 10), (16, 6), (25, 10)):
        canvas.paint(canvas.rect(x - 1, y, 2, 8), STONE[3])
        canvas.paint(canvas.ellipse(x, y - 3, 1.5, 3), mix(LEAF[4], WHITE, 0.5))
    return canvas


def _dyed(rng: Random) -> Ramp:
    dye = mix(rng.choice(_DYES), _HALL_AIR, 0.3)
    return mix(dye, INK, 0.4), dye, mix(dye, CREAM, 0.2)


def _bookcase(seed: int) -> Canvas:
    canvas, rng, wood = Canvas(64, 80 + seed * 32), Random(seed), hazed(_WOOD, _HALL_AIR, 0.4)
    draw_carving(canvas, canvas.arch(32, 0, 30, canvas.height), wood, 2)
    inside = canvas.arch(32, 5, 25, canvas.height - 3)
    canvas.paint(inside, mix(INK, wood[1], 0.3))
    for shelf in range(29, canvas.height, 16):
        canvas.paint(inside & canvas.rect(0, shelf, 64, 2), wood[2])
        for x in range(8, 55, 4):
            if (height := rng.randint(6, 13)) > 7:
                canvas.bevel(inside & canvas.rect(x, shelf - height, 4, height), _dyed(rng))
    return canvas


def _book(frame: int) -> Canvas:
    """Return an open book that beats its covers like wings."""
    canvas, lift = Canvas(32, 16), (3, 6, 9, 6)[frame]
    canvas.paint(canvas.stroke(1.2, (6, lift + 2), (16, 12), (26, lift + 2)), mix(FIRE[0], _HALL_AIR, 0.3))
    pages = canvas.stroke(1.4, (8, lift), (13, lift / 2 + 3), (16, 10), (19, lift / 2 + 3), (24, lift))
    canvas.paint(pages, mix(CREAM, _HALL_AIR, 0.5))
    return canvas


def _spout() -> Canvas:
    canvas = Canvas(48, 48)
    draw_carving(
        canvas, union(canvas.ellipse(*polar_point(24, 24, 17, i / 9), 7) for i in range(9)), _JADE, 2
    )
    draw_carving(canvas, canvas.ellipse(24, 25, 15, 17), _JADE, 3)
    canvas.paint(canvas.ellipse(18, 19, 3, 2) | canvas.ellipse(30, 19, 3, 2), _BRASS[3])
    canvas.paint(canvas.ellipse(24, 33, 8, 6), INK)
    return canvas


def _torrent(frame: int) -> Canvas:
    canvas, rng = Canvas(16, 64), Random(1)
    canvas.paint(canvas.rect(1, 0, 14, 64), BLUE[2], alpha=150)
    for x in range(1, 15, 2):
        streak = (canvas.y - frame * 16 + rng.randrange(64)) % 64 < rng.randint(10, 26)
        canvas.paint(streak & (canvas.x == x), BLUE[4], alpha=210)
    return canvas


def _ring() -> Canvas:
    """Return the carving that marks where a portal puts the hero."""
    canvas = Canvas(48, 48)
    draw_carving(canvas, canvas.ring(24, 24, 20, 5), _JADE, 1)
    for stud in range(8):
        canvas.paint(canvas.ellipse(*polar_point(24, 24, 17.5, stud / 8), 1.6), ORCHID[2])
    return canvas


def _hoard() -> Canvas:
    canvas, rng = Canvas(96, 48), Random(7)
    heap = canvas.limb([(8, 52, 8), (40, 44, 26), (64, 52, 20), (88, 54, 8)])
    draw_carving(canvas, heap, _BRASS, 5)
    for _ in range(70):
        canvas.paint(heap & canvas.rect(rng.randrange(96), rng.randrange(48), 3, 1), rng.choice(_BRASS[1:]))
    draw_carving(
        canvas, canvas.polygon((31, 21), (29, 8), (36, 14), (41, 5), (46, 14), (53, 9), (50, 22)), _BRASS, 1
    )
    return canvas


def sprites() -> Sprites:
    yield from named_by_function("mine/", _wagon, _wreck, _cage, _deck, _rope, _sheave, _trestle)
    yield from named_by_function("mine/", _ore, _kegs, _tools, _pump, _crack)
    yield from numbered("mine/track", map(_track, (0, 16)))
    yield from numbered("mine/lamp", map(_lamp, (False, True)))
    yield from named_by_function("hall/", _king_awake, _chandelier, _bell, _rose, _tomb, _urn, _candles)
    yield from named_by_function("hall/", _spout, _ring, _hoard)
    yield from numbered("hall/window", map(_window, (False, True)))
    for name, draw, count in (
        ("banner", _banner, 3),
        ("bookcase", _bookcase, 2),
        ("book", _book, 4),
        ("torrent", _torrent, 4),
    ):
        yield from numbered(f"hall/{name}", map(draw, range(count)))
