"""MapFiles: where the maps of a world lie, and reading each in short steps."""

import os
from collections.abc import Generator, Hashable, Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import numpy as np

from atlas_core.errors import AssetError, StrPath, nearest_hint
from atlas_core.files import full_path, read_bytes, reading, resolve_path
from atlas_core.tiled.documents import Document
from atlas_core.tiled.images.cutter import TileCutter
from atlas_core.tiled.images.decoding import Cut, OnFault
from atlas_core.tiled.loader import gc_paused, read_sources
from atlas_core.tiled.properties import Classes, nearest_project
from atlas_core.tiled.sources import MapSources
from atlas_core.tiled.tile_table import cut_together
from atlas_core.tiled.tilemap import TileMap
from atlas_core.tiled.world import read_world
from atlas_core.tiled.xml_tree import parse_tree
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.tile_pages import tiles_in_use
from atlas_core.view.map_view import MapView

_TILES_IN_A_STEP = 32
# Finite maps that agree in these attributes have the same size.
_GEOMETRY = "orientation", "width", "height", "tilewidth", "tileheight", "skewx", "skewy"
_STAGGER = "staggeraxis", "hexsidelength", "tiledversion"


class _LateCutter(TileCutter):
    """Cuts no tile during the load. That is most of a load's time, and afterwards it can be done a few at a time."""

    def cut_at_load(self, cuts: Iterable[Cut], key: Hashable, on_fault: OnFault) -> None:
        pass


class MapFiles:
    """The maps of a world, numbered in the order that they are drawn. Boxes are in Tiled's pixels, with y down.

    A map's own file stays out of `load_cache`, which would otherwise fill up as the camera travels.
    """

    def __init__(self, path: StrPath, project: StrPath | None) -> None:
        self.path = full_path(path)
        if self.path.suffix.lower() in (".tmx", ".tmj"):
            raise AssetError(self.path, "it is a map, not a world; draw it with MapView(load_map(path))")
        self.entries = read_world(self.path)
        self._project = full_path(project) if project else None
        self._classes: dict[Path, Classes] = {}  # by folder, as finding a project lists the whole folder
        x, y, width, height = np.array([entry[1:] for entry in self.entries], float).T
        self._sides = np.array([x, y, x + width.clip(1), y + height.clip(1)])
        unknown = (width <= 0) | (height <= 0)
        # An infinite map's cells need not start at its origin, so its size does not say where it lies.
        with suppress(AssetError):
            unknown |= self._header(0).get("infinite") == "1"
        self._measure(np.flatnonzero(unknown).tolist())

    @property
    def bounds(self) -> ScreenBox:
        return ScreenBox(*self._sides[:2].min(axis=1).tolist(), *self._sides[2:].max(axis=1).tolist())

    def box(self, number: int) -> ScreenBox:
        return ScreenBox(*self._sides[:, number].tolist())

    def meeting(self, box: ScreenBox) -> list[int]:
        """Return the maps that overlap a box, in order."""
        numbers: list[int] = np.flatnonzero(box.intersects_each(self._sides)).tolist()
        return numbers

    def path_of(self, number: int) -> Path:
        with reading(self.path, "maps"):
            return resolve_path(self.path, self.entries[number].file_name)

    def number_of(self, path: StrPath) -> int:
        """Return the first map with this path, which is absolute or from the world's folder. Raises KeyError."""
        number = self._numbers.get(resolve_path(self.path, os.fspath(path)))
        if number is None:
            hint = nearest_hint(os.fspath(path), (entry.file_name for entry in self.entries))
            raise KeyError(f"{self.path} has no map {os.fspath(path)!r}{hint}")
        return number

    @cached_property
    def _numbers(self) -> dict[Path, int]:
        return {self.path_of(number): number for number in reversed(range(len(self.entries)))}

    def read(self, number: int) -> Generator[None, None, tuple[TileMap, list[AssetError]]]:
        """Load a map in short steps, and return it with the faults that have placeholders. Raises AssetError."""
        faults: list[AssetError] = []
        document = self._parse(number)
        yield
        tilemap = _build(document, faults)
        tiles = tiles_in_use(tilemap)
        for start in range(0, len(tiles), _TILES_IN_A_STEP):
            yield
            cut_together(some := tiles[start : start + _TILES_IN_A_STEP])
            for tile in some:
                _ = tile.frame, tile.animation  # A tile fetches these at their first use.
        return tilemap, faults

    def place(self, number: int, view: MapView) -> None:
        """Move a map's new view to where the world puts it."""
        entry, (x, y) = self.entries[number], view.screen_to_world(0, 0)
        view.position = entry.x - x, -entry.y - y
        self.fit(number, view)

    def fit(self, number: int, view: MapView) -> None:
        """Take a map's box from the map itself. The size in a world's file may be out of date."""
        left, bottom, width, height = view.bounds
        self._sides[:, number] = left, -bottom - height, left + width, -bottom

    def _parse(self, number: int) -> Document:
        path = self.path_of(number)
        if path.parent not in self._classes:
            self._classes[path.parent] = Classes.of_project(self._project or nearest_project(path))
        root, outline = parse_tree(path, read_bytes(path, max_cached=0), "map")
        return Document(path, root, self._classes[path.parent], outline)

    def _header(self, number: int) -> dict[str, str]:
        path = self.path_of(number)
        root, _ = parse_tree(path, read_bytes(path, max_cached=0), "map")
        return root.attrib

    def _measure(self, numbers: list[int]) -> None:
        """Find the boxes of maps that the world does not describe. Of maps that are alike, one is loaded."""
        boxes: dict[Hashable, ScreenBox] = {}  # each is relative to its map's origin
        for number in numbers:
            entry = self.entries[number]
            with suppress(AssetError):  # It is reported when the camera nears the map's origin.
                header = self._header(number)
                key = (
                    entry.file_name
                    if header.get("infinite") == "1"
                    else (*map(header.get, _GEOMETRY + _STAGGER),)
                )
                if key not in boxes:
                    self.place(number, MapView(_build(self._parse(number), [])))
                    boxes[key] = self.box(number).moved(-entry.x, -entry.y)
                self._sides[:, number] = boxes[key].moved(entry.x, entry.y)


def _build(document: Document, faults: list[AssetError]) -> TileMap:
    with gc_paused():
        return read_sources(MapSources(document, faults), cutter=_LateCutter())
