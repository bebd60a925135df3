"""Rendering a map or a world to a picture, for `quadhop render`."""

from pathlib import Path

from PIL import Image

from atlas_core import AssetError, ImageLayer, MapView, WorldMap, load_map, load_world
from atlas_core.files import note_inputs, png_bytes, refuse_unwritable, write_generated
from game.campaigns.level.maps import is_world
from game.opengl import offscreen
from game.tools.view.scene import place

MOST_PIXELS = 16_384**2
PIECE = 2048  # a large picture is drawn in pieces of at most this many pixels a side
_PIECE_SPAN = 16_384  # map pixels a side of a piece, so that a far zoom does not hold every cell at once


def render(
    path: Path,
    view: tuple[float, float, float, float] | None = None,
    zoom: float = 1,
    milliseconds: float = 0,
    parallax: bool = True,
    out: Path | None = None,
    backdrops: bool = True,
) -> Image.Image:
    """Return the whole map as tmxrasterizer draws it, or a rectangle of Tiled's pixels as a camera sees it.

    Nothing is saved, but if `out` could not be written, AssetError is raised before the work starts.
    Without `backdrops`, repeating images are left out. In a world, each would cover the other maps.
    """
    maps = _load_all(path, parallax=parallax and view is not None)
    note_inputs([path, *(file for map_view in maps for file in map_view.tilemap.files)])
    refuse_unwritable(out)
    left, top, width, height = view or _bounds_of(maps)
    size = max(int(width * zoom + 1e-6), 1), max(int(height * zoom + 1e-6), 1)
    if size[0] * size[1] > MOST_PIXELS or max(size) > MOST_PIXELS // 256:
        cause = f"{size[0]}×{size[1]} pixels is over the limit of {MOST_PIXELS:,}"
        raise AssetError(path, f"{cause}; use --view or a smaller --zoom")
    ctx = offscreen().ctx
    import arcade

    side = max(min(PIECE, int(_PIECE_SPAN * zoom)), 16)
    piece = min(size[0], side), min(size[1], side)
    target = ctx.framebuffer(color_attachments=[ctx.texture(piece)])
    camera = arcade.Camera2D(render_target=target, zoom=zoom)
    for map_view in maps:
        map_view.time = milliseconds / 1000
        for layer in () if backdrops else map_view.tilemap.layers:
            if isinstance(layer, ImageLayer) and any(layer.repeat):
                layer.visible = False
        if view is not None:
            # Parallax follows the centre of the whole view, not of each piece, so it is fixed here.
            camera.position = left + width / 2, -(top + height / 2)
            for layer in map_view.tilemap.layers:
                shift_x, shift_y = map_view.layer_shift(layer, camera)
                layer.offset, layer.parallax = (shift_x, -shift_y), (1, 1)

    picture = Image.new("RGBA", size)
    for y in range(0, size[1], piece[1]):
        for x in range(0, size[0], piece[0]):
            target.clear()
            camera.position = left + (x + piece[0] / 2) / zoom, -(top + (y + piece[1] / 2) / zoom)
            for map_view in maps:
                map_view.draw(camera)
            drawn = Image.frombytes("RGBa", piece, target.read(components=4), "raw", "RGBa", 0, -1)
            picture.paste(drawn.convert("RGBA"), (x, y))
    for map_view in maps:
        map_view.release()
    return picture


def _load_all(path: Path, parallax: bool) -> list[MapView]:
    """Load a map, or every map of a world. A WorldView would leave a faulty one out, and go on."""
    maps = []
    for entry in load_world(path) if is_world(path) else [WorldMap(path, 0, 0)]:
        maps.append(MapView(load_map(entry.path), parallax=parallax))
        place(maps[-1], entry.x, entry.y)
    return maps


def _bounds_of(maps: list[MapView]) -> tuple[float, float, float, float]:
    """Return the left, top, width and height of all the maps, in Tiled's pixels."""
    bounds = (map_view.bounds for map_view in maps)
    boxes = [(x, -y - height, x + width, -y) for x, y, width, height in bounds]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops)


def save_png(picture: Image.Image, path: Path) -> None:
    write_generated(path, png_bytes(picture))
