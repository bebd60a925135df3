"""`quadhop view`: pan and zoom any map or world."""

from bisect import bisect_left, bisect_right
from functools import partial
from pathlib import Path

import arcade
from arcade import key

from atlas_core import AssetError, MapView, ScrollCache, TileLayer
from game.desktop.window import DesktopWindow
from game.errors import GameError
from game.pyglet_internals import load_system_fonts
from game.tools.design.watch import Watcher
from game.tools.view.fastest import FastestDrawer
from game.tools.view.outlines import Outlines
from game.tools.view.scene import Scene, full_name

_PAN = {key.LEFT: (-1, 0), key.RIGHT: (1, 0), key.UP: (0, 1), key.DOWN: (0, -1)}
_PAN |= {key.A: (-1, 0), key.D: (1, 0), key.W: (0, 1), key.S: (0, -1)}
_ZOOM = {key.EQUAL: 1, key.PLUS: 1, key.NUM_ADD: 1, key.MINUS: -1, key.NUM_SUBTRACT: -1}
_PAN_SPEED = 900  # window pixels a second
_MIN_ZOOM = 1 / 16  # or where the whole scene takes a quarter of the window, if that is further
_BACKGROUND = (64, 64, 72)
_FAR_ZOOMS = [2.0**power for power in range(-16, -1)]
# From 1/8 up these are eighths, at which a ScrollCache works.
_ZOOMS = [*_FAR_ZOOMS, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8, 12, 16, 22, 32]
_LINE_HEIGHT, _PANEL_WIDTH = 18, 220
_PANEL_COLOR, _WARNING_COLOR, _ERROR_COLOR = (0, 0, 0, 190), (130, 90, 0), (150, 20, 40)
_HELP = "Drag or arrows: pan    Wheel or + -: zoom    Home: fit    1-9 or click: layers    O: outlines    Tab: panel"
_TOO_FAR = "Zoom in for tiles' outlines    "


class Viewer(DesktopWindow):
    def __init__(self, path: Path, scene: Scene, watch: bool = False) -> None:
        try:
            load_system_fonts()
        except ImportError as error:
            raise GameError(f"the viewer needs Fontconfig and FreeType for its text: {error}") from error
        super().__init__(f"Quadhop - {path.name}")
        self.scene = scene
        self.camera = arcade.Camera2D()
        self.focus = 0.0, 0.0  # the point of the scene that is in the middle of the window
        self._watcher = Watcher(lambda: Scene(path), scene.files) if watch else None
        self._watched = 0, 0  # how many of the scene's files and faults the watcher has been given
        self._pointer: tuple[float, float] | None = None
        self._held: set[int] = set()
        self._shows_panel = True
        self._outlines = Outlines(self.ctx)
        self._shows_outlines = False
        self._wheel = 0.0
        self._layer_list = arcade.Text("", 8, 0, font_size=10, anchor_y="top", multiline=True, width=4096)
        self._layer_list.label.set_style("line_spacing", _LINE_HEIGHT)
        self._status = arcade.Text("", 8, 7, font_size=10)
        self._warning = arcade.Text("", 8, 31, font_size=10)
        self._prepare_drawing()
        self.fit()

    @property
    def layer_names(self) -> list[str]:
        """The layers' names, top first as in Tiled. Layers of one name in a world's maps are toggled together."""
        return list(dict.fromkeys(full_name(layer) for layer in reversed(self.scene.layers)))

    def _shown_names(self) -> set[str]:
        return {full_name(layer) for layer in self.scene.layers if layer.visible}

    def toggle(self, index: int) -> None:
        for name in self.layer_names[index : index + 1]:
            self.scene.switch(name, name not in self._shown_names())

    def fit(self) -> None:
        left, bottom, width, height = self.scene.view.bounds
        self.focus = left + width / 2, bottom + height / 2
        self._set_zoom(bisect_right(_ZOOMS, self._fitting_zoom) - 1)

    @property
    def _fitting_zoom(self) -> float:
        _, _, width, height = self.scene.view.bounds
        return float(min(self.width / (width or 1), self.height / (height or 1)))

    def _set_zoom(self, step: int) -> None:
        least_zoom = max(min(_MIN_ZOOM, self._fitting_zoom / 4), self.scene.least_zoom(self.camera))
        self.camera.zoom = _ZOOMS[min(max(step, bisect_left(_ZOOMS, least_zoom)), len(_ZOOMS) - 1)]

    def scene_point(self, x: float, y: float) -> tuple[float, float]:
        zoom = self.camera.zoom
        return self.focus[0] + (x - self.width / 2) / zoom, self.focus[1] + (y - self.height / 2) / zoom

    def describe(self, x: float, y: float) -> str:
        """Describe the cell at a point of the window, and the topmost tile there."""
        x, y = self.scene_point(x, y)
        views, whole = self.scene.views, self.scene.view
        home = whole if isinstance(whole, MapView) else whole.view_at(x, y)
        for view in sorted(views, key=lambda view: view is not home):
            for layer in reversed(view.tilemap.layers):
                if isinstance(layer, TileLayer) and layer.visible:
                    shift_x, shift_y = view.layer_shift(layer, self.camera)
                    cell = view.world_to_cell(x - shift_x, y - shift_y)
                    if tile := view.tilemap.tile(view.get_tile(layer, *cell)):
                        where = f"{view.tilemap.path.name}, cell {cell}, layer {layer.name!r}"
                        return f"{where}: tile {tile.id} of {tile.tileset.name!r} (gid {tile.gid}) {tile.class_name}"
        return f"cell {home.world_to_cell(x, y)}: empty" if home else "no map"

    @property
    def message(self) -> str:
        return self._watcher.message if self._watcher else ""

    @property
    def warning(self) -> str:
        """Why there are placeholders. The file's folder is left out, so that the cause fits the window."""
        if not self.scene.faults:
            return ""
        first, *others = self.scene.faults
        text = str(AssetError(first.path.name, first.cause, first.place))
        return f"1 of {len(others) + 1}: {text}" if others else text

    def _replace_scene(self, scene: Scene) -> None:
        scene.take_switches(self.scene)
        self.scene.release()
        if self._cache is not None:
            self._cache.release()
        self.scene, self._watched = scene, (0, 0)
        self._prepare_drawing()

    def _poll(self, watcher: Watcher[Scene]) -> None:
        files, faults = self.scene.files, self.scene.faults
        if self._watched != (len(files), len(faults)):  # A world names more as it is explored.
            self._watched = len(files), len(faults)
            watcher.watch([*files, *(fault.path for fault in faults)])
        if (scene := watcher.poll()) is not None:
            self._replace_scene(scene)

    def on_update(self, delta_time: float) -> None:
        if self._watcher is not None:
            self._poll(self._watcher)
        self.scene.view.update(delta_time)
        step = _PAN_SPEED * min(delta_time, 0.1)
        for x, y in (_PAN[symbol] for symbol in self._held):
            self._pan(round(x * step), round(y * step))

    def _pan(self, x: float, y: float) -> None:
        self.focus = self.focus[0] + x / self.camera.zoom, self.focus[1] + y / self.camera.zoom

    @property
    def _background(self) -> tuple[int, int, int]:
        red, green, blue = (self.scene.background or _BACKGROUND)[:3]
        return red, green, blue

    def _prepare_drawing(self) -> None:
        view, methods = self.scene.view, [self._draw_plainly]
        self._cache = ScrollCache(view, self._background) if isinstance(view, MapView) else None
        if self._cache is not None:
            methods.append(partial(self._cache.draw, self.camera))
        self._drawer = FastestDrawer(methods, self.ctx.finish)

    def _draw_plainly(self) -> None:
        self.clear(color=self._background)
        self.scene.view.draw(self.camera)

    def on_draw(self) -> None:
        zoom = self.camera.zoom
        self.camera.position = round(self.focus[0] * zoom) / zoom, round(self.focus[1] * zoom) / zoom
        self._drawer.draw()
        if self._shows_outlines:
            self._outlines.draw(self.scene, self.camera)
        if self._shows_panel:
            self._draw_layer_list()
        if self.warning:
            arcade.draw_lrbt_rectangle_filled(0, self.width, 24, 48, _WARNING_COLOR)
            self._warning.text = self.warning
            self._warning.draw()
        if self._shows_panel or self.message:
            color = _ERROR_COLOR if self.message else _PANEL_COLOR
            arcade.draw_lrbt_rectangle_filled(0, self.width, 0, 24, color)
            under = self.describe(*self._pointer) if self._pointer else ""
            hint = _TOO_FAR if self._shows_outlines and self._outlines.too_far else ""
            self._status.text = self.message or f"{self.camera.zoom:.0%}    {hint}{under or _HELP}"
            self._status.draw()

    def _draw_layer_list(self) -> None:
        lines, shown = [], self._shown_names()
        for number, name in enumerate(self.layer_names[: self.height // _LINE_HEIGHT], 1):
            mark = "●" if name in shown else "○"
            lines.append(f"{mark} {number} {name[-26:]}")
        bottom = self.height - _LINE_HEIGHT * len(lines) - 8
        arcade.draw_lrbt_rectangle_filled(0, _PANEL_WIDTH, bottom, self.height, _PANEL_COLOR)
        self._layer_list.text = "\n".join(lines)
        self._layer_list.y = self.height - 4
        self._layer_list.draw()

    def on_resize(self, width: int, height: int) -> None:
        self.camera.match_window()

    def _resolve_key(self, symbol: int | None) -> int:
        """Return the key to act on. WASD and the digits go by position, and others by what is printed on them."""
        placed: int = getattr(key, self.keys.place_of(symbol), 0)
        if placed in _PAN or (key.KEY_1 <= placed <= key.KEY_9 and symbol not in _ZOOM):
            return placed
        return 0 if placed and symbol in _PAN else symbol or 0

    def on_key_press(self, pressed: int | None, modifiers: int) -> None:
        symbol = self._resolve_key(pressed)
        if symbol in _PAN:
            self._held.add(symbol)
        elif symbol in _ZOOM:
            self.on_mouse_scroll(self.width // 2, self.height // 2, 0, _ZOOM[symbol])
        elif key.KEY_1 <= symbol <= key.KEY_9:
            self.toggle(symbol - key.KEY_1)
        elif symbol == key.HOME:
            self.fit()
        elif symbol == key.O:
            self._shows_outlines = not self._shows_outlines
        elif symbol == key.TAB:
            self._shows_panel = not self._shows_panel
        elif symbol == key.ESCAPE:
            self.close()

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._held.discard(self._resolve_key(symbol))

    def on_deactivate(self) -> None:
        self._held.clear()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._pointer = x, y

    def on_mouse_leave(self, x: int, y: int) -> None:
        self._pointer = None

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self._shows_panel and x < _PANEL_WIDTH:
            self.toggle(max(self.height - 4 - y, 0) // _LINE_HEIGHT)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self._pan(-dx, -dy)
        self._pointer = x, y

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        """Zoom about the pointer."""
        before = self.scene_point(x, y)
        self._wheel += scroll_y  # a touchpad sends fractions of a notch
        self._set_zoom(_ZOOMS.index(self.camera.zoom) + int(self._wheel))
        self._wheel -= int(self._wheel)
        after = self.scene_point(x, y)
        self.focus = self.focus[0] + before[0] - after[0], self.focus[1] + before[1] - after[1]
