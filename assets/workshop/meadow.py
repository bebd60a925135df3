"""The first land: its ground style, and every picture that belongs to it."""

from . import fixtures, meadow_backdrop, meadow_landmarks, meadow_plants, terrain
from .canvas import Sprites, sketch
from .palette import EARTH, LEAF, STONE, mix

_WALL = mix(EARTH[2], STONE[1], 0.68)
STYLE = terrain.Style(
    rock=EARTH[:5],
    cap=LEAF,
    fringes=("6787556765578765", "6776578875567765", "6655677558876555"),
    wall=(mix(_WALL, STONE[0], 0.26), _WALL, mix(_WALL, STONE[2], 0.2)),
    buried=(
        ".+++........ +++++....... ++++-....... .---........ ............ ........++.. ........--..",
        "......++++ ....+++++++ ....++++++- .....----- . .++ +++- .--",
        "..CCC+..... .CC++++.... C++++++-... -+++++--... .------.... .........C+ .........--",
        "++.......... .+++........ ..-++++..... ....+--++... ...+-...-+++ ...+......-- ..+.........",
        "......C+. ......+++ .....++++ ....++--- .C+++-... .+++-.... .-++..... ..--.....",
    ),
)
# Loose clods with daylight between them, so that it looks unsafe before it is stood on.
CRUMBLE = """
    .AAAAAA.AAAAAAA. AKKJKKJAKKKJKKJA AJIJJIJAJJIJJIIA AIEHIEAEIHEIHDHA AEFEEDAEFEEEAEDA AEEDDCAEEDDDAACA
    ADDCCAAADDDCAEAA .AAAAEFEACCAEFEA AEFEAEEDDAAEEDDA AEDDAEDDDCAEDDCA ADDCADDDCCADDCCA ACCAAACCCAAACCA.
    .AAEDAAAAEDAAA.. ..ADCA..ADCA.... ...AA....AA..AA. .....AA......AA.
"""
BREAKABLE = """
    .AAAAAAAAAAAAAA. AFFFFFEozoFFFFDA AFEEEEDryDFEEDCA AFEEEDryrFEEEDCA AFEDDryzDFEDEDCA AooDCoyrDEEEDDCA
    AyzyrozyoDDDCroA ADroyzwwzyroyzyA AFEDrozzoyzyrCCA AFEEDCoyrCroDDCA AFEEEDCyoEEEEDCA AFEDEDryoFEEEDCA
    AFEEDryrFEEDDDCA AEDDDoyCEDDDDCCA ADCCCrzoCCCCCCBA .AAAAAAAAAAAAAA.
"""


def sprites() -> Sprites:
    yield from terrain.sprites(STYLE)
    yield from fixtures.sprites()
    yield "crumble", sketch(CRUMBLE)
    yield "breakable", sketch(BREAKABLE)
    yield from meadow_backdrop.sprites()
    for module in (meadow_plants, meadow_landmarks):
        for name, canvas in module.sprites():
            yield f"deco/{name}", canvas
