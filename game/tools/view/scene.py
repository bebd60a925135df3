"""A map, or all the maps of a world, in one coordinate space: Tiled's pixels with y pointing up."""

from __future__ import annotations

import warnings
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from atlas_core import AssetError, AssetWarning, MapView, WorldMap, load_map, load_world
from game.campaigns.level.maps import is_world
from game.maps import open_map
from game.ui.map_text import show_texts

if TYPE_CHECKING:
    from arcade import Camera2D


class PlacedMap(NamedTuple):
    """A map whose world origin lies at (x, y) of the scene."""

    view: MapView
    x: float
    y: float

    def aim(self, camera: Camera2D, x: float, y: float) -> Camera2D:
        """Aim the camera at a point of the scene, ready to draw this map, and return it."""
        camera.position = x - self.x, y - self.y
        return camera


class Scene:
    def __init__(
        self, path: Path, parallax: bool = True, texts: bool = True, placeholders: bool = True
    ) -> None:
        """Load the maps. If `placeholders` is set, their faults are warnings, kept in `faults`, and not errors."""
        self.faults: list[AssetError] = []
        faults = self.faults if placeholders else None
        entries = load_world(path) if is_world(path) else [WorldMap(path, 0, 0)]
        self.maps = []
        for entry in entries:
            tilemap = open_map(entry.path, faults) if texts else load_map(entry.path, faults=faults)
            if texts:
                show_texts(tilemap)
            view = MapView(tilemap, parallax=parallax)
            x, y = view.screen_to_world(0, 0)
            self.maps.append(PlacedMap(view, entry.x - x, -entry.y - y))
        self.files = [path.absolute(), *(file for placed in self.maps for file in placed.view.tilemap.files)]
        for fault in self.faults:
            warnings.warn(AssetWarning(str(fault)), stacklevel=2)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, width and height of all the maps, in Tiled's pixels (y down)."""
        boxes = []
        for view, x, y in self.maps:
            left, bottom, width, height = view.bounds
            top = -(y + bottom + height)
            boxes.append((x + left, top, x + left + width, top + height))
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops)

    def release(self) -> None:
        for placed in self.maps:
            placed.view.release()
