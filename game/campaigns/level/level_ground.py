"""The ground of all a level's maps, read as its rules say."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from atlas_core import MapObject, TileLayer, TileMap
from game.campaigns.findings import Finding
from game.campaigns.level.ground.bounds import area_of, bounds_of, cells_of, under_open_sky
from game.campaigns.level.ground.marks import (
    NO_GROUND,
    OWN,
    CollisionConvention,
    can_collide,
    habit_of,
    unmarked_ground,
)
from game.campaigns.level.ground.reader import GroundReader, Show
from game.campaigns.level.maps import LevelMap
from game.campaigns.level.objects import Placed
from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.kinds.base.tiles import LooseTile
from game.sim.entity import Role
from game.sim.rules import Rules
from game.sim.shapes import Ground, Shape, around
from game.sim.state import Box
from game.sim.terrain import Terrain


class Reading(NamedTuple):
    habit: CollisionConvention
    shaped: bool
    open_sky: bool


def way_of_reading(tilemaps: Sequence[TileMap], rules: Rules) -> Reading:
    """Where old rules find nothing to stand on, they have no run to keep true, and the map is read in full."""
    if not rules.shaped_ground and any(_has_painted_class(it) or _has_ferry(it) for it in tilemaps):
        return Reading(OWN, False, rules.open_sky)
    return Reading(habit_of(tilemaps, rules.cautious_reading), True, True)


def _has_painted_class(tilemap: TileMap) -> bool:
    layers = [it for it in tilemap.layers if isinstance(it, TileLayer) and it.visible and can_collide(it)]
    tiles = (tilemap.tile(gid) for layer in layers for gid in layer.cells.distinct())
    return any(tile and tile.class_name in TILE_KINDS for tile in tiles)


def _has_ferry(tilemap: TileMap) -> bool:
    kinds = (OBJECT_KINDS.get(item.class_name) for item in tilemap.objects)
    return any(kind and kind.role is Role.CARRIER for kind in kinds)


class LevelGround:
    def __init__(
        self,
        path: Path,
        maps: Sequence[LevelMap],
        reading: Reading,
        placed: Sequence[Placed],
        without: Collection[str],
        left_out: set[MapObject],
    ) -> None:
        self.findings: list[Finding] = []
        self.loose: dict[LooseTile, Show] = {}
        fixed: list[Ground] = []
        areas, taken = [], {entry.item for entry in placed} | left_out
        for source in maps:
            cells = cells_of(source, hidden_too=reading.shaped)
            reader = GroundReader(source, reading.habit, reading.shaped, without, self.findings)
            reader.read(cells, taken)
            fixed += reader.fixed
            self.loose |= reader.loose
            area = area_of(source, cells)
            if source.tilemap.infinite and reading.open_sky:
                contents = [it.box for it in reader.fixed] + [it.box for it in reader.loose]
                area = under_open_sky(area, contents + [_reach(it) for it in placed if it.source is source])
            areas.append(area)
        self.terrain = Terrain(fixed, bounds_of(path, areas))
        self.notes = [reading.habit.note] if reading.habit.note else []
        roles = {entry.kind.role for entry in placed}
        if reading.habit is NO_GROUND and Role.CARRIER not in roles:
            remedy = "Give the ground's tiles or some rectangles the class solid, or name its layer Ground."
            self.findings.append(
                Finding("no-ground", path, "", "nothing is solid", remedy, Role.START not in roles)
            )
        elif reading.habit is OWN:
            for name in (name for it in maps for name in unmarked_ground(it.tilemap)):
                self.notes.append(
                    f"Layer {name!r} is scenery: where ground has classes, a name counts for nothing."
                )


def _reach(entry: Placed) -> Box:
    return around([entry.box, Shape(0, entry.points).box]) if entry.points else entry.box
