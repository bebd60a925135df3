"""Scenes in which a program uses a map: loading, physics, moving objects, writing cells and streaming."""

from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from atlas_core import MapView, WorldView, load_map, load_tilemap
from game.tools.bench.engines import Frames, set_up, stubbed_path
from game.tools.bench.maps import TILE, WORLD_MAP
from game.tools.bench.memory import peak_megabytes
from game.tools.bench.meter import Meter
from game.tools.bench.scenes import HEIGHT, OBJECTS, WIDTH, Scene

_FIRST_STEPS = 300
_MOVED = 100  # objects a frame
_BLOCK = 100  # cells a side
_SETTLING_FRAMES = 300  # After these, a streamed world has loaded and dropped maps on every side.


def drop_in(scene: Scene, meter: Meter, ours: bool) -> Frames:
    """Show a map as arcade's tutorial does, show it again as at a restart, then scroll with stubbed draws."""
    ctx, target, camera = set_up(meter)
    import arcade

    load = load_tilemap if ours else arcade.load_tilemap

    def show() -> tuple[arcade.Scene, tuple[float, float]]:
        tilemap = load(scene.path)
        layers = arcade.Scene.from_tilemap(tilemap)
        size = tilemap.width * tilemap.tile_width, tilemap.height * tilemap.tile_height
        camera.position = next(scene.camera_path(*size))
        camera.use()
        target.clear()
        layers.draw()
        ctx.finish()
        return layers, size

    layers, size = show()
    yield
    meter.peak_mb = peak_megabytes()
    meter.start()
    del layers
    layers, size = show()
    meter.figures["again_s"] = meter.elapsed()
    for position in stubbed_path(scene, meter, *size):
        camera.position = position
        camera.use()
        layers.draw()
        yield


def physics(scene: Scene, meter: Meter, ours: bool) -> Frames:
    """Run and jump a player through the sparsest layer. Nothing is drawn."""
    set_up(meter)
    import arcade

    load = load_tilemap if ours else arcade.load_tilemap
    tilemap = load(scene.path, layer_options={"layer 2": {"use_spatial_hash": True}})
    player = arcade.SpriteSolidColor(12, 14, scene.side * TILE / 2, (scene.side - 4) * TILE)
    engine = arcade.PhysicsEnginePlatformer(player, walls=tilemap.sprite_lists["layer 2"])
    meter.note = f"the load includes {_FIRST_STEPS} steps, and a frame is one more"

    def steps() -> Frames:
        for step in count():
            player.change_x = 3 if step % 240 < 160 else -3
            if step % 40 == 0 and engine.can_jump():
                engine.jump(6)
            engine.update()
            yield

    yield from islice(steps(), _FIRST_STEPS - 1, None)


def _moves() -> Iterator[tuple[list[int], int]]:
    """Yield the objects that move in each frame, and how far."""
    rng = np.random.default_rng(0)
    for frame in count():
        yield rng.choice(OBJECTS, _MOVED, replace=False).tolist(), 1 if frame % 2 else -1


def move_objects(scene: Scene, meter: Meter) -> Frames:
    ctx, target, camera = set_up(meter)
    view = MapView(load_map(scene.path))
    objects = list(view.tilemap.objects)
    meter.note = f"{_MOVED} of {OBJECTS:,} tile objects move"
    for chosen, step in _moves():
        for index in chosen:
            objects[index].x += step
        target.clear()
        view.draw(camera)
        ctx.finish()
        yield


def arcade_objects(scene: Scene, meter: Meter) -> Frames:
    ctx, target, camera = set_up(meter)
    import arcade

    camera.use()
    objects = arcade.load_tilemap(scene.path).sprite_lists["objects"]
    for chosen, step in _moves():
        for index in chosen:
            objects[index].center_x += step
        target.clear()
        objects.draw(pixelated=True)
        ctx.finish()
        yield


def _blocks() -> Iterator[NDArray[np.uint32]]:
    """Yield new gids for the map's bottom left corner, which is in view."""
    rng = np.random.default_rng(0)
    while True:
        yield rng.integers(1, 33, (_BLOCK, _BLOCK), np.uint32)


def write_cells(scene: Scene, meter: Meter) -> Frames:
    ctx, target, camera = set_up(meter)
    view = MapView(load_map(scene.path))
    layer = view.tilemap.tile_layer("layer 0")
    seconds = []
    for gids in _blocks():
        began = perf_counter()
        layer.write(0, scene.side - _BLOCK, gids)
        seconds.append(perf_counter() - began)
        meter.note = f"a frame writes {gids.size:,} cells, in {fmean(seconds) * 1000:.2f} ms, and draws them"
        target.clear()
        view.draw(camera, [layer])
        ctx.finish()
        yield


def arcade_cells(scene: Scene, meter: Meter) -> Frames:
    ctx, target, camera = set_up(meter)
    import arcade

    camera.use()
    layer = arcade.load_tilemap(scene.path).sprite_lists["layer 0"]
    textures = {sprite.properties["tile_id"] + 1: sprite.texture for sprite in layer}
    for gids in _blocks():
        for row, line in enumerate(gids.tolist(), scene.side - _BLOCK):
            for column, gid in enumerate(line):
                layer[row * scene.side + column].texture = textures[gid]
        target.clear()
        layer.draw(pixelated=True)
        ctx.finish()
        yield


def cross_world(scene: Scene, meter: Meter) -> Frames:
    """Fly over a world from its third row and column to its bottom right, reading the objects of each new map."""
    ctx, target, camera = set_up(meter)
    spawns: list[int] = []

    def spawn(view: MapView) -> None:
        spawns.append(len([view.object_to_world(item) for item in view.tilemap.objects]))

    world = WorldView(scene.path, on_load=spawn)
    left, bottom, width, _ = world.bounds
    x, y = 2.5 * WORLD_MAP[0] * TILE, -2.5 * WORLD_MAP[1] * TILE
    step_x, step_y = scene.step or (0, 0)
    for frame in count():
        camera.position = x + frame * step_x, y - frame * step_y
        world.update(1 / 60)
        target.clear()
        world.draw(camera)
        ctx.finish()
        ctx.gc()  # a window does this after each frame, to delete the textures that were dropped
        meter.note = f"{len(spawns)} maps were loaded"
        if frame == _SETTLING_FRAMES:
            settled_mb = peak_megabytes()
        elif frame > _SETTLING_FRAMES and frame % 50 == 0:
            meter.figures["growth_mb"] = peak_megabytes() - settled_mb
        yield
        if camera.position[0] + WIDTH / 2 >= left + width or camera.position[1] - HEIGHT / 2 <= bottom:
            return
