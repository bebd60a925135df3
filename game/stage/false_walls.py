"""Fading the tiles of a false wall while the hero is inside it."""

from collections.abc import Iterator
from itertools import product
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core import TileLayer
from game.campaigns.level.level_file import LevelFile
from game.campaigns.level.maps import LevelMap
from game.kinds import TILE_KINDS
from game.kinds.rules.zones import FalseWall
from game.sim.box_index import BoxIndex
from game.sim.entity import Entity
from game.sim.mover import approach
from game.sim.state import Box, State
from game.sim.terrain import SOLID

_FADE_TICKS = 12
# A faded tile is multiplied by this, so that it looks like a wall behind him.
_FADED = np.array([190, 190, 215, 90])


class _Patch(NamedTuple):
    """The cells of one layer that a false wall covers."""

    layer: TileLayer
    column: int
    row: int
    fades: NDArray[np.bool_]  # Ladders, ledges and hazards keep their colour, since they still work.


class FalseWalls:
    def __init__(self, file: LevelFile) -> None:
        boxes = [entry.box for entry in file.placed if entry.kind.rule is FalseWall]
        self._walls = BoxIndex((box, box) for box in boxes)
        self._has_any = bool(boxes)
        self._maps = (
            BoxIndex((each.source, each.area) for each in file.atmospheres()) if boxes else BoxIndex([])
        )
        walls = ((entity, self._walls.first_at(*entity.box.center)) for entity in file.entities if boxes)
        self._hidden = {
            entity: wall for entity, wall in walls if wall and not file.entities[entity].kind.is_area
        }
        self._faded: dict[Box, float] = {}  # This goes up to 1, for each wall that is not fully drawn.
        self._patches: dict[Box, list[_Patch]] = {}

    def share_shown(self, entity: Entity) -> float:
        """Return 0 for an entity that a false wall hides, and up to 1 as that wall fades."""
        return self._faded.get(self._hidden[entity], 0) if entity in self._hidden else 1

    def tick(self, state: State) -> None:
        if not self._has_any:
            return
        entered = self._walls.overlapping(state.body)
        for wall in dict.fromkeys([*self._faded, *entered]):
            was = self._faded.get(wall, 0)
            if (share := approach(was, wall in entered, 1 / _FADE_TICKS)) != was:
                self._fade(wall, share)

    def _fade(self, wall: Box, share: float) -> None:
        if wall not in self._patches:
            self._patches[wall] = [
                patch for source in self._maps.overlapping(wall) for patch in _patches(source, wall)
            ]
        color = np.round(255 + (_FADED - 255) * share)
        for layer, column, row, fades in self._patches[wall]:
            layer.write_colors(column, row, np.where(fades[..., None], color, 255).astype(np.uint8))
        self._faded[wall] = share
        if not share:
            del self._faded[wall]

    def release(self) -> None:
        """Make the layers as they were, for another run."""
        for patches in self._patches.values():
            for patch in patches:
                patch.layer.clear_colors()


def _patches(source: LevelMap, wall: Box) -> Iterator[_Patch]:
    """Yield the layers from the lowest with solid tiles in the wall upward, so that a wall behind those stays."""
    patches, has_solid = [], []
    for layer in source.tilemap.layers:
        if isinstance(layer, TileLayer) and layer.visible and layer.parallax == (1, 1):
            cells = _cells_in(source, layer, wall)
            if cells is None:
                continue
            places = product(range(cells.top, cells.bottom), range(cells.left, cells.right))
            tiles = (source.tilemap.tile(layer.cells[column, row]) for row, column in places)
            kinds = [TILE_KINDS.get(tile.class_name or layer.class_name) if tile else None for tile in tiles]
            fades = np.array([kind is None or bool(kind.flags & SOLID and not kind.loose) for kind in kinds])
            patches.append(_Patch(layer, cells.left, cells.top, fades.reshape(cells.height, cells.width)))
            has_solid.append(any(kind and kind.flags & SOLID for kind in kinds))
    yield from patches[has_solid.index(True) if any(has_solid) else 0 :]


def _cells_in(source: LevelMap, layer: TileLayer, wall: Box) -> Box | None:
    """Return the columns and rows of a layer whose middles lie in the wall."""
    x, y = source.to_level(layer, 0, 0)
    width, height = source.tilemap.tile_width * source.scale, source.tilemap.tile_height * source.scale
    left, right = (ceil((side - x) / width - 0.5) for side in (wall.left, wall.right))
    top, bottom = (ceil((side - y) / height - 0.5) for side in (wall.top, wall.bottom))
    return Box(left, top, right, bottom).intersection(Box(*layer.cells.bounds))
