"""The shape of rushing snow, and the billows, spray and wreckage that it is drawn with."""

from functools import lru_cache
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
_LINING = [(cos(eighths * pi / 8), sin(eighths * pi / 8)) for eighths in (4, 3, 2, 1)]  # round the brow
_INSET = 13  # of an edge billow's middle, so that a graze is forgiven
_MARGIN = 48  # outside the view, within which one may still show
_RADIUS = 44  # of the largest frame
_FADE = 40  # pixels from either end of the piste, over which they shrink away
_CHURN = 2.2  # pixels a tick at which the edge rolls over and down
_SHADES: tuple[Color, ...] = (176, 190, 232), (204, 216, 246), (230, 238, 255), (246, 250, 255)
_WRECKAGE = "avalanche_pine", "avalanche_block", "avalanche_block", "avalanche_pine", "avalanche_block"
_THROW_TICKS = 70
_FLAKES, _FLAKE_TICKS = 10, 26

# A frame's name, how far it is behind the foot and above the piste, and its step, size and shade.
_Part = tuple[str, float, float, float, float, int]


def share_of_height(reach: float, behind: float) -> float:
    """This far behind its foot: a quarter of an ellipse, then level, then sinking."""
    brow = max(1 - behind / BROW, 0)
    return _grown(reach) * sqrt(1 - brow * brow) * min((BODY - behind) / _TAIL, 1)


def _grown(reach: float) -> float:
    return min(_SMALLEST + reach / _GROWN, 1)


@lru_cache(maxsize=64)
def _core(reach: float, height: float, columns: int) -> list[tuple[float, float, float, int, int]]:
    """Its billows at rest, from the top down: how far behind and how high, their phase, first step and shade."""
    billows = []
    for column in range(columns, 0, -1):
        top = height * share_of_height(reach, (column - 0.6) * _CORE_GAP) - _CORE_GAP * 0.8
        rows = max(round(top / _CORE_GAP + 0.5), 1)
        for row in range(rows, -1, -1):
            behind, shade = column * _CORE_GAP + row % 2 * 12.0, row * (len(_SHADES) - 1) // rows
            billows.append((behind, top * row / rows, column * 1.9 + row * 2.7, column * 3 + row, shade))
    return billows


class _Mass:
    """Places frames by how far they are behind the foot and above the piste."""

    def __init__(self, pen: Pen, piste: Piste, reach: float, height: float) -> None:
        self.pen, self.piste, self.reach, self.height = pen, piste, reach, height
        self.time, self.tall = pen.clock + pen.blend, height * _grown(reach)
        back = piste.distance_of(pen.view.left if piste.way > 0 else pen.view.right)
        self.depth = min(reach - back + _MARGIN, BODY, reach + _FADE)  # as much of it as can be seen

    def draw(self, parts: list[_Part]) -> None:
        """Those that are in view, in this order."""
        piste, (left, top, right, bottom) = self.piste, self.pen.view.grown(_RADIUS)
        behind, rise, size = np.array([(part[1], part[2], part[4]) for part in parts]).T
        distance = self.reach - behind
        size *= np.minimum(1 + np.minimum(distance, piste.length - distance) / _FADE, 1)
        xs, ys = np.rint(piste.points_at(distance) - [[0], [1]] * rise).tolist()
        for (name, _, _, step, _, shade), x, y, scale in zip(parts, xs, ys, size.tolist(), strict=True):
            if scale > 0 and left < x < right and top < y < bottom:
                self.pen.draw(name, x, y, step, MIDDLE, (scale * piste.way, scale), _SHADES[shade])

    def edge(self) -> list[tuple[float, float, float]]:
        """How far behind and how high each of its billows is, and its step, from the tail to the foot."""
        tall, rolled = self.tall, self.time * _CHURN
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
                rise = tall * min((BODY - behind) / _TAIL, 1) - inset
            billows.append((behind, rise, self.time / 4 + number * 3))
        return billows

    def core(self) -> list[_Part]:
        """From the top down, and bluer toward the ground. The first few line its brow, which leaves no gap."""
        step, turn = self.time / 5, self.time / 9
        inner = BROW - _CORE_GAP, self.tall - _CORE_GAP
        lining: list[_Part] = [
            ("avalanche_core", BROW - inner[0] * ahead, inner[1] * up, step + number * 3, 1, -2)
            for number, (ahead, up) in enumerate(_LINING)
        ]
        at_rest = _core(min(self.reach, _GROWN), self.height, int(self.depth / _CORE_GAP))
        return lining + [
            (
                "avalanche_core",
                behind + 6 * cos(turn + phase),
                rise + 6 * sin(turn + phase),
                step + first,
                1,
                shade,
            )
            for behind, rise, phase, first, shade in at_rest
        ]

    def wreckage(self) -> list[_Part]:
        """Each piece is tossed up out of it and falls back, never ahead of the foot."""
        parts: list[_Part] = []
        for number, name in enumerate(_WRECKAGE):
            share = (self.time / _THROW_TICKS + number * 0.37) % 1
            behind = BROW * (1.5 + number % 3 * 0.45 - share)
            rise = self.tall * (1.2 - number % 4 * 0.17) * (0.45 + 2.2 * share * (1 - share))
            parts.append((name, behind, rise, self.time / 4 + number, min(share * 6, (1 - share) * 6, 1), -1))
        return parts

    def spray(self) -> list[_Part]:
        parts: list[_Part] = []
        for number in range(_FLAKES):
            life, share = divmod(self.time / _FLAKE_TICKS + number / _FLAKES, 1)
            angle = (number * 0.618 + life * 0.27) % 1 * pi * 0.6
            out = 8 + 26 * share
            behind, rise = BROW - (BROW + out) * cos(angle), (self.tall + out) * sin(angle)
            parts.append(("puff", behind, rise, share * 4, 1, -1))
        return parts


def draw_billows(pen: Pen, piste: Piste, reach: float, height: float) -> None:
    """With its foot this far along the piste."""
    mass = _Mass(pen, piste, reach, height)
    if mass.depth < -_MARGIN or reach - BODY > piste.length:
        return
    edge = mass.edge()
    # All the rims first, so that one outline goes round the whole.
    rims: list[_Part] = [("avalanche_rim", *billow, 1, -1) for billow in edge]
    billows: list[_Part] = [("avalanche_billow", *billow, 1, -1) for billow in edge]
    mass.draw(rims + mass.core() + billows + mass.wreckage() + mass.spray())
