"""The turrets, their barrel, and every shot. The stove fires at intervals, and the eye aims at the hero."""

from collections.abc import Iterable
from math import pi, tau

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import along_and_across
from ...toolkit.palette import EARTH, FIRE, INK, LETTERS, PINK, STONE, WHITE, Colour
from ...toolkit.sheets import numbered

BARREL_STEPS = 6  # the number of frames in a quarter turn
STOVE = """
    .kkkkkkkkkkkkkk. kFwFFFFFFFFFFFEk kEEEEEEEEEEEEEDk kkkkkkkkkkkkkkkk k32222222222210k k2k**222222**k0k
    k21k***kk***k10k k211kk*kk*kk110k k21111111111110k k21kkkkkkkkkk10k k21k+k+kk+k+k10k k21k*k*++*k*k10k
    k10kkkkkkkkkk00k kFEEEEEEEEEEEEDk kDDCDDDDDDDDCDCk .kkkkkkkkkkkkkk.
"""
CAP = "kkkkkkkkkkkkkk kwwwwwwwwwww4k k444444444433k .kkkkkkkkkkkk."
GLARE = "ww....ww wwwr.www .wwr.ww."
HEATS = (FIRE[0], FIRE[1]), (FIRE[1], FIRE[2]), (FIRE[2], FIRE[3]), (FIRE[4], WHITE)


def _stove(heat: int) -> Canvas:
    dim, bright = HEATS[heat]
    return sketch(STOVE, LETTERS | {"+": dim, "*": bright})


def _eye(heat: int) -> Canvas:
    canvas = Canvas(16, 16)
    case = canvas.rect(1, 1, 14, 14) & canvas.ellipse(8, 8, 8.6)
    canvas.bevel(case, EARTH[3:])
    canvas.paint(canvas.ellipse(8, 8, 6), INK)
    canvas.paint(canvas.ellipse(8, 8, 5), WHITE)
    canvas.paint(canvas.ellipse(8, 8, 3.4), (FIRE[1], FIRE[1], FIRE[2], FIRE[2])[heat])
    canvas.paint(canvas.ellipse(8, 8, (1.8, 1.2, 1.2, 2)[heat], 2.4), FIRE[4] if heat == 3 else INK)
    if not heat:  # the lid is half shut
        canvas.paint(canvas.ellipse(8, 8, 5) & (canvas.y < 7), EARTH[3])
        canvas.paint(canvas.ellipse(8, 8, 5) & (canvas.y == 7), INK)
    return canvas.outline(INK)


def _barrel(step: int) -> Canvas:
    canvas, angle = Canvas(32, 32), step / BARREL_STEPS * pi / 2
    along, aside = along_and_across(canvas.x - 15.5, 15.5 - canvas.y, angle)
    tube = (along > 2) & (along < 12) & (abs(aside) < 4)
    mouth = (along > 11) & (along < 14) & (abs(aside) < 5.4)
    for part, ramp in ((tube, STONE[1:4]), (mouth, EARTH[3:])):
        canvas.paint(part, ramp[1])
        canvas.paint(part & (aside > 1.8), ramp[2])
        canvas.paint(part & (aside < -1.8), ramp[0])
    return canvas.outline(INK)


def _flare(size: int) -> Canvas:
    canvas = Canvas(14, 14)
    for shrunk, colour in enumerate((FIRE[1], FIRE[3], WHITE)):
        radius = 2.4 + 1.5 * size - 1.3 * shrunk
        if radius > 0:
            canvas.paint(abs(canvas.x - 6.5) ** 0.8 + abs(canvas.y - 6.5) ** 0.8 < radius**0.9, colour)
    return canvas


def _mine(size: int, radius: float, reach: float, bearings: Iterable[float], iron: Colour) -> Canvas:
    """Return a dark ball with white spikes. Its rims, one light and one dark, set it off from any background."""
    canvas, middle = Canvas(size, size), size / 2
    for turns in bearings:
        along, aside = along_and_across(*canvas.offsets(middle, middle), turns * tau)
        canvas.paint((along > 0) & (abs(aside) < (reach - along) * 0.45), WHITE)
    canvas.paint(canvas.ellipse(middle, middle, radius + 1), PINK)
    canvas.paint(canvas.ellipse(middle, middle, radius), iron)
    return canvas.outline(INK)


def _shot(reach: int, iron: Colour) -> Canvas:
    """Return a turret's shot. Its flat cap shows that it can be landed on, and its spikes that the rest kills."""
    canvas = _mine(26, 6.2, reach, (0, 0.125, 0.25, 0.375, 0.5), iron)
    return canvas.paste(sketch(CAP), 6, 5).paste(sketch(GLARE), 10, 11)


def _enemy_shot(frame: int) -> Canvas:
    canvas = _mine(20, 3.8, 10, (spike / 4 + frame / 16 for spike in range(4)), INK)
    return canvas.paste(sketch(".rr. rzor roor .rr."), 8, 8)


def sprites() -> Sprites:
    yield "turret", _stove(1)
    for heat in range(len(HEATS)):
        yield f"turret_stove_{heat}", _stove(heat)
        yield f"turret_eye_{heat}", _eye(heat)
    yield from numbered("turret_barrel", map(_barrel, range(BARREL_STEPS + 1)))
    yield from numbered("turret_flare", map(_flare, range(3)))
    yield "turret_dot", sketch(".kk. kzrk krrk .kk.")
    yield from numbered("shot", (_shot(reach, INK) for reach in (12, 13, 12, 11)))
    yield "shot_spent_0", _shot(13, FIRE[1])
    yield from numbered("enemy_shot", map(_enemy_shot, range(4)))
