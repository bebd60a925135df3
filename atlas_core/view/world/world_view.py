"""WorldView: draws a .world file, with only the maps near the camera in memory."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from atlas_core.batch.draw_state import DrawState
from atlas_core.errors import AssetError, StrPath
from atlas_core.gpu import current_context
from atlas_core.surface import drawing_on
from atlas_core.textures.texture import Filter, checked_filter
from atlas_core.tiled.model import Layer
from atlas_core.tiled.model.values import as_finite
from atlas_core.tiled.tilemap import TileMap
from atlas_core.view.depth.depth_sorter import DepthSorter
from atlas_core.view.geometry.collision_shapes import CollisionShape
from atlas_core.view.geometry.map_camera import MapPlacement, RenderPass
from atlas_core.view.geometry.screen_box import ScreenBox
from atlas_core.view.layers.tile_pages import Smoothing
from atlas_core.view.map_view import MapView, renderer_of
from atlas_core.view.renderer.map_renderer import MapRenderer
from atlas_core.view.world.map_files import MapFiles
from atlas_core.view.world.streamer import MapCallback, MapSlot, Streamer

if TYPE_CHECKING:
    from arcade import ArcadeContext, BasicSprite
    from arcade.camera import Projector

    from atlas_core.batch.sprite import Sprite

_ORIGIN = MapPlacement(0, 0)
_NO_PIXELS = 0, 0, 0, 0  # a scissor


class WorldView:
    """Draws a Tiled world through an arcade camera. Tiled's point (x, y) of the world is (x, -y) in world space.

    Maps are loaded as the camera nears them and dropped behind it. A map that the program has edited is kept.
    """

    # Slots make a misspelt attribute an error.
    __slots__ = (
        "__weakref__",
        "_drawn",
        "_loading_time",
        "_margin",
        "_needed",
        "_smoothing",
        "_sorter",
        "_streamer",
        "_time",
    )

    def __init__(
        self,
        path: StrPath,
        *,
        on_load: MapCallback | None = None,
        on_unload: MapCallback | None = None,
        project: StrPath | None = None,
        parallax: bool = True,
        filter: Filter = "nearest",
        mipmaps: bool = False,
        margin: float = 256,
        loading_time: float = 0.003,
    ) -> None:
        """Making one reads only the list of maps. That needs no window, and raises `AssetError` for a fault.

        `on_load` is called with a map's view when the camera nears the map, and `on_unload` when it has left.
        `project` is as for `load_map`. `parallax`, `filter` and `mipmaps` are given to every `MapView`.

        A map is drawn while it is within `margin` pixels of the view. Raise that if tiles or objects reach further
        past a map's edge. Each frame spends about `loading_time` seconds, and at least one step, on maps that are
        further off.
        """
        for name, value in (("margin", margin), ("loading_time", loading_time)):
            if as_finite(value, name) < 0:
                raise ValueError(f"{name} cannot be negative, but is {value!r}")
        make_view = partial(MapView, parallax=parallax, filter=filter, mipmaps=mipmaps)
        self._smoothing, self._sorter = Smoothing(checked_filter(filter), bool(mipmaps)), DepthSorter()
        self._streamer = Streamer(MapFiles(path, project), make_view)
        self._streamer.on_load, self._streamer.on_unload = on_load, on_unload
        self._margin, self._loading_time, self._time = margin, loading_time, 0.0
        self._needed: ScreenBox | None = None  # what the last draw needed, unless `update` has come since
        self._drawn: list[MapSlot] = []  # the maps that met it

    @property
    def time(self) -> float:
        """The clock of every map's tile animations, in seconds."""
        return self._time

    @time.setter
    def time(self, seconds: float) -> None:
        self._time = as_finite(seconds, "time")

    @property
    def paths(self) -> list[Path]:
        """The file of each map, in the order that they are drawn."""
        files = self._streamer.files
        return list(map(files.path_of, range(len(files.entries))))

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """The left, bottom, width and height of all the maps, in world space."""
        self._streamer.fit_changed_maps()
        box = self._streamer.files.bounds
        return box.left, 0.0 - box.bottom, box.width, box.height

    @property
    def loaded(self) -> list[MapView]:
        """The views of the maps near the camera: those that `on_load` was given, and `on_unload` was not yet."""
        return [slot.hand_out() for slot in self._slots() if slot.is_announced]

    @property
    def edited(self) -> list[MapView]:
        """The views of the maps that the program has changed, wherever they are."""
        return [slot.hand_out() for slot in self._slots() if slot.snapshot and slot.snapshot.is_edited()]

    @property
    def faults(self) -> list[AssetError]:
        """Why maps have been left out or given placeholders so far. Each fault was also issued as a warning."""
        return list(self._streamer.faults.values())

    def update(self, seconds: float) -> None:
        """Advance tile animations by this many seconds."""
        self._time += as_finite(seconds, "seconds")
        self._needed = None

    def draw(
        self,
        camera: Projector | None = None,
        layers: Iterable[str | Layer] | None = None,
        *,
        sprites: Iterable[Sprite | BasicSprite] | None = None,
        among: Iterable[str | Layer] | Layer = (),
    ) -> None:
        """Draw the maps that the camera sees, as `MapView.draw` does, and load those that it is nearing.

        A map need not have all the layers that are named. `sprites` are sorted among the layers of all the maps.
        """
        ctx = current_context()
        render_pass = RenderPass.of(ctx, camera, _ORIGIN)
        if render_pass is None:
            return
        needed = render_pass.map_camera.visible().grown(self._margin)
        if needed != self._needed:  # A frame that is drawn a few layers at a time loads only once.
            warm_up = partial(self._warm_up, ctx, render_pass)
            self._needed, self._drawn = None, []
            self._drawn = self._streamer.follow(needed, self._loading_time, warm_up)
            self._needed = needed
        wanted, renderers = _as_set(layers), list(map(self._renderer_of, self._drawn))
        chosen = {each: each.visible_layers(_present_in(each.tilemap, wanted)) for each in renderers}
        if sprites is None and among == ():
            _draw_together(ctx, render_pass, chosen)
            return
        named, below, depth_sorted, above = _as_set(among), {}, {}, {}
        for each, own in chosen.items():
            parts = each.split_for_depth(own, _present_in(each.tilemap, named) or ())
            below[each], depth_sorted[each], above[each] = parts
        _draw_together(ctx, render_pass, below)
        self._sorter.draw(ctx, render_pass, _ORIGIN, self._smoothing, depth_sorted, sprites or ())
        _draw_together(ctx, render_pass, above)

    def view_of(self, path: StrPath) -> MapView:
        """Return a map's view, loading it if need be. The path is absolute, or from the world's folder.

        Raises `KeyError` if the world has no such map, and `AssetError` if it cannot be loaded.
        """
        slot = self._streamer.fetch(self._streamer.files.number_of(path))
        if slot.error:
            raise copy(slot.error)
        return slot.hand_out()

    def view_at(self, x: float, y: float) -> MapView | None:
        """Return the view of the topmost map that has a cell at a point, loading it if need be, or None."""
        for view in reversed(self.views_in(x - 1, y - 1, 2, 2)):
            (column, row), tilemap = view.world_to_cell(x, y), view.tilemap
            if tilemap.infinite or (0 <= column < tilemap.width and 0 <= row < tilemap.height):
                return view
        return None

    def views_in(self, left: float, bottom: float, width: float, height: float) -> list[MapView]:
        """Return the views of the maps that overlap a rectangle, loading them if need be. The topmost is last."""
        self._streamer.fit_changed_maps()
        numbers = self._streamer.files.meeting(_screen_box(left, bottom, width, height))
        return [slot.hand_out() for slot in map(self._streamer.fetch, numbers) if slot.view]

    def collision_shapes(
        self,
        left: float,
        bottom: float,
        width: float,
        height: float,
        layers: Iterable[str | Layer] | None = None,
    ) -> list[CollisionShape]:
        """Return what `MapView.collision_shapes` does, from all the maps. No window is needed."""
        reach, wanted = _screen_box(left, bottom, width, height).grown(self._margin), _as_set(layers)
        shapes = []
        for view in self.views_in(reach.left, -reach.bottom, reach.width, reach.height):
            shapes += view.collision_shapes(left, bottom, width, height, _present_in(view.tilemap, wanted))
        return shapes

    def release(self) -> None:
        """Unload every map and free its GPU memory now. Edits are kept, and drawing loads the maps again."""
        self._needed, self._drawn = None, []
        self._sorter.release()
        self._streamer.release()

    def _slots(self) -> list[MapSlot]:
        return [slot for _, slot in sorted(self._streamer.slots.items())]

    def _renderer_of(self, slot: MapSlot) -> MapRenderer:
        assert slot.view is not None
        renderer = renderer_of(slot.view)
        renderer.time, renderer.is_one_of_many = self._time, True
        return renderer

    def _warm_up(self, ctx: ArcadeContext, render_pass: RenderPass, slot: MapSlot) -> None:
        """Draw the nearest part of one layer on no pixels, so that its first real draw finds it uploaded."""
        renderer = self._renderer_of(slot)
        seen, box = renderer.join(render_pass).map_camera, renderer.area
        layers = renderer.visible_layers(None)[slot.cold_layers :][:1]
        if layers and not box.intersects(seen.visible()):
            x, y = seen.center
            map_camera = seen.moved(
                min(max(x, box.left), box.right) - x, min(max(y, box.top), box.bottom) - y
            )
            renderer.draw(ctx, render_pass._replace(scissor=_NO_PIXELS, map_camera=map_camera), layers)


def _draw_together(
    ctx: ArcadeContext, render_pass: RenderPass, chosen: dict[MapRenderer, list[Layer]]
) -> None:
    """Draw some layers of each map. OpenGL's state is set once, since that takes longer than a map's calls."""
    ready = []
    for renderer, layers in chosen.items():
        own_pass = renderer.join(render_pass)
        ready += [(renderer, own_pass.map_camera, *filled) for filled in renderer.fill(own_pass, layers)]
    with drawing_on(ctx, *render_pass[:3]), DrawState(ctx) as state:
        for renderer, map_camera, layer, batch, shift in ready:
            renderer.draw_batch(state, layer, batch, map_camera, shift)


def _screen_box(left: float, bottom: float, width: float, height: float) -> ScreenBox:
    if not (width >= 0 and height >= 0):
        raise ValueError(f"a rectangle cannot be {width}×{height}")
    return ScreenBox(as_finite(left, "x"), -as_finite(bottom, "y") - height, left + width, -bottom)


def _as_set(layers: Iterable[str | Layer] | Layer | None) -> set[str | Layer] | None:
    if layers is None:
        return None
    return {layers} if isinstance(layers, str | Layer) else set(layers)


def _present_in(tilemap: TileMap, wanted: set[str | Layer] | None) -> list[Layer] | None:
    """Return the layers and groups of a map that are wanted, by name or by themselves."""
    if wanted is None:
        return None
    parts = (part for layer in tilemap.layers for part in (layer, *layer.groups))
    return [part for part in parts if part in wanted or part.name in wanted]
