"""A platformer on arcade's physics. Only the loader is ours. Arrow keys run and jump."""

import arcade

from atlas_core import load_tilemap

RUN, JUMP = 5, 22  # pixels a step


class Platformer(arcade.View):
    def __init__(self) -> None:
        super().__init__(background_color=arcade.color.SKY_BLUE)
        tilemap = load_tilemap(":resources:tiled_maps/map.json", scaling=0.5)
        self.scene = arcade.Scene.from_tilemap(tilemap)
        self.player = arcade.Sprite(
            ":resources:images/animated_characters/robot/robot_idle.png", 0.5, 288, 480
        )
        self.scene.add_sprite("Player", self.player)
        self.engine = arcade.PhysicsEnginePlatformer(
            self.player, walls=self.scene["Platforms"], gravity_constant=1
        )
        self.camera = arcade.Camera2D()
        self.held: set[int] = set()
        self.score = 0

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.held.add(symbol)
        if symbol == arcade.key.UP and self.engine.can_jump():
            self.engine.jump(JUMP)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.held.discard(symbol)

    def on_update(self, delta_time: float) -> None:
        self.player.change_x = RUN * ((arcade.key.RIGHT in self.held) - (arcade.key.LEFT in self.held))
        self.engine.update()
        for coin in arcade.check_for_collision_with_list(self.player, self.scene["Coins"]):
            coin.remove_from_sprite_lists()  # its cell is empty from the next draw
            self.score += 1
            self.window.set_caption(f"Coins: {self.score}")
        self.camera.position = max(self.player.center_x, self.width / 2), self.height / 2

    def on_draw(self) -> None:
        self.clear()
        self.camera.use()
        self.scene.draw()


def main() -> None:
    arcade.Window(960, 540, "Platformer").show_view(Platformer())
    arcade.run()


if __name__ == "__main__":
    main()
