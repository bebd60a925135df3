"""A renderer whose cells have the pixels of arcade's sprites."""

from atlas_core.tiled.tilemap import TileMap
from atlas_core.view.renderer.map_renderer import MapRenderer

# No game waits for arcade to load a larger map, and from far away its quads would take seconds.
_MOST_CELLS_UNAVERAGED = 512 * 512


class ArcadeRenderer(MapRenderer):
    tints_as_tiled = False

    def __init__(self, tilemap: TileMap) -> None:
        super().__init__(tilemap)
        if tilemap.width * tilemap.height <= _MOST_CELLS_UNAVERAGED:
            self.far_zoom = 0.0
