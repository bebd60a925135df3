"""The looks of magma, and of the tremors, floes and geysers that go with it."""

from game.anchors import CORNER, MIDDLE
from game.kinds.looks.look import Look
from game.kinds.looks.pen import TILE, Pen, Tiling, tiles_in
from game.kinds.looks.pose import Pose
from game.kinds.rules.hazards.magma import SKY, Magma, Tremor
from game.kinds.rules.hazards.magma_driven import BLOWING, HISSING, Floe, Geyser
from game.sim.state import Box, State

# The lake's frames, in pixels.
_COLUMN_WIDTH, _PATTERN_COLUMNS = 32, 3
_HAZE = 16  # This much of a surface frame lies above the surface.
_CREST = 48  # This much lies below it.
_ROW_HEIGHT = 64

_ERUPTION_FADE_TICKS = 30
_BOMBS, _BOMB_TICKS = 22, 96
_CLOUDS, _CLOUD_TICKS = 16, 128
_JET_SIZE = 32  # A geyser's jet is built from square frames of this many pixels.
_JET_GROW_TICKS = 10


def _surface(pen: Pen, magma: Magma, state: State) -> int:
    return pen.interpolate(magma.surface(state, ticks_ago=1), magma.surface(state))


class MagmaLook(Look[Magma]):
    depth = 9  # It covers all but the hero, who may be in it with the Invincible assist.

    def pose(self, pen: Pen, state: State) -> Pose:
        return Pose(shift=(0, _surface(pen, self.entity, state) - self.entity.box.top))

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        magma = self.entity
        _draw_lake(pen, magma.box._replace(top=magma.box.top + pose.shift[1]), magma.is_rumbling(state))
        if magma.blast and (force := pen.ease(self, magma.has_erupted(state), _ERUPTION_FADE_TICKS)):
            _draw_eruption(pen, magma.mouth.center[0], magma.box.top, force)

    def light_shift(self, state: State) -> tuple[int, int]:
        """Keep the light on the surface, near the hero."""
        x, y = self.entity.box.center
        return self.entity.x_nearest_hero(state) - x, self.entity.surface(state) - y

    def camera_focus(self, state: State) -> tuple[int, int] | None:
        """Keep an eruption in the picture while the hero is above it."""
        magma = self.entity
        if magma.has_erupted(state) and state.y < magma.box.top and state.touches(magma.extent):
            return (magma.mouth.center[0] + state.x) // 2, min(state.y, magma.box.top - SKY // 2)
        return None


def _draw_lake(pen: Pen, box: Box, is_boiling: bool) -> None:
    view, columns = pen.view, Tiling(box.left, box.right, _COLUMN_WIDTH)
    step = pen.clock / (3 if is_boiling else 7)
    deep_top = box.top + _CREST
    first_row = deep_top + max(view.top - deep_top, 0) // _ROW_HEIGHT * _ROW_HEIGHT
    rows = range(first_row, min(box.bottom, view.bottom), _ROW_HEIGHT)
    crest = min(box.height / _CREST, 1)
    is_surface_in_view = crest and view.top < deep_top and box.top - _HAZE < view.bottom
    for column, x in columns.between(view.left, view.right):
        part = column % _PATTERN_COLUMNS
        if is_surface_in_view:
            y = box.top - round(_HAZE * crest)
            pen.draw(f"magma_top{part}", x, y, step, CORNER, (columns.scale, crest))
            if is_boiling:
                pen.draw("magma_spurt", x + columns.step / 2, box.top + 4, pen.clock / 4 + column * column)
        for y in rows:
            scale = columns.scale, min((box.bottom - y) / _ROW_HEIGHT, 1)
            pen.draw(f"magma_deep{part}", x, y, step / 2, CORNER, scale)


def _draw_eruption(pen: Pen, x: int, y: int, force: float) -> None:
    """Draw a cloud of ash and a fountain of bombs. `force` grows from 0 to 1."""
    for cloud in range(_CLOUDS):
        life = (pen.clock + cloud * _CLOUD_TICKS // _CLOUDS) % _CLOUD_TICKS / _CLOUD_TICKS
        aside = (cloud * 7 % _CLOUDS / _CLOUDS - 0.6) * (40 + 150 * life)
        height = (24 + 280 * life) * force
        opacity = 255 * force * min(4 * (1 - life), 1)
        pen.draw("magma_ash", round(x + aside), round(y - height), life * 4, MIDDLE, opacity=opacity)
    for bomb in range(_BOMBS):
        life = (pen.clock + bomb * 37) % _BOMB_TICKS / _BOMB_TICKS
        aside = (bomb * 9 % _BOMBS / _BOMBS - 0.5) * (40 + 220 * life)
        height = (140 + bomb * 53 % 150) * 4 * life * (1 - life) * force
        opacity = 255 * min(8 * (1 - life), 1)
        pen.draw("magma_bomb", round(x + aside), round(y - height), life * 4, MIDDLE, opacity=opacity)


class TremorLook(Look[Tremor]):
    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        """The game has no art for a tremor."""


class FloeLook(Look[Floe]):
    def pose(self, pen: Pen, state: State) -> Pose | None:
        floe = self.entity
        if floe.magma and floe.present(state):
            return Pose(shift=floe.shift_on(_surface(pen, floe.magma, state)))
        return super().pose(pen, state)

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        box = self.entity.box.moved(*pose.shift)
        middles = [f"floe_middle{part % 2}" for part in range(tiles_in(box.width) - 2)]
        pen.draw_row(["floe_left", *middles, "floe_right"], box._replace(bottom=box.top + TILE))


class GeyserLook(Look[Geyser]):
    def pose(self, pen: Pen, state: State) -> Pose:
        pressure = self.entity.pressure(state)
        return Pose({HISSING: "hiss", BLOWING: "blow"}.get(pressure, ""), squash=(1, 1 + pressure / 4))

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        x, foot = self.position(pose)
        across = self.entity.box.width / _JET_SIZE
        height = round(self.entity.column.height * pen.ease(self, pose.name == "blow", _JET_GROW_TICKS))
        if height:
            # The jet is laid from the top down, so that only its lowest frame is cut short.
            top = foot - height
            for y in range(top, min(foot, pen.view.bottom), _JET_SIZE):
                if y + _JET_SIZE > pen.view.top:
                    length = min(foot - y, _JET_SIZE)
                    pen.draw("geyser_jet", x, y + length, pen.clock / 2, scale=(across, length / _JET_SIZE))
            pen.draw("geyser_head", x, top + 12, pen.clock / 4, scale=(across, 1))
        elif pose.name:
            pen.draw("geyser_wisp", x, foot - 8, pen.clock / 3)
        else:
            pen.draw("geyser_wisp", x, foot - 8, pen.clock / 10, opacity=110)
        shiver = pen.clock // 2 % 2 if pose.name == "hiss" else 0
        pen.draw("geyser", x + shiver, foot, scale=(across, 1))
