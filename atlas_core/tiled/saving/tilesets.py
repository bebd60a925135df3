"""Writing a map's tilesets. An external one is embedded if it was edited, since other maps may share its file."""

from __future__ import annotations

from collections import ChainMap, defaultdict
from copy import copy, deepcopy
from dataclasses import replace
from functools import partial
from math import inf
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element, SubElement

from atlas_core.errors import AssetError
from atlas_core.frames.frame import Point
from atlas_core.tiled.model import GID_MASK, MapObject, Tile, Tileset
from atlas_core.tiled.saving import objects
from atlas_core.tiled.saving.elements import (
    ElementWriter,
    Fields,
    attribute,
    attributes,
    differences,
    is_same_field,
    write_class,
)
from atlas_core.tiled.saving.spelling import spell, spell_path
from atlas_core.tiled.saving.trees import Trees, own_parts, replace_children, whole_number
from atlas_core.tiled.sources import MapFile, TilesetOrigin
from atlas_core.tiled.tile_table import LazyTile, PlaceholderTile, animation_ids, deleted_gids, made_tiles
from atlas_core.tiled.tileset_index import tileset_fields
from atlas_core.tiled.tilesets import LoadedTileset

if TYPE_CHECKING:
    from atlas_core.tiled.tilemap import TileMap

_NOT_EMBEDDED = ("version", "tiledversion", "firstgid")  # attributes of a tileset's own file
_NO_FILE = "it is from no image or tileset file; use add_tileset"
_NEW_PICTURE = "pass the new picture to add_tileset instead"


def _write_offset(tileset: Element, offset: Point) -> None:
    attributes("x", "y")(_child(tileset, "tileoffset"), offset)


def _write_grid(tileset: Element, size: tuple[int, int] | None) -> None:
    grid = _child(tileset, "grid")
    grid.set("orientation", "isometric" if size else "orthogonal")
    if size:
        attributes("width", "height")(grid, size)


def _child(parent: Element, tag: str) -> Element:
    if (child := parent.find(tag)) is None:
        child = Element(tag)
        parent.insert(0, child)
    return child


_WRITERS = {
    "name": attribute("name"),
    "class_name": write_class,
    "offset": _write_offset,
    "object_alignment": attribute("objectalignment"),
    "render_size": attribute("tilerendersize"),
    "fill_mode": attribute("fillmode"),
    "isometric_grid": _write_grid,
}


class TilesetWriter:
    """Writes the tilesets as it is made. Tell it of each gid that is used, and then ask for `listed`."""

    def __init__(self, tilemap: TileMap, elements: ElementWriter, trees: Trees) -> None:
        self._tilemap, self._elements, self._trees = tilemap, elements, trees
        self._edited_tiles: dict[Tileset, list[LazyTile]] = defaultdict(list)
        self._saved_tiles: dict[int, Tile] = {}  # by gid, each edited tile as a load would give it
        self._needed: set[Tileset] = set()
        self._nodes: dict[Tileset, Element] = {}
        self._tile_nodes: dict[Tileset, dict[int, Element]] = {}
        self.newly_embedded: set[Tileset] = set()
        self.saved_tiles = ChainMap(self._saved_tiles, tilemap.tiles)
        self._find_edited_tiles()
        for tileset in tilemap.tilesets:
            with elements.saving(f"tileset {tileset.name!r}"):
                if origin := _origin_of(tileset):
                    self._nodes[tileset] = self._write(tileset, origin)
                elif tileset.name or tileset.properties:  # A nameless one stands in for unknown tiles.
                    raise ValueError(_NO_FILE)

    def is_saved(self, gid: int) -> bool:
        """Return whether a tileset that is being saved holds the gid, or it means no tile."""
        tile = self._tilemap.tile(gid)
        if tile is None:
            return not gid & GID_MASK
        return isinstance(tile, PlaceholderTile) or tile.tileset in self._nodes

    def note_use(self, gid: int) -> None:
        if tile := self._tilemap.tile(gid):
            self._needed.add(tile.tileset)

    def listed(self, file: MapFile | None) -> list[Element]:
        """Return the map's <tileset> elements. One that only templates use is left out, as it was in the file."""
        listed_count = len(self._trees.map(file).findall("tileset")) if file else 0
        origins = {tileset: origin for tileset in self._nodes if (origin := _origin_of(tileset))}
        # The file's own keep its order, and the rest follow in the order of their gids.
        places = {each: origin.number if origin.file is file else inf for each, origin in origins.items()}
        tilesets = sorted(origins, key=lambda tileset: (places[tileset], tileset.first_gid))
        while tilesets and tilesets[-1] not in self._needed | self.newly_embedded:
            last = origins[tilesets[-1]]
            if last.file is not file or last.number < listed_count:
                break
            tilesets.pop()
        return [self._nodes[tileset] for tileset in tilesets]

    def declared_by(self, tile: Tile) -> list[Element]:
        """Return the <property> elements that a tile has in its file."""
        origin = _origin_of(tile.tileset)
        if origin is None or not tile.properties:
            return []
        if tile.tileset not in self._tile_nodes:
            self._tile_nodes[tile.tileset] = _tiles_by_id(self._definition(origin))
        node = self._tile_nodes[tile.tileset].get(tile.id)
        return [] if node is None else node.findall("properties/property")

    def _find_edited_tiles(self) -> None:
        tiles, tilesets = self._tilemap.tiles, set(self._tilemap.tilesets)
        loaded: set[LoadedTileset] = set()
        for gid, tile in list(made_tiles(tiles).items()):
            if tile.tileset not in tilesets:
                continue
            try:
                if _is_edited(gid, tile):
                    assert isinstance(tile, LazyTile)
                    self._edited_tiles[tile.tileset].append(tile)
            except (ValueError, TypeError) as error:
                raise self._fault(tile.tileset, tile.id, str(error)) from error
            if isinstance(tile, LazyTile):
                loaded.add(tile.origin)
        for cutter in {origin.cutter for origin in loaded}:
            for cut in cutter.repainted()[:1]:
                for origin in loaded:
                    for tile_id in (tile_id for tile_id in origin if origin.cut(tile_id) == cut):
                        raise self._fault(origin.tileset, tile_id, f"its pixels were changed; {_NEW_PICTURE}")
        for gid in deleted_gids(tiles):
            for origin in loaded:
                if (tile_id := gid - origin.tileset.first_gid) in origin:
                    raise self._fault(origin.tileset, tile_id, "it was deleted, and a file cannot say so")

    def _fault(self, tileset: Tileset, tile_id: int, cause: str) -> AssetError:
        place = f"tileset {tileset.name!r}, tile {tile_id}"
        return AssetError(self._elements.path, f"cannot be saved: {cause}", place)

    def _listing(self, origin: TilesetOrigin) -> Element:
        """Return the <tileset> by which a map lists a tileset."""
        listings = self._trees.map(origin.file).findall("tileset")
        if origin.number < len(listings):
            return listings[origin.number]
        source = spell_path(origin.listed.source.document.path, self._elements.path)
        return Element("tileset", firstgid=str(origin.listed.first_gid), source=source)

    def _definition(self, origin: TilesetOrigin) -> Element:
        """Return the <tileset> that holds a tileset's tiles."""
        document = origin.listed.source.document
        if not document.outline:
            return self._listing(origin)
        return self._trees.root(document.path, document.outline, "tileset", document.classes)

    def _write(self, tileset: Tileset, origin: TilesetOrigin) -> Element:
        source, listing = origin.listed.source, self._listing(origin)
        root = source.document.root
        if tileset.first_gid != origin.listed.first_gid:
            raise ValueError("its first_gid was changed, which the map's cells do not follow")
        wanted = {name: getattr(tileset, name) for name in (*_WRITERS, "properties")}
        loaded = tileset_fields(root) | {"properties": source.properties(root, root.get("class", ""))}
        if not (differences(wanted, loaded) or tileset in self._edited_tiles):
            return deepcopy(listing)
        node = deepcopy(self._definition(origin))
        if node.get("source"):
            raise ValueError("it was changed, but its file is missing")
        if listing.get("source"):
            self.newly_embedded.add(tileset)
            own = {name: text for name, text in node.items() if name not in _NOT_EMBEDDED}
            node.attrib = {"firstgid": str(tileset.first_gid), **own}
        # An added tileset has the class defaults of its own project.
        elements = replace(self._elements, classes=source.document.classes)
        elements.update(node, wanted, _WRITERS, partial(elements.read, fields_of=tileset_fields))
        self._write_tiles(node, self._edited_tiles[tileset], elements, origin)
        return node

    def _write_tiles(
        self, tileset: Element, tiles: list[LazyTile], elements: ElementWriter, origin: TilesetOrigin
    ) -> None:
        old_nodes = tileset.findall("tile")
        by_id = _tiles_by_id(tileset)
        read = partial(elements.read, fields_of=_tile_fields)
        for tile in tiles:
            node = by_id.setdefault(tile.id, Element("tile", id=str(tile.id)))
            with elements.saving(f"tileset {tile.tileset.name!r}, tile {tile.id}"):
                wanted = {"class_name": tile.class_name, "properties": tile.properties}
                elements.update(node, wanted, {"class_name": write_class}, read)
                self._write_shapes(node, tile, elements, origin)
                _write_animation(node, tile)
            document = elements.checked(own_parts(node, ["properties"]))
            saved = self._saved_tiles[tile.gid] = copy(tile)
            vars(saved)["_own_properties"] = document.properties.get(document.root, {})
        new_nodes = [by_id[tile_id] for tile_id in sorted(by_id)]
        replace_children(tileset, old_nodes, new_nodes, before=["wangsets"])

    def _write_shapes(
        self, node: Element, tile: LazyTile, elements: ElementWriter, origin: TilesetOrigin
    ) -> None:
        if not _has_new_shapes(tile):
            return
        groups = node.findall("objectgroup")
        sources = defaultdict(list)  # by id, which early files leave out
        for source in node.iterfind("objectgroup/object"):
            sources[source.get("id", "0")].append(source)
        writer = objects.ObjectWriter(elements, self._trees, {}, {}, self.declared_by)
        shapes = []
        for shape in tile.shapes:
            candidates = sources[str(shape.id)]
            original = candidates.pop(0) if candidates else None
            shapes.append(writer.write(shape, original, origin.file.templates))
        group = groups[0] if groups else Element("objectgroup", draworder="index")
        replace_children(group, group.findall("object"), shapes)
        replace_children(node, groups, [group] if shapes else [], before=["animation"])


def _origin_of(tileset: Tileset) -> TilesetOrigin | None:
    return vars(tileset).get("_origin")


def _tiles_by_id(tileset: Element) -> dict[int, Element]:
    return {whole_number(node, "id", 0): node for node in tileset.findall("tile")}


def _tile_fields(node: Element) -> Fields:
    return {"class_name": node.get("type", "")}


def _is_edited(gid: int, tile: Tile) -> bool:
    """Return whether a tile differs from its file. Raises ValueError if no file could hold it."""
    if isinstance(tile, PlaceholderTile):
        if tile.class_name or tile.properties or tile.animation or tile.shapes:
            raise ValueError("it was changed, but it only stands in for a missing tile")
        return False
    if not isinstance(tile, LazyTile):
        raise ValueError(_NO_FILE)
    origin = tile.origin
    loaded = LazyTile.of(origin, tile.id)
    if gid != tile.gid or tile.id != vars(tile)["_id_at_load"] or tile.tileset is not origin.tileset:
        raise ValueError(f"it was given the gid {gid} or another id, and a file cannot say so")
    if "frame" in vars(tile) and tile.frame is not origin.cutter.made_frame(origin.cut(tile.id)):
        raise ValueError(f"its frame was replaced; {_NEW_PICTURE}")
    is_same = tile.class_name == loaded.class_name and is_same_field(tile.properties, loaded.properties)
    return not is_same or _has_new_animation(tile) or _has_new_shapes(tile)


def _has_new_animation(tile: LazyTile) -> bool:
    if "animation" not in vars(tile):
        return False
    origin = tile.origin
    steps = origin.index.parsed(tile.id).animation
    loaded = [(origin.cutter.made_frame(origin.cut(step)), duration) for step, duration in steps]
    return list(map(tuple, tile.animation)) != loaded


def _has_new_shapes(tile: LazyTile) -> bool:
    if "shapes" not in vars(tile):
        return False
    loaded = LazyTile.of(tile.origin, tile.id).shapes
    return not is_same_field([*map(_shape_values, tile.shapes)], [*map(_shape_values, loaded)])


def _shape_values(shape: MapObject) -> list[Any]:
    return list(objects.fields_of(shape).values())


def _write_animation(node: Element, tile: LazyTile) -> None:
    if not _has_new_animation(tile):
        return
    origin = tile.origin
    # If several tiles have one picture, the last of them here wins.
    ids = {origin.cutter.made_frame(origin.cut(step)): step for step in (*origin, *animation_ids(tile))}
    animation = Element("animation")
    for frame, duration in tile.animation:
        if frame not in ids:
            raise ValueError("a frame of its animation is not the frame of a tile of its tileset")
        SubElement(animation, "frame", tileid=str(ids[frame]), duration=spell(round(duration)))
    replace_children(node, node.findall("animation"), [animation] if len(animation) else [])
