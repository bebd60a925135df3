"""The kinds of ground, which a designer paints as tiles or draws as shapes."""

import numpy as np
from numpy.typing import NDArray

from game.kinds.effects import Burst, Effect
from game.kinds.properties import Property
from game.kinds.registry import register
from game.kinds.rules.blocks import Breakable, Crumble
from game.kinds.tiles import HAIR, Cell, TileKind, rectangle
from game.sim.shapes import Outline
from game.sim.terrain import HAZARD, ICE, LADDER, LEDGE, SOLID

_HAZARD_MARGIN = 2  # pixels
_ROCK = Burst("chip", 7, 70, 0.55, (176, 150, 140), gravity=700, lift=70)


def _slope(cell: Cell) -> Outline:
    left, right = (cell.height * (1 - cell.values[side] / 16) - HAIR for side in ("left", "right"))
    return [(0, left), (cell.width, right), (cell.width, cell.height), (0, cell.height)]


def _hazard(cell: Cell) -> Outline:
    """Return the box around the tile's drawn pixels, less a margin."""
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


# Games made with Phaser, LÖVE, libGDX and arcade use these names for their ground.
COLLISION_NAMES = _words("collides collide collision collisions collidable collider colliders")
SOLID_PROPERTIES = COLLISION_NAMES | _words("solid solids blocked blocking wall")
_SOLID_NAMES = SOLID_PROPERTIES | _words(
    "platform platforms ground grounds walls floor floors terrain obstacle obstacles blocks bricks pipes static"
)
_LEDGE_NAMES = _words("oneway jumpthrough jumpthru semisolid")
_LADDER_NAMES = _words("ladder ladders climbable")
_HAZARD_NAMES = _words("hazard hazards spike spikes lava deadly lethal death donttouch")

PLAIN_GROUND = TileKind("solid", "Ground, wall or ceiling.", other_names=_SOLID_NAMES)
register(
    PLAIN_GROUND,
    TileKind(
        "one_way",
        "A ledge. The hero jumps up through it, and drops through it with down and jump.",
        flags=LEDGE,
        other_names=_LEDGE_NAMES,
    ),
    TileKind(
        "slope",
        "A floor that rises across its cell, by 45° at most. Flip the tile for the other way.",
        {
            "left": Property("int", 0, "floor height at the left edge, in sixteenths of the cell", (0, 16)),
            "right": Property("int", 16, "floor height at the right edge", (0, 16)),
        },
        outline=_slope,
    ),
    TileKind(
        "ladder",
        "The hero climbs it with up and down, and can stand on its top.",
        flags=LADDER,
        other_names=_LADDER_NAMES,
    ),
    TileKind(
        "hazard",
        "Kills the hero where the tile's picture is, less a small margin.",
        flags=HAZARD,
        outline=_hazard,
        other_names=_HAZARD_NAMES,
    ),
    TileKind("ice", "Solid and slippery.", flags=SOLID | ICE),
    TileKind(
        Crumble.name,
        "Crumbles half a second after the hero stands on it, and comes back later.",
        loose=Crumble,
        effects={
            "crack": Effect("crack", _ROCK._replace(amount=2, speed=20, lift=10)),
            "crumble": Effect("", _ROCK._replace(speed=35, lift=0)),
        },
        on_going="crumble",
        on_return="step",
    ),
    TileKind(
        Breakable.name,
        "Solid until the hero dashes into it.",
        loose=Breakable,
        effects={"break": Effect("break", _ROCK._replace(speed=130), shake=8)},
    ),
)
