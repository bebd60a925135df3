"""Light and shade: sprites on a small picture, by which the scene is multiplied."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from atlas_core import SpriteBatch
from game.campaigns.level.atmosphere import Atmosphere, atmosphere_at
from game.campaigns.level.level_file import LevelFile
from game.kinds.effects import Glow, Shelter
from game.kinds.looks.look import Look
from game.palette import WHITE, Color
from game.sim.box_index import BoxIndex
from game.sim.entity import Entity, Role, overrides
from game.sim.state import Box, State
from game.stage.light_quads import (
    LIGHT_ROW,
    RIM,
    LightRows,
    Row,
    overlapping,
    page,
    quads_of,
    row_of,
    row_of_fill,
    rows_of_shade,
)
from game.stage.light_sources import IsThere, Lamp, lamp_at, lamps_of, lighting_effects
from game.ui.canvas import GameCanvas
from game.ui.painter import HEIGHT, WIDTH

HERO_GLOW = Glow((255, 236, 204), size=208)
_GLOOM = 0.2, 0.18, 0.08  # Full gloom takes these shares of red, green and blue from the level's own light.
_SQUARE = 128  # The lights near the view are found again each time that it has moved this many pixels.
_MOST_IN_VIEW = 400


class HeroLight(NamedTuple):
    """The light that goes with the hero."""

    middle: complex  # Its imaginary part is y.
    glow: Glow
    gloom: float = 0  # From 0 to 1, this dims and chills the level's own light.


def _lamp_of(entity: Entity, glow: Glow) -> Lamp:
    lamp, box = lamp_at(entity.box.center, glow), entity.box
    # A door of any size is lit from end to end.
    if entity.role is Role.GATE:
        around = box.swept(Box(-box.width, -box.height, box.width, box.height))
        return lamp._replace(box=lamp.box.union(around))
    return lamp


class _NearbyLights:
    """The lights that may show near the view. Their rows are the fixed lights, then the entities', then the hero's."""

    def __init__(self, fixed: LightRows, presence: Sequence[IsThere], looks: list[Look[Any]]) -> None:
        """`presence` has an entry for each fixed light."""
        self.looks = looks
        self.conditional = [(row, is_there) for row, is_there in enumerate(presence) if is_there]
        self.fixed_count = len(fixed)
        self.moving = [
            (row, look)
            for row, look in enumerate(looks, len(fixed))
            if overrides(look.entity, Entity.shift) or overrides(look, Look.light_shift)
        ]
        lamps = [_lamp_of(look.entity, look.kind.glow) for look in looks if look.kind.glow]
        lamps.append(lamp_at((0, 0), HERO_GLOW))
        self.rows = np.concatenate([fixed, np.array([row_of(lamp) for lamp in lamps], LIGHT_ROW)])
        self._boxes_at_rest = self.rows["box"].copy()
        self._present: list[float] = []
        self._present_key: object = None

    def move(self, state: State, hero: HeroLight) -> None:
        boxes = self.rows["box"]
        for row, look in self.moving:
            x, y = look.light_shift(state)
            boxes[row] = self._boxes_at_rest[row] + (x, y, x, y)
        self.rows[-1] = row_of(lamp_at((hero.middle.real, hero.middle.imag), hero.glow))

    def shares_shown(self, state: State, clock: int, share_shown: Callable[[Entity], float]) -> list[float]:
        """Return how much each entity shows. One that comes back by itself may be a few ticks late."""
        key = state.consumed, state.triggered_at, clock // 8
        if key != self._present_key:
            self._present_key = key
            entities = (look.entity for look in self.looks)
            self._present = [
                share_shown(each) * (each.present(state) and each.exists(state)) for each in entities
            ]
        return self._present


class Lighting:
    """Lighting costs nothing in plain day with no light or shade near."""

    calm = False  # If so, no light flickers.

    def __init__(
        self,
        file: LevelFile,
        looks: Iterable[Look[Any]],
        atmospheres: Sequence[Atmosphere],
        canvas: GameCanvas,
        share_shown: Callable[[Entity], float],
    ) -> None:
        self._share_shown = share_shown
        self._canvas, self._atmospheres = canvas, atmospheres
        effects = list(lighting_effects(file))
        shelters = [
            (entry.box, effect.ambient, file.presence.get(entry.item))
            for entry, effect in effects
            if isinstance(effect, Shelter)
        ]
        self.shelters = [(box, is_there) for box, _, is_there in shelters]
        with_lights = {
            entry.source for entry, effect in effects if isinstance(effect, Glow) or effect.ambient
        }
        lit_maps = [
            each.source for each in atmospheres if each.ambient != WHITE or each.source in with_lights
        ]
        self._is_on = bool(lit_maps)
        # Where maps differ, each is a shade. The fills under them keep a third light out of their soft edges.
        maps_differ = len({each.ambient for each in atmospheres}) > 1
        map_shades = [(each.area, each.ambient) for each in atmospheres] if maps_differ else []
        shades = [(box, ambient, None) for box, ambient in map_shades] + [
            (box, ambient, is_there) for box, ambient, is_there in shelters if ambient
        ]
        self._shades = BoxIndex((shade, shade[0]) for shade in shades)
        rows: list[tuple[Row, IsThere]] = [
            (row_of_fill(box.grown(RIM), ambient), None) for box, ambient in map_shades
        ]
        rows += [(row, is_there) for box, ambient, is_there in shades for row in rows_of_shade(box, ambient)]
        rows += [(row_of(lamp), lamp.is_there) for lamp in lamps_of(file, lit_maps)]
        self._fixed = np.array([row for row, _ in rows], LIGHT_ROW)
        self._presence = [is_there for _, is_there in rows]
        glows = ((look, look.kind.glow) for look in looks if look.kind.glow)
        self._glowing = BoxIndex((look, look.entity.extent.grown(glow.size)) for look, glow in glows)
        self._square: tuple[int, int] | None = None
        self._near = _NearbyLights(self._fixed[:0], [], [])
        self._batch = SpriteBatch()
        self._batch.begin()

    def draw(self, state: State, hero: HeroLight, clock: int, view: Box) -> None:
        if not self._is_on:
            return
        near = self._near_view(view.left, view.top)
        ambient = atmosphere_at(self._atmospheres, *view.center).ambient
        if ambient == WHITE and not near.fixed_count:
            return
        near.move(state, hero)
        tint = [1 - share * hero.gloom for share in _GLOOM]
        if hero.gloom:
            red, green, blue = (round(part * share) for part, share in zip(ambient, tint, strict=True))
            ambient = red, green, blue
        strengths = np.ones(len(near.rows))
        for row, is_there in near.conditional:
            strengths[row] = is_there(state)
        # The hero and the entities light only the dark, so that by day they have no halo.
        darkness = self._darkness_in(near.rows["box"][near.fixed_count :], ambient, view, state)
        strengths[near.fixed_count :] = darkness * [*near.shares_shown(state, clock, self._share_shown), 1]
        shown = overlapping(near.rows, view) & (strengths > 0)
        rows = near.rows[shown]
        if hero.gloom:
            rows["color"][: np.count_nonzero(shown[: near.fixed_count]), :3] *= tint
        quads = quads_of(rows, strengths[shown], 0 if self.calm else clock, view.left, view.top)
        self._batch.draw_quads(page(), quads)
        self._canvas.light_map.shine(ambient, self._batch)

    def _darkness_in(
        self, boxes: NDArray[np.float64], usual: Color, view: Box, state: State
    ) -> NDArray[np.float64]:
        """Return how dark it is at the middle of each box, from 0 to 1."""
        x, y = (boxes[:, :2] + boxes[:, 2:]).T / 2
        darkness = np.zeros(len(boxes)) + _darkness(usual)
        for box, ambient, is_there in self._shades.overlapping(view):
            if is_there and not is_there(state):
                continue
            inside = np.minimum.reduce([x - box.left, box.right - x, y - box.top, box.bottom - y])
            share = np.minimum(np.maximum((inside + RIM) / (4 * RIM), 0), 1)
            darkness += (_darkness(ambient) - darkness) * share
        return darkness

    def _near_view(self, left: int, top: int) -> _NearbyLights:
        if (square := (left // _SQUARE * _SQUARE, top // _SQUARE * _SQUARE)) != self._square:
            area = Box(0, 0, WIDTH + _SQUARE, HEIGHT + _SQUARE).moved(*square)
            looks = self._glowing.overlapping(area)
            rows = np.flatnonzero(overlapping(self._fixed, area))[:_MOST_IN_VIEW]
            presence = [self._presence[row] for row in rows.tolist()]
            self._square, self._near = (
                square,
                _NearbyLights(self._fixed[rows], presence, looks[:_MOST_IN_VIEW]),
            )
        return self._near

    def release(self) -> None:
        self._batch.release()


def _darkness(ambient: Color) -> float:
    return 1 - sum(ambient) / sum(WHITE)
