"""The windup, a tin guard with a blunderbuss and a key in its back. When it runs down, it sits bareheaded."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import INK
from .frames import creature

HELMET = "...44w3... ..4ww443.. .4ww44332. .4w444322. yzzyyyyyoo"
HEAD = "c{} c{} Fpccccc .Fkwkwk"
EYES = {"stern": ("ckkckk", "ccwkwk"), "lit": ("ckkckk", "crzcrz"), "shut": ("cccccc", "ckkckk")}
COAT = ".MNNMwML. MNNMwMMzL MNMwMMMLL MMwMMMMzL kkkkyykkk LMMMMMMLL"
KEYS = (
    "ww4... w.4... .w4... ..4343 .44... 4.3... 433...",
    "...... .w4... .w4... ..4343 .43... .33...",
    "...... ...... ...... ww4343",
    "...... .43... .43... ..4343 .w4... .w4...",
)
LEGS = (
    "ww..ww. w4..w4. 111.111",
    ".wwww.. .w4111. .111...",
    "ww..www w4...11 111..11",
    ".wwww.. 111w4.. ...111.",
)
GUN = "......z EDyzzzy DCoyyyy ......o"
FLASHES = ("", "y", ".z zw .z", "r.y .zw yww .zw r.y")


def _guard(legs: int, key: int, eyes: str, sag: int = 0, aim: int = 0, flash: int = 0) -> Canvas:
    """Draw the guard, which is run down if its eyes are shut."""
    canvas, is_run_down = Canvas(24, 24), eyes == "shut"
    with canvas.outlined(INK) as part:
        if is_run_down:
            part.paste(sketch("......11 wwwww411"), 12, 21)
        else:
            part.paste(sketch(LEGS[legs]), 8, 20)
        part.paste(sketch(KEYS[key]), 1, 12 + sag).paste(sketch(COAT), 7, 14 + sag)
    with canvas.outlined(INK) as part:
        part.paste(sketch(HEAD.format(*EYES[eyes])), 8 + is_run_down, 9 + sag + is_run_down)
        if is_run_down:
            part.paste(sketch(".rrrrr. rooorrq rrrrrqq"), 9, 7 + sag)
        else:
            part.paste(sketch(HELMET), 7, 4 + sag).paste(sketch(".rr roq .rq"), 10, 1 + sag)
    if not is_run_down:
        with canvas.outlined(INK) as part:
            part.paste(sketch(GUN), 13 + (flash > 0), 15 + sag - aim)
    if flash:
        spark = sketch(FLASHES[flash])
        canvas.paste(spark, 24 - spark.width, 17 + sag - aim - (spark.height + 1) // 2)
    return canvas


def sprites() -> Sprites:
    yield from creature(
        "windup",
        (_guard(frame, frame, "stern", sag=1 - frame % 2) for frame in range(4)),
        alert=[
            _guard(0, 0, "stern", sag=1, aim=1),
            _guard(0, 1, "lit", aim=2, flash=1),
            _guard(0, 2, "lit", aim=2, flash=2),
            _guard(0, 0, "lit", aim=2, flash=3),
        ],
        stunned=[_guard(0, 0, "shut", sag=3)],
        death=[_guard(0, 2, "shut", sag=3)],
    )
