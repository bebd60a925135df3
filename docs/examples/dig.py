"""A digging game. Arrow keys run, jump and dig, and a click builds. F5 saves the cave, and F9 loads it."""

from pathlib import Path

import arcade
import numpy as np
from scipy import ndimage
from scipy.sparse import csgraph, diags_array

from atlas_core import MapView, TileMap, load_map, load_tilemap

CHECKOUT = Path(__file__).resolve().parents[2]
ACTORS = CHECKOUT / "assets/sprites/actors"
SAVE = Path("cave.tmx")
TILE, COLUMNS, ROWS = 16, 256, 128
SKY_ROWS = 12
RUN, JUMP, GRAVITY, FLY = 2, 6, 0.4, 2  # pixels a step
DIG_STEPS = 8  # Digging one cell takes this many steps.
LAMP = 13  # The hero's lamp reaches this many cells.
SCENT = 48  # The bat looks for a way this many cells around the hero.


def generate(seed):
    """Return a map of hills and caves, with gems in the rock."""
    random = np.random.default_rng(seed)
    rows = np.arange(ROWS)[:, None]
    surface = SKY_ROWS + 12 * ndimage.gaussian_filter(random.normal(size=COLUMNS), 6)
    caves = ndimage.gaussian_filter(random.normal(size=(ROWS, COLUMNS)), (2, 4)) > 0.03
    rock = (rows > surface) & ~(caves & (rows > surface + 4))
    rock[-1] = rock[:, 0] = rock[:, -1] = True

    tilemap = TileMap.blank(COLUMNS, ROWS, TILE, TILE)
    tilemap.properties["gems"] = 0
    tilemap.add_tileset(CHECKOUT / "levels/tilesets/meadow.tsx")
    gem = tilemap.add_tileset(ACTORS / "gem_0.png").first_gid
    tilemap.add_tile_layer("wall").paint_terrain(rows > surface + 1, "Back wall", seed=seed, spread=False)
    tilemap.add_tile_layer("ground").paint_terrain(rock, "Ground", seed=seed, spread=False)
    buried = ndimage.binary_erosion(rock) & (random.random(rock.shape) < 0.02)
    tilemap.add_tile_layer("gems").write(0, 0, gem * buried)
    actors = tilemap.add_object_layer("actors")
    for name, column in (("hero", COLUMNS // 2), ("bat", COLUMNS // 2 + 12)):
        tilemap.add_object(actors, column * TILE, 2 * TILE, shape="point", name=name)
    return tilemap


def next_cell(is_open, start, goal):
    """Return the cell after `start` on a shortest way through an array of open cells, or else `start`."""
    width, cells = is_open.shape[1], is_open.ravel()
    across = cells[:-1] & cells[1:] & (np.arange(1, cells.size) % width > 0)
    down = cells[:-width] & cells[width:]
    graph = diags_array([across, down], offsets=[1, width], dtype=float).tocsr()
    _, toward_goal = csgraph.breadth_first_order(graph, goal[1] * width + goal[0], directed=False)
    step = toward_goal[start[1] * width + start[0]]
    return (step % width, step // width) if step >= 0 else start


class Dig(arcade.Window):
    def __init__(self):
        super().__init__(960, 540, "Dig")
        self.background_color = arcade.color.SKY_BLUE
        self.camera, self.held, self.effort = arcade.Camera2D(zoom=2), set(), 0
        self.hero, self.bat = arcade.Sprite(ACTORS / "hero/idle_0.png"), arcade.Sprite(ACTORS / "flyer_0.png")
        self.hero.hit_box = arcade.hitbox.HitBox([(-5, -12), (5, -12), (5, 2), (-5, 2)])
        self.actors = arcade.SpriteList()
        self.actors.extend([self.hero, self.bat])
        self.open(generate(seed=3))

    def open(self, tilemap):
        self.map, self.ground, self.gems = MapView(tilemap), *map(tilemap.tile_layer, ("ground", "gems"))
        for sprite, point in zip(self.actors, tilemap.objects, strict=True):
            sprite.position = self.map.object_to_world(point)
        walls = load_tilemap(tilemap, layout="tiled").sprite_lists["ground"]  # These follow the cells.
        self.engine = arcade.PhysicsEnginePlatformer(self.hero, walls=walls, gravity_constant=GRAVITY)
        self.bat_goal = arcade.Vec2(*self.bat.position)

    def save(self):
        for sprite, point in zip(self.actors, self.map.tilemap.objects, strict=True):
            point.x, point.y = sprite.center_x, ROWS * TILE - sprite.center_y
        self.map.tilemap.save(SAVE)

    def hero_cell(self):
        return self.map.world_to_cell(self.hero.center_x, self.hero.bottom + 4)

    def on_key_press(self, symbol, modifiers):
        self.held.add(symbol)
        if symbol == arcade.key.UP and self.engine.can_jump():
            self.engine.jump(JUMP)
        elif symbol == arcade.key.F5:
            self.save()
        elif symbol == arcade.key.F9 and SAVE.exists():
            self.open(load_map(SAVE))

    def on_key_release(self, symbol, modifiers):
        self.held.discard(symbol)

    def on_mouse_press(self, x, y, button, modifiers):
        column, row = self.map.world_to_cell(*self.camera.unproject((x, y)).xy)
        if 0 <= column < COLUMNS and 0 <= row < ROWS and (column, row) != self.hero_cell():
            self.ground.paint_terrain([(column, row)], "Ground", spread=False)

    def on_update(self, seconds):
        across = (arcade.key.RIGHT in self.held) - (arcade.key.LEFT in self.held)
        self.hero.change_x, self.hero.scale_x = RUN * across, across or self.hero.scale_x
        self.engine.update()
        column, row = self.hero_cell()
        if arcade.key.DOWN in self.held:
            self.hero.center_x = self.map.cell_to_world(column, row)[0]  # He must fit in the hole.
            self.dig(column, row + 1)
        elif across:
            self.dig(column + across, row)
        self.fly_bat(column, row)
        self.light(column, row)
        self.camera.position = round(self.hero.center_x), round(self.hero.center_y)

    def dig(self, column, row):
        is_rock = self.ground.cells[column, row] and 0 < column < COLUMNS - 1 and row < ROWS - 1
        self.effort = self.effort + 1 if is_rock else 0
        if self.effort >= DIG_STEPS:
            self.effort = 0
            self.ground.paint_terrain([(column, row)], None, spread=False)  # The hole gets edges.
            if self.gems.cells[column, row]:
                self.gems.cells[column, row] = 0
                self.map.tilemap.properties["gems"] += 1

    def fly_bat(self, column, row):
        """Fly to the middle of a cell, and there choose the next cell toward the hero."""
        position = arcade.Vec2(*self.bat.position)
        self.bat.position = position + (self.bat_goal - position).clamp(-FLY, FLY)
        left, top, side = column - SCENT, row - SCENT, 2 * SCENT + 1
        bat_column, bat_row = self.map.world_to_cell(*position)
        is_near = max(abs(bat_column - column), abs(bat_row - row)) <= SCENT
        if position.distance(self.bat_goal) < FLY and is_near:
            is_open = ~self.ground.mask((left, top, side, side))
            x, y = next_cell(is_open, (bat_column - left, bat_row - top), (SCENT, SCENT))
            self.bat_goal = arcade.Vec2(*self.map.cell_to_world(left + x, top + y))

    def light(self, column, row):
        """Colour the cells near the hero by his lamp, and by the daylight that fades with depth."""
        left, top = max(column - 20, 0), max(row - 12, 0)
        rows, columns = np.mgrid[top : min(row + 13, ROWS), left : min(column + 21, COLUMNS)]
        lamp = 1.3 - 1.3 * np.hypot(columns - column, rows - row) / LAMP
        brightness = np.clip(np.maximum(lamp, (SKY_ROWS + 10 - rows) / 8), 0.08, 1)
        colors = np.full((*rows.shape, 4), 255, np.uint8)
        colors[..., :3] = brightness[..., None] * 255
        for name in ("wall", "ground", "gems"):
            self.map.tilemap.tile_layer(name).write_colors(left, top, colors)

    def on_draw(self):
        self.clear()
        self.map.draw(self.camera)
        with self.camera.activate():
            self.actors.draw(pixelated=True)
        self.set_caption(f"Dig: {self.map.tilemap.properties['gems']} gems")


if __name__ == "__main__":
    Dig().run()
