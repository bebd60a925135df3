"""The shared fixtures in the colours of a mine, lava tiles, and the blocks that crumble or break."""

from math import sin, tau

from ...toolkit import fixtures
from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import BLUE, EARTH, FIRE, LEAF, STONE, hazed, mix
from ...toolkit.sheets import numbered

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
    """Return a frame of the surface, or deep lava for None."""
    body = mix(FIRE[1], FIRE[2], 0.3)
    canvas = Canvas(16, 16, fill=body)
    for x in range(16):
        # Unbroken currents join from tile to tile, where separate blobs would show the grid.
        flow = sin(x / 16 * tau)
        canvas.paint(canvas.rect(x, round(12 + flow), 1, 2 if x > 7 else 1), mix(body, FIRE[2], 0.4))
        canvas.paint(canvas.rect(x, round(4 - flow), 1, 3 if x < 7 else 2), mix(body, FIRE[1], 0.6))
        if frame is not None:
            crest = round(2 + 0.9 * sin((x / 16 - frame / 4) * tau))
            canvas.erase(canvas.rect(x, 0, 1, crest))
            canvas.paint(canvas.rect(x, crest, 1, round(9 + flow) - crest), FIRE[2])
            canvas.paint(canvas.rect(x, crest, 1, 6 - crest), FIRE[3])
            canvas.paint(canvas.rect(x, crest, 1, 2 if crest < 2 else 1), FIRE[4])
    if frame is not None:
        bubble = (".... .y..", ".zy. .yy.", ".zz. zooz", "z..z ....")[frame]
        canvas.paste(sketch(bubble), 9, (9, 6, 2, 0)[frame])
    return canvas


def sprites() -> Sprites:
    for name, plain in fixtures.sprites():
        canvas = plain.recoloured(_POOL if name.startswith("water") else _TIMBER)
        if name.startswith("ledge"):
            canvas.paste(sketch("443 302 332 221"), 7, 1)
        yield name, canvas
    yield from numbered("lava/top", map(_lava, range(4)))
    yield "lava/deep", _lava(None)
    yield "crumble", sketch(CRUMBLE)
    yield "breakable", sketch(BREAKABLE)
