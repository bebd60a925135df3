"""The hats that Quad can wear. The middle of each picture is the top of his head, and he faces right."""

from ..toolkit.canvas import Canvas, Sprites, sketch
from ..toolkit.palette import INK

_SIDE = 32
_BROW = 16  # the first row below every hat

_CAP = "....rryyyMM...... ..rrroyzyyMNM.... .qrrroyyyyMMMM... .qqrrryyyyLMMMJJJ .qqqqqooooLLLIIII"
_BLADES = (
    "..OOONkkrrro..... ......3..........",
    "....ONkkro....... ......3..........",
    "......kk......... ......3..........",
)
HATS = {
    "leaf": """
        ED.................. .DD..KKKKKK......... ..DKKKJKKJKKKK...... ...JIIIIIIIJKKKKK...
        ...JJJIJJJIIIIIJKKK. ....IJJJIJJJJJJIIJJK
    """,
    "straw": """
        .......FFFFFE....... ......FFEFFEEE...... ......FEFFEFED...... ......rrrrrrrq......
        .FFFFFFFEFFEFFEFEEE. FFEFEEFEEEEEEDEEDEDD
    """,
    "toadstool": """
        ......oorrrr...... ....oowwrrrrrr.... ...oorwwrrrwwrq... ..owrrrrrrrwwrrq.. .owwrrrrwrrrrrrwq.
        .rrrrrrwwwrrrrqwq. .qqqrrrrwrrqqqqqq. ...FccccccccFFE...
    """,
    "miner": """
        .....zzzyy....... ...zzzyzyyyy.23.. ..zyyyyzyyyy2wPw. ..yyyyyzyyyo2wwP. ..yyyyyyyyoo.23..
        .ooooooooooooooo.
    """,
    "bobble": """
        ......ww...... .....wwww..... .....4ww4..... ....NNNMMM.... ...NNMMMMMM... ..NwMMwMMwML..
        ..wMwwMwwMw4.. .NMMMMMMMMMLL. .ww4w4w4w4w43. .443434343433.
    """,
    "pirate": """
        .......yyyyyy....... .....yy111111yy..... ....y1111ww1111o.... .yyy1111wwww1100ooo.
        y1111111kwwk1100000o .y1111111ww1100000o. ..00000w1001w00000.. ....rrrrrrrrrqqq....
    """,
    "top": """
        ...2211111110... ...2111111100... ...2111111100... ...2111111100... ...2111111100...
        ...2111111100... ...2111111100... ...orrrrrzyqq... 2..rrrrrryoqq..1 1221111111111100
    """,
    "wizard": """
        ..zy.............. ..yovvv........... .....vvvu......... ......vvvu........ ......vvzuu.......
        ......vzzzu....... .....vvvzuuu...... .....vvvvvuu...... ....vzvvvvvzu..... ....vvvvvvuuu.....
        ....yyyyyyyooo.... vvvvvvvvvvvvvuuuuu .uuuuuuuuuuuuuuuu.
    """,
    "crown": """
        .w....ww....w. .z....zy....y. .zy..zyyy..yo. .zyy.zyyy.yyo. .zyyyyyyyyyyo. .zNyyyrryyyJo.
        .yMyyyqqyyyIo. .EooooooooooD.
    """,
}


def _hat(rows: str, forward: int = 0) -> Canvas:
    hat = sketch(rows)
    left = (_SIDE - hat.width) // 2 + forward
    return Canvas(_SIDE, _SIDE).paste(hat, left, _BROW - hat.height).outline(INK)


def sprites() -> Sprites:
    for name, rows in HATS.items():
        yield f"hats/{name}", _hat(rows, forward=1 if name == "miner" else 0)
    for step, blades in enumerate((*_BLADES, _BLADES[1])):
        yield f"hats/propeller_{step}", _hat(f"{blades} {_CAP}", forward=2)
