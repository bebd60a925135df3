"""Drawing the map's sky, sea, islands and roads. Only what is near the view is ever laid out.

The first land lies in the sea, the next two stand on cliffs, and the rest float in the sky.
"""

from collections.abc import Set
from functools import partial
from random import Random

from atlas_core import SpriteFrame
from game.anchors import CORNER, MIDDLE
from game.campaigns.campaign import Campaign
from game.menus.overworld.art import look_of, nth, picture
from game.menus.overworld.layout import RISE, STAIRS_Y, Point, Stop, clamp, layout_of
from game.menus.overworld.plots import Decoration, Plot
from game.ui.painter import HEIGHT, WIDTH, Painter, QuadCache

_OPEN_SEA = 140  # pixels that show beyond the first level and the last
_REACH = 130  # a plot reaches at most this many pixels from its level
_FIRST_FLOATING = 3  # the index of the first land that floats
_ISLET_STEPS = 7  # the islet covers this many points at the end of a side path
_STAIR_WIDTH = 8
_SEA_CELL = 160  # each strip of sea this wide has its own random waves
_CLOUDS = (40, 36, 5), (330, 52, 3), (560, 30, 4)  # x, y, pixels a second
_LOW_CLOUDS = (90, 300, 7), (250, 330, 5), (470, 312, 6), (680, 340, 8)  # these pass below the higher lands
_HORIZON, _LOWEST_HORIZON = 34, HEIGHT - 30  # its y in the view from the first land, and from the highest
_HORIZON_SINKS = 0.85  # by this many pixels for each that the view rises


class Landscape:
    def __init__(self, campaign: Campaign) -> None:
        self.layout, self._entries = layout_of(campaign), campaign.entries
        self._plots: dict[int, Plot] = {}
        self._ground = QuadCache()
        self._corner = 0, 0  # the view's top left on the map

    def plot(self, index: int) -> Plot:
        if index not in self._plots:
            stop = self.layout.stops[index]
            look = look_of(self._entries[index - stop.place], stop.land)
            self._plots[index] = Plot(self.layout, index, look)
        return self._plots[index]

    def view_of(self, index: int, walking_at: Point | None = None) -> tuple[float, float]:
        """Return the middle of the view while the cursor is on a level, wherever the hero is.

        It is fixed within a land that fits the view, so that levels stay under the pointer.
        """
        stops = self.layout.stops
        room = WIDTH // 2 - _OPEN_SEA
        stop = stops[index]
        start = index - stop.place
        land = self._entries[index].land
        # The view takes in one side level, and moves on only for those beyond it.
        end = max(start + len(land.levels) - max(len(land.side_levels), 1), index)
        first, last = stops[start].x, stops[end].x
        fits = last - first <= WIDTH - _OPEN_SEA
        x = (first + last) / 2 if fits else clamp(stop.x, first + room, last - room)
        return clamp(x, room, stops[-1].x - room), HEIGHT // 2 - stop.height

    def land_look(self, index: int) -> str:
        """Return the name of the game's land whose art surrounds a level, such as "meadow"."""
        return self.plot(index).look

    def release(self) -> None:
        """Do nothing, as its pictures are the game's own."""

    def draw(self, painter: Painter, left: int, top: int, seconds: float, opened: Set[int]) -> None:
        """Draw the view whose top left is at this point. The road to a locked level is only stepping stones."""
        self._corner = left, top
        shown = self.layout.between(left - _REACH, left + WIDTH + _REACH)
        plots = [self.plot(index) for index in shown]
        _draw_sky_and_sea(painter, left, top, seconds)
        tide = int(seconds * 1.6) % 2
        self._ground.paint(
            painter, (left, top, tide, opened), partial(self._draw_ground, shown, tide, opened)
        )
        standing = [decoration for plot in plots for decoration in plot.standing]
        for plot in plots:
            if plot.landmark:
                standing.append(plot.landmark._replace(picture=nth(f"{plot.look}/landmark", seconds * 7)))
        for decoration in sorted(standing, key=lambda decoration: decoration.y):
            self._draw_decoration(painter, decoration)
        below = max(2 * RISE + top, 0)  # the low clouds come into view with the third land
        clouds = *_CLOUDS, *((x, y + below, speed) for x, y, speed in _LOW_CLOUDS)
        for number, (x, y, speed) in enumerate(clouds):
            drifted = round(x + speed * seconds - left * 1.25) % (WIDTH + 120) - 60
            painter.add(nth("cloud", number), drifted, y)

    def _add(self, painter: Painter, sprite: SpriteFrame, x: int, y: int) -> None:
        """Add a picture with its middle at a point of the map."""
        painter.add(sprite, x - self._corner[0], y - self._corner[1], MIDDLE)

    def _draw_decoration(self, painter: Painter, decoration: Decoration) -> None:
        box = decoration.box
        painter.add(decoration.picture, box.left - self._corner[0], box.top - self._corner[1], CORNER)

    def _draw_ground(self, shown: range, tide: int, opened: Set[int], painter: Painter) -> None:
        stops = self.layout.stops
        plots = [self.plot(index) for index in shown]
        for layer in ("deeps", "shoal", f"surf{tide}"):
            for index in (index for index in shown if stops[index].land < _FIRST_FLOATING):
                self._draw_shore(painter, index, layer)
        self._draw_undersides(painter, shown)
        for layer in ("cliff", "rim", "verge", "ground"):
            for plot in plots:
                for disc in plot.discs:
                    if disc.is_coast or layer == "ground":
                        self._add(painter, nth(f"{plot.look}/{layer}", disc.shape), disc.x, disc.y)
        for plot in plots:
            for decoration in plot.flat:
                self._draw_decoration(painter, decoration)
        for index in (index for index in shown if stops[index].is_side):
            # The islets of a land lie along one path, so the way to an open one passes all before it.
            onward = range(index, self.layout.along_road(index, 1) or len(stops))
            self._draw_side_path(painter, index, not opened.isdisjoint(onward))
        for index in range(self.layout.along_road(shown.start, -1) or 0, shown.stop):
            if not stops[index].is_side:
                self._draw_road(painter, index, self.layout.along_road(index, 1) in opened)

    def _draw_shore(self, painter: Painter, index: int, layer: str) -> None:
        """Draw one layer of the water at the foot of a level's cliffs."""
        stop = self.layout.stops[index]
        if stop.is_side:
            self._add(painter, picture(f"islet/{layer}"), stop.x, stop.y + stop.height)
        for disc in self.plot(index).discs:
            if disc.is_coast:
                self._add(painter, nth(layer, disc.shape), disc.x, disc.y + stop.height)

    def _draw_undersides(self, painter: Painter, shown: range) -> None:
        """Draw the rock under the lands that are above the sea, from the back to the front."""
        columns: list[tuple[int, int, str, Stop]] = []  # the y at sea level, the x, the look and the level
        for index in shown:
            stop, plot = self.layout.stops[index], self.plot(index)
            if stop.is_side:
                columns.append((stop.y + stop.height, stop.x, "islet", stop))
            is_at_an_end = stop.place == 0 or stop.is_last
            for disc in plot.discs:
                # The land hides the rock under its north coast, except at its ends.
                if disc.is_coast and (is_at_an_end or disc.y + stop.height >= STAIRS_Y):
                    columns.append((disc.y + stop.height, disc.x, plot.look, stop))
        for y, x, look, stop in sorted(columns):
            if stop.land >= _FIRST_FLOATING:
                self._add(painter, picture(f"{look}/keel"), x, y - stop.height)
            else:
                for height in range(RISE, stop.height + 1, RISE):
                    self._add(painter, picture(f"{look}/wall"), x, y - height)

    def _draw_side_path(self, painter: Painter, index: int, is_open: bool) -> None:
        """Draw a side level's islet, and the stepping stones to it, which are only shadows until it opens."""
        stop = self.layout.stops[index]
        shore = self.plot(self.layout.along_road(index, -1) or 0)
        first = _ISLET_STEPS if self.layout.stops[index - 1].is_side else 3
        stone = "islet/hovering_stone" if stop.height else "islet/stone"
        for x, y in self.layout.path(index - 1, index)[first:-_ISLET_STEPS:3]:
            if shore.on_land(x - 3, y - 6):
                self._add(painter, picture(f"{shore.look}/stepping_stone"), x, y)
            else:
                self._add(painter, picture(stone if is_open else "islet/sunken"), x, y)
        rock = "islet/secret_rock" if self._entries[index].is_secret else "islet/rock"
        self._add(painter, picture(rock), stop.x, stop.y)

    def _draw_road(self, painter: Painter, index: int, is_paved: bool) -> None:
        road, left = self.layout.road(index), self._corner[0]
        following = self.layout.along_road(index, 1) or index
        past_the_end = road[-1][0] + 1, 0
        (west, foot), (east, head) = self.layout.stairs(index) or (past_the_end, past_the_end)
        layers = (("road_edge", 1), ("road", 1), ("grit", 3)) if is_paved else (("stepping_stone", 3),)
        for name, every in layers:
            for number, (x, y) in enumerate(road[::every]):
                if -8 < x - left < WIDTH + 8 and not west < x < east:
                    look = self.plot(following if x >= east else index).look
                    stray = number * 3 % 5 - 2 if name == "grit" else 0
                    self._add(painter, picture(f"{look}/{name}"), x + stray, y + stray // 2)
        for x in range(west, east + _STAIR_WIDTH // 2, _STAIR_WIDTH) if west < east else ():
            if -_STAIR_WIDTH < x - left < WIDTH + _STAIR_WIDTH:
                self._add(painter, picture("stair"), x, foot + (head - foot) * (x - west) // (east - west))


def _draw_sky_and_sea(painter: Painter, left: int, top: int, seconds: float) -> None:
    horizon = min(_HORIZON - round(top * _HORIZON_SINKS), _LOWEST_HORIZON)
    sky, sea = picture("sky"), picture("sea")
    width, height = sky.source_size
    for x in range(-(left // 8 % width), WIDTH, width):
        painter.add(sky, x, horizon - height, CORNER)
    width, height = sea.source_size
    for x in range(-(left % width), WIDTH, width):
        for y in range(horizon, HEIGHT, height):
            painter.add(sea, x, y, CORNER)
    for cell in range(left // _SEA_CELL - 1, (left + WIDTH) // _SEA_CELL + 1):
        rng, start = Random(cell), cell * _SEA_CELL - left
        bob = int(seconds + cell / 2) % 2 if cell % 3 == 1 else 0
        afloat = start + rng.randrange(_SEA_CELL - 40), horizon + rng.choice((16, 20, 288, 302)) + bob
        for y in range(horizon + 6, HEIGHT, 24):
            wave = nth("wave", seconds * 3 + rng.randrange(4))
            painter.add(wave, start + rng.randrange(_SEA_CELL), y, CORNER)
        painter.add(nth("afloat", cell), *afloat)
