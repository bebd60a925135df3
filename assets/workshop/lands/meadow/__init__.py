"""This package draws the Meadow, the first land. This file holds its ground style."""

from ...toolkit import fixtures, terrain
from ...toolkit.canvas import Sprites, sketch
from ...toolkit.discovery import sprites_in
from ...toolkit.palette import EARTH, LEAF, STONE, mix

_WALL = mix(EARTH[2], STONE[1], 0.68)
STYLE = terrain.TerrainStyle(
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
# Daylight shows between the loose clods, so that the block looks unsafe before it is stood on.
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
    yield from sprites_in(__name__)
