"""The scenes that change a large map: saving it, painting terrain on it, and colouring its cells."""

from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

import numpy as np

from atlas_core import MapView, TileMap, load_cache, load_map
from game.paths import LEVELS, user_folder
from game.tools.bench.engines import Frames, set_up, stubbed_path
from game.tools.bench.maps import TILE
from game.tools.bench.meter import Meter
from game.tools.bench.scenes import HEIGHT, WIDTH, Scene

_SAVES = 12


def save_map(scene: Scene, meter: Meter) -> Frames:
    """Load the map and save it, in turns. A cell of each layer is changed between, so that none can be copied."""
    loads, saves = [], []
    for _ in range(_SAVES):
        load_cache.clear()
        started = perf_counter()
        tilemap = load_map(scene.path)
        loads.append(perf_counter() - started)
        for layer in tilemap.layers:
            tilemap.tile_layer(layer.name).cells[1, 1] = 1
        started = perf_counter()
        tilemap.save(user_folder() / Path(scene.path).name)
        saves.append(perf_counter() - started)
        meter.figures = {"load_map_s": median(loads), "save_s": median(saves)}
        ratio = median(saves) / median(loads)
        meter.note = f"a frame loads and saves; the save takes {ratio:.2f} times the load"
        yield


def paint_terrain(scene: Scene, meter: Meter) -> Frames:
    """Paint the whole map, and clear a random half. Then each frame paints or clears one cell."""
    tilemap = TileMap.blank(scene.side, scene.side, TILE, TILE)
    tilemap.add_tileset(LEVELS / "tilesets" / "meadow.tsx")
    layer, rng = tilemap.add_tile_layer("ground"), Random(0)
    everywhere = np.ones((scene.side, scene.side), np.bool_)
    half = np.random.default_rng(0).random(everywhere.shape) < 0.5
    for figure, cells, terrain in (("all_s", everywhere, "Ground"), ("random_half_s", half, None)):
        started = perf_counter()
        layer.paint_terrain(cells, terrain, seed=0)
        meter.figures[figure] = perf_counter() - started
    meter.note = "a frame paints or clears one cell"
    for terrain in cycle(("Ground", None)):
        layer.paint_terrain([(rng.randrange(scene.side), rng.randrange(scene.side))], terrain)
        yield


def color_cells(scene: Scene, meter: Meter) -> Frames:
    """Do what the stubbed scene does, and give every visible cell of the full layer a new colour in each frame."""
    _, target, camera = set_up(meter)
    view = MapView(load_map(scene.path))
    layer = view.tilemap.tile_layer("layer 0")
    columns, rows = WIDTH // TILE + 1, HEIGHT // TILE + 1
    colors = np.random.default_rng(0).integers(0, 256, (16, rows, columns, 4), np.uint8)
    target.use()
    path = stubbed_path(scene, meter, scene.side * TILE, scene.side * TILE)
    meter.note = "the stubbed scene, with a new colour for every visible cell of one layer"
    for frame, (x, y) in enumerate(path):
        camera.position = x, y
        column, row = view.world_to_cell(x - WIDTH / 2, y + HEIGHT / 2)
        column, row = min(column, scene.side - columns), min(max(row, 0), scene.side - rows)
        layer.write_colors(column, row, colors[frame % len(colors)])
        view.update(1 / 60)
        view.draw(camera)
        yield
