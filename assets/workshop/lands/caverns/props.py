"""The small decoration that stands on the Caverns' floors, hangs from their roofs and burns on their walls."""

from random import Random

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import BLUE, EARTH, FIRE, INK, LEAF, STONE, Ramp, hazed, mix
from ...toolkit.sheets import floor_tile
from .shapes import AZURE, ORCHID, add_halo, draw_boulder, draw_mushroom

WOOD = hazed(EARTH[1:4], STONE[2], 0.12)
MOSS = (LEAF[0], mix(LEAF[1], BLUE[1], 0.3), mix(LEAF[2], BLUE[2], 0.45), mix(LEAF[4], BLUE[3], 0.6))
LANTERN = """
    ...kkk... ..k232k.. .k23321k. k1111111k .k1yzy1k. .k1zwz1k. .k1yzy1k. .k1oyo1k. k2332211k .kkkkkkk.
"""
LINK = ".3. 3.2 2.1 .2. .1."
# A torch is a wide iron dish with ragged red flames, so that it has neither a coin's shape nor its colour.
SCONCE = """
    23322222222211 .211111111110. ..1211111100.. ....111100.... ......DC...... .....2211.....
    ......DC...... ......CB...... ......CB......
"""
FLAMES = (
    "...r...... ...r...r.. r.ror..r.. r.roor.or. rroooroorr rooyooyoor ooyyoyyyoo",
    "......r... .r....r... .r...ror.. .or.roor.r rorroooror rooooyooor oyyoyyyyoo",
    "....r..... ....r...r. ...ror..r. r..ror.ro. rrroooroor roooyoooor ooyyyyoyoo",
    "..r....... ..r..r.... .ro..r...r .rorror..r roorooorrr rooyoooyor oyyyoyyyoo",
)
JUNK = {
    "barrel": """
        .CDDDDCCB. .33322211. CDDCDCCBCB DEDCDDCBCB DEDCDDCBCB 3433222211 DEDCDDCBCB DDDCDDCBCB CDDCDCCBCB
        .33322211. .CDCCCBBB.
    """,
    "pickaxe": """
        ....33443.... ..3322D2233.. .32...DC..22. 32....DC...21 2.....DC....1 ......DC..... ......DC.....
        ......DC..... ....33DB..... ..33222133... .3222111221..
    """,
    "signpost": """
        .....DC..... DEEEEEEEEEDC DDDDDDDBDDDC DDBBBBBBBDDC DDDDDDDBDDDC CCCCCCCCCCCB .....BB..... .....DC.....
        .....DC..... .....DC..... ....CDCB....
    """,
    "bones": "..........44. 44......33443 .4333333..33. 432222222.... 33...........",
}


def _mushrooms(ramp: Ramp, *, wide: bool) -> Canvas:
    canvas = Canvas(32 if wide else 16, 16)
    for x, y, radius in ((15, 8, 7.5), (6, 12, 4), (26, 11, 4.5)) if wide else ((7, 8, 5.5), (12, 13, 3)):
        draw_mushroom(canvas, (x + 0.5, 16), x, y, radius, ramp)
    return canvas.outline(INK)


def _rocks(width: int, *rocks: tuple[int, int, int]) -> Canvas:
    canvas = Canvas(width, 16)
    for x, rx, ry in rocks:
        draw_boulder(canvas, x, 15, rx, ry)
    return canvas.outline(INK)


def _moss() -> Canvas:
    canvas = Canvas(16, 16)
    for x, rx, ry in ((6, 5, 4), (12, 3.5, 3)):
        canvas.bevel(canvas.ellipse(x, 16, rx, ry), MOSS[1:])
    return canvas.paste(sketch("O...... H....O. H....H."), 5, 9)


def _crates() -> Canvas:
    """Return broken, tipped crates with no outline, so that nobody takes them for blocks to stand on."""
    canvas, wood = Canvas(32, 16), hazed(WOOD, STONE[0], 0.35)
    for x, top in ((3, 4), (7, 8), (11, 6)):
        canvas.bevel(canvas.polygon((x, 16), (x - 1, top), (x + 1, top + 2), (x + 2, 16)), wood)
    canvas.bevel(canvas.limb([(2, 14, 1.2), (14, 10, 1.2)]), wood)
    canvas.bevel(canvas.polygon((16, 11), (24, 5), (29, 12), (24, 16), (19, 16)), wood)
    canvas.paint(canvas.line((18, 13), (25, 8)) | canvas.line((20, 15), (27, 10)), mix(wood[0], INK, 0.5))
    return canvas.paste(sketch("..2.. .2121 21110"), 13, 13)


def _chain(links: int) -> Canvas:
    return Canvas(16, 32).paste(sketch(f"{LINK} " * links), 7).paste(sketch("12221"), 6)


def _glowworms(frame: int) -> Canvas:
    canvas = Canvas(16, 32)
    for i, (x, length) in enumerate(((2, 13), (6, 27), (10, 9), (13, 20))):
        canvas.paint(canvas.rect(x, 0, 1, length), MOSS[1])
        for bead, y in enumerate(range(length, 2, -5)):
            canvas.dot(x, y, BLUE[4] if (bead + i + frame) % 4 == 0 else BLUE[2])
        canvas.paste(sketch(".M. MPM .M." if (i + frame) % 4 < 2 else ".L. LOL .L."), x - 1, length)
    return canvas


def _hanging_moss() -> Canvas:
    canvas, rng = Canvas(16, 16), Random(5)
    for x, length in ((3, 7), (12, 9), (6, 13), (9, 6)):
        strand = canvas.limb([(x, 0, 2.4), (x + rng.choice((-1, 1)), length / 2, 1.4), (x, length, 1.3)])
        canvas.bevel(strand, MOSS)
        canvas.dot(x, length, MOSS[3])
    return canvas


def sprites() -> Sprites:
    yield "deco/floor_bluecaps", _mushrooms(AZURE, wide=True)
    yield "deco/floor_pinkcaps", _mushrooms(ORCHID, wide=False)
    yield "deco/floor_boulders", _rocks(32, (13, 10, 11), (24, 6, 6))
    yield "deco/floor_pebbles", _rocks(16, (5, 3, 3), (12, 2, 2))
    yield "deco/floor_moss", _moss()
    yield "deco/floor_crates", _crates()
    for name, text in JUNK.items():
        yield f"deco/floor_{name}", floor_tile(sketch(text)).outline(INK)
    yield "deco/hang_chain", _chain(5).paste(sketch("..3.. ..32. 3..32 32.21 .221."), 6, 25)
    yield "deco/hang_lantern", add_halo(_chain(3).paste(sketch(LANTERN), 4, 15), 8.5, 20.5, 8, FIRE[3])
    yield "deco/hang_moss", _hanging_moss()
    for frame, flame in enumerate(FLAMES):
        yield f"deco/hang_glowworms_{frame}", _glowworms(frame)
        yield f"deco/torch_{frame}", Canvas(16, 16).paste(sketch(flame), 3, 1).paste(sketch(SCONCE), 1, 7)
