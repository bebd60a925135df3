"""Rewrites the tiles of a map that no program sees. Each function yields what Tiled would do otherwise."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from atlas_core.tiled.images.decoding import Cut
from atlas_core.tiled.model import GID_MASK, Tile, TileLayer, Tileset, store_of
from atlas_core.tiled.tile_table import LazyTile, animation_ids
from atlas_core.tiled.tilemap import TileMap
from atlas_core.tiled.tilesets import LoadedTileset
from atlas_core.view.layers.tile_pages import frames_of, tiles_in_use


def tiles_of(model: TileMap, layer: TileLayer) -> set[Tile]:
    return {model.tiles[gid & GID_MASK] for gid in store_of(layer.cells).gids_seen if gid & GID_MASK}


def is_uneven(tile: Tile) -> bool:
    """Return whether a cell would play this tile's animation differently from a sprite."""
    sizes = {frame.source_size for frame, _ in tile.animation}
    return len(sizes) > 1 or any(duration == 0 for _, duration in tile.animation)


def step_ids(tile: Tile) -> list[int]:
    """Return the tile id of each step of an animation. The steps of one that a program set have the tile's own."""
    loaded = animation_ids(tile) if isinstance(tile, LazyTile) else []
    return loaded if len(loaded) == len(tile.animation) else [tile.id] * len(tile.animation)


def arcade_cut(origin: LoadedTileset, tile_id: int, is_step: bool) -> Cut:
    """Return the part of an image that arcade takes for a tile, or for a step of an animation."""
    picture, rect = origin.cut(tile_id)
    reference, header = picture.reference, origin.index.header
    columns = origin.source.document.header_as_written.get("columns", "")
    # arcade could not load this tile, which a program wrote.
    if reference is None or not columns.isdecimal():
        return Cut(picture, rect)
    if reference.color_key:
        picture = picture._replace(reference=reference._replace(color_key="", key=(reference.key[0], "")))
    if picture.content is not None and tile_id in origin.index.own_images:
        x, y, width, height = origin.index.parts.get(tile_id, (0, 0, 0, 0))
        recorded = origin.index.own_images[tile_id].recorded_size
        rect = x, y, width or recorded[0] or rect[2], height or recorded[1] or rect[3]
        rect = (0, 0, *picture.size) if is_step else rect
    else:
        row, column = divmod(tile_id, int(columns) or 1)
        x, y = column * (rect[2] + header.spacing), row * (rect[3] + header.spacing)
        rect = header.margin + x, header.margin + y, rect[2], rect[3]
    fits = rect[0] + rect[2] <= picture.size[0] and rect[1] + rect[3] <= picture.size[1]
    return Cut(picture, rect if fits else origin.cut(tile_id).rect)


def rewrite_tiles(model: TileMap) -> Iterator[str]:
    used = tiles_in_use(model)
    yield from _rewrite_each(used)
    if any(tile.tileset.offset != (0, 0) for tile in used):
        yield "tileset offsets"
    layers = (layer for layer in model.layers if isinstance(layer, TileLayer))
    yield from _cell_differences(model, {tile for layer in layers for tile in tiles_of(model, layer)})
    model.render_order = "right-down"
    _ignore_placement({tile.tileset for tile in used})


def rewrite_more_tiles(tiles: list[Tile]) -> None:
    """Rewrite tiles that come into use after the load, when it is too late for the warning."""
    list(_rewrite_each(tiles))
    _ignore_placement({tile.tileset for tile in tiles})


def _rewrite_each(tiles: list[Tile]) -> Iterator[str]:
    loaded = [tile for tile in tiles if isinstance(tile, LazyTile)]
    yield from _recut(loaded)
    for tile in loaded:
        yield from _empty_hit_box(tile)


def _ignore_placement(tilesets: Iterable[Tileset]) -> None:
    for tileset in tilesets:
        tileset.offset, tileset.render_size, tileset.fill_mode = (0, 0), "tile", "stretch"


def _is_plain_sheet(origin: LoadedTileset) -> bool:
    """Return whether arcade and Tiled cut every tile alike, which saves comparing the tiles one by one."""
    if origin.sheet is None or origin.sheet.color_key or origin.index.own_images:
        return False
    return str(origin.columns) == origin.source.document.header_as_written.get("columns")


def _recut(tiles: list[LazyTile]) -> Iterator[str]:
    changed: dict[LazyTile, list[Cut]] = {}
    doubtful = {origin for origin in {tile.origin for tile in tiles} if not _is_plain_sheet(origin)}
    for tile in (tile for tile in tiles if tile.origin in doubtful):
        origin, steps = tile.origin, animation_ids(tile)
        cuts = [arcade_cut(origin, tile_id, bool(steps)) for tile_id in steps or [tile.id]]
        as_tiled = [origin.cut(tile_id) for tile_id in steps or [tile.id]]
        # A picture that a program has given the tile is kept.
        if cuts != as_tiled and frames_of(tile) == [origin.cutter.frame(cut) for cut in as_tiled]:
            changed[tile] = cuts
    for tile in list(changed)[:1]:  # Cut them together, so that each image is decoded once.
        tile.origin.cutter.cut(cut for cuts in changed.values() for cut in cuts)
    for tile, cuts in changed.items():
        frames = list(map(tile.origin.cutter.frame, cuts))
        if not all(np.array_equal(a.read(), b.read()) for a, b in zip(frames, frames_of(tile), strict=True)):
            has_key = tile.origin.cut(tile.id).picture.color_key
            yield "a sheet's transparent colour" if has_key else "which part of an image a tile shows"
        tile.frame = frames[0]
        tile.animation = tuple(zip(frames, (duration for _, duration in tile.animation), strict=False))
    for tile in tiles:
        if tile.animation:  # Its sprite has the size of the first step, whatever the tile's own picture is.
            tile.frame = tile.animation[0][0]


def _empty_hit_box(tile: LazyTile) -> Iterator[str]:
    # Look at the XML element, as reading the shapes of every tile would slow each load.
    node = tile.origin.index.nodes.get(tile.id)
    shapes = node.findall("objectgroup/object") if node is not None and not tile.animation else []
    if any(kind.tag in ("point", "text") for last in shapes[-1:] for kind in last) and tile.shapes:
        tile.shapes = (replace(tile.shapes[-1], shape="polygon", points=()),)
        yield "a point or text among a tile's collision shapes"


def _cell_differences(model: TileMap, tiles: set[Tile]) -> Iterator[str]:
    cell = model.tile_width, model.tile_height
    for tile in tiles:
        width, height = tile.frame.source_size
        if tile.tileset.render_size == "grid" and (width, height) != cell:
            yield "tile render size"
        if model.render_order != "right-down" and (width > cell[0] or height > cell[1]):
            yield "render order"
        if is_uneven(tile):
            yield "animation frames of different sizes or of no length"
