"""The tiles that cells and objects use. Only through one of these is a missing image or tileset a fault."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from atlas_core import limits
from atlas_core.errors import AssetError, ErrorKind
from atlas_core.tiled.images.cutter import Cutter
from atlas_core.tiled.images.decoding import Cut
from atlas_core.tiled.images.pictures import Picture, Pictures
from atlas_core.tiled.model import Tile, Tileset
from atlas_core.tiled.sources import Sources
from atlas_core.tiled.tile_table import TileTable
from atlas_core.tiled.tilesets import LoadedTileset

_LARGEST_PLACEHOLDER = 1024  # pixels a side


class UsedTiles:
    """Call `use` for every layer, and then `cut`."""

    def __init__(self, sources: Sources, pictures: Pictures, loaded: list[LoadedTileset]) -> None:
        self.tiles = TileTable(loaded)
        self.tilesets = [it.tileset for it in loaded]
        self._sources, self._image_faults = sources, pictures.faults
        self._room = limits.MAP_TILES - sum(map(len, loaded))  # for placeholders
        # Nobody knows how many tiles these have, so any id past their start may be theirs.
        self._unread = {it.tileset: it.missing for it in loaded if it.missing is not None}
        self._cuts: dict[int, list[Cut]] = {}  # by gid
        self._unknown: dict[int, Tileset] = {}  # gids with no tile, and the tileset that each comes after

    def use(self, ids: Sequence[int], locate: Callable[[list[int]], tuple[int, str]]) -> None:
        """Note these ids. Of those that no tileset holds, `locate` gives the first and its place."""
        unknown = []
        for id_ in ids:
            if id_ in self._cuts:
                continue
            if origin := self.tiles.origin_of(id_):
                self._cuts[id_] = origin[0].cuts_shown_by(origin[1])
                self._need_images(self._cuts[id_])
            else:
                unknown.append(id_)
        if unknown:
            self._use_unknown(unknown, locate)

    def cut(self, cutter: Cutter) -> None:
        """Make the frames of all the used tiles, and a placeholder tile for each unknown id."""
        header = self._sources.root.attrib
        width, height = (min(int(header[side]), _LARGEST_PLACEHOLDER) for side in ("tilewidth", "tileheight"))
        placeholder = Cut.whole(Picture((width, height)))
        cuts = [cut for cuts in self._cuts.values() for cut in cuts]
        if self._unknown:
            cuts.append(placeholder)
        cutter.cut_at_load(cuts, self._sources.path, self._sources.fault)
        for id_, tileset in self._unknown.items():
            self.tiles[id_] = Tile(
                id=id_ - tileset.first_gid, tileset=tileset, frame=cutter.frame(placeholder)
            )

    def _need_images(self, cuts: list[Cut]) -> None:
        for cut in cuts:
            if cut.picture.content is None and cut.picture in self._image_faults:
                self._sources.need(self._image_faults[cut.picture])

    def _use_unknown(self, ids: list[int], locate: Callable[[list[int]], tuple[int, str]]) -> None:
        def no_tileset_holds(strays: list[int]) -> AssetError:
            first, place = locate(strays)
            cause = f"no tileset holds tile id {first}"
            return AssetError(self._sources.path, cause, place, kind=ErrorKind.UNKNOWN_TILE)

        if len(self._unknown.keys() | ids) > self._room:
            raise no_tileset_holds(ids)
        self._unknown |= {id_: self._tileset_before(id_) for id_ in ids}
        if strays := [id_ for id_ in ids if self._unknown[id_] not in self._unread]:
            self._sources.fault(no_tileset_holds(strays))
        for id_ in ids:
            for error in self._unread.get(self._unknown[id_], ()):
                self._sources.need(error)

    def _tileset_before(self, id_: int) -> Tileset:
        if not self.tilesets or id_ < self.tilesets[0].first_gid:
            self.tilesets.insert(0, self._nameless_tileset())
        return self.tilesets[bisect_right(self.tilesets, id_, key=lambda it: it.first_gid) - 1]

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
