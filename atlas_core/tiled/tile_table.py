"""The mapping behind `TileMap.tiles`, which makes a Tile on first look-up and its frame on first use."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from functools import cached_property
from itertools import takewhile

import numpy as np

from atlas_core.frames.frame import SpriteFrame
from atlas_core.tiled.images.cutter import TileCutter
from atlas_core.tiled.images.decoding import Cut
from atlas_core.tiled.model import GID_MASK, MapObject, Tile
from atlas_core.tiled.objects import read_objects
from atlas_core.tiled.tilesets import LoadedTileset


class LazyTile(Tile):
    """A tile of a loaded tileset. Its frames and shapes are worked out at first use, unless a program sets them."""

    origin: LoadedTileset  # the tileset that the tile was read from
    _id_at_load: int

    @classmethod
    def of(cls, origin: LoadedTileset, tile_id: int) -> LazyTile:
        node = origin.index.nodes.get(tile_id)
        class_name = origin.index.parsed(tile_id).class_name
        tile = cls.__new__(cls)  # the constructor would set the fields that are to stay lazy
        vars(tile).update(id=tile_id, tileset=origin.tileset, class_name=class_name)
        vars(tile).update(origin=origin, _id_at_load=tile_id)
        if node is None:
            vars(tile).update(properties={}, _own_properties={}, animation=(), shapes=())
        else:
            own = origin.source.document.properties.get(node, {})
            vars(tile).update(properties=origin.source.properties(node, class_name), _own_properties=own)
        return tile

    @cached_property
    def frame(self) -> SpriteFrame:  # type: ignore[override]
        return self.origin.cutter.frame(self.origin.cut(self._id_at_load))

    @cached_property
    def animation(self) -> tuple[tuple[SpriteFrame, int], ...]:  # type: ignore[override]
        origin = self.origin
        steps = origin.index.parsed(self._id_at_load).animation
        return tuple((origin.cutter.frame(origin.cut(step)), duration) for step, duration in steps)

    @cached_property
    def shapes(self) -> tuple[MapObject, ...]:  # type: ignore[override]
        groups = self.origin.index.nodes[self._id_at_load].findall("objectgroup")
        return tuple(shape for group in groups for shape in read_objects(self.origin.source, group, {}))


class PlaceholderTile(Tile):
    """Stands for a tile that a map uses and no tileset holds."""


def cut_together(tiles: Iterable[Tile]) -> None:
    """Make the frames that these tiles lack in one go, so that they share a page."""
    wanted: dict[TileCutter, list[Cut]] = {}
    for tile in tiles:
        if isinstance(tile, LazyTile) and "frame" not in vars(tile):
            wanted.setdefault(tile.origin.cutter, []).extend(tile.origin.cuts_shown_by(tile._id_at_load))
    for cutter, cuts in wanted.items():
        cutter.cut(cuts)


def animation_ids(tile: Tile) -> list[int]:
    """Return the tile id of each step of the animation that the tile was loaded with."""
    assert isinstance(tile, LazyTile)
    return [step for step, _ in tile.origin.index.parsed(tile._id_at_load).animation]


class TileTable(MutableMapping[int, Tile]):
    """Tiles by gid. If a sheet has grown into the next tileset's gids, the next tileset wins."""

    def __init__(self, tilesets: list[LoadedTileset]) -> None:
        self._tilesets = tilesets
        self._first_gids = [loaded.tileset.first_gid for loaded in tilesets]
        self._made: dict[int, Tile] = {}
        self._deleted: set[int] = set()

    def origin_of(self, gid: object) -> tuple[LoadedTileset, int] | None:
        """Return the loaded tileset that holds this gid, with the tile's id there."""
        if not isinstance(gid, (int, np.integer)):
            return None
        gid = int(gid)
        number = bisect_right(self._first_gids, gid) - 1
        if number < 0 or gid > GID_MASK or gid in self._deleted:
            return None
        loaded, tile_id = self._tilesets[number], gid - self._first_gids[number]
        return (loaded, tile_id) if tile_id in loaded else None

    def __getitem__(self, gid: int) -> Tile:
        tile = self._made.get(gid)
        if tile is None:
            if (origin := self.origin_of(gid)) is None:
                raise KeyError(gid)
            tile = self._made[int(gid)] = LazyTile.of(*origin)
        return tile

    def __contains__(self, gid: object) -> bool:
        return gid in self._made or self.origin_of(gid) is not None

    def __setitem__(self, gid: int, tile: Tile) -> None:
        self._made[gid] = tile

    def __delitem__(self, gid: int) -> None:
        if gid not in self:
            raise KeyError(gid)
        self._made.pop(gid, None)
        self._deleted.add(gid)

    def __iter__(self) -> Iterator[int]:
        ends = [*self._first_gids, GID_MASK + 1][1:]
        for loaded, first, end in zip(self._tilesets, self._first_gids, ends, strict=True):
            gids = takewhile(end.__gt__, map(first.__add__, loaded))
            yield from (gid for gid in gids if gid not in self._deleted)
        yield from [gid for gid in self._made if self.origin_of(gid) is None]

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return f"<{len(self)} tiles, by gid>"


def made_tiles(tiles: Mapping[int, Tile]) -> Mapping[int, Tile]:
    """Return the tiles that have been looked up or set. No other can have been changed."""
    return tiles._made if isinstance(tiles, TileTable) else tiles


def deleted_gids(tiles: Mapping[int, Tile]) -> set[int]:
    """Return the gids of tilesets' tiles that have been taken out of the mapping."""
    if isinstance(tiles, TileTable):
        return tiles._deleted - tiles._made.keys()
    origins = {tile.origin for tile in tiles.values() if isinstance(tile, LazyTile)}
    return {origin.tileset.first_gid + tile_id for origin in origins for tile_id in origin} - tiles.keys()


def differs_from_tilesets(table: TileTable) -> bool:
    """Return whether a tile of a tileset was deleted or moved, or given another class, properties or shapes."""
    lazy = ((table.origin_of(gid), tile) for gid, tile in table._made.items() if isinstance(tile, LazyTile))
    return bool(deleted_gids(table)) or not all(
        origin and _are_alike(tile, LazyTile.of(*origin)) for origin, tile in lazy
    )


def _are_alike(tile: Tile, fresh: Tile) -> bool:
    if (tile.tileset, tile.id, tile.class_name) != (fresh.tileset, fresh.id, fresh.class_name):
        return False
    # These are compared as text, which tells 1 from True and suits any value that a program has stored.
    same_shapes = not vars(tile).get("shapes") or repr(tile.shapes) == repr(fresh.shapes)
    return same_shapes and repr(tile.properties) == repr(fresh.properties)
