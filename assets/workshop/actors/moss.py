"""The pictures of docs/examples/moss, a campaign with its own hero, its own enemy and tiles of 18 pixels."""

import json
from pathlib import Path

from ..toolkit.canvas import Canvas, sketch
from ..toolkit.palette import BLUE, CREAM, EARTH, FIRE, INK, LEAF, PINK, STONE, VIOLET, WHITE
from ..toolkit.sheets import sprite_sheet

SIDE = 18
# A frame of a pose is how far the body is lifted, and then the x of each foot.
_POSES = {
    "idle": [(0, 7, 11), (-1, 7, 11)],
    "run": [(0, 5, 13), (1, 8, 10), (0, 12, 6), (1, 9, 9)],
    "jump": [(2, 6, 13)],
}


def _earth(grassy: bool) -> Canvas:
    tile = Canvas(SIDE, SIDE, fill=EARTH[2])
    for x, y in ((4, 9), (13, 14), (11, 4)):
        tile.bevel(tile.ellipse(x, y, 2.5, 1.6), EARTH[1:4])
    if grassy:
        fringe = 4 + (tile.x // 3) % 2
        for depth, colour in ((1, LEAF[1]), (0, LEAF[2]), (-3, LEAF[3])):
            tile.paint(tile.y < fringe + depth, colour)
    return tile


def _tiles() -> list[Canvas]:
    ramp, slab, thorns, door = (Canvas(SIDE, SIDE) for _ in range(4))
    depth = ramp.x + ramp.y - (SIDE - 1)
    for start, colour in ((0, LEAF[3]), (2, LEAF[2]), (5, LEAF[1]), (6, EARTH[2])):
        ramp.paint(depth >= start, colour)
    slab.bevel(slab.rect(0, 9, SIDE, 9), STONE[1:4])
    for x in (0, 6, 12):
        thorns.bevel(thorns.polygon((x, 17), (x + 2, 8), (x + 5, 17)), (VIOLET[0], VIOLET[1], PINK))
    door.paint(door.ellipse(9, 9, 8) | door.rect(1, 9, 16, 9), EARTH[4])
    door.paint(door.ellipse(9, 9, 6) | door.rect(3, 9, 12, 9), INK)
    berries = []
    for shine in range(3):
        berry = Canvas(SIDE, SIDE)
        berry.bevel(berry.ellipse(9, 10, 4), FIRE[:3])
        berry.paint(berry.rect(8, 4, 3, 2), LEAF[3])
        berry.dot(7 + shine, 8, WHITE)
        berries.append(berry.outline(INK))
    return [_earth(grassy=True), _earth(grassy=False), ramp, slab, thorns, door, *berries]


def _toadstool(lift: int, *feet: int) -> Canvas:
    hero = Canvas(SIDE, 20)
    for foot in feet:
        hero.paint(hero.rect(foot - 2, 17, 3, 2), EARTH[3])
    hero.bevel(hero.ellipse(9, 13 - lift, 4.5), (EARTH[5], CREAM, WHITE))
    hero.bevel(hero.ellipse(9, 9 - lift, 7.5, 5.5) & (hero.y < 10 - lift), BLUE[:3])
    hero.paste(sketch("ww....w ....... ...ww.."), 5, 6 - lift).paste(sketch("k.k k.k"), 9, 11 - lift)
    return hero.outline(INK)


def _snail(stretch: int) -> Canvas:
    snail = Canvas(24, 16)
    snail.bevel(snail.limb([(3 - stretch, 13.5, 1.5), (17, 13, 2), (19 + stretch, 9, 2.2)]), LEAF[2:5])
    snail.bevel(snail.ellipse(10, 8, 6), FIRE[1:4])
    snail.paste(sketch(".qqq. q...q q.q.q q.qq. .q..."), 8, 6).dot(19 + stretch, 8, INK)
    return snail.outline(INK)


def _hero_atlas() -> dict[str, object]:
    """Describe the hero's sheet as Aseprite does when it exports one with tags."""
    frames: list[object] = []
    tags = []
    for name, steps in _POSES.items():
        tags.append({"name": name, "from": len(frames), "to": len(frames) + len(steps) - 1})
        for _ in steps:
            place = {"x": len(frames) * SIDE, "y": 0, "w": SIDE, "h": 20}
            frames.append({"filename": f"hero {len(frames)}", "frame": place, "duration": 360 // len(steps)})
    return {"frames": frames, "meta": {"image": "hero.png", "frameTags": tags}}


def write_art(folder: Path) -> None:
    tiles = _tiles()
    sprite_sheet(tiles, len(tiles)).save(folder / "tiles.png")
    hero = [_toadstool(*step) for steps in _POSES.values() for step in steps]
    sprite_sheet(hero, len(hero)).save(folder / "hero.png")
    (folder / "hero.json").write_text(json.dumps(_hero_atlas()) + "\n", "utf-8")
    for number in range(2):
        _snail(number).save(folder / "snail" / f"walk_{number}.png")
