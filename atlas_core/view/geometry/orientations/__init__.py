"""The geometry of each of Tiled's orientations."""

from atlas_core.tiled.tilemap import TileMap
from atlas_core.view.geometry.orientations.base import Orientation
from atlas_core.view.geometry.orientations.hexagonal import Hexagonal
from atlas_core.view.geometry.orientations.isometric import Isometric
from atlas_core.view.geometry.orientations.oblique import Oblique
from atlas_core.view.geometry.orientations.orthogonal import Orthogonal
from atlas_core.view.geometry.orientations.staggered import Staggered

_BY_NAME: dict[str, type[Orientation]] = {
    "orthogonal": Orthogonal,
    "isometric": Isometric,
    "staggered": Staggered,
    "hexagonal": Hexagonal,
    "oblique": Oblique,
}


def orientation_of(tilemap: TileMap) -> Orientation:
    return _BY_NAME[tilemap.orientation](tilemap)
