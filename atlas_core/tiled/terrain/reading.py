"""Reading a tileset's terrain sets, in today's form and in the two from before Tiled 1.5."""

from collections.abc import Container, Iterator
from math import isfinite
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from atlas_core.errors import AssetError
from atlas_core.tiled.terrain.sets import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    POSITIONS,
    Terrain,
    TerrainSet,
    TerrainTile,
)

_MAX_TERRAINS = 254  # in one set, as in Tiled
_OLD_COLOR_KINDS = {"wangedgecolor": "edge", "wangcornercolor": "corner"}
_OLD_CORNER_ORDER = 7, 1, 5, 3  # of a tile's `terrain` attribute
_TURNS = {0, FLIP_DIAGONAL | FLIP_X, FLIP_X | FLIP_Y, FLIP_DIAGONAL | FLIP_Y}


class _Listing(NamedTuple):
    """A set as its file lists it."""

    kind: str
    terrains: list[Element]
    colors: dict[int, list[int]]  # by tile id


class TerrainSource(NamedTuple):
    """What it takes to read a tileset's terrain sets once they are needed."""

    path: Path
    root: Element
    first_gid: int
    sheet_tiles: int
    other_tile_ids: Container[int]

    def __deepcopy__(self, memo: object) -> "TerrainSource":
        return self  # The tree never changes, so copies of a map share it.

    def read(self) -> tuple[TerrainSet, ...]:
        """Return the sets. Raises AssetError."""
        sets = []
        for node in (*self.root.iterfind("terraintypes"), *self.root.iterfind("wangsets/wangset")):
            is_old = node.tag == "terraintypes"
            name = "Terrains" if is_old else node.get("name", "")
            try:
                sets.append(self._build(name, _terrain_types(self.root, node) if is_old else _wang_set(node)))
            except ValueError as error:
                place = f"tileset {self.root.get('name', '')!r}, terrain set {name!r}"
                raise AssetError(self.path, str(error), place) from error
        return tuple(sets)

    def _build(self, name: str, listing: _Listing) -> TerrainSet:
        if len(listing.terrains) > _MAX_TERRAINS:
            raise ValueError(f"it is over the limit of {_MAX_TERRAINS} terrains")
        probabilities = {int(node.attrib["id"]): _probability(node) for node in self.root.iterfind("tile")}
        positions, tiles = POSITIONS[listing.kind], {}
        for tile_id, colors in listing.colors.items():
            if not all(0 <= color <= len(listing.terrains) for color in colors):
                raise ValueError(f"tile {tile_id} has a terrain that is not in the set")
            used = tuple(color if position in positions else 0 for position, color in enumerate(colors))
            if any(used) and self._has_tile(tile_id):
                tiles[self.first_gid + tile_id] = TerrainTile(used, probabilities.get(tile_id, 1.0))
        for color, tile_id in self._lone_tiles(listing):
            tiles[self.first_gid + tile_id] = TerrainTile((0,) * 8, probability=1.0, lone_color=color)
        transformations = self.root.find("transformations")
        allowed = set() if transformations is None else _true_attributes(transformations)
        return TerrainSet(
            kind=listing.kind,
            terrains=tuple(
                Terrain(node.get("name", ""), name, _probability(node)) for node in listing.terrains
            ),
            tiles=tiles,
            allowed_flips=_allowed_flips(allowed),
            prefers_unflipped="preferuntransformed" in allowed,
        )

    def _lone_tiles(self, listing: _Listing) -> Iterator[tuple[int, int]]:
        """Yield the colour and the id of each tile that shows a terrain with no neighbours."""
        if len(listing.terrains) == 1 and listing.kind != "corner":
            blanks = (tile_id for tile_id, colors in listing.colors.items() if not any(colors))
            yield from ((1, tile_id) for tile_id in blanks if self._has_tile(tile_id))
        # Tiled saves no tile that has no colours, so there a property has to name it.
        for color, terrain in enumerate(listing.terrains, 1):
            for node in terrain.iterfind("properties/property[@name='lone_tile']"):
                tile_id = _whole(node.get("value", ""), "lone_tile")
                if not self._has_tile(tile_id):
                    raise ValueError(f"lone_tile is {tile_id}, but the tileset has no such tile")
                yield color, tile_id

    def _has_tile(self, tile_id: int) -> bool:
        return 0 <= tile_id < self.sheet_tiles or tile_id in self.other_tile_ids


def _wang_set(node: Element) -> _Listing:
    terrains = [child for child in node if child.tag in ("wangcolor", *_OLD_COLOR_KINDS)]
    # An old set numbers the colours of edges and those of corners separately.
    renumbered: dict[tuple[int, int], int] = {}
    old_kinds = []
    for tag, kind in _OLD_COLOR_KINDS.items():
        colors = [color for color, terrain in enumerate(terrains, 1) if terrain.tag == tag]
        renumbered |= {(at, old): new for at in POSITIONS[kind] for old, new in enumerate(colors, 1)}
        if colors:
            old_kinds.append(kind)
    kind = old_kinds[0] if len(old_kinds) == 1 else node.get("type", "")
    listing = _Listing(kind if kind in POSITIONS else "mixed", terrains, {})
    for tile in node.iterfind("wangtile"):
        if _true_attributes(tile).isdisjoint(("hflip", "vflip", "dflip")):  # An old set lists flipped copies.
            colors = [renumbered.get(item, item[1]) for item in enumerate(_wang_id(tile.get("wangid", "")))]
            listing.colors[_whole(tile.get("tileid", ""), "tileid")] = colors
    return listing


def _wang_id(text: str) -> list[int]:
    if "," not in text:
        number = _whole(text, "wangid", base=16)
        return [number >> 4 * position & 15 for position in range(8)]
    if text.count(",") != 7:
        raise ValueError(f"wangid is {text[:40]!r}, but should be eight numbers")
    return [_whole(part, "a part of a wangid") for part in text.split(",")]


def _terrain_types(root: Element, node: Element) -> _Listing:
    listing = _Listing("corner", node.findall("terrain"), {})
    for tile in root.iterfind("tile[@terrain]"):
        corners = tile.attrib["terrain"].split(",")
        if len(corners) == 4:
            colors = listing.colors[int(tile.attrib["id"])] = [0] * 8
            for position, text in zip(_OLD_CORNER_ORDER, corners, strict=True):
                colors[position] = _whole(text, "a tile's terrain") + 1 if text else 0
    return listing


def _allowed_flips(allowed: set[str]) -> set[int]:
    flips = _TURNS if "rotate" in allowed else {0}
    for name, mirror in (("hflip", FLIP_X), ("vflip", FLIP_Y)):
        if name in allowed:
            flips = flips | {flip ^ mirror for flip in flips}
    return flips


def _true_attributes(node: Element) -> set[str]:
    return {name for name, text in node.items() if text in ("1", "true")}


def _whole(text: str, what: str, base: int = 10) -> int:
    try:
        return int(text, base)
    except ValueError:
        raise ValueError(f"{what} is {text[:40]!r}, but should be a whole number") from None


def _probability(node: Element) -> float:
    text = node.get("probability") or "1"
    try:
        if isfinite(value := float(text)):
            return max(value, 0.0)
    except ValueError:
        pass
    raise ValueError(f"a probability is {text[:40]!r}, but should be a number")
