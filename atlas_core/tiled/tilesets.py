"""The tilesets of one load. Their images are read now, and their tiles are made when asked for."""

from bisect import bisect_left
from collections.abc import Iterator

from atlas_core import limits
from atlas_core.errors import AssetError
from atlas_core.tiled.documents import place_of
from atlas_core.tiled.images.cutter import TileCutter
from atlas_core.tiled.images.decoding import Cut
from atlas_core.tiled.images.pictures import Picture, PictureLoader
from atlas_core.tiled.model import Tileset
from atlas_core.tiled.model.tiles import set_terrain_source
from atlas_core.tiled.sources import ListedTileset, MapSources
from atlas_core.tiled.terrain.reading import TerrainSource
from atlas_core.tiled.tileset_index import index_of

_BLANK = Cut.whole(Picture((16, 16)))  # the placeholder for a tile with no image


class LoadedTileset:
    """A tileset with its images measured. Tile ids here count from 0 within the tileset."""

    def __init__(self, listed: ListedTileset, pictures: PictureLoader, cutter: TileCutter) -> None:
        self.source, self.cutter = listed.source, cutter
        document = listed.source.document
        self.index = index = index_of(document)
        self.place = place_of(document.root)
        properties = listed.source.properties(document.root, index.fields["class_name"])
        self.tileset = Tileset(
            **index.fields, first_gid=listed.first_gid, path=document.path, properties=properties
        )
        atlases = [*pictures.atlases(self.tileset.properties), *pictures.map_atlases]
        if index.sheet and 0 in index.header.tile_size:
            raise AssetError(document.path, "its tilewidth and tileheight must be above zero", self.place)
        self.sheet = pictures.load(index.sheet, atlases) if index.sheet else None
        # If a missing file leaves it unknown which tiles there are, this says why.
        self.missing = [pictures.faults[self.sheet]] if self.sheet in pictures.faults else listed.missing
        self.columns, rows = self._grid_on(self.sheet) if self.sheet else (0, 0)
        self._sheet_tiles = self.columns * rows
        self._beyond_sheet = index.mentioned[bisect_left(index.mentioned, self._sheet_tiles) :]
        terrains = TerrainSource(
            document.path, document.root, listed.first_gid, self._sheet_tiles, self._beyond_sheet
        )
        set_terrain_source(self.tileset, terrains)
        # As in Tiled, the sheet wins over an image that one of its tiles names.
        own_images = (item for item in index.own_images.items() if item[0] >= self._sheet_tiles)
        self._own_pictures = {tile_id: pictures.load(image, atlases) for tile_id, image in own_images}
        for tile_id in index.parts.keys() & self._own_pictures.keys():
            if (cut := self.cut(tile_id)) != Cut.whole(cut.picture):
                # The part is packed separately, with a border of one pixel.
                pictures.count(cut.rect[2] + 2, cut.rect[3] + 2)

    def __len__(self) -> int:
        return self._sheet_tiles + len(self._beyond_sheet)

    def __iter__(self) -> Iterator[int]:
        yield from range(self._sheet_tiles)
        yield from self._beyond_sheet

    def __contains__(self, tile_id: int) -> bool:
        if tile_id < self._sheet_tiles:
            return tile_id >= 0
        index = bisect_left(self._beyond_sheet, tile_id)
        return index < len(self._beyond_sheet) and self._beyond_sheet[index] == tile_id

    @property
    def pictures(self) -> list[Picture]:
        return [*filter(None, [self.sheet]), *self._own_pictures.values()]

    def cut(self, tile_id: int) -> Cut:
        """Return the part of a picture that is this tile."""
        if picture := self._own_pictures.get(tile_id):
            x, y, width, height = self.index.parts.get(tile_id, (0, 0, 0, 0))
            return Cut(picture, (x, y, width or picture.size[0], height or picture.size[1]))
        if self.sheet is None or tile_id >= self._sheet_tiles:
            return _BLANK
        header = self.index.header
        width, height = header.tile_size
        row, column = divmod(tile_id, self.columns)
        x, y = column * (width + header.spacing), row * (height + header.spacing)
        return Cut(self.sheet, (header.margin + x, header.margin + y, width, height))

    def cuts_shown_by(self, tile_id: int) -> list[Cut]:
        """Return the tile's own cut, and those of its animation."""
        return [self.cut(tile_id), *(self.cut(step) for step, _ in self.index.parsed(tile_id).animation)]

    def warnings(self) -> Iterator[tuple[str, str]]:
        """Yield the cause and the place of each thing that may not look as its author meant."""
        if self.sheet and self.sheet.content and self.index.sheet:
            (width, height), (old_width, old_height) = self.sheet.size, self.index.sheet.recorded_size
            recorded = old_width or width, old_height or height
            if recorded != self.sheet.size:
                sizes = f"{width}×{height}, not {recorded[0]}×{recorded[1]}"
                yield f"its image is {sizes} as recorded; tiles may move", self.place
        if max(self.index.without_own_image[-1:], default=-1) < self._sheet_tiles:
            return  # the sheet holds them all
        for tile_id, node in self.index.nodes.items():
            own, *steps = self.cuts_shown_by(tile_id)
            if _BLANK in steps:
                yield "a frame of its animation has no image", place_of(node, self.place)
            elif own == _BLANK:
                yield "it has no image", place_of(node, self.place)

    def _grid_on(self, sheet: Picture) -> tuple[int, int]:
        """Return the columns and rows of whole tiles, by the image's true size."""
        header = self.index.header
        columns, rows = (
            max((side - header.margin + header.spacing) // (tile + header.spacing), 0)
            for side, tile in zip(sheet.size, header.tile_size, strict=True)
        )
        return columns, rows


def load_tilesets(sources: MapSources, pictures: PictureLoader, cutter: TileCutter) -> list[LoadedTileset]:
    """Return the map's tilesets in the order of their gids."""
    tilesets, count = [], 0
    for listed in sorted(sources.tilesets, key=lambda listed: listed.first_gid):
        loaded = LoadedTileset(listed, pictures, cutter)
        path = loaded.tileset.path
        count += len(loaded)
        if count > limits.MAP_TILES:
            raise AssetError(path, f"the map is over the limit of {limits.MAP_TILES:,} tiles", loaded.place)
        for cause, place in loaded.warnings():
            sources.warn(path, cause, place)
        tilesets.append(loaded)
    return tilesets
