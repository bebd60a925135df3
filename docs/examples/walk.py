"""A top-down walk: the arrow keys take a hero behind the cacti and in front of them."""

import random

import arcade
from arcade import key
from arcade.resources import resolve

from atlas_core import MapView, TileMap

IMAGES = resolve(":resources:images")
STEPS = {key.LEFT: (-3, 0), key.RIGHT: (3, 0), key.UP: (0, 3), key.DOWN: (0, -3)}


def desert():
    tilemap, rng = TileMap.blank(60, 60, 64, 64), random.Random(1)
    sand = tilemap.add_tileset(IMAGES / "topdown_tanks/tileSand1.png").first_gid
    cactus = tilemap.add_tileset(IMAGES / "tiles/cactus.png", (128, 128)).first_gid
    tilemap.add_tile_layer("ground").write(0, 0, [[sand] * 60] * 60)
    plants = tilemap.add_object_layer("plants")
    for _ in range(400):
        tilemap.add_object(plants, rng.randrange(60 * 64), rng.randrange(60 * 64), cactus)
    return tilemap


class Walk(arcade.Window):
    def __init__(self):
        super().__init__(960, 540, "Walk")
        self.map = MapView(desert())
        self.hero = arcade.Sprite(IMAGES / "animated_characters/female_adventurer/femaleAdventurer_idle.png")
        self.hero.position = self.map.cell_to_world(30, 30)
        self.camera = arcade.Camera2D()
        self.held = set()

    def on_key_press(self, symbol, modifiers):
        self.held.add(symbol)

    def on_key_release(self, symbol, modifiers):
        self.held.discard(symbol)

    def on_update(self, seconds):
        for x, y in (STEPS[symbol] for symbol in self.held & STEPS.keys()):
            self.hero.position = self.hero.center_x + x, self.hero.center_y + y

    def on_draw(self):
        self.clear()
        self.camera.position = self.hero.position
        self.map.draw(self.camera, sprites=[self.hero], among="plants")


if __name__ == "__main__":
    Walk().run()
