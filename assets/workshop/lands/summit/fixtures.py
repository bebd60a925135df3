"""The shared fixtures in winter colours, and the Summit's ice and loose rock."""

from ...toolkit import fixtures
from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import BLUE, EARTH, FIRE, INK, PINK, STONE, WHITE, mix
from .snow import SNOW

# Darker timber sets off the snow on it.
TIMBER = dict(zip(EARTH, (INK, *EARTH[:5]), strict=True))
# A spike's red side shows against snow. Its white side shows against the night, where red can look black.
RED = {STONE[4]: WHITE, STONE[3]: PINK, STONE[2]: FIRE[1]}
GREY_BASE = {FIRE[1]: STONE[1], FIRE[0]: STONE[0]}
CRUMBLE = """
    .kkkkkk..kkkkkk. kwwwwwwkkwwwwwwk kww4ww4kwww4ww4k k4FE44k4w4FE44Dk kFEEEDkkFEEEEDCk kEEEDCkFEEEDDCk.
    .kDDCkkkDDDCCkk. ..kkkFFEkkkkkFEk .kFkFEEEEDkFEEDk kFEkEEEEDCkEEDCk kEDCkDDDCkkDDCk. kDCCkkCCkFEkkk..
    .kkkFEkkkEDCk.k. ...kEDCk.kCk.kEk ....kkk...k...k. ................
"""
BREAKABLE = """
    .kkkkkkkkkkkkkk. k444443qyq44443k k43332qyzq32221k k4322qyzq222221k k322qozyq22q211k k3222qyzoqqoq21k
    kqq222qyzyyoyqqk koyqqqozwzqqqyok kqqoyyzwzq332qqk k33qqqqzyq32221k k43332qyzoq2221k k32222qqyzq2211k
    k3221qoqqzyq211k k221qoq2qyq2111k k111qq1qoq11100k .kkkkkkkkkkkkkk.
"""


def _with_snow(canvas: Canvas) -> Canvas:
    """Add snow inside the outline, so that the walking surface stays where it was."""
    inside = canvas.solid & ~canvas.where(INK) & ~canvas.where(STONE[0])
    for x, depth in enumerate("2222222112222222"):
        canvas.paint(inside & canvas.rect(x, 1, 1, int(depth)), SNOW[1])
        canvas.paint(inside & canvas.rect(x, 1, 1, 1), SNOW[2])
    return canvas


def _ice(*, top: bool, left: bool = False, right: bool = False) -> Canvas:
    canvas = Canvas(16, 16, fill=mix(BLUE[2], BLUE[1], 0.25))
    x, y = canvas.x, canvas.y
    # The sheen runs on from tile to tile in both directions.
    slant = (x + y) % 16
    canvas.paint((slant > 8) & (slant < 13) | (slant == 14), mix(BLUE[2], BLUE[3], 0.15))
    if top:
        canvas.paint((y < 7) | (y == 8), BLUE[2])
        canvas.paint(y < 5, BLUE[3])
        for rows, colour in ((10, BLUE[3]), (5, BLUE[4])):
            canvas.paint((y < rows) & ((slant > 8) & (slant < 13) | (slant == 14) & (y < rows - 2)), colour)
        canvas.paint(y == 1, BLUE[4])
        canvas.paint((y < 3) & (slant > 6) & (slant < 13), WHITE)
        canvas.paint(y == 0, STONE[0])
        # This edge suits a slab in mid-air, and is soft enough to look like a layer above deep ice.
        canvas.paint(y == 15, BLUE[1])
    for closed, column, inner, colour in ((left, 0, 1, BLUE[4]), (right, 15, 14, BLUE[1])):
        if closed:
            canvas.paint((x == inner) & (y > 1), colour)
            canvas.paint(x == column, STONE[0])
    return canvas


def bare_block() -> Canvas:
    darker = dict(zip((*STONE, WHITE), (INK, *STONE), strict=True))
    return sketch(fixtures.BLOCK).recoloured(darker)


def sprites() -> Sprites:
    for name, canvas in fixtures.sprites():
        if name.startswith("ledge/") or name == "ladder_top":
            yield name, _with_snow(canvas.recoloured(TIMBER))
        elif name == "ladder":
            yield name, canvas.recoloured(TIMBER)
        elif name == "spikes":
            yield name, canvas.recoloured(RED | GREY_BASE)
        elif name == "block":
            yield name, _with_snow(bare_block())
    for name, (left, right) in fixtures.LEDGE_PIECES.items():
        yield f"ice/{name}", _ice(top=True, left=left, right=right)
    yield "ice/deep", _ice(top=False)
    yield "crumble", sketch(CRUMBLE)
    yield "breakable", sketch(BREAKABLE)
