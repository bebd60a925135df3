"""Collecting the tiles that a map's cells and objects use. A missing image or tileset is a fault only if it is used."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from atlas_core import limits
from atlas_core.errors import AssetError, ErrorKind
from atlas_core.tiled.images.cutter import TileCutter
from atlas_core.tiled.images.decoding import Cut
from atlas_core.tiled.images.pictures import Picture, PictureLoader
from atlas_core.tiled.model import Tileset
from atlas_core.tiled.sources import MapSources
from atlas_core.tiled.tile_table import PlaceholderTile, TileTable
from atlas_core.tiled.tilesets import LoadedTileset

_LARGEST_PLACEHOLDER = 1024  # pixels a side


class UsedTiles:
    """Call `use` for every layer, and then `cut` once to make the frames."""

    def __init__(self, sources: MapSources, pictures: PictureLoader, loaded: list[LoadedTileset]) -> None:
        self.tiles = TileTable(loaded)
        self.tilesets = [origin.tileset for origin in loaded]
        sources.note_origins(self.tilesets)
        self._sources, self._image_faults = sources, pictures.faults
        self._placeholders_allowed = limits.MAP_TILES - sum(map(len, loaded))
        # These tilesets have an unknown number of tiles, so any gid past their start may be theirs.
        self._unreadable = {origin.tileset: origin.missing for origin in loaded if origin.missing is not None}
        self._cuts: dict[int, list[Cut]] = {}  # by gid
        self._unknown: dict[int, Tileset] = {}  # gids with no tile, and the tileset that each comes after

    def use(self, gids: Sequence[int], locate: Callable[[list[int]], tuple[int, str]]) -> None:
        """Record these gids as used. Given any unknown ones, `locate` returns the first and its place."""
        unknown = []
        for gid in gids:
            if gid in self._cuts:
                continue
            if origin := self.tiles.origin_of(gid):
                tileset, tile_id = origin
                self._cuts[gid] = tileset.cuts_shown_by(tile_id)
                for picture, _ in self._cuts[gid]:
                    if picture.content is None and picture in self._image_faults:
                        self._sources.need(self._image_faults[picture])
            else:
                unknown.append(gid)
        if unknown:
            self._use_unknown(unknown, locate)

    def cut(self, cutter: TileCutter) -> None:
        """Make the frames of all the used tiles, and a placeholder tile for each unknown id."""
        header = self._sources.root.attrib
        width, height = (min(int(header[side]), _LARGEST_PLACEHOLDER) for side in ("tilewidth", "tileheight"))
        placeholder = Cut.whole(Picture((width, height)))
        cuts = [cut for cuts in self._cuts.values() for cut in cuts]
        if self._unknown:
            cuts.append(placeholder)
        cutter.cut_at_load(cuts, self._sources.path, self._sources.fault)
        for gid, tileset in self._unknown.items():
            frame = cutter.frame(placeholder)
            self.tiles[gid] = PlaceholderTile(id=gid - tileset.first_gid, tileset=tileset, frame=frame)

    def _use_unknown(self, gids: list[int], locate: Callable[[list[int]], tuple[int, str]]) -> None:
        def unknown_tile_error(strays: list[int]) -> AssetError:
            first, place = locate(strays)
            cause = f"no tileset holds tile id {first}"
            return AssetError(self._sources.path, cause, place, kind=ErrorKind.UNKNOWN_TILE)

        if len(self._unknown.keys() | gids) > self._placeholders_allowed:
            raise unknown_tile_error(gids)
        self._unknown |= {gid: self._tileset_before(gid) for gid in gids}
        if strays := [gid for gid in gids if self._unknown[gid] not in self._unreadable]:
            self._sources.fault(unknown_tile_error(strays))
        for gid in gids:
            for error in self._unreadable.get(self._unknown[gid], ()):
                self._sources.need(error)

    def _tileset_before(self, gid: int) -> Tileset:
        if not self.tilesets or gid < self.tilesets[0].first_gid:
            self.tilesets.insert(0, Tileset(name="", first_gid=1, path=self._sources.path))
        return self.tilesets[bisect_right(self.tilesets, gid, key=lambda tileset: tileset.first_gid) - 1]
