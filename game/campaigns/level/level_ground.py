"""The terrain of a whole level, put together from the ground of each of its maps."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from atlas_core import MapObject, TileLayer, TileMap
from game.campaigns.findings import Finding
from game.campaigns.level.ground import conventions
from game.campaigns.level.ground.bounds import area_of, bounds_of, cell_bounds
from game.campaigns.level.ground.islands import closed_up, islands_of
from game.campaigns.level.ground.reader import GroundMode, GroundReader, SetVisible
from game.campaigns.level.logic.flags import LevelFlags
from game.campaigns.level.logic.presence import Element
from game.campaigns.level.maps import LevelMap
from game.campaigns.level.objects import PlacedObject
from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.kinds.rules.blocks import LooseTile
from game.kinds.rules.zones import ConditionalGround, FalseWall
from game.sim.box_index import BoxIndex
from game.sim.conditions import Not
from game.sim.entity import Role
from game.sim.rules import Rules
from game.sim.shapes import Ground, Shape, around
from game.sim.state import Box
from game.sim.terrain import Clipping, Cutout, Terrain, WalledTerrain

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
        flags: LevelFlags,
    ) -> None:
        """The classes in `without` are not read, and nor are the `placed` and `scenery` objects."""
        self.findings: list[Finding] = []
        self.loose: dict[LooseTile, SetVisible] = {}
        not_ground = {entry.item for entry in placed} | scenery
        readers, areas = [], []
        for source in maps:
            cells = cell_bounds(source, include_hidden=mode.shaped)
            reader = GroundReader(source, mode, without, self.findings, flags.when_of)
            reader.read(cells, not_ground)
            readers.append(reader)
            self.loose |= reader.loose
            area = area_of(source, cells)
            if source.tilemap.infinite and mode.open_sky:  # it has no edges, so it takes in all that it holds
                boxes = [ground.box for ground in _all_ground(reader)] + [tile.box for tile in reader.loose]
                boxes += [_box_with_path(entry) for entry in placed if entry.source is source]
                area = around([area, *boxes])
                area = area._replace(top=area.top - _SKY_HEIGHT)
            areas.append(area)
        self.areas = areas
        bounds = bounds_of(path, areas)
        # Without portals, the hero may be meant to jump or fall across a gap between two maps.
        self._is_walled = len(maps) > 1 and any(entry.kind.role is Role.PORTAL for entry in placed)
        self.islands = islands_of(areas) if self._is_walled else [bounds]
        false_walls = [
            entry for entry in placed if entry.kind.rule is FalseWall and entry.kind.name not in without
        ]
        self._cutouts = BoxIndex((Cutout(entry.box), entry.box) for entry in false_walls)
        self.terrain = self._terrain_of((shape for reader in readers for shape in reader.fixed), bounds)

        self.conditional = self._conditional_ground(maps, readers)
        self.true_walls = self._true_walls(maps, readers, false_walls, flags)
        # Enemies plan their ways once, so they take all ground to be there.
        everything = (shape for reader in readers for shape in _all_ground(reader))
        self.all_ground = self._terrain_of(everything, bounds) if self.conditional else self.terrain
        self._explain(path, maps, mode, placed)

    def _terrain_of(self, fixed: Iterable[Ground], bounds: Box) -> Terrain:
        ground = [*fixed, *self._cutouts.overlapping(bounds)]
        return WalledTerrain(ground, closed_up(self.areas)) if self._is_walled else Terrain(ground, bounds)

    def _conditional_ground(
        self, maps: Sequence[LevelMap], readers: Sequence[GroundReader]
    ) -> dict[Element, ConditionalGround]:
        """Return an entity for each layer and each object of ground that has a condition."""
        entities = {}
        for source, reader in zip(maps, readers, strict=True):
            for element, place, when, ground in reader.conditional:
                box = around([shape.box for shape in ground])
                terrain = Terrain([*ground, *self._cutouts.overlapping(box)], self.terrain.bounds)
                entities[element] = ConditionalGround(terrain, box, when, _label(place, source, maps))
        return entities

    def _true_walls(
        self,
        maps: Sequence[LevelMap],
        readers: Sequence[GroundReader],
        false_walls: Sequence[PlacedObject],
        flags: LevelFlags,
    ) -> dict[MapObject, ConditionalGround]:
        """Return the ground that fills each false wall with a condition, while that condition does not hold."""
        walls = [(entry, when) for entry in false_walls if (when := flags.when_of_placed(entry))]
        bounds = self.terrain.bounds
        uncut = Terrain([shape for reader in readers for shape in reader.fixed] if walls else [], bounds)
        return {
            entry.item: ConditionalGround(
                Terrain([Clipping(uncut, entry.box)], bounds),
                entry.box,
                Not(when),
                _label(entry.place, entry.source, maps),
            )
            for entry, when in walls
        }

    def _explain(
        self, path: Path, maps: Sequence[LevelMap], mode: GroundMode, placed: Sequence[PlacedObject]
    ) -> None:
        """Say how the ground was told from the scenery, and report a level that has none."""
        self.notes = [mode.convention.note] if mode.convention.note else []
        roles = {entry.kind.role for entry in placed}
        if mode.convention is conventions.NO_GROUND and Role.CARRIER not in roles:
            remedy = "Give the ground's tiles or some rectangles the class solid, or name its layer Ground."
            fatal = Role.START not in roles
            self.findings.append(Finding("no-ground", path, "", "nothing is solid", remedy, fatal=fatal))
        elif mode.convention is conventions.OWN_CLASSES:
            self.notes += (
                _label(f"Layer {name!r}", source, maps)
                + " is scenery: where ground has classes, a name counts for nothing."
                for source in maps
                for name in conventions.unmarked_ground(source.tilemap)
            )


def _all_ground(reader: GroundReader) -> list[Ground]:
    return [*reader.fixed, *(shape for piece in reader.conditional for shape in piece.ground)]


def _label(place: str, source: LevelMap, maps: Sequence[LevelMap]) -> str:
    return place if len(maps) == 1 else f"{place} of {source.tilemap.path.name}"


def _box_with_path(entry: PlacedObject) -> Box:
    return entry.box.union(Shape(0, entry.points).box) if entry.points else entry.box
