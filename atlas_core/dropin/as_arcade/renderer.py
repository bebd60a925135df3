"""ArcadeRenderer: a MapRenderer whose cells have the same pixels as arcade's sprites."""

from atlas_core.tiled.tilemap import TileMap
from atlas_core.view.renderer.map_renderer import MapRenderer

# Only a larger map is averaged from far away. No game waits for arcade to load one, and its quads take seconds.
_MAX_CELLS_UNAVERAGED = 512 * 512


class ArcadeRenderer(MapRenderer):
    tints_as_tiled = False

    def __init__(self, tilemap: TileMap) -> None:
        super().__init__(tilemap)
        if tilemap.width * tilemap.height <= _MAX_CELLS_UNAVERAGED:
            self.far_zoom = 0.0


def renderer_for(tilemap: TileMap, as_arcade: bool) -> MapRenderer:
    return ArcadeRenderer(tilemap) if as_arcade else MapRenderer(tilemap)
