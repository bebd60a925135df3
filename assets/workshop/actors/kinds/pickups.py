"""The gem, the key, the dash refill and the abilities. A band of light sweeps across each."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.geometry import shift, shrink
from ...toolkit.palette import BLUE, INK, STONE, WHITE

GEM = """
    ...PPPPPON... ..PwOPPPONM.. .PwOOPPPNNMM. PPOOPwwwPNNMM NNNMOOOOOMLLL .ONNMOPONMML. ..ONMOPOMML..
    ...ONNONML... ....ONOML.... .....OOL..... ......N......
"""
# The middle column is doubled so that the point is centred in an even tile.
WIDE_GEM = " ".join(row[:7] + row[6:] for row in GEM.split())
KEY = ".zzzy........ zwyyyo....... zy..yzzzzzzzy zy..yyooyoyyo yyyyoo..y.yo. .oooo...o.oo."
FEATHER = """
    .......KKKKw .....KKKKwJJ ....KKKKwJJJ ...KKKJwJJI. ...KKJwJI... ..KKJwJJJJI.
    ..KJwJJJII.. ..JwJJI..... ..wJJIII.... .zw......... zy.......... y...........
"""
# The abilities are all enamel set in gold, and each points the way that it moves the hero.
ABILITIES = {
    "dash": """
        . .......wz..... .......zzz.... ..wzzzzzpzz... .....zppprzz.. wzzzzzprrrryz. ....zprrrrrryy
        zzyyyyrrrrqyo. .....yqqqqyo.. ..zyyyyoqyo... .......yyo.... .......oo.....
    """,
    "wall_jump": """
        wzzzy..wzzzzzz zpvuo...zpppvy zvvuo....zpvvy zyyyo...zpvvuy zpuvo..zpvuyuy zvuvo.zpvuo.yo
        zyyyo.zvuo...o zpvuo.zyo..... zvvuo.zo...... zyyyow........ zpuvo.w....... zvuvo......... zuuuo.........
        yoooo.........
    """,
    "double_jump": """
        ......wz...... .....zPOy..... ....zPONNy.... ...zPONNMMy... ..zPOyooyMMy.. ..yyyo..yooo.. .
        w.....wz.....w ww...zPOy...ww 4ww.zPONNy.ww4 wwwzPONNMMyww4 .4zPOyooyMMy3. ..yyyo..yooo..
    """,
}
GLINT = "..w.. ..w.. wwwww ..w.. ..w.."


def _gleaming(art: str, x: int, y: int, band: int) -> Canvas:
    canvas = Canvas(16, 16).paste(sketch(art), x, y)
    canvas.paint(canvas.solid & (abs(canvas.x + canvas.y - band - 0.5) < 1), WHITE)
    return canvas.outline(INK)


def sprites() -> Sprites:
    for frame, band in enumerate((0, 10, 13, 16, 0, 0)):
        gem = _gleaming(WIDE_GEM, 1, 3, band)
        if frame == 4:
            gem.paste(sketch(GLINT), 10, 1)
        if frame == 5:
            gem.paste(sketch(".w. www .w."), 11, 2)
        yield f"gem_{frame}", gem
    for frame, bob in enumerate((0, -1, 0, 1)):
        yield f"key_{frame}", _gleaming(KEY, 1, 5 + bob, (0, 10, 16, 21)[frame])
        feather = _gleaming(FEATHER, 2, 2 + bob, (0, 12, 0, 0)[frame])
        x, y = ((1, 3), (2, 1), (12, 11), (11, 12))[frame]
        yield f"dash_refill_{frame}", feather.paste(sketch(".z. zwz .z."), x, y)
    for name, art in ABILITIES.items():
        for frame, band in enumerate((0, 11, 18, 0)):
            ability = _gleaming(art, 1, 1, band)
            if frame == 3:
                ability.paste(sketch(GLINT), 10, 0)
            yield f"ability_{name}_{frame}", ability

    empty, shape = Canvas(16, 16), _gleaming(FEATHER, 2, 2, 0).solid
    rim = shape & ~shrink(shape)
    # Each light dot has a dark one under it, so that one of them shows on any ground.
    dots = rim & ((empty.x + 2 * empty.y) % 3 != 0)
    empty.paint(shift(dots, 0, 1), STONE[1])
    empty.paint(dots, BLUE[4])
    yield "dash_refill_empty", empty

    hollow = _gleaming(WIDE_GEM, 1, 3, 0)
    body = hollow.solid & ~hollow.where(INK)
    hollow.paint(body, STONE[3])
    hollow.erase(shrink(body))
    yield "ui/gem_empty", hollow
