"""The goats' fold above the clouds: its sunrise, its flock of cloud sheep, its great bell and its statue."""

from random import Random

from ...toolkit.canvas import Canvas, Sprites
from ...toolkit.geometry import union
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
    hazed,
    mix,
)
from ...toolkit.scenery import draw_cloud, draw_glow, gradient_sky, new_layer
from ...toolkit.sheets import named_by_function, numbered, prefixed
from .backdrop import draw_cloud_bank
from .level_backdrops import draw_rock_spire, shadow_ramp

_GOLD = EARTH[3], FIRE[3], FIRE[4]
_ROSE = mix(PINK, CREAM, 0.35)
_DUSK = mix(VIOLET[1], STONE[2], 0.55)


def _backdrop() -> Sprites:
    far, near, bank, rng = new_layer(), new_layer(), new_layer(), Random(7)
    colours = mix(BLUE[0], VIOLET[0], 0.5), _DUSK, mix(_DUSK, PINK, 0.6), _ROSE, mix(_ROSE, FIRE[4], 0.6)
    sky = gradient_sky(*colours, bottom=256, steps=6)
    for _ in range(50):
        sky.dot(rng.randrange(sky.width), int(rng.random() ** 2 * 90), mix(_DUSK, WHITE, 0.6))
    draw_glow(sky, 430, 236, mix(FIRE[4], WHITE, 0.4), (110, 0.1), (76, 0.14), (52, 0.25), (36, 1))
    for x, y, width in ((110, 130, 90), (290, 176, 60), (560, 150, 76)):
        draw_cloud(sky, rng, x, y, width, shadow_ramp(mix(_DUSK, PINK, 0.5), _ROSE))
    for x, top, width in ((60, 196, 34), (96, 216, 28), (250, 208, 32), (580, 204, 36)):
        draw_rock_spire(far, x, top, width, mix(_DUSK, PINK, 0.6), haze=0.7)
    for layer, level, size, depth in (
        (far, 252, 7, 0),
        (far, 268, 10, 0.2),
        (near, 290, 14, 0.4),
        (near, 318, 19, 0.6),
    ):
        ramp = shadow_ramp(mix(PINK, _DUSK, depth + 0.3), mix(_ROSE, _DUSK, depth))
        draw_cloud_bank(layer, rng, level, size, ramp)
    draw_cloud_bank(bank, rng, 326, 14, shadow_ramp(_DUSK, mix(_ROSE, _DUSK, 0.3)))
    yield from {"sky": sky, "far": far, "near": near, "bank": bank.crop(0, 296, bank.width, 64)}.items()


def _sheep(frame: int, *, is_asleep: bool = False) -> Canvas:
    """Return a sheep that faces right. Its back is flat, since it is stood on."""
    sheep = Canvas(64, 32)
    for x, way in ((13, -1), (20, -1), (39, 1), (46, 1)):
        foot = (x + 3, 26) if is_asleep else (x + way * (1 + frame * 4), 29 - frame)
        sheep.bevel(sheep.stroke(1.6, (x, 20), foot), STONE[:3], outline=INK)
    curls = [(x, 7, 6) for x in range(8, 56, 8)] + [(x, 18, 6) for x in range(12, 52, 9)] + [(6, 13, 5)]
    wool = union(sheep.ellipse(*curl) for curl in curls) | sheep.rect(8, 2, 42, 18)
    sheep.bevel(wool, (STONE[4], WHITE, WHITE), 2, outline=INK)
    sheep.paint(wool & ~sheep.ellipse(26, 4, 34, 16), STONE[4])
    for x, y in ((13, 10), (24, 14), (33, 8), (41, 14)):
        sheep.paint(sheep.ring(x, y, 3.5, 1) & (sheep.y >= y), STONE[3])
    sheep.bevel(sheep.limb([(54, 11, 6), (58, 16, 4)]), STONE[:3], outline=INK)
    sheep.bevel(sheep.limb([(50, 9, 2), (46, 14, 2)]), (STONE[0], PINK, STONE[1]), outline=INK)
    sheep.bevel(sheep.ellipse(54, 5, 6, 4), (STONE[4], WHITE, WHITE))
    if is_asleep:
        sheep.paint(sheep.line((53, 12), (54, 13), (56, 13), (57, 12)), STONE[4])
    else:
        sheep.paint(sheep.rect(54, 10, 3, 4), WHITE)
        sheep.paint(sheep.rect(56, 11, 1, 2), INK)
    return sheep


def _bell(swing: int) -> Canvas:
    """Return the great bell under its roof, with its mouth `swing` pixels to the right."""
    bell = Canvas(112, 112)
    for x in (12, 92):
        bell.bevel(bell.rect(x, 24, 8, 87), FIRE[:3], 2, outline=INK)
        bell.bevel(bell.rect(x - 3, 104, 14, 8), STONE[1:4], outline=INK)
    bell.bevel(bell.rect(6, 28, 100, 6), EARTH[2:5], outline=INK)
    roof = bell.polygon((1, 18), (14, 20), (34, 4), (77, 4), (97, 20), (110, 18), (104, 27), (7, 27))
    bell.bevel(roof, (LEAF[0], LEAF[1], LEAF[2]), outline=INK)
    bell.paint(roof & (bell.x % 6 == 0), LEAF[0])
    bell.bevel(roof & (bell.y < 11 + bell.x // 5 % 3), (STONE[4], WHITE, WHITE))
    bell.bevel(bell.ellipse(56 - swing, 86, 5), EARTH[1:4], outline=INK)
    down = (bell.y - 35) / 48
    across = bell.x - 55.5 - swing * down
    half = 17 * abs(down * 4).clip(0, 1) ** 0.5 + 10 * down**4
    body = (down >= 0) & (down < 1) & (abs(across) < half)
    with bell.outlined(INK) as part:
        part.shade(body, (EARTH[2], *_GOLD), 1 - abs(across + 7) / 32, 0.4)
        part.tint(body & ((bell.y == 50) | (bell.y == 76)), EARTH[1], 0.6)
    return bell


def _statue() -> Canvas:
    goat = Canvas(112, 144)
    stone = hazed(STONE[1:4], _DUSK, 0.25)
    for leg in (((30, 84), (24, 102), (28, 120)), ((42, 86), (38, 104), (42, 120)), ((68, 84), (70, 120))):
        goat.bevel(goat.stroke(4, *leg), stone, 2, outline=INK)
    goat.bevel(goat.stroke(4, (74, 78), (92, 84), (88, 100)), stone, 2, outline=INK)
    body = goat.ellipse(50, 76, 29, 16) | goat.limb([(68, 72, 13), (78, 42, 10), (98, 48, 6)])
    body |= goat.limb([(26, 70, 4), (16, 58, 2)]) | goat.polygon((88, 52), (98, 52), (90, 72))
    goat.bevel(body, stone, 4, outline=INK)
    for x, y in ((34, 78), (44, 82), (54, 79), (64, 82), (72, 66)):
        goat.paint(goat.line((x, y), (x - 2, y + 5)), stone[0])
    horn = goat.limb([(80, 34, 5), (72, 16, 6), (56, 10, 5), (43, 18, 4), (41, 32, 3), (48, 40, 1)])
    goat.bevel(horn, _GOLD, 2, outline=INK)
    goat.paint(horn & (goat.polar(60, 32)[1] * 22 % 1 < 0.2), EARTH[3])
    goat.bevel(goat.limb([(74, 42, 3), (62, 46, 2)]), stone, outline=INK)
    goat.paint(goat.line((83, 41), (88, 42)), INK)
    goat.bevel(goat.stroke(2.5, (65, 56), (82, 62)), FIRE[:3], outline=INK)
    for x, y, width in ((18, 123, 68), (10, 133, 84)):
        goat.bevel(goat.rect(x, y, width, 11), stone, 2, outline=INK)
        goat.paint(goat.rect(x, y + 1, width, 9) & ((goat.x + y) % 17 == 0), STONE[0])
    return goat


def sprites() -> Sprites:
    yield from prefixed(
        "fold/",
        numbered("sheep", map(_sheep, range(2))),
        [("sleeper", _sheep(0, is_asleep=True))],
        numbered("bell", map(_bell, (0, 7, -7))),
        named_by_function("", _statue),
        _backdrop(),
    )
