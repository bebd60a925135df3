"""The glowmoth, with a lamp for a belly and a staring eye on each wing."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import BLUE, FIRE, INK, LEAF, WHITE
from ..transform import Transform
from .frames import creature

BODY = ".cwwwwc. c{}c c{}c FckkkkcF .FwFFwF. ..EFFE.. ..zwwz.. ..yyyy.. ..zwwz.. ...yy..."
EYES = {
    "drowsy": ("cccccc", "kkcckk"),
    "wide": ("kkcckk", "rkccrk"),
    "cross": ("kcccck", "rkcckr"),
    "beaten": ("kcccck", "ckcckc"),
}
FEELERS = "FF....FF .cF..Fc. ..c..c.."
CALM, ROUSED = (BLUE[1], BLUE[3], BLUE[4]), (FIRE[2], FIRE[4], WHITE)


def _glowmoth(eyes: str, lift: int, bob: int) -> Canvas:
    """Draw the moth with its wings raised by `lift` degrees."""
    canvas, ramp = Canvas(24, 24), ROUSED if eyes in ("wide", "cross") else CALM
    with canvas.outlined(INK) as part:
        hind = Transform(13, 13 + bob, 48 - lift / 2)
        part.bevel(hind.limb(part, (0, 0, 1.5), (5, 0, 2.7), (8.5, 0, 0.8)), (LEAF[1], *ramp[:2]))
    with canvas.outlined(INK) as part:
        fore = Transform(13, 11 + bob, -lift)
        part.bevel(fore.limb(part, (0, 0, 1.5), (6, 0, 3.7), (8, -1.5, 2)), ramp)
        x, y = fore.at(6, -0.3)
        part.paste(sketch(".k. krk .k."), round(x - 1.5), round(y - 1.5))
    canvas.paste(canvas.mirrored())
    with canvas.outlined(INK) as part:
        part.paste(sketch(FEELERS), 8, 5 + bob).paste(sketch(BODY.format(*EYES[eyes])), 8, 8 + bob)
    return canvas


def sprites() -> Sprites:
    beats = ((28, 0), (48, 1), (16, 0), (-14, -1))
    yield from creature(
        "glowmoth",
        (_glowmoth("drowsy", *beat) for beat in beats),
        alert=[_glowmoth("wide", *beat) for beat in ((-20, 1), (20, 0), (46, -1), (38, -1))],
        run=[_glowmoth("cross", *beat) for beat in beats],
        death=[_glowmoth("beaten", -40, 2)],
    )
