"""The charger, a steel-blue beetle with a horn and a golden belly, and the marks of an alarmed or dazed enemy."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import INK
from ...toolkit.sheets import numbered

SHELL = """
    ....NOON..... ..NOPPONMM... .NOPONMMMLkNO .NONMMMMMLkNM NNMMMMMMMLkMM MMMMLMMMLLkML
    LMMMMMLLLLkLL LLLLLLLLLkLLL .oyyoyyoyoo..
"""
HEAD = """
    .......w. .......wc ......wcF ......wF. ...w.wcF. kMMcccFE. {}FE.. {}E... kLLLLk... .kLLk....
"""
EYES = {"calm": ("kkkkM", "kwkMM"), "angry": ("kwkkM", "kwrwM"), "dazed": ("kwkwM", "kkwkM")}
LEGS = (
    ".2...2...2. 22..22..33.",
    "2....2....2 2...22....3",
    "..2...2.2.. ..22.22.33.",
    "2.2...2..2. ......22.33",
    "..2...2...2 ...22..22..33",
)
ALARM = "wzz zzy zzy zyy .yo .yo ... .zy .yo"
STAR = "..z.. .zwz. zwwwy .zwy. .y.y."


def _beetle(legs: int, eye: str, bob: int = 0, nod: int = 0) -> Canvas:
    canvas = Canvas(24, 16).paste(sketch(LEGS[legs]), 3, 13)
    canvas.paste(sketch(SHELL), 1, 4 + bob)
    return canvas.paste(sketch(HEAD.format(*EYES[eye])), 14, 3 + nod)


def _on_its_back(legs: int) -> Canvas:
    canvas = Canvas(24, 16).paste(sketch(LEGS[legs]), 3, 13)
    canvas.paste(sketch(SHELL), 1, 1).paste(sketch(HEAD.format(*EYES["dazed"])), 14, 1)
    canvas.paste(sketch("oyyoyyoyyoyo yzzyzzyzzyzy .zwyzwyzwyz. ..zyzzyzzy.."), 2, 9)
    return canvas.upside_down()


def sprites() -> Sprites:
    frames = {
        "idle": [_beetle(0, "calm"), _beetle(0, "calm", bob=1, nod=1)],
        "alert": [_beetle(3, "angry", bob=-1, nod=2), _beetle(2, "angry", nod=2)],
        "run": [_beetle(1, "angry", nod=2), _beetle(2, "angry", bob=-1, nod=1), _beetle(3, "angry", nod=1)],
        "skid": [_beetle(4, "angry", bob=1, nod=nod) for nod in (-1, -2)],
        "stunned": [_on_its_back(legs) for legs in (1, 1, 2, 2)],
    }
    for name, pictures in frames.items():
        yield from numbered(f"charger_{name}", (picture.outline(INK) for picture in pictures))
    yield "alarm", Canvas(6, 12).paste(sketch(ALARM), 1, 1).outline(INK)
    yield "daze", Canvas(8, 8).paste(sketch(STAR), 1, 1).outline(INK)
