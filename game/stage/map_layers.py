"""A level's maps on the stage: the layers behind the hero, and those in front of him."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from operator import mul

from arcade import LRBT

from atlas_core import ImageLayer, Layer, MapObject, MapView, ObjectLayer, TileLayer, TileMap
from game.campaigns.level.atmosphere import atmosphere_at
from game.campaigns.level.ground.marker_layers import marker_layers
from game.campaigns.level.level_file import LevelFile
from game.campaigns.level.maps import UNIT, LevelMap
from game.campaigns.names import words_of
from game.kinds import TILE_KINDS
from game.palette import Color
from game.saves.settings import Settings
from game.sim.box_index import BoxIndex
from game.sim.entity import Role
from game.sim.state import Box, State
from game.stage.backdrop_fades import BackdropFades
from game.ui.canvas import GameCanvas
from game.ui.map_text import show_texts
from game.ui.painter import HEIGHT, WIDTH

_Tint = tuple[float, float, float, float]

_SKY = 86, 176, 236
_IN_FRONT = {"foreground", "front", "above", "overlay"}
_SCENERY = {"decor", "decoration", "decorations", "scenery"}
_OVERHANG = 256  # A map's pictures may reach this many pixels beyond its edges.
# At this pace the game's quickest tiles, which are sparks, change under three times a second.
_CALM_PACE = 0.2
# For high contrast, backdrops and scenery are multiplied by these tints.
_BACKDROP_TINT, _SCENERY_TINT = (0.36, 0.38, 0.46, 1.0), (0.52, 0.52, 0.6, 1.0)
# Scenery over the ground is faded, since a colour would turn its soft shadows grey.
_FOREGROUND_TINT = 1.0, 1.0, 1.0, 0.5


class _ShownMap:
    def __init__(self, source: LevelMap, area: Box, file: LevelFile) -> None:
        self.source, self.view = source, MapView(source.tilemap)
        self.area = area
        layers, split = source.tilemap.layers, _layers_behind_hero(source, file)
        markers = marker_layers(source.tilemap) if file.has_foreign_ground else []
        self.behind = [layer for layer in layers[:split] if layer not in markers]
        self.in_front = [layer for layer in layers[split:] if layer not in markers]


class MapLayers:
    def __init__(self, file: LevelFile, canvas: GameCanvas) -> None:
        self._canvas = canvas
        for entry in file.placed:
            entry.item.visible = False  # Its look draws it instead.
        for source in file.maps:
            show_texts(source.tilemap)
        self._presence = file.presence
        _show_conditional(file)
        self._scenery_areas = dict(_conditional_scenery(file))
        self._scenery = BoxIndex(self._scenery_areas.items())
        self._atmospheres = file.atmospheres()
        self._maps = [_ShownMap(each.source, each.area, file) for each in self._atmospheres]
        self._chosen: list[tuple[_ShownMap, list[Layer], list[Layer]]] = []
        self.seconds = 0.0  # The tiles' animations have run this long.
        self.calm = False  # The player has asked for fewer flashes.
        self._fades = BackdropFades()
        self._high_contrast = False
        self._has_foreign_ground = file.has_foreign_ground
        self._own_tints: dict[Layer, tuple[float, ...]] = {}  # These layers are dimmed.
        if UNIT % file.unit:  # A pixel of the map is no whole number of the game's pixels.
            canvas.detail_requests.add(self)

    def apply(self, settings: Settings) -> None:
        """Follow the player's options for flashes and contrast."""
        self.calm = settings.reduce_flashes
        if not self.calm:
            self._fades.reset()
        if settings.high_contrast == self._high_contrast:
            return
        self._undim()
        self._high_contrast = settings.high_contrast
        for shown in self._maps if self._high_contrast else ():
            # A foreign map's ground has no classes, so its scenery cannot be told from it.
            tints = {} if self._has_foreign_ground else _scenery_tints(shown.source.tilemap)
            tints |= dict.fromkeys(filter(_is_backdrop, shown.behind), _BACKDROP_TINT)
            for layer, tint in tints.items():
                self._own_tints[layer] = layer.tint
                red, green, blue, alpha = map(mul, layer.tint, tint)
                layer.tint = red, green, blue, alpha

    def _undim(self) -> None:
        for layer, tint in self._own_tints.items():
            layer.tint = tint
        self._own_tints, self._high_contrast = {}, False

    def background(self, left: int, top: int) -> Color:
        """Return the background colour of the map nearest to the middle of the view."""
        source = atmosphere_at(self._atmospheres, left + WIDTH // 2, top + HEIGHT // 2).source
        red, green, blue = (source.tilemap.background_color or _SKY)[:3]
        if self._high_contrast:
            red, green, blue = map(round, map(mul, (red, green, blue), _BACKDROP_TINT))
        return red, green, blue

    def choose(self, state: State, view: Box, island: Box) -> None:
        """Choose what the next frame draws: the maps of one part of the world, and what is there in this state."""

        def present(layers: list[Layer]) -> list[Layer]:
            return [layer for layer in layers if self._is_drawn(layer, state)] if self._presence else layers

        near = view.grown(_OVERHANG)
        maps = [
            each
            for each in self._maps
            if len(self._maps) == 1 or (each.area.overlaps(near) and each.area.overlaps(island))
        ]
        self._chosen = [(shown, present(shown.behind), present(shown.in_front)) for shown in maps]
        for item in self._scenery.overlapping(view):
            if (is_there := self._presence[item](state)) != item.visible:
                item.visible = is_there

    def _is_drawn(self, layer: Layer, state: State) -> bool:
        if layer not in self._presence:
            return True
        is_there = self._presence[layer](state)
        if self.calm and _is_backdrop(layer):
            return self._fades.follow(layer, is_there, self.seconds)
        return is_there

    def draw(self, view: Box, in_front: bool) -> None:
        left, top, camera = view.left, view.top, self._canvas.map_camera
        for shown, behind_hero, before_hero in self._chosen:
            wanted = before_hero if in_front else behind_hero
            if not wanted:
                continue
            if len(self._maps) == 1:
                self._draw(shown, wanted, view)
            else:
                # In a world, each map's backdrop keeps to that map.
                for is_backdrop, layers in groupby(wanted, _is_backdrop):
                    if not is_backdrop:
                        self._draw(shown, list(layers), view)
                    elif part := shown.area.intersection(view):
                        x0, y0, x1, y1 = (side * self._canvas.detail for side in part.moved(-left, -top))
                        height = camera.viewport.height
                        camera.scissor = LRBT(x0, x1, height - y1, height - y0)
                        self._draw(shown, list(layers), view)
                        camera.scissor = None

    def _draw(self, shown: _ShownMap, layers: Sequence[Layer], view: Box) -> None:
        source, camera, (x, y) = shown.source, self._canvas.map_camera, view.center
        zoom = self._canvas.detail * source.scale
        if zoom != camera.zoom:
            camera.zoom = zoom
        if (zoom < 1) != shown.view.mipmaps:
            shown.view.filter, shown.view.mipmaps = ("linear", True) if zoom < 1 else ("nearest", False)
        camera.position = shown.view.screen_to_world(x / source.scale - source.x, y / source.scale - source.y)
        shown.view.time = tile_time(self.seconds, self.calm)
        shown.view.draw(camera, layers)

    def release(self) -> None:
        self._canvas.detail_requests.discard(self)
        self._undim()
        self._fades.reset()
        for item in self._scenery_areas:
            item.visible = True
        for shown in self._maps:
            shown.view.release()


def tile_time(seconds: float, calm: bool) -> float:
    """Return the time for a map's animated tiles, which run slowly if the player has asked for fewer flashes."""
    return seconds * _CALM_PACE if calm else seconds


def _scenery_tints(tilemap: TileMap) -> dict[Layer, _Tint]:
    """Return a tint for each tile or image layer with no ground that lies behind all ground, or is named as scenery."""
    shown = [layer for layer in tilemap.layers if layer.visible and isinstance(layer, TileLayer | ImageLayer)]
    bare: list[Layer] = [layer for layer in shown if not _has_ground(tilemap, layer)]
    # If no shown tile is ground, the ground is hidden shapes, and any layer may be its picture.
    behind = takewhile(bare.__contains__, shown) if bare != shown else ()
    named = (layer for layer in bare if not _SCENERY.isdisjoint(words_of(layer.name)))
    return dict.fromkeys(named, _FOREGROUND_TINT) | dict.fromkeys(behind, _SCENERY_TINT)


def _has_ground(tilemap: TileMap, layer: Layer) -> bool:
    if not isinstance(layer, TileLayer) or _is_backdrop(layer):
        return False
    tiles = filter(None, map(tilemap.tile, layer.cells.distinct()))
    classes = [each.class_name for each in (layer, *layer.groups)] + [tile.class_name for tile in tiles]
    return any(name in TILE_KINDS for name in classes)


def _show_conditional(file: LevelFile) -> None:
    """Unhide each layer and group with a `when`. A designer hides one of two alternatives to work on the other."""
    for source in file.maps if file.presence else ():
        for layer in source.tilemap.layers:
            for each in (each for each in (*layer.groups, layer) if each.properties.get("when")):
                each.visible = True


def _conditional_scenery(file: LevelFile) -> Iterator[tuple[MapObject, Box]]:
    """Yield each picture and text that comes and goes, with an area outside of which it is never in view."""
    placed = {entry.item for entry in file.placed}
    for source in file.maps if file.presence else ():
        for layer in (layer for layer in source.tilemap.layers if isinstance(layer, ObjectLayer)):
            for item in (item for item in layer.objects if item in file.presence and item not in placed):
                if not (item.visible or item.properties.get("when")):
                    continue
                x, y = map(round, source.object_to_level(layer, item, 0, 0))
                reach = _OVERHANG + round((item.width + item.height) * source.scale)
                yield (
                    item,
                    Box(x, y, x, y).grown(reach) if layer.parallax == (1, 1) else file.level.terrain.bounds,
                )


def _is_backdrop(layer: Layer) -> bool:
    return layer.parallax != (1, 1) or (isinstance(layer, ImageLayer) and any(layer.repeat))


def _layers_behind_hero(source: LevelMap, file: LevelFile) -> int:
    """Return how many layers lie behind the hero. He is on the spawn's layer, or on the layer of that name."""
    layers = source.tilemap.layers
    names = [layer.name for layer in layers]
    for entry in file.placed:
        if entry.kind.role is Role.START and entry.item.class_name == entry.kind.name:
            if entry.source is source:
                return layers.index(entry.layer) + 1
            if entry.layer.name in names:
                return names.index(entry.layer.name) + 1
    count = len(layers)
    while count > 1 and not _IN_FRONT.isdisjoint(words_of(layers[count - 1].name)):
        count -= 1
    return count
