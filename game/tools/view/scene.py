"""What the viewer shows: a map, or a world that is loaded as the camera nears its maps."""

from __future__ import annotations

import warnings
from math import sqrt
from pathlib import Path
from typing import TYPE_CHECKING

from atlas_core import AssetError, AssetWarning, Layer, MapView, ObjectLayer, WorldView
from atlas_core.errors import TextNotDrawnWarning
from game.campaigns.level.maps import is_world
from game.maps import open_map
from game.ui.map_text import TextPicture, show_texts

if TYPE_CHECKING:
    from arcade import Camera2D

_MOST_MAPS_IN_VIEW = 100  # Each must be loaded, and takes a call for each of its layers.


def full_name(layer: Layer) -> str:
    return "/".join(part.name for part in (*layer.groups, layer))


def place(view: MapView, x: float, y: float) -> None:
    """Move a new view so that its map's origin is at a point of Tiled's pixels, as in a WorldView."""
    origin_x, origin_y = view.screen_to_world(0, 0)
    view.position = x - origin_x, -y - origin_y


class Scene:
    """World space is Tiled's pixels with y pointing up. A fault that a placeholder can stand in for is a warning."""

    def __init__(self, path: Path) -> None:
        self.views: list[MapView] = []  # those that are loaded, in the order of their loading
        self.files = {path.absolute()}  # what they and earlier ones were read from
        self.background: tuple[int, ...] | None = None  # that of the first map to be loaded with one
        self._faults: list[AssetError] = []
        self._switched: dict[str, bool] = {}  # whether each layer that the user has switched is on
        self._as_loaded: dict[Layer, bool] = {}  # whether each of those layers was visible before
        self.view: MapView | WorldView
        if is_world(path):
            warnings.filterwarnings("ignore", category=TextNotDrawnWarning, module="atlas_core")
            self.view = WorldView(path, on_load=self._add, on_unload=self._remove)
            self._map_count = len(self.view.paths)
        else:
            self.view, self._map_count = MapView(open_map(path, self._faults)), 1
            place(self.view, 0, 0)
            self._add(self.view)
            for fault in self._faults:
                warnings.warn(AssetWarning(str(fault)), stacklevel=2)

    @property
    def faults(self) -> list[AssetError]:
        return self.view.faults if isinstance(self.view, WorldView) else self._faults

    @property
    def layers(self) -> list[Layer]:
        return [layer for view in self.views for layer in view.tilemap.layers]

    def release(self) -> None:
        self.view.release()

    def least_zoom(self, camera: Camera2D) -> float:
        """Return the zoom below which the camera would see too many maps at once, or 0 if there are few in all."""
        if self._map_count <= _MOST_MAPS_IN_VIEW:
            return 0
        _, _, width, height = self.view.bounds
        most_pixels = width * height / self._map_count * _MOST_MAPS_IN_VIEW
        return sqrt(camera.viewport.width * camera.viewport.height / most_pixels)

    def switch(self, name: str, visible: bool) -> None:
        """Show or hide the layers with a full name, also in the maps that are loaded later."""
        self._switched[name] = visible
        self._apply_switches(self.layers)

    def take_switches(self, earlier: Scene) -> None:
        for name, visible in earlier._switched.items():
            self.switch(name, visible)

    def _apply_switches(self, layers: list[Layer]) -> None:
        for layer in layers:
            if (visible := self._switched.get(full_name(layer))) is not None:
                self._as_loaded.setdefault(layer, layer.visible)
                layer.visible = visible

    def _add(self, view: MapView) -> None:
        self.views.append(view)
        self.files.update(view.tilemap.files)
        self.background = self.background or view.tilemap.background_color
        show_texts(view.tilemap)
        self._apply_switches(view.tilemap.layers)

    def _remove(self, view: MapView) -> None:
        """Undo what `_add` did to a map, since the world would keep a map that is edited."""
        self.views.remove(view)
        for layer in view.tilemap.layers:
            if layer in self._as_loaded:
                layer.visible = self._as_loaded.pop(layer)
            if isinstance(layer, ObjectLayer):
                layer.objects[:] = [item for item in layer.objects if not isinstance(item, TextPicture)]
