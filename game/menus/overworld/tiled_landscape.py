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

_HEADING_STEPS = 10  # The direction of a road is measured over this many of its first points.
_ROOM_AROUND_LEVEL = Box(left=-40, top=-60, right=40, bottom=90)  # The banner and the card stay outside this.


class TiledLayout(Layout):
    """Puts the levels where the map's objects are, and joins them by its polylines, or else by straight lines."""

    def __init__(self, campaign: Campaign, source: OverworldMap) -> None:
        super().__init__(*land_sizes(campaign))
        places = zip(self.stops, source.places, strict=True)
        self.stops = [stop._replace(x=round(x), y=round(y)) for stop, (x, y) in places]
        self._corners: dict[tuple[int, int], list[tuple[float, float]]] = {}  # by the two levels of a road
        for road in source.roads:
            start, end = self._nearest(road[0]), self._nearest(road[-1])
            self._corners[start, end], self._corners[end, start] = road[1:-1], road[-2:0:-1]

    def _nearest(self, point: tuple[float, float]) -> int:
        return min(range(len(self.stops)), key=lambda index: dist(self.stops[index][:2], point))

    def heading(self, start: int, end: int) -> Point:
        road = self.path(start, end)[:_HEADING_STEPS]
        return road[-1][0] - road[0][0], road[-1][1] - road[0][1]

    def _build_road(self, first: int, last: int) -> list[Point]:
        start, end = self.stops[first][:2], self.stops[last][:2]
        points = []
        for (x0, y0), (x1, y1) in pairwise([start, *self._corners.get((first, last), []), end]):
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
        room, tilemap = Box(min(xs), min(ys), max(xs), max(ys)).swept(_ROOM_AROUND_LEVEL), source.tilemap
        whole = Box(0, 0, tilemap.width * tilemap.tile_width, tilemap.height * tilemap.tile_height)
        self._bounds = room if tilemap.infinite else whole.union(room)

    def view_of(self, index: int, walking_at: Point | None = None) -> tuple[float, float]:
        """Return the middle of the view. It follows the hero while he walks, and otherwise the cursor's level."""
        (x, y), bounds = walking_at or self.layout.stops[index][:2], self._bounds
        return (
            clamp(x, bounds.left + WIDTH // 2, bounds.right - WIDTH // 2),
            clamp(y, bounds.top + HEIGHT // 2, bounds.bottom - HEIGHT // 2),
        )

    def land_look(self, index: int) -> str:
        """Return no look, as the game's badges would not match the designer's lands."""
        return ""

    def draw(self, painter: Painter, left: int, top: int, seconds: float, opened: Set[int]) -> None:
        for _ in self._backdrop.draw(painter, (left, top), zoom=1, seconds=seconds, gaps=set()):
            pass  # No actors go between its layers.

    def release(self) -> None:
        self._backdrop.release()
