"""The meadow's fixtures in mine colours, lava, and the two kinds of rock that give way."""

from math import sin, tau

from ...toolkit import fixtures
from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import BLUE, EARTH, FIRE, LEAF, STONE, hazed, mix

_TIMBER = dict(zip(EARTH[1:], hazed(EARTH[1:], STONE[2], 0.2), strict=True))
_POOL = {BLUE[1]: mix(BLUE[1], LEAF[1], 0.3), BLUE[2]: mix(BLUE[2], LEAF[2], 0.2)}
CRUMBLE = """
    .kkkkkkk.kkkkkk. kFFFFFFEkFFFFFEk kFEEEEEDkFEEEEDk kFEEEEDkkEEEEEDk kEEEDDDkFEEEDDCk kDDDCCkkkDDDCCk.
    .kkkkkFFEkkkkkk. kFFEkFEEEEDkFFEk kEEDkEEEEDCkEEDk kEDCkDDDDCkkEDCk .kCCkkCCCkEkkCk. ..kkEDkkkEDCkk..
    ...kDCk.kDCCk... ....kk...kkk.... .D.............. .......D.....C..
"""
BREAKABLE = """
    .kkkkkkkkkkkkkk. k444443qy443332k k433222qyq32221k k43222qyoq22221k k3222qyzq222qqok k3222qzyq1qqyyqk
    kqq21qyzzyyyqq1k koyqqyzwzqqq321k kqqyyyqyzq33221k k33qqq3qyq22221k k322233qyoq2211k k3222222qyq2211k
    k322222qyqyq111k k22211qoq1qoq10k k11111qo0000q00k .kkkkkkkkkkkkkk.
"""


def _lava(frame: int | None) -> Canvas:
    canvas = Canvas(16, 16)
    body = mix(FIRE[1], FIRE[2], 0.3)
    canvas.paint(~canvas.solid, body)
    for x in range(16):
        # Unbroken currents join from tile to tile, where separate blobs would show the grid.
        flow = sin(x / 16 * tau)
        canvas.paint(canvas.rect(x, round(12 + flow), 1, 1 + (x > 7)), mix(body, FIRE[2], 0.4))
        canvas.paint(canvas.rect(x, round(4 - flow), 1, 2 + (x < 7)), mix(body, FIRE[1], 0.6))
        if frame is not None:
            crest = round(2 + 0.9 * sin((x / 16 - frame / 4) * tau))
            canvas.erase(canvas.rect(x, 0, 1, crest))
            canvas.paint(canvas.rect(x, crest, 1, round(9 + flow) - crest), FIRE[2])
            canvas.paint(canvas.rect(x, crest, 1, 6 - crest), FIRE[3])
            canvas.paint(canvas.rect(x, crest, 1, 1 + (crest < 2)), FIRE[4])
    if frame is not None:
        bubble = (".... .y..", ".zy. .yy.", ".zz. zooz", "z..z ....")[frame]
        canvas.paste(sketch(bubble), 9, (9, 6, 2, 0)[frame])
    return canvas


def sprites() -> Sprites:
    for name, canvas in fixtures.sprites():
        for old, new in (_POOL if name.startswith("water") else _TIMBER).items():
            # Alpha stays as it is, since water is translucent.
            canvas.pixels[(canvas.pixels[..., :3] == old).all(axis=2), :3] = new
        if name.startswith("ledge"):
            canvas.paste(sketch("443 302 332 221"), 7, 1)
        yield name, canvas
    for frame in range(4):
        yield f"lava/top_{frame}", _lava(frame)
    yield "lava/deep", _lava(None)
    yield "crumble", sketch(CRUMBLE)
    yield "breakable", sketch(BREAKABLE)
