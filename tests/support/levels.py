"""Writing levels from rows of characters, and playing them."""

import numpy as np

from atlas_core import FLIP_X
from game.campaigns.level.level_file import load_level
from game.saves.replay import decode, play_back, read_replay
from tests.support import maps

TILES = {
    "#": ("solid", {}),
    "-": ("one_way", {}),
    "H": ("ladder", {}),
    "^": ("hazard", {}),
    "~": ("ice", {}),
    "%": ("crumble", {}),
    "B": ("breakable", {}),
    "/": ("slope", {}),
    "1": ("slope", {"left": 0, "right": 8}),
    "2": ("slope", {"left": 8, "right": 16}),
}
FLIPPED = {"`": "/", "3": "2", "4": "1"}  # so /#` and 12#34 are hills
OBJECTS = {
    "P": "spawn", "E": "exit", "C": "checkpoint", "o": "coin", "G": "gem", "k": "key", "D": "door",
    "S": "spring", "r": "dash_refill", "w": "walker", "h": "hopper", "f": "flyer", "x": "saw",
}  # fmt: skip


def thing(kind, column, row, number=0, size=None, name="", **values):
    """Return an object's XML: a point on the middle of a cell's floor, or with `size` a rectangle from its top left."""
    if size:
        where = {"x": column * 16, "y": row * 16, "width": size[0], "height": size[1]}
    else:
        where = {"x": column * 16 + 8, "y": row * 16 + 16}
    body = maps.properties(**values) + ("" if size else maps.tag("point"))
    return maps.tag("object", body, id=number or "NEXT", type=kind, name=name, **where)


def path(number, *points, closed=False):
    """Return the XML of a polyline, or if `closed` of a polygon, whose id is `number`."""
    line = maps.tag("polygon" if closed else "polyline", points=" ".join(f"{x},{y}" for x, y in points))
    return maps.tag("object", line, id=number, x=0, y=0)


def ref(number):
    """Return the value of a property that refers to the object with this id."""
    return "object", number


def write_level(
    folder, rows, *objects, name="map.tmx", layer_name="ground", first_tile=0, layers=(), **values
):
    """Write a level from rows of the characters in TILES, FLIPPED and OBJECTS, and return its path.

    `rows` is a list of strings, or one to split at white space. Objects without an id get 1000 and up.
    Each of `layers` is more rows of tiles, with that layer's `when`. The `values` are the map's properties.
    """
    rows = rows.split() if isinstance(rows, str) else rows
    numbers = {char: first_tile + index for index, char in enumerate(TILES)}
    tiles = "".join(
        maps.tag("tile", maps.properties(**values), id=numbers[char], type=kind)
        for char, (kind, values) in TILES.items()
    )
    image = maps.flat([(20 * index % 256, 120, 60) for index in range(first_tile + len(TILES))])
    shape, placed = (len(rows), max(map(len, rows))), []

    def paint(lines):
        gids = np.zeros(shape, np.int64)
        for row, line in enumerate(lines):
            for column, char in enumerate(line):
                if char in OBJECTS:
                    placed.append(thing(OBJECTS[char], column, row))
                elif char in FLIPPED:
                    gids[row, column] = (numbers[FLIPPED[char]] + 1) | FLIP_X
                elif char not in ". ":
                    gids[row, column] = numbers[char] + 1
        return gids

    gids = paint(rows)
    conditional = [
        maps.layer(paint(lines), name="changing").replace("<data", maps.properties(when=when) + "<data")
        for lines, when in layers
    ]
    body = "".join(xml.replace('id="NEXT"', f'id="{n}"') for n, xml in enumerate([*placed, *objects], 1000))
    return maps.write_map(
        folder,
        maps.properties(**values) if values else "",
        maps.sheet(folder, image, tiles),
        maps.layer(gids, name=layer_name),
        *conditional,
        maps.tag("objectgroup", body, name="things"),
        name=name,
        width=gids.shape[1],
        height=gids.shape[0],
    )


def replayed(level, replay):
    """Return the state at the end of a replay's file."""
    inputs, at, rules = read_replay(replay)
    return play_back(load_level(level, rules).level, inputs, at)


def of_kind(level, name):
    return [entity for entity in level.entities if entity.name == name]


class Run:
    """A level in play. `events` holds the kinds of all events so far."""

    def __init__(self, level, at=None):
        self.level, self.state, self.events = level, level.start(at), []

    def play(self, inputs):
        """Play inputs such as `12RJ 9`, and return a copy of the state after each tick."""
        states = []
        for buttons in decode(inputs):
            self.events += [event.kind for event in self.level.step(self.state, buttons)]
            states.append(self.state.copy())
        return states

    def until(self, letters, condition, limit=1000):
        """Hold these buttons until `condition(state)`, and return the ticks that it took."""
        for tick in range(1, limit + 1):
            if condition(self.play(f"1{letters}")[0]):
                return tick
        raise AssertionError(f"not within {limit} ticks: {self.state}")


def start(folder, rows, *objects, **options):
    """Write a level and return a run of it, one idle tick in, so that the hero has landed."""
    run = Run(load_level(write_level(folder, rows, *objects, **options)).level)
    run.play("1")
    run.events.clear()
    return run
