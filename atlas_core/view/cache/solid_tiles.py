"""SolidTiles: tells where a tile layer hides everything under it."""

from atlas_core.tiled.model import GID_MASK
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.layer_cells import LayerCells
from atlas_core.view.layers.tile_pages import PageWatcher, frames_of


class SolidTiles:
    """Serves a pixel-aligned layer. A solid tile is opaque and fills its cell, at each step of its animation."""

    def __init__(self, cells: LayerCells) -> None:
        self._cells = cells
        self._solid: dict[int, bool] = {}  # keyed by gid, and filled on demand
        self._pages = PageWatcher()

    def cover(self, box: ScreenBox) -> bool:
        cells = self._cells
        if cells.overlapping:
            return False
        if self._pages.take_change():
            self._solid.clear()
        window = cells.orientation.cells_anchored_in(box.anchors_reaching(cells.reach))
        if not self._is_solid(cells.store.get(window.left, window.top)):  # One cell rules out most layers.
            return False
        return all(map(self._is_solid, set(cells.store.read(window).ravel().tolist())))

    def _is_solid(self, gid: int) -> bool:
        if gid not in self._solid:
            self._solid[gid] = bool(gid & GID_MASK) and self._examine(gid & GID_MASK)
        return self._solid[gid]

    def _examine(self, gid: int) -> bool:
        tilemap = self._cells.orientation.tilemap
        frames, cell = frames_of(tilemap.tiles[gid]), (tilemap.tile_width, tilemap.tile_height)
        self._pages.add(frame.texture for frame in frames)
        return all(frame.source_size == cell and frame.read()[..., 3].min() == 255 for frame in frames)
