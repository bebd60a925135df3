"""Ground that never changes."""

import numpy as np
from numpy.typing import NDArray

from game.kinds.base.properties import Property
from game.kinds.base.registry import painted
from game.kinds.base.tiles import HAIR, Cell, TileKind, rectangle
from game.sim.shapes import Outline
from game.sim.terrain import HAZARD, ICE, LADDER, LEDGE, SOLID

_HAZARD_MARGIN = 2  # pixels


def _slope(cell: Cell) -> Outline:
    left, right = (cell.height * (1 - cell.values[side] / 16) - HAIR for side in ("left", "right"))
    return [(0, left), (cell.width, right), (cell.width, cell.height), (0, cell.height)]


def _hazard(cell: Cell) -> Outline:
    if cell.picture is None:
        return rectangle(0, 0, cell.width, cell.height)
    width, height, margin = int(cell.width), int(cell.height), round(_HAZARD_MARGIN * cell.fineness)
    rows, columns = np.nonzero(cell.picture.read()[-height:, :width, 3])
    rows += max(height - cell.picture.source_size[1], 0)
    (left, right), (top, bottom) = _inset(columns, width, margin), _inset(rows, height, margin)
    return rectangle(left, top, right, bottom)


def _inset(drawn: NDArray[np.intp], side: int, margin: int) -> tuple[int, int]:
    first, stop = (int(drawn.min()), int(drawn.max()) + 1) if len(drawn) else (0, side)
    margin = min(margin, (stop - first - 1) // 2)
    return first + margin, stop - margin


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# As games made with Phaser, LÖVE, libGDX and arcade have them.
COLLISION_NAMES = _words("collides collide collision collisions collidable collider colliders")
SOLID_PROPERTIES = COLLISION_NAMES | _words("solid solids blocked blocking wall")
_SOLID_NAMES = SOLID_PROPERTIES | _words(
    "platform platforms ground grounds walls floor floors terrain obstacle obstacles blocks bricks pipes static"
)
_LEDGE_NAMES = _words("oneway jumpthrough jumpthru semisolid")
_LADDER_NAMES = _words("ladder ladders climbable")
_HAZARD_NAMES = _words("hazard hazards spike spikes lava deadly lethal death donttouch")

PLAIN_GROUND = TileKind("solid", "Ground, wall or ceiling.", other_names=_SOLID_NAMES)
painted(PLAIN_GROUND)
painted(
    TileKind(
        "one_way",
        "A ledge: jump up through it, and drop through with down and jump.",
        flags=LEDGE,
        other_names=_LEDGE_NAMES,
    )
)
painted(
    TileKind(
        "slope",
        "A floor that rises across its cell, by 45° at most. Flip the tile for the other way.",
        {
            "left": Property("int", 0, "floor height at the left edge, in sixteenths of the cell", (0, 16)),
            "right": Property("int", 16, "floor height at the right edge", (0, 16)),
        },
        outline=_slope,
    )
)
painted(
    TileKind(
        "ladder", "Climbed with up and down. Its top is a ledge.", flags=LADDER, other_names=_LADDER_NAMES
    )
)
painted(
    TileKind(
        "hazard",
        "Kills where its picture is, less a margin.",
        flags=HAZARD,
        outline=_hazard,
        other_names=_HAZARD_NAMES,
    )
)
painted(TileKind("ice", "Solid and slippery.", flags=SOLID | ICE))
