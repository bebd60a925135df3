"""The interface's icons, and particles in pure white for the game to tint."""

from ..toolkit.canvas import Canvas, Sprites, sketch
from ..toolkit.palette import BLUE, EARTH, FIRE, INK, STONE, WHITE, Ramp

ICONS = {
    "lock": """
        ...4w43... ..43..32.. ..4....2.. ..3....2.. .zwzzzzzy. .zyykkyyo. .zyykkyyo. .zyyykyyo.
        .zyyyyyyo. .yooooooo.
    """,
    "worn": """
        .......... ........KJ .......KJI ......KJI. KJ...KJI.. JJJ.KJI... .IJJJI.... ..IJI..... ...I......
    """,
    "clock": """
        ...zzyy... .zzwwwwyo. .zwwkwwwo. zwwwkwww4o zwwwkwww4o ywwwrkkw4o ywwwwwww4o .ywwwww4o.
        .yo4444oo. ...oooo...
    """,
    "skull": """
        ..wwwww4.. .wwwwwww4. wwwwwwwww4 wkkkwwkkk4 wkkkwwkkk4 wwkkwwkkw3 4wwwkkww43 .34wwww43.
        ..wkwwk4.. ..4k44k3..
    """,
}
CURSOR = "zz.... zwzz.. zzyyyy yyyyoo yyoo.. oo...."
# Each spark is given by its top left quarter, which is then mirrored.
SPARKS = ("...w ...w ..ww wwww", ".... ...w ...w .www", ".... .... ...w ..ww", ".... .... .... ...w")
PUFFS = (
    "..www... .wwwwww. wwwwwwww wwwwwwww wwwwwwww wwwwwww. .wwwwww. ...www..",
    ". ..www .wwwwww .wwwwww .wwwwww ..wwwww ...www",
    ". . ...ww ..wwww ..wwww ...ww",
    ". . . ...ww ...ww",
)


def _particle(art: str, size: int) -> Canvas:
    return Canvas(size, size).paste(sketch(art, {"w": (255, 255, 255)}))


def _medal(ramp: Ramp, rank: int) -> Canvas:
    """Return a medal whose notches show its rank without the help of colour."""
    medal = Canvas(14, 16)
    medal.paint(medal.line((3, 1), (6, 6)) | medal.line((4, 1), (7, 6)), BLUE[1])
    medal.paint(medal.line((10, 1), (7, 6)) | medal.line((9, 1), (6, 6)), FIRE[1])
    medal.bevel(medal.ellipse(7, 10, 5), ramp)
    for notch in range(rank):
        medal.paint(medal.rect(7 - rank + 2 * notch, 8, 1, 4), ramp[0])
    medal.dot(4, 7, WHITE)
    return medal.outline(INK)


def sprites() -> Sprites:
    for name, art in ICONS.items():
        yield f"ui/{name}", Canvas(12, 12).paste(sketch(art), 1, 1).outline(INK)
    yield "ui/cursor", Canvas(8, 8).paste(sketch(CURSOR), 1, 1).outline(INK)
    for rank, ramp in enumerate((EARTH[2:5], STONE[2:], FIRE[2:]), 1):
        yield f"ui/medal_{rank}", _medal(ramp, rank)
    for frame in range(4):
        yield f"puff_{frame}", _particle(PUFFS[frame], 8)
        half = [row + row[-2::-1] for row in SPARKS[frame].split()]
        yield f"spark_{frame}", _particle(" ".join(half + half[-2::-1]), 8)
    yield "chip", _particle(".ww. wwww www. .w..", 4)
    yield "drop", _particle("...w ...w ...w ...w ...w ...w ...w", 8)
    yield "leaf", _particle("..ww .www www. w...", 4)
