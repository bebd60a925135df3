"""The terrain of a whole level, put together from the ground of each of its maps."""

from collections.abc import Collection, Sequence
from pathlib import Path

from atlas_core import MapObject, TileLayer, TileMap
from game.campaigns.findings import Finding
from game.campaigns.level.ground import conventions
from game.campaigns.level.ground.bounds import area_of, bounds_of, cell_bounds
from game.campaigns.level.ground.reader import GroundMode, GroundReader, SetVisible
from game.campaigns.level.maps import LevelMap
from game.campaigns.level.objects import PlacedObject
from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.kinds.rules.blocks import LooseTile
from game.sim.entity import Role
from game.sim.rules import Rules
from game.sim.shapes import Ground, Shape, around
from game.sim.state import Box
from game.sim.terrain import Terrain

_SKY_HEIGHT = 720  # pixels above an infinite map, which is more than any spring and dash can climb


def ground_mode(tilemaps: Sequence[TileMap], rules: Rules) -> GroundMode:
    """Return how to read the ground. If old rules find nothing to stand on, no stored run depends on them."""
    if not rules.shaped_ground and any(map(_has_ground_under_first_rules, tilemaps)):
        return GroundMode(conventions.OWN_CLASSES, shaped=False, open_sky=rules.open_sky)
    convention = conventions.detect_convention(tilemaps, rules.cautious_reading)
    return GroundMode(convention, shaped=True, open_sky=True)


def _has_ground_under_first_rules(tilemap: TileMap) -> bool:
    """Return whether the map has a visible tile with a class of ground, or a moving platform."""
    for layer in filter(conventions.can_collide, tilemap.layers):
        if isinstance(layer, TileLayer) and layer.visible:
            tiles = map(tilemap.tile, layer.cells.distinct())
            if any(tile and tile.class_name in TILE_KINDS for tile in tiles):
                return True
    kinds = (OBJECT_KINDS.get(item.class_name) for item in tilemap.objects)
    return any(kind and kind.role is Role.CARRIER for kind in kinds)


class LevelGround:
    def __init__(
        self,
        path: Path,
        maps: Sequence[LevelMap],
        mode: GroundMode,
        placed: Sequence[PlacedObject],
        without: Collection[str],
        scenery: set[MapObject],
    ) -> None:
        """The classes in `without` are not read, and nor are the `placed` and `scenery` objects."""
        self.findings: list[Finding] = []
        self.loose: dict[LooseTile, SetVisible] = {}
        fixed: list[Ground] = []
        areas = []
        not_ground = {entry.item for entry in placed} | scenery
        for source in maps:
            cells = cell_bounds(source, include_hidden=mode.shaped)
            reader = GroundReader(source, mode, without, self.findings)
            reader.read(cells, not_ground)
            fixed += reader.fixed
            self.loose |= reader.loose
            area = area_of(source, cells)
            if source.tilemap.infinite and mode.open_sky:  # it has no edges, so it takes in all that it holds
                boxes = [ground.box for ground in reader.fixed] + [tile.box for tile in reader.loose]
                boxes += [_box_with_path(entry) for entry in placed if entry.source is source]
                area = around([area, *boxes])
                area = area._replace(top=area.top - _SKY_HEIGHT)
            areas.append(area)
        self.terrain = Terrain(fixed, bounds_of(path, areas))
        self.notes = [mode.convention.note] if mode.convention.note else []
        roles = {entry.kind.role for entry in placed}
        if mode.convention is conventions.NO_GROUND and Role.CARRIER not in roles:
            remedy = "Give the ground's tiles or some rectangles the class solid, or name its layer Ground."
            fatal = Role.START not in roles
            self.findings.append(Finding("no-ground", path, "", "nothing is solid", remedy, fatal=fatal))
        elif mode.convention is conventions.OWN_CLASSES:
            self.notes += (
                f"Layer {name!r} is scenery: where ground has classes, a name counts for nothing."
                for source in maps
                for name in conventions.unmarked_ground(source.tilemap)
            )


def _box_with_path(entry: PlacedObject) -> Box:
    return entry.box.union(Shape(0, entry.points).box) if entry.points else entry.box
