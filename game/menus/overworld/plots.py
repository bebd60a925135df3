"""Generating a "plot": the piece of island around one level, and its decorations. It is the same every time."""

from random import Random
from typing import NamedTuple

from atlas_core import SpriteFrame
from game.menus.overworld.art import nth, pictures
from game.menus.overworld.layout import SHORE, SPACING, STAIRS_Y, Layout, Stop
from game.sim.state import Box

_DISC_RADII = 56, 42
_BACK_ROW = 104, 122  # the range of y for the feet of hills and peaks
_FIELD = 118, 272  # the range of y for the feet of everything else
_LANDMARK_RISE = 38  # pixels from a level up to the foot of its landmark
_ROAD_ROOM = 7
_TRIES = 100  # attempts to find places, shared among the decorations of one sort


class Disc(NamedTuple):
    """An oval of land. An island is made of many that overlap."""

    x: int
    y: int
    shape: int
    is_coast: bool


class Decoration(NamedTuple):
    picture: SpriteFrame
    x: int
    y: int  # its bottom edge

    @property
    def box(self) -> Box:
        width, height = self.picture.source_size
        return Box(self.x - width // 2, self.y - height, self.x - width // 2 + width, self.y)


def _discs(layout: Layout, index: int) -> list[Disc]:
    stop, rng = layout.stops[index], Random(index)
    if stop.is_side:
        return []
    south = (stop.y + stop.height) // 2 + rng.randint(116, 126)  # the coast bulges where the level is near it
    places = [(stop.x + rng.randint(-8, 8), rng.randint(106, 122)), (stop.x, south)]
    if not stop.is_last:
        places += [(stop.x + SPACING // 2, rng.randint(*rows)) for rows in ((108, 132), (212, 230))]
    for way in _ends(stop):
        places += [(stop.x + way * (SHORE - 44), STAIRS_Y), (stop.x + way * rng.randint(18, 34), 140)]
    coast = [Disc(x, y - stop.height, rng.randrange(3), is_coast=True) for x, y in places]
    inland = (stop.x,) if stop.is_last else (stop.x, stop.x + SPACING // 2)
    return [*coast, *(Disc(x, 174 - stop.height, rng.randrange(3), is_coast=False) for x in inland)]


def _ends(stop: Stop) -> list[int]:
    """Return the directions in which the island ends at this level: -1 for west and 1 for east."""
    return [way for way, ends in ((-1, stop.place == 0), (1, stop.is_last)) if ends]


def _landmark(stop: Stop, look: str) -> Decoration:
    return Decoration(nth(f"{look}/landmark", 0), stop.x, stop.y - _LANDMARK_RISE)


class Plot:
    def __init__(self, layout: Layout, index: int, look: str) -> None:
        stop = layout.stops[index]
        self.look, self.discs = look, _discs(layout, index)
        self.landmark = _landmark(stop, look) if stop.has_landmark else None
        self.flat: list[Decoration] = []  # drawn with the ground
        self.standing: list[Decoration] = []  # drawn over it, from back to front
        if stop.is_side:  # an islet is one picture
            return
        self._rng, self._height = Random(f"plot {index}"), stop.height
        near = range(max(index - 1, 0), min(index + 2, len(layout.stops)))
        neighbours = [number for number in near if layout.stops[number].land == stop.land]
        self._island = [disc for number in neighbours for disc in _discs(layout, number)]
        west, east = (SHORE if way in _ends(stop) else SPACING // 2 for way in (-1, 1))
        self._span = stop.x - west, stop.x + east
        joined = layout.before(index), layout.along_road(index, 1), layout.side_path(index)
        roads = [layout.path(index, other) for other in joined if other is not None]
        self._taken = [Box(x, y, x, y).grown(_ROAD_ROOM) for road in roads for x, y in road[::2]]
        for other in (layout.stops[number] for number in neighbours):
            self._taken.append(Box(other.x - 18, other.y - 20, other.x + 20, other.y + 26))
            if other.has_landmark:
                self._taken.append(_landmark(other, look).box.grown(-4))
        self.flat = self._patches()
        self.standing = self._back_row(stop, index)
        self.standing += self._scatter([nth(f"{look}/sight", index)], 1, margin=0)
        self.standing += self._scatter(pictures(f"{look}/prop"), (west + east) // 10, margin=6)
        self.flat += self._scatter(pictures(f"{look}/tuft"), (west + east) // 7, margin=0)

    def on_land(self, x: int, y: int) -> bool:
        across, down = (radius - 7 for radius in _DISC_RADII)
        return any(((x - disc.x) / across) ** 2 + ((y - disc.y) / down) ** 2 < 1 for disc in self._island)

    def _is_ashore(self, decoration: Decoration) -> bool:
        left, _, right, bottom = decoration.box
        feet = (left + 3, bottom - 5), (right - 3, bottom - 5), (decoration.x, bottom)
        return all(self.on_land(x, y) for x, y in feet)

    def _is_clear(self, box: Box) -> bool:
        return not any(box.overlaps(taken) for taken in self._taken)

    def _patches(self) -> list[Decoration]:
        rng, found = self._rng, []
        for _ in range(18):
            x, y = rng.randint(*self._span), rng.randint(90, 260) - self._height
            patch = rng.choice(pictures(f"{self.look}/patch"))
            if all(self.on_land(x + dx, y + dy) for dx in (-24, 24) for dy in (-12, 12)):
                found.append(Decoration(patch, x, y + patch.source_size[1] // 2))
        return found

    def _back_row(self, stop: Stop, index: int) -> list[Decoration]:
        rng, found = self._rng, []
        for number, x in enumerate((stop.x - SPACING // 4, stop.x + SPACING // 4)):
            picture = nth(f"{self.look}/back", 2 * index + number)
            for _ in range(8):
                decoration = Decoration(
                    picture, x + rng.randint(-10, 10), rng.randint(*_BACK_ROW) - self._height
                )
                if self._is_ashore(decoration):
                    found.append(decoration)
                    self._taken.append(decoration.box.grown(-8))
                    break
        return found

    def _scatter(self, choices: list[SpriteFrame], count: int, margin: int) -> list[Decoration]:
        """Place up to `count` decorations off the roads. Later ones may overlap each by `margin` pixels."""
        rng, found = self._rng, []
        # The picture is chosen before the place, or small things would crowd out large ones.
        for picture in rng.choices(choices, k=count):
            for _ in range(_TRIES // count):
                decoration = Decoration(
                    picture, rng.randint(*self._span), rng.randint(*_FIELD) - self._height
                )
                if self._is_ashore(decoration) and self._is_clear(decoration.box.grown(-2)):
                    found.append(decoration)
                    self._taken.append(decoration.box.grown(-margin))
                    break
        return found
