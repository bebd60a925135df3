"""<tileset> elements to Tiles. pytmx reads each tileset and cuts its sheet; every cut becomes a frame."""

from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from atlas_core import limits
from atlas_core.errors import AssetError
from atlas_core.frames.cache import SpriteFrameCache
from atlas_core.frames.frame import SpriteFrame
from atlas_core.textures.placeholder import placeholder
from atlas_core.tiled.model import GID_MASK, Tile, Tileset
from atlas_core.tiled.objects import read_objects
from atlas_core.tiled.pictures import Cut, Picture, Pictures, frames_for, has_picture
from atlas_core.tiled.pytmx_adapter import parse_tileset
from atlas_core.tiled.sources import Sources, place_of


class ReadTilesets(NamedTuple):
    tilesets: list[Tileset]
    tiles: dict[int, Tile]
    lacking: dict[Tile | Tileset, list[AssetError]]  # the files that each is missing


def read_tilesets(
    sources: Sources, pictures: Pictures, map_atlases: Sequence[SpriteFrameCache]
) -> ReadTilesets:
    readers: list[_Reader] = []
    room = limits.MAP_TILES
    for node in sorted(sources.root.findall("tileset"), key=lambda node: int(node.get("firstgid", 1))):
        readers.append(_Reader(node, sources, pictures, map_atlases, room))
        room -= len(readers[-1].cuts)
    frames = frames_for(cut for reader in readers for cut in reader.cuts.values())
    starts = [reader.tileset.first_gid for reader in readers] + [GID_MASK + 1]
    tiles = {
        tile.gid: tile
        for reader, end in zip(readers, starts[1:], strict=True)
        for tile in reader.tiles(frames)
        if tile.gid < end
    }
    lacking = {part: faults for reader in readers for part, faults in reader.lacking.items()}
    return ReadTilesets([reader.tileset for reader in readers], tiles, lacking)


class _Reader:
    def __init__(
        self,
        node: Element,
        sources: Sources,
        pictures: Pictures,
        atlases: Sequence[SpriteFrameCache],
        room: int,
    ) -> None:
        self._sources, self._pictures = sources, pictures
        self._file, self._place = sources.file_of(node), place_of(node)
        self._nodes = {int(tile.attrib["id"]): tile for tile in node.findall("tile")}
        properties = sources.properties(node, node.get("class", ""))
        self._atlases = [*pictures.atlases(properties), *atlases]

        sheet = self._load_sheet(node)
        count = _tiles_on(sheet, node) if sheet else 0
        if count + len(self._nodes) > room:
            raise AssetError(
                self._file, f"the map is over the limit of {limits.MAP_TILES:,} tiles", self._place
            )
        own_cuts = {tile_id: self._own_cut(tile) for tile_id, tile in self._nodes.items()}
        parsed = parse_tileset(node, sheet.size if sheet else None, count)
        self._parsed_tiles = parsed.tiles
        self._blank: Cut = Picture(placeholder()), (0, 0, 16, 16)
        self.cuts: dict[int, Cut] = {}
        for tile_id, rect in parsed.rects.items():
            sheet_cut = (sheet, rect) if sheet and rect else None
            self.cuts[tile_id] = own_cuts.get(tile_id) or sheet_cut or self._blank
        self.tileset = Tileset(
            name=parsed.name,
            first_gid=int(node.get("firstgid", 1)),
            path=self._file,
            offset=parsed.offset,
            object_alignment=parsed.object_alignment,
            render_size=parsed.render_size,
            fill_mode=parsed.fill_mode,
            class_name=node.get("class", ""),
            properties=properties,
            isometric_grid=_isometric_grid(node),
        )
        self.lacking: dict[Tile | Tileset, list[AssetError]] = {}
        if node in sources.missing_tilesets:
            self.lacking[self.tileset] = sources.missing_tilesets[node]
        elif sheet and sheet.fault:  # so nobody knows how many tiles it has
            self.lacking[self.tileset] = [sheet.fault]

    def _load_sheet(self, tileset: Element) -> Picture | None:
        image = tileset.find("image")
        if image is None or not has_picture(image):
            return None
        if 0 in _tile_size(tileset):
            raise AssetError(self._file, "its tilewidth and tileheight must be above zero", self._place)
        picture = self._pictures.load(image, self._atlases, self._file, self._place)
        width, height = picture.size
        recorded = int(image.get("width", 0)) or width, int(image.get("height", 0)) or height
        if recorded != picture.size and not picture.fault:
            cause = (
                f"its image is {width}×{height}, not {recorded[0]}×{recorded[1]} as recorded; tiles may move"
            )
            self._sources.warn(self._file, cause, self._place)
        return picture

    def _own_cut(self, tile: Element) -> Cut | None:
        """Of a tile that has an image to itself."""
        image = tile.find("image")
        if image is None or not has_picture(image):
            return None
        image.attrib.pop("trans", None)  # Tiled applies a colour key to sheets only
        picture = self._pictures.load(image, self._atlases, self._file, place_of(tile, self._place))
        x, y, width, height = (int(tile.get(name, 0)) for name in ("x", "y", "width", "height"))
        width, height = width or picture.size[0], height or picture.size[1]
        if (width, height) != picture.size or x or y:
            self._pictures.count(width + 2, height + 2)
        return picture, (x, y, width, height)

    def tiles(self, frames: dict[Cut, SpriteFrame]) -> list[Tile]:
        tiles = {id_: Tile(id=id_, tileset=self.tileset, frame=frames[cut]) for id_, cut in self.cuts.items()}
        faults = {id_: picture.fault for id_, (picture, _) in self.cuts.items() if picture.fault}
        self.lacking |= {tiles[id_]: [fault] for id_, fault in faults.items()}
        for tile_id, parsed in self._parsed_tiles.items():
            tile, node = tiles[tile_id], self._nodes[tile_id]
            tile.class_name = parsed.class_name
            tile.properties = self._sources.properties(node, tile.class_name)
            tile.animation = tuple((tiles[step].frame, ms) for step, ms in parsed.animation)
            for step in (step for step, _ in parsed.animation if step in faults):
                self.lacking.setdefault(tile, []).append(faults[step])
            if any(self.cuts[step] is self._blank for step, _ in parsed.animation):
                self._sources.warn(
                    self._file, "a frame of its animation has no image", place_of(node, self._place)
                )
            elif self.cuts[tile_id] is self._blank:
                self._sources.warn(self._file, "it has no image", place_of(node, self._place))
            for shapes in node.findall("objectgroup"):
                for shape in shapes:
                    shape.attrib.pop("gid", None)
                tile.shapes += tuple(read_objects(shapes, self._sources, {}))
        return list(tiles.values())


def _isometric_grid(tileset: Element) -> tuple[int, int] | None:
    grid = tileset.find("grid[@orientation='isometric']")
    return None if grid is None else (int(grid.get("width", 0)) or 1, int(grid.get("height", 0)) or 1)


def _tile_size(tileset: Element) -> tuple[int, int]:
    return int(tileset.get("tilewidth", 0)), int(tileset.get("tileheight", 0))


def _tiles_on(sheet: Picture, tileset: Element) -> int:
    margin, spacing = int(tileset.get("margin", 0)), int(tileset.get("spacing", 0))
    columns, rows = (
        max((side - margin + spacing) // (tile + spacing), 0)
        for side, tile in zip(sheet.size, _tile_size(tileset), strict=True)
    )
    return columns * rows
