"""The penguin, which has a golden crest and toboggans on its belly."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import INK
from .frames import creature

STANDING = """
    yz..2221..... .yz221111.... ..y{}... ..1{}yyy. ..11wwwwooo.. .211wwwww.... .21wwwwwww...
    .21wwwwwww... .11wwwwww4... .10wwwwww4... 110wwwww44... 1.04wwww4....
"""
SLIDING = """
    ..........yz......... ...........yz2221.... .....2222222y21111... o..222111111{}.. yo21111111111{}yy
    oy1111111111wwwwwoooo .o104wwwwwwwwwwww4... ....44wwwwwwww444....
"""
STANDING_EYES = {
    "calm": ("zzywww", "1wwkwk"),
    "cross": ("zzkkwk", "1wwrwr"),
    "dazed": ("zzkwkw", "1wwkwk"),
}
SLIDING_EYES = {"cross": ("zzkkkw1", "wwwrwy"), "shut": ("zzwwww1", "wkkkwy")}
FLIPPERS = {
    "down": (".2 21 21 1.", 2, 6),
    "out": ("..22 2211 11..", -1, 6),
    "up": ("2... 21.. .212 ..11", -1, 3),
}


def _standing(eyes: str, flipper: str, crouch: int = 0, step: int = 0) -> Canvas:
    canvas = Canvas(24, 16).paste(sketch(STANDING.format(*STANDING_EYES[eyes])), 6, 2 + crouch)
    canvas.erase(canvas.y > 14)
    art, x, y = FLIPPERS[flipper]
    canvas.paste(sketch(art), 6 + x, 2 + y + crouch)
    return canvas.paste(sketch("oyy"), 9 - step, 14).paste(sketch("oyy"), 13 + step, 14 - step).outline(INK)


def _sliding(eyes: str, flipper: str, bump: int) -> Canvas:
    canvas = Canvas(24, 16).paste(sketch(SLIDING.format(*SLIDING_EYES[eyes])), 1, 7 - bump).outline(INK)
    with canvas.outlined(INK) as part:
        part.paste(sketch(flipper), 6, 7 - bump)
    return canvas


def _on_its_back(kick: int) -> Canvas:
    canvas = Canvas(24, 16)
    belly = (
        "....wwwww.... ..wwwwwwwww.. .wwwwwwwwww4. wwwwwwwwww444 04wwwwww44440 1000000000011 .11111222111."
    )
    canvas.paste(sketch(belly), 4, 8).paste(sketch("y. yo oo"), 3, 7 + kick).paste(
        sketch("yo yo"), 6, 7 - kick
    )
    canvas.paste(sketch("..y... ..yo.. .wyow. wwwwww wkwkw1 wwkww1 1kwk1z .111yz"), 16, 7)
    return canvas.outline(INK)


def sprites() -> Sprites:
    swept, braking = "332... .2221. ...111", "...33 ..321 .221. .11.."
    yield from creature(
        "penguin",
        [_standing("calm", *pose) for pose in (("down", 0), ("down", 0), ("out", 1), ("down", 1))],
        alert=[
            _standing("cross", "out", 2),
            _standing("cross", "up", -1),
            _standing("cross", "out", 0, 1),
            _standing("cross", "up", -1),
        ],
        run=[_sliding("cross", swept, bump) for bump in (0, 0, 1)],
        skid=[_sliding("shut", braking, bump) for bump in (0, 1)],
        stunned=[_on_its_back(kick) for kick in (0, 0, 1, 1)],
        death=[_standing("dazed", "up", 4)],
    )
