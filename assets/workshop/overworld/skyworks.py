"""The Skyworks on the overworld: marble on a bed of cloud, with domes, gears and the Magpie's tower."""

from random import Random

from ..lands.skyworks.buildings import draw_sails, draw_tower
from ..lands.skyworks.materials import BRASS, IVY, MARBLE, MATERIAL_LETTERS, VERDIGRIS
from ..lands.skyworks.parts import draw_ball, draw_cage, draw_cylinder, draw_gear, draw_star
from ..toolkit.canvas import Canvas, Sprites, sketch
from ..toolkit.geometry import polar_point
from ..toolkit.palette import BLUE, PINK, WHITE, hex_ramp, mix
from . import islands
from .islands import IslandStyle, scenery, with_shadow
from .landforms import pool

_STYLE = IslandStyle(
    (MARBLE[0], mix(MARBLE[3], BLUE[2], 0.12), mix(MARBLE[4], PINK, 0.08), MARBLE[5], MARBLE[6]),
    (MARBLE[0], MARBLE[1], MARBLE[3], MARBLE[5]),
    (BRASS[1], BRASS[3], BRASS[4]),
)
_CLOUD = mix(BLUE[3], MARBLE[3], 0.6), mix(BLUE[4], MARBLE[5], 0.5), WHITE
_WISTERIA = hex_ramp("4c3484 8458b8 c088dc fcd8ec")
_TUFTS = (
    ".I.J. HIHIH .GHG.",
    "..3.. .3.3. 3...3 .3.3. ..3..",
    ".D. DED .C.",
    "33... ..3.. ...33",
    ".v. vut .t.",
)
_FRAMES = 6


def _on_cloud(cliff: Canvas, seed: int) -> Canvas:
    """Return a cliff with puffs of cloud behind it and along its foot, which hide the surf."""
    canvas, rng = Canvas(cliff.width, cliff.height), Random(seed)
    puffs = sorted((polar_point(0, 0, 1, number / 30) for number in range(30)), key=lambda puff: puff[1])
    for in_front in (False, True):
        for across, down in puffs:
            if (down > 0.2) == in_front:
                radius = rng.uniform(6, 9)
                x, y = 88 + across * 65, 91 + down * 53 + rng.uniform(-2, 2)
                puff = canvas.ellipse(x, y, radius * 1.35, radius)
                canvas.paint(puff, _CLOUD[0])
                canvas.paint(puff & canvas.ellipse(x - 1, y - 2, radius * 1.35, radius), _CLOUD[1])
                canvas.paint(puff & canvas.ellipse(x - 2, y - 5, radius * 1.2, radius * 0.9), _CLOUD[2])
        if not in_front:
            canvas.paste(cliff)
    return canvas


def _palace(*towers: tuple[int, int, int, str]) -> Canvas:
    """Return a group of towers. Each is given as its x, half its width, its height and its roof."""
    canvas = Canvas(60, 76)
    for index, (x, half, height, roof) in enumerate(towers):
        with canvas.outlined(MARBLE[0]) as one:
            draw_tower(one, x, 70 + 2 * index, half, height, roof)
    return with_shadow(canvas, reach=0.36)


def _mill() -> Canvas:
    blades = Canvas(64, 78)
    draw_sails(blades, 32, 32, reach=19, turn=0.2)
    return _palace((30, 7, 42, "spire"), (17, 5, 12, "dome")).paste(blades.outline(MARBLE[0]))


def _tree() -> Canvas:
    canvas = Canvas(22, 25)
    canvas.bevel(canvas.rect(10, 14, 3, 10), BRASS[:3])
    for x, y, radius in ((11, 7, 6), (6, 12, 4.6), (16, 12, 4.6)):
        canvas.bevel(canvas.ellipse(x, y, radius), _WISTERIA[1:], 3)
    return with_shadow(canvas.outline(_WISTERIA[0]))


def _cypress(height: int) -> Canvas:
    canvas = Canvas(10, height)
    canvas.bevel(canvas.limb(((5, 2, 0.8), (5, height * 0.6, 3.6), (5, height - 6, 2.6))), IVY[1:], 2)
    canvas.bevel(canvas.rect(2, height - 4, 6, 3), MARBLE[4:])
    return with_shadow(canvas.outline(IVY[0]))


def _caged_star() -> Canvas:
    canvas = Canvas(16, 24)
    draw_cylinder(canvas, canvas.rect(5, 17, 6, 6), MARBLE)
    canvas.paint(canvas.ellipse(8, 11, 5.5, 7), MARBLE[0])
    draw_cage(canvas, 8, top=3, radius=6, bottom=16)
    draw_star(canvas, 8, 10, 3.5)
    return with_shadow(canvas)


def _gears() -> Canvas:
    canvas = Canvas(42, 22)
    draw_gear(canvas, 15, 16, 14, BRASS)
    draw_gear(canvas, 33, 18, 7, VERDIGRIS)
    draw_cylinder(canvas, canvas.rect(1, 18, 40, 3), MARBLE, lying=True)
    return with_shadow(canvas)


def _great_tower(step: int) -> Canvas:
    canvas = Canvas(84, 112)
    for side in (-1, 1):
        draw_gear(canvas, 42 + side * 19, 70, 16, BRASS, spokes=6, turn=side * step / _FRAMES)
    for x, half, height, roof in ((42, 12, 68, "flat"), (20, 7, 28, "spire"), (64, 7, 22, "dome")):
        with canvas.outlined(MARBLE[0]) as one:
            draw_tower(one, x, 111, half, height, roof)
    canvas.paint(canvas.ellipse(42, 28, 16) & (canvas.y < 42) | canvas.rect(26, 28, 32, 14), MARBLE[0])
    for index, (x, y) in enumerate(((35, 35), (49, 34), (42, 23))):
        draw_star(canvas, x, y + (step + 2 * index) % _FRAMES // 3, 5)
    draw_cage(canvas, 42, top=12, radius=16, bottom=42)
    draw_ball(canvas, 42, 8, 3, BRASS)
    return with_shadow(canvas)


def sprites() -> Sprites:
    # Only the rim is brass.
    railed = dict(islands.sprites(_STYLE._replace(top=(BRASS[0], *BRASS[2:], BRASS[4]))))
    for number, (name, plain) in enumerate(islands.sprites(_STYLE)):
        canvas = railed[name] if name.startswith("rim") else plain
        yield name, _on_cloud(canvas, number) if name.startswith("cliff") else canvas
    backs = (
        _palace((30, 9, 40, "dome"), (15, 6, 22, "spire"), (44, 6, 16, "dome")),
        _mill(),
        _palace((36, 6, 44, "spire"), (22, 10, 20, "dome")),
        _palace((28, 14, 24, "dome"), (46, 5, 28, "spire"), (11, 5, 18, "spire")),
    )
    props = _cypress(26), _cypress(20), _tree(), _tree(), _caged_star(), _cypress(23)
    sights = pool(2, (MARBLE[2], MARBLE[6]), BLUE[1:]), _gears()
    tufts = [sketch(text, MATERIAL_LETTERS) for text in _TUFTS]
    towers = map(_great_tower, range(_FRAMES))
    yield from scenery(back=backs, prop=props, sight=sights, tuft=tufts, landmark=towers)
