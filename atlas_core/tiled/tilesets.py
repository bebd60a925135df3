"""<tileset> elements to Tiles. pytmx reads each tileset and cuts its sheet; every cut becomes a frame."""

from collections.abc import Callable, Sequence
from xml.etree.ElementTree import Element, SubElement

from atlas_core import limits
from atlas_core.errors import AssetError
from atlas_core.frames.cache import SpriteFrameCache
from atlas_core.frames.frame import Rect, SpriteFrame
from atlas_core.textures.placeholder import placeholder
from atlas_core.tiled._pytmx import pytmx
from atlas_core.tiled.model import GID_MASK, Tile, Tileset
from atlas_core.tiled.objects import read_objects
from atlas_core.tiled.pictures import Cut, Picture, Pictures, frames_for, has_picture
from atlas_core.tiled.sources import Sources, place_of

_FIRST = 1  # each tileset gets a pytmx map of its own, as a grown sheet overlaps the next one's gids


def read_tilesets(
    sources: Sources, pictures: Pictures, map_atlases: Sequence[SpriteFrameCache]
) -> tuple[list[Tileset], dict[int, Tile]]:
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
    return [reader.tileset for reader in readers], tiles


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
        self._wholes: list[Cut] = []
        # pytmx would join a source to the map's folder, so it gets an index into `_wholes` instead.
        self._map = pytmx.TiledMap(image_loader=self._image_loader)
        self._map.filename = ""

        plain = Element("tileset", node.attrib, firstgid=str(_FIRST))
        plain.extend(node.findall("tileoffset"))
        sheet = node.find("image")
        count = self._add_sheet(plain, sheet) if sheet is not None and has_picture(sheet) else 0
        if count + len(self._nodes) > room:
            raise AssetError(
                self._file, f"the map is over the limit of {limits.MAP_TILES:,} tiles", self._place
            )
        plain.extend([self._plain_tile(tile) for tile in self._nodes.values()])
        parsed = pytmx.TiledTileset(self._map, plain)
        for tile_id in range(count):  # pytmx cuts only the tiles that it has been told of
            self._map.register_gid(tile_id + _FIRST)
        self._map.add_tileset(parsed)
        self._map.reload_images()

        self.cuts: dict[int, Cut] = {}
        blank = Picture(placeholder()), (0, 0, 16, 16)
        for own_gid, gid in self._map.tiledgidmap.items():
            self.cuts[gid - _FIRST] = self._map.images[own_gid] or blank
        self._blank = blank
        self.tileset = Tileset(
            name=parsed.name or "",
            first_gid=int(node.get("firstgid", 1)),
            path=self._file,
            offset=(int(float(parsed.offset[0])), int(float(parsed.offset[1]))),
            object_alignment=getattr(parsed, "objectalignment", "unspecified"),
            render_size=getattr(parsed, "tilerendersize", "tile"),
            fill_mode=getattr(parsed, "fillmode", "stretch"),
            class_name=node.get("class", ""),
            properties=properties,
        )

    def _image_loader(self, source: str, color_key: object, **_: object) -> Callable[..., Cut]:
        picture, whole = self._wholes[int(source)]

        def cut(rect: Rect | None = None, flags: object = None) -> Cut:
            return picture, rect or whole

        return cut

    def _add_image(self, parent: Element, picture: Picture, rect: Rect, margin: int = 0) -> None:
        # pytmx lets a sheet's last tiles overhang it by the margin, so the margin comes off its size.
        width, height = (str(side - margin) for side in picture.size)
        SubElement(parent, "image", source=str(len(self._wholes)), width=width, height=height)
        self._wholes.append((picture, rect))

    def _add_sheet(self, plain: Element, image: Element) -> int:
        """Give pytmx the sheet at its true size, and return how many tiles it holds."""
        tile_size = int(plain.get("tilewidth", 0)), int(plain.get("tileheight", 0))
        if 0 in tile_size:
            raise AssetError(self._file, "its tilewidth and tileheight must be above zero", self._place)
        picture = self._pictures.load(image, self._atlases, self._file, self._place)
        width, height = picture.size
        recorded = int(image.get("width", 0)) or width, int(image.get("height", 0)) or height
        if recorded != picture.size and not picture.missing:
            cause = (
                f"its image is {width}×{height}, not {recorded[0]}×{recorded[1]} as recorded; tiles may move"
            )
            self._sources.warn(self._file, cause, self._place)
        margin, spacing = int(plain.get("margin", 0)), int(plain.get("spacing", 0))
        self._add_image(plain, picture, (0, 0, width, height), margin)
        columns, rows = (
            max((side - margin + spacing) // (tile + spacing), 0)
            for side, tile in zip(picture.size, tile_size, strict=True)
        )
        return columns * rows

    def _plain_tile(self, node: Element) -> Element:
        plain = Element("tile", node.attrib)
        plain.extend(node.findall("animation"))
        image = node.find("image")
        if image is not None and has_picture(image):
            image.attrib.pop("trans", None)  # Tiled applies a colour key to sheets only
            picture = self._pictures.load(image, self._atlases, self._file, place_of(node, self._place))
            # pytmx ignores sub-rectangles.
            x, y, width, height = (int(node.get(name, 0)) for name in ("x", "y", "width", "height"))
            rect = x, y, width or picture.size[0], height or picture.size[1]
            if rect[2:] != picture.size or x or y:
                self._pictures.count(rect[2] + 2, rect[3] + 2)
            self._add_image(plain, picture, rect)
        return plain

    def tiles(self, frames: dict[Cut, SpriteFrame]) -> list[Tile]:
        tiles = {id_: Tile(id=id_, tileset=self.tileset, frame=frames[cut]) for id_, cut in self.cuts.items()}
        for own_gid, details in self._map.tile_properties.items():
            tile = tiles[details["id"]]
            node = self._nodes[tile.id]
            tile.class_name = details.get("type", "")
            tile.properties = self._sources.properties(node, tile.class_name)
            steps = [(tiles[self._map.tiledgidmap[gid] - _FIRST], ms) for gid, ms in details["frames"]]
            tile.animation = tuple((step.frame, ms) for step, ms in steps)
            if any(self.cuts[step.id] is self._blank for step, _ in steps):
                self._sources.warn(
                    self._file, "a frame of its animation has no image", place_of(node, self._place)
                )
            elif self._map.images[own_gid] is None:
                self._sources.warn(self._file, "it has no image", place_of(node, self._place))
            for shapes in node.findall("objectgroup"):
                for shape in shapes:
                    shape.attrib.pop("gid", None)
                tile.shapes += tuple(read_objects(shapes, self._sources, {}))
        return list(tiles.values())
