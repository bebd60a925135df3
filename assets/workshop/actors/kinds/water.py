"""Translucent water, its splashes, and the snapper fish that lives in it."""

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import shift
from ...toolkit.palette import BLUE, CREAM, FIRE, INK, PINK, VIOLET, WHITE, mix
from ...toolkit.sheets import numbered

BODY = (24, 150, 236)
# The fish has one eye for each mood.
SLY, WIDE, DAZED = "kk... .kkkk .zzkz .zzz.", ".www. wwwkw wwwkw .www.", ".k.k. ..k.. .k.k."
WAVE_STEPS = 16  # the number of frames in a wave, which is 64 pixels long


def _wave(step: int, depth: int) -> Canvas:
    """Return a piece of the surface. The water's own edge is 4 pixels down, and its light fades over `depth`."""
    canvas = Canvas(16, 4 + depth)
    turn = (canvas.x + 4 * step) / 64 * 2 * np.pi
    crest = np.round(1.7 + 1.1 * np.sin(turn) + 0.6 * np.sin(2 * turn + 1))
    under = canvas.y - crest
    canvas.paint(under > 0, BLUE[3], alpha=0)
    canvas.pixels[..., 3] = np.where(under > 0, np.maximum(depth - under, 0) // 3 * 210 // depth, 0)
    canvas.paint((under > 0) & (canvas.y < 4), BLUE[2], alpha=165)
    canvas.paint(under == 1, BLUE[3], alpha=215)
    canvas.paint(under == 0, BLUE[4])
    canvas.paint((under == 0) & (crest < 1.5), WHITE)
    canvas.paint((under == 5) & (np.sin(2 * turn) > 0.75), BLUE[4], alpha=170)
    return canvas


def _ray() -> Canvas:
    canvas = Canvas(48, 96, fill=BLUE[4])
    slant = canvas.x - canvas.y // 4
    beam = ((slant >= 0) & (slant < 11)) | ((slant >= 15) & (slant < 19))
    canvas.pixels[..., 3] = beam * ((96 - canvas.y) // 12 * 8)
    return canvas


def _splash(step: int) -> Canvas:
    """Return a crown of foam that rises, and two swells that run off it."""
    canvas = Canvas(64, 24)
    height, spread = (9, 16, 18, 12, 5, 0)[step], 4 + 2 * step
    foam = canvas.empty_mask()
    for way in (-1, 1):
        foam |= canvas.ellipse(32 + way * (7 + 4.2 * step), 24, 5, 5.5 - 0.6 * step)
        if height:
            foot = 32 + way * spread * 0.6, 24, 2.8
            tip = 32 + way * (spread + 4), 24 - height, 1.4
            foam |= canvas.limb((foot, (32 + way * spread, 24 - height * 0.6, 1.3), tip))
    if step >= 2:
        foam |= canvas.limb(((32, 24, 2.5), (32, 24 - (0, 0, 7, 15, 11, 4)[step], 1.3)))
    canvas.paint(foam, BLUE[3])
    canvas.paint(foam & ~(shift(foam, 0, 2) & shift(foam, 1, 0)), WHITE)
    return canvas


def _wake(step: int) -> Canvas:
    canvas = Canvas(36, 6)
    for way in (-1, 1):
        canvas.paint(canvas.ellipse(18 + way * (8 + 2 * step), 3, 3 - step * 0.4, 1.8 - step * 0.25), WHITE)
    return canvas


def _snapper(wag: int, gape: float, eye: str) -> Canvas:
    """Return the fish, facing right. `gape` is how far apart the tips of its jaws are."""
    canvas = Canvas(32, 24)
    fins = canvas.polygon((9, 12), (2, 6 + wag), (4, 12 + wag), (2, 18 + wag))
    fins |= canvas.polygon((10, 8), (10, 4), (13, 6), (14, 2), (17, 5), (19, 2), (21, 6))
    canvas.bevel(fins, (VIOLET[1], PINK, WHITE))
    body = canvas.ellipse(18, 12, 10.5, 7 + gape / 5) | canvas.ellipse(23, 14 + gape / 2.5, 6.8, 3.6)
    canvas.bevel(body, (FIRE[1], mix(FIRE[2], PINK, 0.6), CREAM), 2)
    canvas.paint(body & canvas.ellipse(19, 20 + gape / 4, 9, 4.5) & shift(body, 0, -1), CREAM)
    canvas.paint(body & (canvas.y < 10) & (canvas.x < 18) & (canvas.x % 3 == 0) & shift(body, 0, 2), FIRE[0])
    mouth = canvas.polygon((19, 13), (31, 12 - gape), (31, 13 + gape)) & body
    canvas.paint(mouth, INK)
    teeth = mouth & (~shift(mouth, 0, 2) | ~shift(mouth, 0, -2)) & (canvas.x % 2 == 0) & (canvas.x > 21)
    canvas.paint((teeth if gape else teeth | shift(teeth, 0, -1)) & body, WHITE)
    canvas.paste(sketch("vvp uv. u.." if wag > 0 else ".vp uvv uu."), 13, 13)
    return canvas.paste(sketch(eye), 19, 6 - int(gape // 3)).outline(INK)


def sprites() -> Sprites:
    yield "water_body", Canvas(16, 16, fill=BODY, alpha=80)
    for step in range(WAVE_STEPS):
        rim = _wave(step, 6).crop(0, 0, 16, 8)
        yield f"water_top_{step}", _wave(step, 20)
        yield f"water_bottom_{step}", rim.upside_down()
        yield f"water_side_{step}", rim.rotated(1)
    yield "water_ray", _ray()
    yield "water_drop", sketch("wO ON")
    yield "water_bubble_0", sketch(".PP. Pw.O P..O .OO.")
    yield "water_bubble_1", sketch(".P. P.O .O.")
    yield from numbered("water_splash", map(_splash, range(6)))
    for step, wag in enumerate((0, 2, 0, -2)):
        yield f"water_wake_{step}", _wake(step)
        yield f"snapper_swim_{step}", _snapper(wag, 0, SLY)
    for step, wag in enumerate((2, -2)):
        yield f"snapper_watch_{step}", _snapper(wag // 2, 2, WIDE)
        yield f"snapper_gape_{step}", _snapper(wag, 6, SLY)
        yield f"snapper_bite_{step}", _snapper(wag, 5 * (1 - step), SLY)
        dazed = _snapper(0, 2, DAZED)
        yield f"snapper_dazed_{step}", dazed.paste(sketch(".z. zwz .z."), 23 + 4 * step, 2 * step)
    yield "snapper_mark", Canvas(5, 5).paste(sketch(".z. zwz .z."), 1, 1).outline(FIRE[1])
