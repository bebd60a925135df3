"""A proportional pixel font: 10 rows, capitals on rows 1 to 7, descenders on 8 and 9."""

from ..toolkit.canvas import Canvas, Sprites
from ..toolkit.palette import Colour

PURE_WHITE: Colour = (255, 255, 255)  # a tint then gives exactly its own colour

# An entry is the character, its first row, and then a base-32 digit for each row, with a bit for each column.
GLYPHS = """
A1ehhvhhh B1uhhuhhu C1ehggghe D1uhhhhhu E1vgguggv F1vgguggg G1ehgnhhe H1hhhvhhh I17222227 J111111he K1hikokih
L1ggggggv M1hrllhhh N1hppljjh O1ehhhhhe P1uhhuggg Q1ehhhhie1 R1uhhukih S1ehge1he T1v444444 U1hhhhhhe
V1hhhhaa4 W1hhhllrh X1hha4ahh Y1hha4444 Z1v1248gv
a361797 b188e999e c378887 d11179997 e369f87 f134e4444 g37999716 h188e9999 i11011111 j1101111116
k1889aca9 l12222221 m3ullll n3e9999 o369996 p3e999e88 q37999711 r3bc888 s37861e t144f4443 u399997
v3hhaa4 w3hhlla x3ha4ah y39999716 z3f168f
01ehjlphe 114c4444v 21eh1248v 31eh161he 4126aiv22 51vgu11he 6168guhhe 71v122444 81ehhehhe 91ehhf12c
!11111101 "155 #1aavavaa $04fke55u4 %1pp248jj &1cik8lid '111 (112222221 )121111112 *24lel4 +244v44
,7112 -4f .71 /11122448 :31001 ;3010112 <212421 =3f0f >242124 ?1eh12404 @1ehnlnge [132222223
\\18844221 ]131111113 ^14ah _8v `121 {134484443 |111111111 }1c221222c ~38l2
←248v84 ↑14el4444 →242v24 ↓14444le4 ×2ha4ah ·41 …7l
"""


def _glyph(top: int, rows: str) -> Canvas:
    canvas = Canvas(5, 10)
    for y, digit in enumerate(rows, top):
        for x in range(5):
            if int(digit, 32) >> (4 - x) & 1:
                canvas.dot(x, y, PURE_WHITE)
    ink = canvas.x[canvas.solid]
    return canvas.crop(int(ink.min()), 0, int(ink.max() - ink.min()) + 1, 10)


def sprites() -> Sprites:
    for entry in GLYPHS.split():
        yield f"font/{ord(entry[0])}", _glyph(int(entry[1]), entry[2:])
    yield "pixel", Canvas(2, 2, fill=PURE_WHITE)
