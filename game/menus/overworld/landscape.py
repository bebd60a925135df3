"""Drawing the map's sea, islands and roads. Only what is near the view is ever laid out."""

from collections.abc import Sequence, Set
from functools import partial
from random import Random

from game.anchors import CORNER, MIDDLE
from game.campaigns.campaign import LevelEntry
from game.menus.overworld.art import look_of, nth, picture
from game.menus.overworld.layout import BRIDGE_Y, SPAN, Layout
from game.menus.overworld.plots import Decoration, Plot
from game.ui.painter import HEIGHT, WIDTH, Painter, QuadCache

_REACH = 130  # a plot reaches at most this many pixels from its level
_ISLET_LAYERS = "deeps", "shoal", "surf0", "surf1"
_ISLET_STEPS = 7  # the islet covers this many points at the end of a side path
_SEA_CELL = 160  # each strip of sea this wide has its own random waves
_CLOUDS = (40, 36, 5), (330, 52, 3), (560, 30, 4)  # x, y, pixels a second


class Landscape:
    def __init__(self, layout: Layout, entries: Sequence[LevelEntry]) -> None:
        self._layout, self._entries = layout, entries
        self._plots: dict[int, Plot] = {}
        self._ground = QuadCache()

    def plot(self, index: int) -> Plot:
        if index not in self._plots:
            stop = self._layout.stops[index]
            look = look_of(self._entries[index - stop.place], stop.land)
            self._plots[index] = Plot(self._layout, index, look)
        return self._plots[index]

    def draw(self, painter: Painter, left: int, seconds: float, opened: Set[int]) -> None:
        """Draw the view that begins at the map's x `left`. The road to a locked level is only stepping stones."""
        shown = self._layout.between(left - _REACH, left + WIDTH + _REACH)
        plots = [self.plot(index) for index in shown]
        _draw_sea(painter, left, seconds)
        tide = int(seconds * 1.6) % 2
        draw_ground = partial(self._draw_ground, shown, left, tide, opened)
        self._ground.paint(painter, (left, tide, opened), draw_ground)
        standing = [decoration for plot in plots for decoration in plot.standing]
        for plot in plots:
            if plot.landmark:
                standing.append(plot.landmark._replace(picture=nth(f"{plot.look}/landmark", seconds * 7)))
        for decoration in sorted(standing, key=lambda decoration: decoration.y):
            _draw_decoration(painter, decoration, left)
        for number, (x, y, speed) in enumerate(_CLOUDS):
            drifted = round(x + speed * seconds - left * 1.25) % (WIDTH + 120) - 60
            painter.add(nth("cloud", number), drifted, y)

    def _draw_ground(self, shown: range, left: int, tide: int, opened: Set[int], painter: Painter) -> None:
        plots = [self.plot(index) for index in shown]
        islets = [index for index in shown if self._layout.stops[index].is_side]
        for layer in ("deeps", "shoal", f"surf{tide}", "{}/cliff", "{}/rim", "{}/verge", "{}/ground"):
            if layer in _ISLET_LAYERS:
                for stop in (self._layout.stops[index] for index in islets):
                    painter.add(picture(f"islet/{layer}"), stop.x - left, stop.y, MIDDLE)
            for plot in plots:
                for disc in plot.discs:
                    if disc.is_coast or layer.endswith("ground"):
                        painter.add(nth(layer.format(plot.look), disc.shape), disc.x - left, disc.y, MIDDLE)
        for plot in plots:
            for decoration in plot.flat:
                _draw_decoration(painter, decoration, left)
        for index in islets:
            # The islets of a land lie along one path, so the way to an open one passes all before it.
            onward = range(index, self._layout.along_road(index, 1) or len(self._layout.stops))
            self._draw_side_path(painter, index, left, not opened.isdisjoint(onward))
        for index in range(self._layout.along_road(shown.start, -1) or 0, shown.stop):
            if not self._layout.stops[index].is_side:
                self._draw_road(painter, index, left, self._layout.along_road(index, 1) in opened)

    def _draw_side_path(self, painter: Painter, index: int, left: int, is_open: bool) -> None:
        """Draw the stepping stones to a side level. They rise out of the sea when it opens."""
        stop = self._layout.stops[index]
        shore = self.plot(self._layout.along_road(index, -1) or 0)
        first = _ISLET_STEPS if self._layout.stops[index - 1].is_side else 3
        for x, y in self._layout.path(index - 1, index)[first:-_ISLET_STEPS:3]:
            if shore.on_land(x - 3, y - 6):
                painter.add(picture(f"{shore.look}/stepping_stone"), x - left, y, MIDDLE)
            else:
                painter.add(picture("islet/stone" if is_open else "islet/sunken"), x - left, y, MIDDLE)
        painter.add(picture("islet/rock"), stop.x - left, stop.y, MIDDLE)

    def _draw_road(self, painter: Painter, index: int, left: int, is_paved: bool) -> None:
        road, bridge = self._layout.road(index), self._layout.bridge(index)
        following = self._layout.along_road(index, 1) or index
        west, east = bridge or (road[-1][0] + 1, road[-1][0] + 1)  # no bridge is an empty one past the end
        layers = (("road_edge", 1), ("road", 1), ("grit", 3)) if is_paved else (("stepping_stone", 3),)
        for name, every in layers:
            for number, (x, y) in enumerate(road[::every]):
                if -8 < x - left < WIDTH + 8 and not west < x < east:
                    look = self.plot(following if x >= east else index).look
                    stray = number * 3 % 5 - 2 if name == "grit" else 0
                    painter.add(picture(f"{look}/{name}"), x - left + stray, y + stray // 2, MIDDLE)
        for x in range(west + SPAN // 2 - left, east - left, SPAN):
            if -SPAN < x < WIDTH + SPAN:
                painter.add(picture("bridge"), x, BRIDGE_Y, MIDDLE)


def _draw_decoration(painter: Painter, decoration: Decoration, left: int) -> None:
    box = decoration.box
    painter.add(decoration.picture, box.left - left, box.top, CORNER)


def _draw_sea(painter: Painter, left: int, seconds: float) -> None:
    sea = picture("sea")
    width, height = sea.source_size
    for x in range(-(left % width), WIDTH, width):
        for y in range(0, HEIGHT, height):
            painter.add(sea, x, y, CORNER)
    for cell in range(left // _SEA_CELL - 1, (left + WIDTH) // _SEA_CELL + 1):
        rng, start = Random(cell), cell * _SEA_CELL - left
        for y in range(6, HEIGHT, 24):
            wave = nth("wave", seconds * 3 + rng.randrange(4))
            painter.add(wave, start + rng.randrange(_SEA_CELL), y, CORNER)
        bob = int(seconds + cell / 2) % 2 if cell % 3 == 1 else 0
        y = rng.choice((44, 50, 322, 336)) + bob
        painter.add(nth("afloat", cell), start + rng.randrange(_SEA_CELL - 40), y)
