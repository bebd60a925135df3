"""A map's objects, each with its kind and its checked properties."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from atlas_core import MapObject, ObjectLayer
from game.campaigns.findings import Finding, near_miss, read_properties, unknown_class
from game.campaigns.level.ground.marks import CollisionConvention, nest_of
from game.campaigns.level.ground.outlines import has_outline
from game.campaigns.level.maps import LevelMap, place_of_object
from game.campaigns.manifest.custom_kinds import CustomKinds, Variant
from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.kinds.base.kind import Kind
from game.sim.shapes import Point
from game.sim.state import Box

_ICONS = "things"  # the name of the game's tileset of them


@dataclass(eq=False)
class Placed:
    """An object of one of the game's classes, or of its campaign's."""

    source: LevelMap
    layer: ObjectLayer
    item: MapObject
    variant: Variant
    values: dict[str, Any]
    lift: int = 0  # out of a floor that it was sunk in

    @property
    def kind(self) -> Kind:
        return self.variant.kind

    @property
    def id(self) -> int:
        """Unlike the object's own, it is unique in a world."""
        return self.source.first_id + self.item.id

    @property
    def file(self) -> Path:
        return self.source.tilemap.path

    @property
    def place(self) -> str:
        return place_of_object(self.layer, self.item)

    def point(self, x: float, y: float) -> Point:
        """A point given from the object's position, in the level."""
        across, down = self.source.on_object(self.layer, self.item, x, y)
        return across, down - self.lift

    @property
    def points(self) -> list[Point]:
        return [self.point(x, y) for x, y in self.item.points]

    @property
    def is_closed(self) -> bool:
        return self.item.shape == "polygon"

    @property
    def box(self) -> Box:
        item = self.item
        if item.points or not (item.width and item.height):
            centred = bool(item.points) or (self.kind.is_area and self.kind.mount == "middle")
            # A point is where it stands; a line runs through the middle of what follows it.
            return self._usual_box(self.point(*(item.points or [(0, 0)])[0]), centred)
        across, down = item.alignment
        corners = [
            self.point((i - across) * item.width, (j - down) * item.height) for i in (0, 1) for j in (0, 1)
        ]
        xs, ys = zip(*corners, strict=True)
        is_icon = (
            item.tile and item.tile.tileset.name == _ICONS and (item.width, item.height) == self.kind.size
        )
        if is_icon and (self.source.scale != 1 or self.variant.size != self.kind.size):
            return self._usual_box(((min(xs) + max(xs)) / 2, max(ys)))  # a template knows nothing of either
        return Box(round(min(xs)), round(min(ys)), round(max(xs)), round(max(ys)))

    def _usual_box(self, point: Point, centred: bool = False) -> Box:
        width, height = self.variant.size
        top = round(point[1]) - (height // 2 if centred else height)
        return Box(0, 0, width, height).moved(round(point[0]) - width // 2, top)


def read_placed(
    source: LevelMap,
    habit: CollisionConvention,
    custom_kinds: CustomKinds,
    findings: list[Finding],
    left_out: Collection[MapObject],
) -> list[Placed]:
    """Hidden objects and layers count too: designers hide them to see what is behind."""
    placed, path = [], source.tilemap.path
    plain_line = next(name for name, kind in OBJECT_KINDS.items() if kind.is_line)
    followed = {value for item in source.tilemap.objects for value in _references(item, custom_kinds)}
    for layer in (it for it in source.tilemap.layers if isinstance(it, ObjectLayer)):
        for item in (it for it in layer.objects if it not in left_out):
            name, place = item.class_name, place_of_object(layer, item)
            is_ground = has_outline(item) and habit.mark_of(nest_of(layer, item.tile, item))
            if is_ground and name in OBJECT_KINDS and habit.may_be_ground(item):
                continue
            if not name and item.points and (item.id in followed or not is_ground):
                name = plain_line
            if variant := custom_kinds.variant(name):
                values = read_properties(_given(item, variant), variant, path, place, findings)
                placed.append(Placed(source, layer, item, variant, values))
            elif name in TILE_KINDS and not has_outline(item):
                problem, remedy = (
                    f"a {name} needs an area",
                    "Paint it on a tile layer, or draw it as a shape.",
                )
                findings.append(Finding("misplaced", path, place, problem, remedy))
            elif name and name not in TILE_KINDS:
                known = [*OBJECT_KINDS, *custom_kinds.variants, *TILE_KINDS]
                if not habit.is_foreign or (not is_ground and near_miss(name, known)):
                    findings.append(unknown_class(name, dict.fromkeys(known), path, place))
    return placed


def _references(item: MapObject, custom_kinds: CustomKinds) -> list[Any]:
    variant = custom_kinds.variant(item.class_name)
    rules = variant.properties if variant else {}
    return [
        value
        for name, value in item.properties.items()
        if name in rules and isinstance(value, int) and rules[name].type == "object"
    ]


def _given(item: MapObject, variant: Variant) -> Mapping[str, Any]:
    """A template's tile brings the defaults of the plain kind, which must not hide those of a variant."""
    tile = item.tile
    inherited = tile.properties if tile and tile.class_name != item.class_name else {}
    return {
        name: value
        for name, value in item.properties.items()
        if name not in variant.defaults or inherited.get(name) != value
    }
