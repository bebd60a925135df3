"""The tiles that cells and objects use. Only through one of these is a missing image or tileset a fault."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property

from atlas_core import limits
from atlas_core.errors import AssetError
from atlas_core.frames.frame import SpriteFrame
from atlas_core.textures.placeholder import placeholder
from atlas_core.tiled.model import Tile, Tileset
from atlas_core.tiled.pictures import Picture, frames_for
from atlas_core.tiled.sources import Sources

_LARGEST_PLACEHOLDER = 1024  # pixels a side


class UsedTiles:
    def __init__(
        self,
        sources: Sources,
        tilesets: list[Tileset],
        tiles: dict[int, Tile],
        lacking: dict[Tile | Tileset, list[AssetError]],
    ) -> None:
        """`lacking` has the missing files of each tile and tileset. Placeholders are added to `tiles`."""
        self._sources, self._tilesets, self._lacking = sources, tilesets, lacking
        self.tiles = tiles
        self._strays: set[int] = set()  # ids past their tilesets

    def use(self, ids: Sequence[int], locate: Callable[[list[int]], tuple[int, str]]) -> None:
        """Make sure that each id has a tile. Of ids that no tileset holds, `locate` gives the first and its place."""
        unknown = [id_ for id_ in ids if id_ not in self.tiles]
        has_room = len(self.tiles) + len(unknown) <= limits.MAP_TILES
        for id_ in unknown if has_room else []:
            self._add_placeholder(id_)
        strays = [id_ for id_ in ids if id_ in self._strays] if has_room else unknown
        if strays:
            first, place = locate(strays)
            error = AssetError(self._sources.path, f"no tileset holds tile id {first}", place)
            if not has_room:
                raise error
            self._sources.fault(error)
        for id_ in ids:
            for error in self._lacking.get(self.tiles[id_], ()):
                self._sources.need(error)

    def _add_placeholder(self, id_: int) -> None:
        tileset = self._tileset_of(id_)
        tile = self.tiles[id_] = Tile(id=id_ - tileset.first_gid, tileset=tileset, frame=self._placeholder)
        if tileset in self._lacking:
            self._lacking[tile] = self._lacking[tileset]
        else:
            self._strays.add(id_)

    def _tileset_of(self, id_: int) -> Tileset:
        if not self._tilesets or id_ < self._tilesets[0].first_gid:
            self._tilesets.insert(0, self._nameless_tileset())
        return self._tilesets[bisect_right(self._tilesets, id_, key=lambda it: it.first_gid) - 1]

    def _nameless_tileset(self) -> Tileset:
        return Tileset(
            name="",
            first_gid=1,
            path=self._sources.path,
            offset=(0, 0),
            object_alignment="unspecified",
            render_size="tile",
            fill_mode="stretch",
            class_name="",
            properties={},
        )

    @cached_property
    def _placeholder(self) -> SpriteFrame:
        header = self._sources.root.attrib
        width, height = (min(int(header[side]), _LARGEST_PLACEHOLDER) for side in ("tilewidth", "tileheight"))
        cut = Picture(placeholder(width, height)), (0, 0, width, height)
        return frames_for([cut])[cut]
