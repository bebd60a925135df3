"""The small decoration that stands on the Meadow's floors or hangs from its ceilings.

None of it has the ink outline that marks what the hero can touch.
"""

from random import Random

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.foliage import draw_foliage
from ...toolkit.geometry import Disc
from ...toolkit.palette import EARTH, LEAF, PINK, STONE, WHITE, Colour
from .landmarks import WEATHERED

STILL = {
    "tuft": "...J...... J..J...K.. .J.IJ.J..J .IJIJ.I.J. ..IHIIHII.",
    "clover": ".KJ....w... JJJI..wyw.. .II.KJ.w... ..HJJJII.J. ..H.IH.HI..",
    "mushrooms": """
        ..oooo...... .ocooor..... oooorcrr.... orcrrrrq.... .qqqqqq..DE. ...FE...DEFD
        ...cF...CCCC ..JcF.J..c.. .IIcFII.JFI.
    """,
    "pebbles": "..443...... .43332..... 4333222.43. 33222214322",
    "stump": """
        ..EFFFFE.... .EFEDDEFE... .CEFFFFEB.J. .DCDDCCCB.IK .DCDCCBCBCI.
        .DDDCCBCBB.. .DCDCCCCB... DDCJCBCICB..
    """,
    "fern": """
        ....KJ....... ......J..KJ.. .KJJ..I.J..J. J.I.I.IJI.... ..H.JIHI.JJK.
        .JJI.HH.II..J J..HIHHIH.... .....HH......
    """,
}
SWAYING = {
    "grass": """
        .....K...... .....J...K.. .K...J...J.. .J..JI..J... ..J.JI..J..K ..J.IH.JI.J. K.IJIH.IH.J.
        .JIIIHJIHJI. .IHIHHIHHIH.
    """,
    "daisies": """
        ..w.w...... .wwwww..... ..wyw...... .wwww4..... ..w.4...w.. ...I...wyw. ...I....4.. JJ.I....I..
        .IJI.J..I.J ...HI..JHI. ...H....H..
    """,
    "tulips": """
        ......p.c.p ......pcppp ......ppppr v.p.v..ppr. vpvvv...I.. vvvvu...I.. .vvu..J.I.. ..I...J.I.J
        J.I.J.IJHJI IJHJI..IHI. .IHI....H..
    """,
    "bluebells": """
        ...JJ.... ..I..O... ..I.ONM.. .OI.N.M.. ONMIJ.... N.MI.O... ...IONM..
        .J.IN.M.. .JIH..J.. ..IH.JI.. ...HII...
    """,
}
WINGS = (
    "vp...pv vvp.pvv .vvkvv. .vukuv.",
    ".p...p. .vp.pv. ..vkv.. ..uku..",
    "....... ...p... ..vkv.. .vukuv.",
)


def _standing(picture: Canvas, sway: int = 0) -> Canvas:
    """Stand a sketch on the cell's floor, its upper part bent sideways by `sway`."""
    canvas = Canvas(16, 16)
    for y in range(picture.height):
        bend = sway if y < picture.height * 0.55 else 0
        row = picture.crop(0, y, picture.width, 1)
        canvas.paste(row, 8 - picture.width // 2 + bend, 16 - picture.height + y)
    return canvas


def _bush(width: int, lobes: tuple[Disc, ...], bloom: Colour | None = None) -> Canvas:
    canvas, rng = Canvas(width, 16), Random(width)
    draw_foliage(canvas, rng, lobes, LEAF[1:])
    if bloom:
        for x, y in ((7, 10), (13, 6), (18, 11), (21, 7), (25, 12), (12, 13)):
            canvas.paint(canvas.ellipse(x + 0.5, y + 0.5, 1.1), bloom)
            canvas.dot(x, y, WHITE)
    return canvas.outline(LEAF[1])


def _fence() -> Canvas:
    canvas = Canvas(32, 16)
    for y in (6, 11):
        canvas.paint(canvas.rect(1, y, 30, 1), EARTH[4])
        canvas.paint(canvas.rect(1, y + 1, 30, 1), EARTH[2])
    for x, top in ((3, 3), (14, 4), (26, 3)):
        canvas.paste(sketch(".F. " + "FED " * 2 + "FCD " + "EED " * 4 + "ECD " + "EDC " * 4), x, top)
    return canvas.paste(sketch(STILL["tuft"]), 11, 11)


def _boulder() -> Canvas:
    canvas = Canvas(32, 16)
    canvas.bevel(canvas.ellipse(14, 15, 9, 8), WEATHERED, 4)
    canvas.bevel(canvas.ellipse(23, 16, 5, 4), WEATHERED, 2)
    canvas.paint(canvas.line((15, 10), (14, 12), (16, 14)), STONE[2])
    canvas.paste(sketch("...KKKJJ. .KJJJJIII JJII.IH.. IH......."), 7, 7)
    return canvas.outline(WEATHERED[0]).paste(sketch(STILL["tuft"]), 1, 11)


def _vine(height: int, *, flowering: bool) -> Canvas:
    canvas = Canvas(16, height)
    leaf = sketch("KJ. JJI .IH")
    for x, length in ((4, height - 4), (11, height // 2)):
        for y in range(length):
            canvas.dot(x + y // 5 % 2, y, LEAF[1])
        for i, y in enumerate(range(0, length, 4)):
            canvas.paste(leaf if i % 2 else leaf.mirrored(), x + (1 if i % 2 else -2), y)
        if flowering:
            canvas.paste(sketch(".p. pwp vpv .v."), x - 1, length - 1)
    return canvas


def _roots(height: int) -> Canvas:
    canvas, scale = Canvas(16, height), height / 16
    joints = (6, 0, 2), (7, 4, 1.3), (5, 8, 1), (7, 12, 0.7), (6.5, 14, 0.6)
    root = canvas.limb([(x, y * scale, radius) for x, y, radius in joints])
    for hair in (((7, 4), (10, 6), (10, 9)), ((12, 0), (13, 2), (12, 4))):
        root |= canvas.line(*((x, y * scale) for x, y in hair))
    canvas.bevel(root, (EARTH[2], EARTH[3], EARTH[3]))
    return canvas


def sprites() -> Sprites:
    for name, text in STILL.items():
        yield f"deco/floor_{name}", _standing(sketch(text))
    for frame, sway in enumerate((0, 1, 0, -1)):
        for name, text in SWAYING.items():
            yield f"deco/floor_{name}_{frame}", _standing(sketch(text), sway)
        wings = sketch(WINGS[(0, 1, 2, 1)[frame]])
        clover = _standing(sketch(STILL["clover"]))
        yield f"deco/floor_butterfly_{frame}", clover.paste(wings, 5, (3, 2, 1, 2)[frame])
    yield "deco/floor_shrub", _bush(16, ((8, 12, 5.5),))
    yield "deco/floor_bush", _bush(32, ((14, 10, 8), (23, 13, 6), (8, 14, 5.5)))
    yield "deco/floor_rosebush", _bush(32, ((17, 10, 8), (9, 13, 6.5), (24, 14, 5)), PINK)
    yield "deco/floor_fence", _fence()
    yield "deco/floor_boulder", _boulder()
    yield "deco/hang_ivy", _vine(16, flowering=False)
    yield "deco/hang_vine", _vine(32, flowering=False)
    yield "deco/hang_blossom", _vine(32, flowering=True)
    yield "deco/hang_roots", _roots(16)
    yield "deco/hang_taproot", _roots(32)
