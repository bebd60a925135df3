"""Reading a tileset or a sheet for `TileMap.add_tileset`, by wrapping it in a map that holds nothing else."""

from base64 import b64encode
from copy import deepcopy
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from PIL import Image

from atlas_core.errors import AssetError, AssetWarning, StrPath, without_context
from atlas_core.files import full_path, png_bytes
from atlas_core.textures.image_files import ImageFile
from atlas_core.tiled.documents import Document
from atlas_core.tiled.images.cutter import TileCutter
from atlas_core.tiled.images.pictures import PictureLoader
from atlas_core.tiled.model import Tileset
from atlas_core.tiled.properties import Classes, nearest_project
from atlas_core.tiled.sources import MapFile, MapSources
from atlas_core.tiled.tile_table import TileTable
from atlas_core.tiled.tilesets import LoadedTileset, load_tilesets

_TILESET_SUFFIXES = (".tsx", ".tsj", ".json", ".xml")


class AddedTileset(NamedTuple):
    tileset: Tileset
    tiles: TileTable
    files: list[Path]
    warnings: list[AssetWarning]


def read_added_tileset(
    source: StrPath | Image.Image, first_gid: int, tile_size: tuple[int, int], margin: int, spacing: int
) -> AddedTileset:
    root = Element("map", tilewidth="1", tileheight="1")
    node = SubElement(root, "tileset", firstgid=str(first_gid))
    if isinstance(source, Image.Image):
        path, reference = Path("image"), "data:," + b64encode(png_bytes(source.convert("RGBA"))).decode()
    else:
        path = full_path(source)
        reference = path.name
    is_tileset = path.suffix.lower() in _TILESET_SUFFIXES
    if is_tileset:
        node.set("source", reference)
    else:
        node.attrib.update(tilewidth=str(tile_size[0]), tileheight=str(tile_size[1]))
        node.attrib.update(name=path.stem, margin=str(margin), spacing=str(spacing))
        SubElement(node, "image", source=reference)
    as_written = deepcopy(root)
    try:
        classes = Classes.of_project(nearest_project(path) if is_tileset else None)
        sources = MapSources(Document(path, root, classes), faults=None)
        pictures, cutter = PictureLoader(sources, map_properties={}), TileCutter()
        [loaded] = load_tilesets(sources, pictures, cutter)
        # The program may use any tile, so every image must be there and intact.
        for fault in (*(loaded.missing or ()), *pictures.faults.values()):
            sources.need(fault)
        image_files = [picture for picture in loaded.pictures if isinstance(picture.content, ImageFile)]
        cutter.check(image_files, sources.fault)
    except AssetError as error:
        if error.path != path:
            raise
        # The context would name the wrapping map, which the caller knows nothing of.
        raise without_context(error) from error
    if not len(loaded) and not is_tileset:
        raise AssetError(path, f"it is too small for a tile of {tile_size[0]}×{tile_size[1]} pixels")
    if not is_tileset:
        _describe_sheet(as_written[0], loaded, sources.file)
    sources.file.outline = tostring(as_written)
    sources.note_origins([loaded.tileset])
    files = [file for file in dict.fromkeys(sources.files) if file.is_absolute()]
    return AddedTileset(loaded.tileset, TileTable([loaded]), files, sources.warnings)


def _describe_sheet(tileset: Element, loaded: LoadedTileset, file: MapFile) -> None:
    """Make a sheet's element ready for saving, with the sizes that other loaders need."""
    assert loaded.sheet is not None and isinstance(loaded.sheet.content, ImageFile)
    (width, height), [image] = loaded.sheet.size, tileset
    tileset.attrib.update(tilecount=str(len(loaded)), columns=str(loaded.columns))
    image.attrib.update(width=str(width), height=str(height))
    if image.attrib["source"].startswith("data:"):
        # The picture is kept apart, as the XML parser takes seconds over an attribute of some megabytes.
        picture = loaded.sheet.content.data
        image.set("source", f"data:{sha256(picture).hexdigest()}")
        file.pictures[image.attrib["source"]] = picture
