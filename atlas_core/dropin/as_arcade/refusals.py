"""Predicting whether arcade's loader refuses a map. Asking its parser would take a Python step for every cell."""

from importlib.util import find_spec
from xml.etree.ElementTree import Element

from atlas_core.dropin.properties import BOTH_LAYOUTS, LayoutValues, is_xml
from atlas_core.tiled.documents import Document
from atlas_core.tiled.model import ImageLayer
from atlas_core.tiled.sources import MapSources, is_missing
from atlas_core.tiled.tile_table import LazyTile
from atlas_core.tiled.tilemap import TileMap, file_of
from atlas_core.tiled.xml_tree import LAYER_TAGS, layer_nodes, parse_tree
from atlas_core.view.layers.tile_pages import tiles_in_use

_MAP_NEEDS = {"version", "renderorder", "nextobjectid"}
_XML_MAP_NEEDS = _MAP_NEEDS | {"infinite", "nextlayerid", "tiledversion"}


def refuses_files(sources: MapSources) -> bool:
    """Return whether arcade's parser fails on the files, or its loader on the layers."""
    root, document = sources.root, sources.map.document
    needs = _XML_MAP_NEEDS if is_xml(sources.path) else _MAP_NEEDS
    templates = [document.path_of(node.attrib["template"]) for node in document.instances]
    tilesets = [listed.source.document for listed in sources.tilesets]
    return (
        root.get("infinite") == "1"
        or not needs <= document.header_as_written.keys()
        or any(map(_lacks_counts, tilesets))
        or len(sources.map.instances) < len(templates)
        or any(is_xml(template) != is_xml(sources.path) for template in templates)
        or any(_is_unreadable(node, document) for node in layer_nodes(root))
        or _repeats_a_name(root)
        or any(map(_has_unset_color, {document, *tilesets}))
    )


def refuses_model(model: TileMap) -> bool:
    """Return whether a program's map follows Tiled in both layouts, because it has no file or its file would."""
    file = file_of(model)
    if file is None or model.orientation != "orthogonal" or lacks_a_tile(model):
        return True
    root = parse_tree(file.path, file.outline, "map").root
    return refuses_files(MapSources(Document(file.path, root, BOTH_LAYOUTS), faults=[]))


def lacks_a_tile(model: TileMap) -> bool:
    """Return whether the map shows a tile that has no image file."""
    for tile in tiles_in_use(model):
        if not isinstance(tile, LazyTile):
            return True
        for picture, _ in tile.origin.cuts_shown_by(tile.id):
            if picture.content is None or picture.reference is None or picture.reference.path is None:
                return True
    return any(isinstance(layer, ImageLayer) and layer.frame is None for layer in model.layers)


def _lacks_counts(tileset: Document) -> bool:
    """Return whether `tilecount` or `columns` is missing or unreadable, as they are if the file is missing."""
    counts = (tileset.header_as_written.get(name, "") for name in ("tilecount", "columns"))
    return not all(count.isdecimal() and len(count) < 10 for count in counts)


def _is_unreadable(layer: Element, document: Document) -> bool:
    if image := document.images.get(layer):
        return image.path is None or is_missing(image.path)
    data = layer.find("data")
    if data is None:
        return False
    return not data.get("encoding") or (data.get("compression") == "zstd" and not find_spec("zstd"))


def _repeats_a_name(root: Element) -> bool:
    """Check as arcade does: only the layers outside every group, and only against layers that gave a list."""
    taken: set[str] = set()
    for node in root:
        if node.tag in LAYER_TAGS:
            if node.get("name", "") in taken:
                return True
            leaves = layer_nodes(node) if node.tag == "group" else [node]
            taken.update(leaf.get("name", "") for leaf in leaves if _gives_a_list(leaf))
    return False


def _gives_a_list(layer: Element) -> bool:
    return layer.tag != "objectgroup" or any(item.find("text") is None for item in layer)


def _has_unset_color(document: Document) -> bool:
    values = (value for properties in document.properties.values() for value in properties.values())
    return any(isinstance(value, LayoutValues) and value.is_refused for value in values)
