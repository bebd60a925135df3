"""The puffcap, a sulky mushroom that fills its cheeks and its cap before it spits a spore."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import shift
from ...toolkit.palette import CREAM, EARTH, FIRE, INK, PINK, WHITE
from .frames import creature

FACES = {
    "sulky": "........ kk...kk. .kk.kk.. .wk.wk.. ........ ..kkk... .k...k..",
    "gasping": "kk....kk .wk..kw. .wk..wk. ...kkk.. ...kqk.. ...kkk..",
    "full": ".k....k.. ..kk.kk.. .k....k.. pp...kk.p pp..kqqkp .....kk..",
    "beaten": "k.k..k.k .k....k. k.k..k.k ...kk...",
}
# A spot is its place as a share of the cap's radii, and its own radius in pixels.
SPOTS = ((-0.55, -0.42, 2.1), (0.05, -0.72, 1.7), (0.58, -0.35, 1.9), (0.02, -0.2, 1.1))


def _puffcap(
    face: str, cap_width: float, cap_height: float, brim: int, girth: float, lean: int = 0
) -> Canvas:
    canvas = Canvas(24, 24)
    with canvas.outlined(INK) as part:
        stalk = part.ellipse(12, 18, girth, 6.5) & (part.y < 22) & (part.y >= brim)
        part.bevel(stalk, (EARTH[4], CREAM, WHITE), 2)
        part.paste(sketch("EFF...FFE"), 7, 22)
        part.paste(sketch(FACES[face]), 9, brim + 3)
    with canvas.outlined(INK) as part:
        x = 12 + lean
        part.paint(part.ellipse(x, brim, cap_width - 1, 2), FIRE[0])
        cap = part.dome(x, brim + 1, cap_width, cap_height)
        part.bevel(cap, FIRE[1:4] if face == "full" else (*FIRE[:2], PINK), 2)
        for across, down, radius in SPOTS:
            spot = part.ellipse(x + across * cap_width, brim + 1 + down * cap_height, radius, radius * 0.8)
            part.paint(shift(spot, 0, 1) & cap, FIRE[0])
            part.paint(spot & cap, WHITE)
    return canvas


def sprites() -> Sprites:
    breaths = ((9.5, 9, 10), (10, 8.5, 10), (10.4, 8, 11), (10, 8.5, 10))
    yield from creature(
        "puffcap",
        (_puffcap("sulky", width, height, brim, 6.4) for width, height, brim in breaths),
        alert=[
            _puffcap("gasping", 10.6, 6, 13, 6),
            _puffcap("gasping", 8.5, 10, 10, 6.4),
            _puffcap("full", 10.4, 10.4, 10, 7.6),
            _puffcap("full", 10, 10, 11, 8.2, lean=-1),
        ],
        death=[_puffcap("beaten", 11, 4, 15, 8)],
    )
