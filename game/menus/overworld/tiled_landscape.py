"""A campaign's own map of its lands, which takes the place of the generated islands."""

from collections.abc import Set
from itertools import pairwise
from math import dist

from game.campaigns.campaign import Campaign
from game.campaigns.level.overworld_map import OverworldMap
from game.menus.cutscenes.backdrop import SceneBackdrop
from game.menus.overworld.layout import ROAD_STEP, Layout, Point, clamp, land_sizes
from game.sim.state import Box
from game.ui.canvas import GameCanvas
from game.ui.painter import HEIGHT, WIDTH, Painter

_ROAD_REACH = 24  # A polyline is a road if each of its ends is within this many pixels of a level.
_INFINITE_MARGIN = 140  # An infinite map has no edge, so the view shows this many pixels beyond its levels.


class TiledLayout(Layout):
    """Puts the levels where the map's objects are, and joins them by its polylines, or else by straight lines."""

    def __init__(self, campaign: Campaign, source: OverworldMap) -> None:
        super().__init__(*land_sizes(campaign))
        places = zip(self.stops, source.places, strict=True)
        self.stops = [stop._replace(x=round(x), y=round(y)) for stop, (x, y) in places]
        self._polylines = [way for road in source.roads for way in (road, road[::-1])]

    def _build_road(self, first: int, last: int) -> list[Point]:
        start, end = self.stops[first][:2], self.stops[last][:2]
        joining = (
            line for line in self._polylines if max(dist(line[0], start), dist(line[-1], end)) <= _ROAD_REACH
        )
        points = []
        for (x0, y0), (x1, y1) in pairwise([start, *next(joining, [])[1:-1], end]):
            steps = max(round(dist((x0, y0), (x1, y1)) / ROAD_STEP), 1)
            shares = (step / steps for step in range(steps))
            points += [(round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share)) for share in shares]
        return [*points, end]


class TiledLandscape:
    """Draws the map. It has the methods by which the level select uses a `Landscape`."""

    def __init__(self, campaign: Campaign, source: OverworldMap, canvas: GameCanvas) -> None:
        self.layout = TiledLayout(campaign, source)
        self._backdrop = SceneBackdrop(source.tilemap, canvas)
        xs, ys = [stop.x for stop in self.layout.stops], [stop.y for stop in self.layout.stops]
        levels, tilemap = Box(min(xs), min(ys), max(xs), max(ys)), source.tilemap
        whole = Box(0, 0, tilemap.width * tilemap.tile_width, tilemap.height * tilemap.tile_height)
        self._bounds = levels.grown(_INFINITE_MARGIN) if tilemap.infinite else whole.union(levels)

    def view_of(self, index: int) -> tuple[float, float]:
        """Return the middle of the view while the cursor is on a level."""
        stop, bounds = self.layout.stops[index], self._bounds
        return (
            clamp(stop.x, bounds.left + WIDTH // 2, bounds.right - WIDTH // 2),
            clamp(stop.y, bounds.top + HEIGHT // 2, bounds.bottom - HEIGHT // 2),
        )

    def look_at(self, index: int) -> str:
        """Return no look, as the game's badges would not match the designer's lands."""
        return ""

    def draw(self, painter: Painter, left: int, top: int, seconds: float, opened: Set[int]) -> None:
        for _ in self._backdrop.draw(painter, (left, top), zoom=1, seconds=seconds, gaps=set()):
            pass  # No actors go between its layers.

    def release(self) -> None:
        self._backdrop.release()
