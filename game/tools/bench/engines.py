"""Each kind of scene, run on our own code. Each function is a generator that yields after every finished frame."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Iterator
from importlib import import_module
from itertools import count, cycle, islice
from pathlib import Path
from pkgutil import walk_packages
from random import Random
from statistics import median
from time import sleep
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

import atlas_core
from atlas_core import (
    MapView,
    ScrollCache,
    SpriteBatchNode,
    SpriteFrame,
    Texture2D,
    lay_out,
    load_map,
    load_world,
)
from game.campaigns.campaign import LevelEntry, own_campaign
from game.campaigns.level.level_file import load_level
from game.opengl import freeze_garbage_collector, offscreen
from game.paths import ASSETS, LEVELS, user_folder
from game.saves.replay import read_replay, replay_beside
from game.tools.bench.maps import TILE
from game.tools.bench.meter import Meter
from game.tools.bench.scenes import HEIGHT, MINIMAP, SPRITES, WIDTH, Scene

if TYPE_CHECKING:
    import arcade

Frames = Iterator[None]
_STUBBED_FRAMES = 20_000


def _finish_imports() -> None:
    """Import what either side would import during its first load, which is timed without imports."""
    for module in walk_packages(atlas_core.__path__, "atlas_core."):
        if not module.name.startswith("atlas_core._pyinstaller"):  # The hooks need PyInstaller.
            import_module(module.name)
    Image.init()
    freeze_garbage_collector()


def set_up(meter: Meter) -> tuple[arcade.ArcadeContext, arcade.gl.Framebuffer, arcade.Camera2D]:
    """Open an off-screen context and start the meter. Return the context, a render target and its camera."""
    ctx = offscreen().ctx
    import arcade

    target = ctx.framebuffer(color_attachments=[ctx.texture((WIDTH, HEIGHT))])
    camera = arcade.Camera2D(render_target=target)
    meter.watch_opengl(ctx.info.RENDERER)
    _finish_imports()
    ctx.finish()
    meter.start()
    return ctx, target, camera


def edited_cells(scene: Scene, rng: Random, x: int, y: int) -> Iterator[tuple[int, int, int]]:
    """Yield the column, row and new gid of each of this frame's edits, all in view of (x, y)."""
    for _ in range(scene.edits):
        column = x // TILE + rng.randint(-38, 38)
        row = scene.side - 1 - y // TILE + rng.randint(-20, 20)
        yield column, row, rng.randint(1, 32)


def sprite_motion() -> tuple[np.ndarray[tuple[int, ...], np.dtype[np.float32]], ...]:
    """Return the sprites' first positions, and how far each moves in a frame."""
    places, steps = np.random.default_rng(0).random((2, SPRITES, 2), np.float32)
    return places * np.array([WIDTH, HEIGHT], np.float32), steps - np.float32(0.5)


def draw_map(scene: Scene, meter: Meter, cached: bool = False) -> Frames:
    ctx, target, camera = set_up(meter)
    view, rng = MapView(load_map(scene.path)), Random(0)
    cache = ScrollCache(view)
    left, bottom, width, height = view.bounds
    camera.zoom = scene.zoom
    for x, y in scene.camera_path(width, height):
        camera.position = left + x, bottom + y
        view.update(1 / 60)
        for edit in edited_cells(scene, rng, x, y):
            view.set_tile("layer 0", *edit)
        if cached:
            cache.draw(camera)
        else:
            target.clear()
            view.draw(camera)
        ctx.finish()
        yield


def stubbed_path(scene: Scene, meter: Meter, width: float, height: float) -> Iterator[tuple[int, int]]:
    """Stub out the draw calls, and return the camera's path. It is precomputed, as such frames are so short."""
    meter.stub_draws()
    meter.note = "aiming the camera and drawing, with no draw reaching the driver"
    return cycle(list(islice(scene.camera_path(width, height), _STUBBED_FRAMES)))


def stubbed_map(scene: Scene, meter: Meter) -> Frames:
    _, target, camera = set_up(meter)
    view = MapView(load_map(scene.path))
    target.use()  # bind it as a window is bound, and as arcade's camera leaves it
    for position in stubbed_path(scene, meter, scene.side * TILE, scene.side * TILE):
        camera.position = position
        view.update(1 / 60)
        view.draw(camera)
        yield


def minimap(scene: Scene, meter: Meter) -> Frames:
    """Draw a second view of the whole map, over a main view that is drawn once and left out of the time."""
    ctx, target, camera = set_up(meter)
    import arcade

    tilemap, rng = load_map(scene.path), Random(0)
    MapView(tilemap).draw(camera)
    view = MapView(tilemap)
    _, _, width, height = view.bounds
    corner = arcade.LBWH(WIDTH - MINIMAP, HEIGHT - MINIMAP, MINIMAP, MINIMAP)
    camera = arcade.Camera2D(corner, (width / 2, height / 2), zoom=MINIMAP / width, render_target=target)
    meter.note = f"the whole map in {MINIMAP} pixels, with a cell changed in each frame"
    for _ in count():
        view.set_tile("layer 0", rng.randrange(scene.side), rng.randrange(scene.side), rng.randint(1, 32))
        view.draw(camera)
        ctx.finish()
        yield


def move_sprites(scene: Scene, meter: Meter) -> Frames:
    ctx, target, camera = set_up(meter)
    camera.use()
    batch = SpriteBatchNode(Texture2D(np.full((4, 4, 4), 255, np.uint8)))
    batch.add_many(SpriteFrame(batch.texture, (0, 0, 4, 4)), SPRITES)
    batch.positions, steps = sprite_motion()
    meter.note = f"{SPRITES:,} sprites; moving and uploading is the Python time"
    for _ in count():
        batch.positions += steps
        target.clear()
        batch.draw()
        ctx.finish()
        yield


def pack_sprites(scene: Scene, meter: Meter) -> Frames:
    sizes = [(w, h) for w, h in np.random.default_rng(0).integers(8, 65, (5000, 2)).tolist()]
    meter.start()
    for _ in range(20):
        _, pages = lay_out(sizes, 4096, rotate=True)
        fill = sum(w * h for w, h in sizes) / sum(w * h for w, h in pages)
        meter.note = f"a frame lays out 5,000 sprites, filling {fill:.1%}"
        yield


def play_replay(scene: Scene, meter: Meter) -> Frames:
    """Run the whole game without its window and sound: rules, map, sprites, particles, HUD and enlarging."""
    ctx, target, _ = set_up(meter)
    from game.app.play import PlayScreen
    from game.menus.shell import Shell

    shell = Shell()
    meter.start()
    replay = read_replay(replay_beside(Path(scene.path)))
    screen = PlayScreen(shell, load_level(Path(scene.path), replay.rules), [])
    shell.push(screen)
    for buttons in replay.inputs:
        screen.stage.tick(buttons)
        shell.draw()
        shell.canvas.present(target)
        ctx.finish()
        yield


def load_each_map(scene: Scene, meter: Meter) -> Frames:
    """Load and draw each map of a world once. A map is dropped for the next, as when a player walks on."""
    ctx, target, camera = set_up(meter)
    seconds = []
    for entry in load_world(scene.path):
        view = MapView(load_map(entry.path))
        target.clear()
        view.draw(camera)
        ctx.finish()
        ctx.gc()  # a window does this after each frame, to delete the textures that were dropped
        seconds.append(meter.elapsed())
    first, ten, whole = seconds[0], seconds[9], seconds[-1]
    further = (whole - first) / (len(seconds) - 1)
    meter.figures = {"first_map_s": first, "further_map_s": further, "ten_maps_s": ten}
    meter.note = f"the load is {len(seconds)} maps that share their tilesets"
    yield


def _copy_with_times(source: str, destination: str) -> None:
    """Copy a file with its times, so that no cache takes it for one just saved. `copy2` would keep it read-only."""
    shutil.copyfile(source, destination)
    status = Path(source).stat()
    os.utime(destination, ns=(status.st_atime_ns, status.st_mtime_ns))


def save_and_reload(scene: Scene, meter: Meter) -> Frames:
    ctx, target, _ = set_up(meter)
    from game.menus.shell import Shell
    from game.tools.design.designer import DesignerScreen

    for folder in (LEVELS, ASSETS / "sprites", ASSETS / "atlases"):
        copy = user_folder() / folder.relative_to(LEVELS.parent)
        shutil.copytree(folder, copy, copy_function=_copy_with_times)
    name = max((entry.path for entry in own_campaign().entries), key=lambda path: path.stat().st_size).name
    path = user_folder() / LEVELS.name / name
    shell = Shell()
    meter.note = f"a frame is from saving {name} to seeing it"
    opened: list[object] = []
    reads = []
    sys.addaudithook(lambda event, arguments: opened.append(arguments[0]) if event == "open" else None)
    meter.start()
    shell.push(designer := DesignerScreen(shell, load_level(path), [], reload=LevelEntry(path).load))
    try:
        for _ in range(20):
            before = designer.stage
            path.write_bytes(path.read_bytes() + b"\n")
            opened.clear()
            while designer.stage is before:
                sleep(1 / 60)
                shell.update(1 / 60)
            shell.draw()
            shell.canvas.present(target)
            ctx.finish()
            reads.append(len(opened))
            meter.figures["files_read"] = median(reads)
            yield
    finally:
        shell.close()
