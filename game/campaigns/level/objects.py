"""Reading a map's objects, each with its kind and its checked properties."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from atlas_core import MapObject, ObjectLayer
from game.campaigns.findings import Finding, complaint_about, near_miss, read_properties, unknown_class
from game.campaigns.level.ground.conventions import CollisionConvention, chain_of
from game.campaigns.level.ground.outlines import has_outline
from game.campaigns.level.maps import LevelMap, place_of_object
from game.campaigns.manifest.custom_kinds import CustomKinds, Variant
from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.kinds.kind import Kind
from game.sim.shapes import Point
from game.sim.state import Box

_ICON_TILESET = "things"  # the game's templates take their icons from this tileset
_LOGIC_CLASSES = {name for name, kind in OBJECT_KINDS.items() if kind.needs_logic}


@dataclass(eq=False)
class PlacedObject:
    """A Tiled object whose class is one of the game's or of its campaign's. An entity is built from it."""

    source: LevelMap
    layer: ObjectLayer
    item: MapObject
    variant: Variant  # its class, which is a kind with perhaps a campaign's changes
    values: dict[str, Any]  # every property of that class
    lift: int = 0  # the pixels by which it is raised out of the floor

    @property
    def kind(self) -> Kind:
        return self.variant.kind

    @property
    def id(self) -> int:
        """An id that is unique in a world, unlike the object's own."""
        return self.source.first_id + self.item.id

    @property
    def file(self) -> Path:
        return self.source.tilemap.path

    @property
    def place(self) -> str:
        return place_of_object(self.layer, self.item)

    def point(self, x: float, y: float) -> Point:
        """Convert a point that is measured from the object's position to the simulation's pixels."""
        across, down = self.source.object_to_level(self.layer, self.item, x, y)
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
            # It stands on a point. If it was drawn as a path, that runs through its middle.
            return self._default_box(self.point(*(item.points or [(0, 0)])[0]), centred)
        across, down = item.alignment
        corners = [
            self.point((i - across) * item.width, (j - down) * item.height) for i in (0, 1) for j in (0, 1)
        ]
        xs, ys = zip(*corners, strict=True)
        is_scaled = self.source.scale != 1 or self.variant.size != self.kind.size
        if _is_icon(item) and is_scaled and (item.width, item.height) == self.kind.size:
            # The designer left the template's size, which knows nothing of the map's unit or the variant.
            return self._default_box(((min(xs) + max(xs)) / 2, max(ys)))
        return Box(round(min(xs)), round(min(ys)), round(max(xs)), round(max(ys)))

    def _default_box(self, point: Point, centred: bool = False) -> Box:
        width, height = self.variant.size
        top = round(point[1]) - (height // 2 if centred else height)
        return Box(0, 0, width, height).moved(round(point[0]) - width // 2, top)


def read_placed(
    source: LevelMap,
    convention: CollisionConvention,
    custom_kinds: CustomKinds,
    findings: list[Finding],
    scenery: Collection[MapObject],
    has_logic: bool,
) -> list[PlacedObject]:
    """Return a map's objects of known classes. Hidden ones count too: designers hide them to see behind them."""
    placed, path = [], source.tilemap.path
    path_class = next(name for name, kind in OBJECT_KINDS.items() if kind.is_line)
    followed = {value for item in source.tilemap.objects for value in _references(item, custom_kinds)}
    for layer in (layer for layer in source.tilemap.layers if isinstance(layer, ObjectLayer)):
        for item in (item for item in layer.objects if item not in scenery):
            name, place = item.class_name, place_of_object(layer, item)
            is_ground = has_outline(item) and convention.mark_of(chain_of(layer, item.tile, item))
            variant = custom_kinds.variant(name)
            if variant and variant.kind.needs_logic:
                if not has_logic or (convention.is_foreign and not _is_meant(item, variant)):
                    continue
            elif is_ground and name in OBJECT_KINDS and convention.may_be_ground(item):
                continue
            if not name and item.points and (item.id in followed or not is_ground):
                variant = custom_kinds.variant(path_class)
            if variant:
                values = read_properties(
                    _own_properties(item, variant), variant, path, place, findings, has_logic
                )
                placed.append(PlacedObject(source, layer, item, variant, values))
            elif name in TILE_KINDS and not has_outline(item):
                remedy = "Paint it on a tile layer, or draw it as a shape."
                findings.append(Finding("misplaced", path, place, f"a {name} needs an area", remedy))
            elif name and name not in TILE_KINDS:
                known = [*OBJECT_KINDS, *custom_kinds.variants, *TILE_KINDS]
                meant = near_miss(name, known) if convention.is_foreign and not is_ground else None
                # Other engines have a Portal or a Trigger of their own.
                if not convention.is_foreign or (meant and meant not in _LOGIC_CLASSES):
                    findings.append(unknown_class(name, dict.fromkeys(known), path, place))
    return placed


def _is_meant(item: MapObject, variant: Variant) -> bool:
    """Return whether an object of a foreign map is ours, and not another engine's portal or trigger."""
    if (
        variant.name not in _LOGIC_CLASSES
        or variant.kind.is_marker
        or variant.kind.is_creature
        or _is_icon(item)
    ):
        return True
    if item.properties.keys() >= variant.properties.keys():  # Our Tiled project has filled in its defaults.
        return True
    given = ((value, variant.properties.get(name)) for name, value in item.properties.items())
    return any(value and declared and not complaint_about(value, declared) for value, declared in given)


def _is_icon(item: MapObject) -> bool:
    return item.tile is not None and item.tile.tileset.name == _ICON_TILESET


def _references(item: MapObject, custom_kinds: CustomKinds) -> list[Any]:
    """Return the ids of the objects that its properties point at."""
    variant = custom_kinds.variant(item.class_name)
    rules = variant.properties if variant else {}
    return [
        value
        for name, value in item.properties.items()
        if name in rules and isinstance(value, int) and rules[name].type == "object"
    ]


def _own_properties(item: MapObject, variant: Variant) -> Mapping[str, Any]:
    """Return its properties, except the plain kind's defaults from a template's tile that would hide a variant's."""
    tile = item.tile
    inherited = tile.properties if tile and tile.class_name != item.class_name else {}
    return {
        name: value
        for name, value in item.properties.items()
        if name not in variant.defaults or inherited.get(name) != value
    }
