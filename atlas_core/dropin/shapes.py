"""Converting Tiled's shapes to the points that arcade gives, for hit boxes and for `object_lists`."""

from math import cos, sin, tau

from arcade.types import TiledObject

from atlas_core.dropin.placed_layer import PlacedLayer
from atlas_core.frames.frame import Point
from atlas_core.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y, MapObject

_ELLIPSE_POINTS = 8


def outline(item: MapObject) -> list[Point]:
    """Return a shape's points in Tiled's pixels. As in arcade, its rotation is ignored."""
    x, y, width, height = item.x, item.y, item.width, item.height
    if item.shape in ("polygon", "polyline"):
        points = [(x + across, y + down) for across, down in item.points]
        return points[:-1] if points[:1] == points[-1:] else points
    if item.shape == "ellipse":
        angles = [step / _ELLIPSE_POINTS * tau for step in range(_ELLIPSE_POINTS)]
        x, y = x + width / 2, y + height / 2
        return [(x + width / 2 * cos(angle), y + height / 2 * sin(angle)) for angle in angles]
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def hit_box_points(shapes: tuple[MapObject, ...], flips: int, center: Point) -> list[Point] | None:
    """Return points relative to the tile's `center`, y up. A sprite has one hit box, so the last outline wins."""
    outlines = [outline(shape) for shape in shapes if shape.shape not in ("point", "text")]
    if not outlines:
        return None
    across, up = -1 if flips & FLIP_X else 1, -1 if flips & FLIP_Y else 1
    points = [((x - center[0]) * across, (center[1] - y) * up) for x, y in outlines[-1]]
    return [(y, x) for x, y in points] if flips & FLIP_DIAGONAL else points


def tiled_objects(placed: PlacedLayer, objects: list[MapObject]) -> list[TiledObject]:
    """Return arcade's `object_lists` entry for each object that is not a tile."""
    entries = []
    shape: Point | list[Point] = []
    for item in objects:
        if item.shape == "tile":
            continue
        if item.shape != "text":  # arcade gives a text the shape of the entry before it.
            shape = _world_shape(placed, item)
        if shape:
            properties = placed.properties(item.properties)
            entries.append(TiledObject(shape, properties, item.name, item.class_name))
    return entries


def _world_shape(placed: PlacedLayer, item: MapObject) -> Point | list[Point]:
    to_screen = placed.orientation.pixel_to_screen
    if item.shape == "point" or (item.shape == "rectangle" and item.width == item.height == 0):
        return placed.screen_to_world(*to_screen(item.x, item.y))
    points = [to_screen(x, y) for x, y in outline(item)]
    if placed.tilemap.orientation != "orthogonal" or item.shape in ("rectangle", "capsule"):
        return [placed.screen_to_world(x, y) for x, y in points]
    # arcade does not scale polygons, polylines or ellipses, and measures an ellipse from the map's top.
    # Both faults are copied here, because programs correct for them.
    left, bottom = placed.options.offset
    if item.shape == "ellipse":
        bottom -= placed.tilemap.height * placed.tilemap.tile_height
    return [(x + left, y + bottom) for x, y in (placed.screen_to_map(*point) for point in points)]
