"""A level in play, drawn on the canvas."""

import arcade

from atlas_core import MapView
from game.content.level_file import LevelFile
from game.screens.canvas import Canvas
from game.screens.follow import Follow
from game.screens.painter import HEIGHT, WIDTH, Painter, cycle, strip
from game.screens.run import Run
from game.screens.text import write
from game.sim import tuning


class Stage:
    def __init__(self, file: LevelFile, run: Run, canvas: Canvas) -> None:
        self.file, self.run, self._canvas = file, run, canvas
        for entry in file.placed:
            entry.item.visible = False  # drawn as sprites
        self.view = MapView(file.tilemap)
        self._behind, self._in_front = file.layers_around_hero
        self._camera = arcade.Camera2D(render_target=canvas.framebuffer)
        self._follow = Follow(file.level.terrain.bounds, run.state)
        self._sprites, self.hud = Painter(), Painter()

    def tick(self, buttons: int) -> None:
        self.run.step(buttons)
        self._follow.tick(self.run.state)
        self.view.update(tuning.DT)

    def draw(self, blend: float = 1) -> None:
        state = self.run.state
        left, top = self._follow.corner(blend)
        self._camera.position = self.view.screen_to_world(left + WIDTH / 2, top + HEIGHT / 2)
        self._canvas.framebuffer.clear(color=self.file.tilemap.background_color or (0, 0, 0))
        self.view.draw(self._camera, self._behind)
        for thing in self.file.level.things:
            if thing.kind in ("coin", "exit") and thing.present(state):
                self._sprites.add(
                    cycle(thing.kind, state.tick / 6), thing.box.center[0] - left, thing.box.bottom - top
                )
        x, y = self.run.position(blend)
        pose = (
            ("run" if state.speed_x else "idle")
            if state.grounded
            else "rise"
            if state.speed_y < 0
            else "fall"
        )
        picture = cycle(f"hero/{pose}", state.tick / 5)
        if state.dying:
            picture = strip("hero/death")[min((tuning.DEATH_TICKS - state.dying) // 5, 4)]
        self._sprites.add(
            picture,
            round(x) + tuning.WIDTH // 2 - left,
            round(y) + tuning.HEIGHT - top,
            scale=(state.facing, 1),
        )
        self._sprites.draw()
        self.view.draw(self._camera, self._in_front)
        coins = sum(not coin.present(state) for coin in self.file.level.of_kind("coin"))
        write(self.hud, f"Coins × {coins}", 8, 8)
        if state.finished:
            write(self.hud, "Level complete!", WIDTH / 2, 100, align=0.5, size=3)
        self.hud.draw()
