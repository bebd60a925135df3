"""This package draws the Meadow, the first land. This file holds its ground style and lists its pictures."""

from ...toolkit import fixtures, terrain
from ...toolkit.canvas import Sprites, sketch
from ...toolkit.palette import EARTH, LEAF, STONE, mix
from ...toolkit.sheets import prefixed
from . import (
    backdrop,
    buried,
    caves,
    forest,
    landmarks,
    level_backdrops,
    night,
    plants,
    ponds,
    sights,
    strata,
)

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
    for module in (backdrop, level_backdrops, strata, caves, ponds):
        yield from module.sprites()
    yield from prefixed("deco/", plants.sprites(), landmarks.sprites())
    for folder, module in {"buried/": buried, "sights/": sights, "wood/": forest, "night/": night}.items():
        yield from prefixed(folder, module.sprites())
