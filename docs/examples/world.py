"""An endless world, made as the camera drifts over it. A click plants a tree."""

import arcade
import numpy as np
from PIL import Image, ImageDraw

from atlas_core import MapView, TileMap

TILE, PATCH = 16, 64  # pixels a cell; cells a side of what is made at once
GROUNDS = ["#2c5aa0", "#4a90d9", "#e8d8a0", "#78b850", "#4c8c40", "#8c8478", "#f4f4f8"]
SHORES = [-1.0, -0.3, -0.1, 0.7, 1.4, 1.9]  # the heights between them


def sheet():
    image = Image.new("RGBA", (TILE * (len(GROUNDS) + 1), TILE))
    pen = ImageDraw.Draw(image)
    for number, color in enumerate(GROUNDS):
        pen.rectangle((number * TILE, 0, number * TILE + TILE - 1, TILE), color)
    pen.regular_polygon((image.width - TILE / 2, 10, 8), 3, fill="#1e4c2c")
    return image


def heights(column, row):
    y, x = np.mgrid[row : row + PATCH, column : column + PATCH]
    return np.sin(x / 17 + np.sin(y / 11)) + np.sin(y / 13 + np.sin(x / 23)) + 0.3 * np.sin((x + y) / 4)


class World(arcade.Window):
    def __init__(self):
        super().__init__(960, 540, "World")
        tilemap = TileMap.blank(0, 0, TILE, TILE, infinite=True)
        self.first_gid = tilemap.add_tileset(sheet()).first_gid
        self.ground, self.trees = tilemap.add_tile_layer("ground"), tilemap.add_tile_layer("trees")
        self.map, self.camera = MapView(tilemap), arcade.Camera2D()

    def on_update(self, seconds):
        self.camera.position += (3, 1)
        column, row = self.map.world_to_cell(*self.camera.position)
        for left in range(column // PATCH * PATCH - PATCH, column + PATCH, PATCH):
            for top in range(row // PATCH * PATCH - PATCH, row + PATCH, PATCH):
                if not self.ground.cells[left, top]:
                    self.ground.write(left, top, self.first_gid + np.digitize(heights(left, top), SHORES))

    def on_mouse_press(self, x, y, button, modifiers):
        cell = self.map.world_to_cell(*self.camera.unproject((x, y)).xy)
        self.trees.cells[cell] = self.first_gid + len(GROUNDS)

    def on_draw(self):
        self.clear()
        self.map.draw(self.camera)


if __name__ == "__main__":
    World().run()
