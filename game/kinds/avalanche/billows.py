"""The shape of rushing snow, and the billows, spray and wreckage that it is drawn with."""

from math import cos, pi, sin, sqrt

import numpy as np

from game.anchors import MIDDLE
from game.kinds.avalanche.piste import Piste
from game.kinds.base.pen import Pen
from game.palette import Color

BROW = 96  # pixels behind its foot at which it has its full height
BODY = 560  # pixels from its foot to its tail
_TAIL = 160  # over which it sinks away
_GROWN = 200  # pixels that it travels to reach its full size
_SMALLEST = 0.3  # its share of that at first

_EDGE_GAP, _CORE_GAP = 26, 44  # pixels between billows
_LINING = 4
_INSET = 13  # of an edge billow's middle, so that a graze is forgiven
_MARGIN = 48  # outside the view, within which one may still show
_FADE = 40  # pixels from either end of the piste, over which they shrink away
_CHURN = 2.2  # pixels a tick at which the edge rolls over and down
_SHADES: tuple[Color, ...] = (176, 190, 232), (204, 216, 246), (230, 238, 255), (246, 250, 255)
_WRECKAGE = "avalanche_pine", "avalanche_block", "avalanche_block", "avalanche_pine", "avalanche_block"
_THROW_TICKS = 70
_FLAKES, _FLAKE_TICKS = 14, 26


def share_of_height(reach: float, behind: float) -> float:
    """This far behind its foot: a quarter of an ellipse, then level, then sinking."""
    brow = max(1 - behind / BROW, 0)
    return _grown(reach) * sqrt(1 - brow * brow) * min((BODY - behind) / _TAIL, 1)


def _grown(reach: float) -> float:
    return min(_SMALLEST + reach / _GROWN, 1)


class _Mass:
    """Places frames by how far they are behind the foot and above the piste."""

    def __init__(self, pen: Pen, piste: Piste, reach: float, height: float) -> None:
        self.pen, self.piste, self.reach, self.height = pen, piste, reach, height
        self.time = pen.clock + pen.blend
        sides = (reach - piste.distance_of(x) for x in (pen.view.left, pen.view.right))
        self.depth = min(max(sides) + _MARGIN, BODY, reach + _FADE)  # as much of it as can be seen
        self._parts: list[tuple[str, float, Color, tuple[float, float, float]]] = []

    def put(
        self, name: str, behind: float, rise: float, step: float, size: float = 1, shade: int = -1
    ) -> None:
        self._parts.append((name, step, _SHADES[shade], (behind, rise, size)))

    def draw(self) -> None:
        """All that was put, in that order."""
        piste = self.piste
        behind, rise, size = np.array([part[-1] for part in self._parts]).T
        distance = self.reach - behind
        size *= np.minimum(1 + np.minimum(distance, piste.length - distance) / _FADE, 1)
        xs, ys = np.rint(piste.points_at(distance) - [[0], [1]] * rise).tolist()
        for (name, step, shade, _), x, y, scale in zip(self._parts, xs, ys, size.tolist(), strict=True):
            if scale > 0:
                self.pen.draw(name, x, y, step, MIDDLE, (scale * piste.way, scale), shade)

    def edge(self) -> list[tuple[float, float, float]]:
        """How far behind and how high each of its billows is, and its step, from the tail to the foot."""
        tall, rolled = self.height * _grown(self.reach), self.time * _CHURN
        face = (BROW + tall) * pi / 4  # near enough the length of the quarter ellipse
        billows = []
        for place in range(int((face + max(self.depth - BROW, 0)) / _EDGE_GAP), -2, -1):
            along, number = (place + 1) * _EDGE_GAP - rolled % _EDGE_GAP, place + int(rolled / _EDGE_GAP)
            inset = _INSET + 5 * sin(number * 2.4) + 3 * sin(self.time / 7 + number)
            if along < face:
                angle = along / face * pi / 2
                behind, rise = BROW - (BROW - inset) * cos(angle), (tall - inset) * sin(angle)
            else:
                behind = min(BROW + along - face, BODY)
                rise = self.height * share_of_height(self.reach, behind) - inset
            billows.append((behind, rise, self.time / 4 + number * 3))
        return billows

    def put_core(self) -> None:
        """From the top down, and bluer toward the ground. The first few line its brow, which leaves no gap."""
        tall = self.height * _grown(self.reach)
        for number in range(_LINING):
            angle = (_LINING - number) / _LINING * pi / 2
            behind, rise = BROW - (BROW - _CORE_GAP) * cos(angle), (tall - _CORE_GAP) * sin(angle)
            self.put("avalanche_core", behind, rise, self.time / 5 + number * 3, shade=-2)
        for column in range(int(self.depth / _CORE_GAP), 0, -1):
            top = self.height * share_of_height(self.reach, (column - 0.6) * _CORE_GAP) - _CORE_GAP * 0.8
            rows = max(round(top / _CORE_GAP + 0.5), 1)
            for row in range(rows, -1, -1):
                angle = self.time / 9 + column * 1.9 + row * 2.7
                behind = column * _CORE_GAP + row % 2 * 12 + 6 * cos(angle)
                rise, shade = top * row / rows + 6 * sin(angle), row * (len(_SHADES) - 1) // rows
                self.put("avalanche_core", behind, rise, self.time / 5 + column * 3 + row, shade=shade)

    def put_wreckage(self) -> None:
        """Each piece is tossed up out of it and falls back, never ahead of the foot."""
        for number, name in enumerate(_WRECKAGE):
            share = (self.time / _THROW_TICKS + number * 0.37) % 1
            behind = BROW * (1.5 + number % 3 * 0.45 - share)
            top = self.height * _grown(self.reach) * (1.2 - number % 4 * 0.17)
            size = min(share * 6, (1 - share) * 6, 1)
            self.put(name, behind, top * (0.45 + 2.2 * share * (1 - share)), self.time / 4 + number, size)

    def put_spray(self) -> None:
        tall = self.height * _grown(self.reach)
        for number in range(_FLAKES):
            life, share = divmod(self.time / _FLAKE_TICKS + number / _FLAKES, 1)
            angle = (number * 0.618 + life * 0.27) % 1 * pi * 0.6
            out = 8 + 26 * share
            self.put("puff", BROW - (BROW + out) * cos(angle), (tall + out) * sin(angle), share * 4)


def draw_billows(pen: Pen, piste: Piste, reach: float, height: float) -> None:
    """With its foot this far along the piste."""
    mass = _Mass(pen, piste, reach, height)
    if mass.depth < -_MARGIN or reach - BODY > piste.length:
        return
    edge = mass.edge()
    for behind, rise, step in edge:  # all the rims first, so that one outline goes round the whole
        mass.put("avalanche_rim", behind, rise, step)
    mass.put_core()
    for behind, rise, step in edge:
        mass.put("avalanche_billow", behind, rise, step)
    mass.put_wreckage()
    mass.put_spray()
    mass.draw()
