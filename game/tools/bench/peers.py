"""The same scenes on arcade and pyscroll, each used as its own documentation shows."""

import os
from itertools import count
from random import Random

from game.errors import GameError
from game.opengl import freeze_garbage_collector
from game.tools.bench.engines import Frames, edited_cells, set_up, sprite_motion, stubbed_path
from game.tools.bench.maps import TILE
from game.tools.bench.meter import Meter
from game.tools.bench.scenes import HEIGHT, WIDTH, Scene


def arcade_map(scene: Scene, meter: Meter) -> Frames:
    ctx, target, camera = set_up(meter)
    import arcade

    tilemap, rng = arcade.load_tilemap(scene.path), Random(0)
    layers = arcade.Scene.from_tilemap(tilemap)
    width, height = tilemap.width * tilemap.tile_width, tilemap.height * tilemap.tile_height
    camera.zoom = scene.zoom
    if scene.orientation == "isometric":
        meter.note = "drawn as if it were orthogonal"
    for x, y in scene.camera_path(width, height):
        camera.position = x, y
        camera.use()
        if scene.animated:
            layers.update_animation(1 / 60)
        for column, row, gid in edited_cells(scene, rng, x, y):
            layers["layer 0"][row * scene.side + column].texture = layers["layer 0"][gid].texture
        target.clear()
        layers.draw(pixelated=True)
        ctx.finish()
        yield


def arcade_stubbed(scene: Scene, meter: Meter) -> Frames:
    _, _, camera = set_up(meter)
    import arcade

    layers = arcade.Scene.from_tilemap(arcade.load_tilemap(scene.path))
    for position in stubbed_path(scene, meter, scene.side * TILE, scene.side * TILE):
        camera.position = position
        camera.use()
        layers.draw(pixelated=True)
        yield


def arcade_sprites(scene: Scene, meter: Meter) -> Frames:
    ctx, target, camera = set_up(meter)
    import arcade

    camera.use()
    places, steps = (array.tolist() for array in sprite_motion())
    texture = arcade.make_soft_square_texture(4, (255, 255, 255, 255), 255, 255)
    sprites = arcade.SpriteList[arcade.Sprite]()
    sprites.extend(arcade.Sprite(texture, 1, x, y) for x, y in places)
    for _ in count():
        for sprite, (step_x, step_y) in zip(sprites, steps, strict=True):
            x, y = sprite.position
            sprite.position = x + step_x, y + step_y
        target.clear()
        sprites.draw()
        ctx.finish()
        yield


def pyscroll_map(scene: Scene, meter: Meter) -> Frames:
    if scene.path.lower().endswith((".json", ".tmj")):
        raise GameError("pytmx reads no JSON maps")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    import pygame
    import pyscroll
    import pytmx

    surface = pygame.display.set_mode((WIDTH, HEIGHT))
    meter.renderer = f"pygame {pygame.version.ver} on the CPU"
    clock = count(0, 1000 / 60)

    class MapData(pyscroll.TiledMapData):  # type: ignore[misc]
        def _update_time(self) -> None:
            """Advance a sixtieth of a second a frame, as the others do, instead of following the wall clock."""
            self._last_time = next(clock)

    freeze_garbage_collector()  # as in the other engines' processes
    meter.start()
    tiled, rng = pytmx.load_pygame(scene.path), Random(0)
    if tiled.orientation != "orthogonal":
        meter.note = "drawn as if it were orthogonal"
    # A clamped camera would stand still on a map that is smaller than the view.
    renderer = pyscroll.BufferedRenderer(
        MapData(tiled), (WIDTH, HEIGHT), clamp_camera=not scene.map, zoom=scene.zoom
    )
    height = tiled.height * tiled.tileheight
    for x, y in scene.camera_path(tiled.width * tiled.tilewidth, height):
        renderer.center((x, height - y))
        for column, row, gid in edited_cells(scene, rng, x, y):
            tiled.layers[0].data[row][column] = gid
        if scene.edits:
            renderer.redraw_tiles(renderer._buffer)  # pyscroll cannot redraw one cell
        renderer.draw(surface, surface.get_rect())
        yield
