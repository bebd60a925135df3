"""Drawing the entities that are in view, each through its look."""

from collections.abc import Callable, Container, Iterable
from typing import Any

from game.anchors import FEET, Pair
from game.kinds.looks.look import Look
from game.kinds.looks.pen import Pen
from game.palette import WHITE, Color
from game.sim.box_index import BoxIndex
from game.sim.entity import Entity, overrides
from game.sim.state import Box, State
from game.stage.sprite_resolver import SpriteResolver
from game.ui.painter import HEIGHT, WIDTH, Painter

_SQUARE = 128  # The looks near the view are found again each time that it has moved this many pixels.
_OVERHANG = 24  # The game's art may reach this many pixels beyond an entity's extent.
_APPEARING_TICKS = 6  # An entity with a condition fades in and out in this long.
_OWNED_OPACITY = 0.4  # A gem that the player has from an earlier run is this faint.


class EntityRenderer(Pen):
    """Each frame, call `begin` and `draw_under_hero`, draw the hero, and call `draw_over_hero`."""

    def __init__(
        self,
        looks: Iterable[Look[Any]],
        resolver: SpriteResolver,
        painter: Painter,
        share_shown: Callable[[Entity], float],
    ) -> None:
        self._share_shown = share_shown
        self.clock, self.blend = 0, 1.0
        self.view = Box(0, 0, WIDTH, HEIGHT)
        self._resolver, self._painter = resolver, painter
        self._unlit = painter
        # The looks in a designer's art are kept together, as art that is finer than the screen has its own page.
        ordered = sorted(looks, key=lambda look: (look.depth, look.entity in resolver.skins))
        self._areas = {look: self._area_of(look) for look in ordered}
        self._with_overlay = {
            look
            for look in ordered
            if overrides(look, Look.draw_overlay) and look.entity not in resolver.skins
        }
        self._index = BoxIndex(self._areas.items())
        self._square: Box | None = None
        self._near: list[Look[Any]] = []
        self._in_view: dict[Look[Any], float] = {}  # Each has its opacity.
        self._opacity: float = 1
        # Each subject has a value, and the clock when that was last asked for.
        self._eased: dict[object, tuple[float, int]] = {}

    def _area_of(self, look: Look[Any]) -> Box:
        """Return the area in which a look may draw."""
        extent: Box = look.entity.extent
        skin = self._resolver.skins.get(look.entity)
        if skin is None:
            return extent.grown(_OVERHANG)
        overhang = max(abs(art - body) for art, body in zip(skin.bounds, look.entity.box, strict=True))
        return extent.grown(overhang)

    def begin(self, state: State, clock: int, blend: float, view: Box, unlit: Painter) -> None:
        """Start a frame. What the dark must not dim is added to `unlit`."""
        self.clock, self.view, self._unlit = clock, view, unlit
        self.blend = 1 if state.finished else blend

    def draw_under_hero(self, state: State, owned: Container[int]) -> None:
        """`owned` has the object ids of the gems that the player already has."""
        view = self.view
        x, y = view.left // _SQUARE * _SQUARE, view.top // _SQUARE * _SQUARE
        square = Box(x, y, x + WIDTH + _SQUARE, y + HEIGHT + _SQUARE)
        if square != self._square:
            self._square, self._near = square, self._index.overlapping(square)
        in_view = (look for look in self._near if self._areas[look].overlaps(view))
        self._in_view = {
            look: opacity for look in in_view if (opacity := self._opacity_of(look.entity, state))
        }
        for look, opacity in self._in_view.items():
            self._opacity = opacity * _OWNED_OPACITY if look.entity.object_id in owned else opacity
            self._draw_look(look, state)

    def _opacity_of(self, entity: Entity, state: State) -> float:
        if entity.when is None:
            return self._share_shown(entity)
        return self._share_shown(entity) * self.ease(
            (entity, "exists"), entity.exists(state), _APPEARING_TICKS
        )

    def draw_over_hero(self, state: State) -> None:
        for look, opacity in self._in_view.items():
            if look in self._with_overlay:
                self._opacity = opacity
                look.draw_overlay(self, state)
        self._opacity = 1

    def _draw_look(self, look: Look[Any], state: State) -> None:
        look.draw_behind(self, state)
        pose, skin = look.pose(self, state), self._resolver.skins.get(look.entity)
        if pose and skin:
            x = skin.position[0] + pose.shift[0] - self.view.left
            y = skin.position[1] + pose.shift[1] - self.view.top
            skin.draw(self._painter, x, y, pose, self.clock, opacity=self._opacity)
        elif pose:
            look.draw_body(self, state, pose)
        look.draw_in_front(self, state)

    def draw(
        self,
        name: str,
        x: float,
        y: float,
        step: float | None = None,
        anchor: Pair = FEET,
        scale: Pair = (1, 1),
        color: Color = WHITE,
        opacity: float = 255,
        unlit: bool = False,
    ) -> None:
        picture = self._resolver.frame(name) if step is None else self._resolver.cycle(name, step)
        x, y = x - self.view.left, y - self.view.top
        if not (0 <= x < WIDTH and 0 <= y < HEIGHT):  # Only then can the picture lie wholly off screen.
            width, height = picture.source_size
            across, down = abs(width * scale[0]), abs(height * scale[1])
            if not (-across < x < WIDTH + across and -down < y < HEIGHT + down):
                return
        painter = self._unlit if unlit else self._painter
        painter.add(picture, x, y, anchor, scale, color, opacity * self._opacity)

    def ease(self, subject: object, goal: float, ticks: int) -> float:
        value, last_asked = self._eased.get(subject, (goal, self.clock))
        step = abs(self.clock - last_asked) / ticks
        value = min(max(goal, value - step), value + step)
        self._eased[subject] = value, self.clock
        return value
