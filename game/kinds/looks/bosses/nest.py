"""The looks of the Magpie's thatch and of his cage of stars."""

from math import cos, sin

from game.anchors import CORNER, MIDDLE
from game.kinds.looks.look import Look
from game.kinds.looks.pen import TILE, Pen, Tiling
from game.kinds.looks.pose import AT_REST, Pose
from game.kinds.rules.bosses.nest import RATTLE_TICKS, SHAKE_TICKS, STAR_SPREAD, StarCage, Thatch
from game.palette import WHITE
from game.sim.state import State

_FALL_TICKS = 40
_TORN = 255, 170, 150
_CAGE_SHAKE = 4  # pixels to either side
_BURST_TICKS = 50
_CAGED_STARS = 22
_STREAM_STARS, _SKY_STARS = 48, 90  # There are this many for each 360 pixels of the stream.
_GOLDEN_ANGLE, _GOLDEN_SHARE = 2.39996, 0.61803  # Multiples of either never bunch.


class ThatchLook(Look[Thatch]):
    def pose(self, pen: Pen, state: State) -> Pose | None:
        torn_for = self.entity.torn_for(state)
        opacity = 255 * min(1 - (torn_for - SHAKE_TICKS) / _FALL_TICKS, 1)
        return Pose(shift=_slip(torn_for, part=0), opacity=opacity) if opacity > 0 else None

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        thatch, box = self.entity, self.entity.box
        torn_for, color = thatch.torn_for(state), WHITE if thatch.is_whole(state) else _TORN
        tiling = Tiling(box.left, box.right, least=2)
        ends = {0: "thatch_left", tiling.count - 1: "thatch_right"}
        for part, left in tiling.between(pen.view.left - TILE, pen.view.right + TILE):
            across, down = _slip(torn_for, part)
            name = ends.get(part) or f"thatch_middle_{part % 3}"
            x, y = left + across, box.top + down
            pen.draw(name, x, y, anchor=CORNER, scale=(tiling.scale, 1), color=color, opacity=pose.opacity)


def _slip(torn_for: int, part: int) -> tuple[int, int]:
    """Return how far one part of a thatch is out of place, as it shakes and then falls."""
    if not torn_for:
        return 0, 0
    if torn_for < SHAKE_TICKS:
        return 0, (torn_for // 3 + part) % 2 * (1 + 2 * torn_for // SHAKE_TICKS)
    falling = torn_for - SHAKE_TICKS
    return (part * 5 % 3 - 1) * falling // 3, falling * falling * (4 + part * 7 % 4) // 40


class StarCageLook(Look[StarCage]):
    holds_his_star = False  # The stage sets this where the hero has only a spark.

    def pose(self, pen: Pen, state: State) -> Pose:
        return AT_REST if self.entity.open_for(state) < 0 else Pose("open", opacity=90)

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        cage, box = self.entity, self.entity.box
        x, y = box.center
        open_for = cage.open_for(state)
        scale = box.width / self.kind.size[0], box.height / self.kind.size[1]
        for link in range(box.top, max(cage.stream.top, pen.view.top), -TILE):
            if link - TILE < pen.view.bottom:
                pen.draw("star_cage_chain", x, link + 3)
        if pose.name == "open":
            pen.draw("star_cage_cap", x, y, anchor=MIDDLE, scale=scale)
            if open_for < _BURST_TICKS:
                opacity = 255 * min(4 - 4 * open_for / _BURST_TICKS, 1)
                drop = open_for**2 // 9
                pen.draw("star_cage_floor", x, y + drop, anchor=MIDDLE, scale=scale, opacity=opacity)
            return
        frenzy = 1 + open_for / RATTLE_TICKS  # This grows from 0 to 1 as the cage rattles.
        x += round(_CAGE_SHAKE * frenzy * sin(pen.clock * 1.3))
        pen.draw("star_cage_back", x, y, anchor=MIDDLE, scale=scale)
        for star in range(_CAGED_STARS):
            turned = pen.clock / (50 + star * 3) * (1 if star % 2 else -1)
            angle = star * _GOLDEN_ANGLE + turned + frenzy * frenzy * 24
            across, down = cos(angle) * (16 + star * 7 % 20), star * 3 - 22 + 4 * sin(angle * 2)
            _draw_star(pen, star, x + across * scale[0], y + down * scale[1])
        pen.draw("star_cage_front", x, y, anchor=MIDDLE, scale=scale)
        # His own star leans out between two bars.
        if self.holds_his_star:
            place = x + round(7 * scale[0]), y + round(4 * sin(pen.clock / 9))
            pen.draw("starlight/rays", *place, pen.clock / 5, MIDDLE)
            pen.draw(f"little_star/{'glad' if frenzy else 'afraid'}", *place, pen.clock / 12, MIDDLE)

    def draw_in_front(self, pen: Pen, state: State) -> None:
        open_for = self.entity.open_for(state)
        if open_for >= 0:
            self._draw_sky_stars(pen, open_for)
            self._draw_stream(pen, open_for)

    def _draw_sky_stars(self, pen: Pen, open_for: int) -> None:
        """Draw the stars that fly out to their places in the sky, the nearest first."""
        x, y = self.entity.box.center
        for star in range(_SKY_STARS * self.entity.stream.height // 360):
            home_x = x + (star * _GOLDEN_SHARE % 1 * 2 - 1) * STAR_SPREAD
            home_y = y + 40 - star * 4 - star * star % 37
            way_left = max(1 - open_for / (_BURST_TICKS + star), 0) ** 3
            now_x, now_y = home_x + (x - home_x) * way_left, home_y + (y - home_y) * way_left
            if pen.view.top < now_y < pen.view.bottom:
                name = "freed_star_small" if star % 2 == 0 or way_left else "freed_star_far"
                pen.draw(name, round(now_x), round(now_y), pen.clock / 14 + star * 1.7, MIDDLE)

    def _draw_stream(self, pen: Pen, open_for: int) -> None:
        """Draw two ribbons of stars that wind upward. The stream grows both ways from the cage."""
        stream, (x, cage_y) = self.entity.stream, self.entity.box.center
        count = _STREAM_STARS * stream.height // 360
        for star in range(count):
            up = (star * stream.height / count + pen.clock * 2.2) % stream.height
            y = stream.bottom - up
            if pen.view.top - 8 < y < pen.view.bottom + 8 and abs(y - cage_y) < open_for * 8:
                across = sin(up / 46 + pen.clock / 40) * stream.width * (0.5 - star % 5 * 0.03)
                opacity = min(up, stream.height - up, 32) * 255 / 32
                _draw_star(pen, star, x + across * (1 if star % 2 else -1), y, opacity)


def _draw_star(pen: Pen, star: int, x: float, y: float, opacity: float = 255) -> None:
    name = "freed_star" if star % 3 == 0 else "freed_star_small"
    pen.draw(name, round(x), round(y), pen.clock / 8 + star, MIDDLE, opacity=opacity)
