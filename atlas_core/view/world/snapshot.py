"""Telling whether a map can be dropped: the program has not edited it, and holds nothing through which it could.

Much of a map is plain lists and dicts, which report no change and take no weak reference. So edits are found by
comparison, and the program's references by counting, in the way that Python's garbage collector finds them.
"""

import gc
import sys
from collections import Counter, deque
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import compress
from operator import attrgetter, is_
from typing import Any, TypeVar, cast

from atlas_core.frames.frame import SpriteFrame
from atlas_core.textures.texture import Texture2D, edits_of
from atlas_core.tiled.documents import Document
from atlas_core.tiled.images.decoding import Cut
from atlas_core.tiled.model import CellGrid, Layer, TileLayer, store_of
from atlas_core.tiled.model.layers import colors_of
from atlas_core.tiled.tile_table import LazyTile, TileTable, differs_from_tilesets, made_tiles
from atlas_core.tiled.tilemap import TileMap, geometry_journal_of, has_replaced_file
from atlas_core.tiled.tileset_index import TilesetIndex
from atlas_core.view.map_view import MapView

F = TypeVar("F", bound=Callable[[Any], object])
_Members = Sequence[object]
_Parts = dict[int, tuple[object, _Members]]  # each part with its members, by the part's `id()`
_NO_WAY_BACK = Document, TilesetIndex, Cut  # These are large, and refer to no part of a map.


def _by_type(function: F) -> F:
    """Cache a function of a type. mypy takes a type to be unhashable."""
    return cast(F, cache(function))


class Snapshot:
    """What each part of a view's map held at one moment. A part is anything that a program can reach and change."""

    def __init__(self, view: MapView) -> None:
        assert isinstance(view.tilemap.tiles, TileTable)
        self._tiles = view.tilemap.tiles
        self._parts: _Parts = {}
        for root in (view, *self._pages()):
            _collect(root, self._parts)

    def is_edited(self) -> bool:
        """Return whether anything differs from what it was."""
        if not all(_are_same(_members_of(part), members) for part, members in self._parts.values()):
            return True
        # Tiles are made and filled in as they are asked for, so they are compared with their tilesets instead.
        later_pages = (page for page in self._pages() if id(page) not in self._parts)
        return differs_from_tilesets(self._tiles) or any(edits_of(page).count for page in later_pages)

    def is_referenced(self, owner: object) -> bool:
        """Return whether anything refers to a part of the unedited map, besides `owner` and what that holds."""
        inside = _references_from(owner)
        # The first item shows what the count is for something that only this list refers to.
        parts = [object(), *self._all_parts()]
        unreferenced, *counts = (sys.getrefcount(part) - inside.get(id(part), 0) for part in parts)
        return max(counts) > unreferenced

    def _pages(self) -> set[Texture2D]:
        frames = (vars(tile).get("frame") for tile in made_tiles(self._tiles).values())
        return {frame.texture for frame in frames if frame}

    def _all_parts(self) -> list[object]:
        """Return the parts that are compared, with each tile and what has been filled in on it."""
        parts, simple = self._parts.copy(), []
        for tile in made_tiles(self._tiles).values():
            made = vars(tile)
            simple += [tile, tile.properties, made.get("frame", tile)]
            for nested in filter(None, (tile.properties, made.get("animation"), made.get("shapes"))):
                _collect(nested, parts)
        parts.update((id(part), (part, ())) for part in (*simple, *self._pages()))
        return [part for part, _ in parts.values()]


def _are_same(members: _Members, earlier: _Members) -> bool:
    # Identity tells 1 from True, and is safe for whatever a program has stored, such as an array.
    return len(members) == len(earlier) and all(map(is_, members, earlier))


def _collect(value: object, parts: _Parts) -> bool:
    """Add the value and all that it leads to. Return whether it is a part, or holds one."""
    if id(value) in parts:
        return True
    members = _members_of(value)
    parts[id(value)] = value, members
    holds_parts = [_collect(member, parts) for member in members if _reader_for(type(member))]
    if _is_immutable(type(value)) and not any(holds_parts):
        del parts[id(value)]  # It may be a constant that every map shares.
        return False
    return True


def _members_of(part: object) -> _Members:
    read = _reader_for(type(part))
    assert read is not None
    return read(part)


@_by_type
def _is_immutable(kind: Any) -> bool:
    return issubclass(kind, tuple) or (is_dataclass(kind) and kind.__dataclass_params__.frozen)  # type: ignore[union-attr]


@_by_type
def _reader_for(kind: Any) -> Callable[[Any], _Members] | None:
    """Return the function that lists what a value of this type holds, or None if it holds nothing that changes."""
    for base, read in _READERS.items():
        if issubclass(kind, base):
            return read
    return _field_reader(kind) if is_dataclass(kind) else None


@_by_type
def _field_reader(kind: Any) -> Callable[[Any], _Members]:
    return attrgetter("__class__", *(field.name for field in fields(kind)))


def _map_members(tilemap: TileMap) -> _Members:
    # Once a change is in the file, undoing it is a change too.
    return *_field_reader(TileMap)(tilemap), geometry_journal_of(tilemap).count, has_replaced_file(tilemap)


def _layer_members(layer: Layer) -> _Members:
    # A layer's own value can change while its group hides the effect.
    own = [value for name, value in vars(layer).items() if name.startswith("_own_")]
    colors = colors_of(layer) if isinstance(layer, TileLayer) else None
    return *_field_reader(type(layer))(layer), *own, colors


def _table_members(table: TileTable) -> _Members:
    return [item for pair in made_tiles(table).items() if not isinstance(pair[1], LazyTile) for item in pair]


_READERS: dict[type, Callable[[Any], _Members]] = {
    dict: lambda values: (*values, *values.values()),
    list: tuple,
    tuple: lambda values: values,
    MapView: attrgetter("tilemap", "position", "parallax", "filter", "mipmaps"),
    TileMap: _map_members,
    Layer: _layer_members,
    CellGrid: lambda grid: (store_of(grid).edits.count,),
    TileTable: _table_members,
    LazyTile: lambda tile: (),
    SpriteFrame: lambda frame: (frame.texture,),
    Texture2D: lambda page: (edits_of(page).count,),
}


def _references_from(owner: object) -> Counter[int]:
    """Count, by `id()`, the references that the owner and everything inside it hold to each container."""
    counts: Counter[int] = Counter()
    level = [owner]
    while level:
        referents = gc.get_referents(*level)
        found = list(compress(referents, map(_may_hold_parts, map(type, referents))))
        by_id = dict(zip(map(id, found), found, strict=True))
        level = [item for key, item in by_id.items() if key not in counts]
        counts.update(map(id, found))
    return counts


@_by_type
def _may_hold_parts(kind: Any) -> bool:
    if issubclass(kind, _NO_WAY_BACK):
        return False
    return issubclass(kind, (dict, list, tuple, set, deque)) or kind.__module__.startswith("atlas_core.")
