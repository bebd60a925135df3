"""Where the hero starts and comes back, also in a map that was not made for this game."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from atlas_core import ObjectLayer
from game.campaigns.findings import Finding
from game.campaigns.level.maps import UNIT, LevelMap
from game.campaigns.level.objects import Placed
from game.campaigns.level.start_names import start_rank
from game.campaigns.manifest.custom_kinds import CustomKinds
from game.kinds import kind_for
from game.sim.entity import Role
from game.sim.level import Level
from game.sim.shapes import around
from game.sim.terrain import HAZARD, LEDGE, SOLID, Terrain

_SUNK = 6  # pixels that a spawn or checkpoint placed by eye, or on a slope, may be in the floor
_DEEPEST = 4 * UNIT  # from which one is still lifted, so that the level plays
_TALLEST = 3 * UNIT  # of a hero's picture
_STRIP = 128  # pixels searched at a time
_FARTHEST = 4096  # that is searched, from the leftmost and lowest ground


def named_start(
    maps: Sequence[LevelMap], placed: Sequence[Placed], custom_kinds: CustomKinds, cautious: bool
) -> Placed | None:
    """Failing a spawn, the object whose name, class or layer says that the hero starts there."""
    spawn, taken = custom_kinds.variant(kind_for(Role.START).name), {entry.item for entry in placed}
    if spawn is None or any(entry.kind.role is Role.START for entry in placed):
        return None
    ranked = [
        (rank, Placed(source, layer, item, spawn, {}))
        for source in maps
        for layer in source.tilemap.layers
        if isinstance(layer, ObjectLayer)
        for item in layer.objects
        if item not in taken and (rank := start_rank(layer, item, cautious)) is not None
    ]
    return min(ranked, key=itemgetter(0))[1] if ranked else None


def find_spawn(
    placed: list[Placed], terrain: Terrain, is_foreign: bool, notes: list[str]
) -> tuple[int, int] | None:
    """Also lifts the spawn and the checkpoints out of the floor."""
    for entry in _stances(placed):
        x, y = entry.box.stance
        entry.lift = next((lift for lift in range(_DEEPEST + 1) if not terrain.at(x, y - lift) & SOLID), 0)
    start = next((entry for entry in placed if entry.kind.role is Role.START), None)
    if start and start.item.tile and (tall := start.item.height) * start.source.scale > _TALLEST:
        notes.append(
            f"The hero's picture is far larger than his body. With unit = {tall * 2 / 3:.0f} it fits."
        )
    if start and start.item.class_name == start.variant.name:
        return start.box.stance
    if start and not terrain.at(*start.box.stance) & SOLID and start.box.stance[1] < terrain.bounds.bottom:
        notes.append(f"There is no {start.kind.name}, so the hero starts at {start.place}.")
        return start.box.stance
    if start:  # it was only a guess
        placed.remove(start)
    if is_foreign and (stance := leftmost_ground(terrain)):
        notes.append("No object says where to start, so the hero stands on the leftmost ground.")
        return stance
    return None


def mistakes_of_start(
    path: Path, level: Level, placed: Sequence[Placed], has_spawn: bool
) -> Iterator[Finding]:
    name = kind_for(Role.START).name
    if not has_spawn:
        worlds = [it.name for it in path.parent.glob("*.world") if it != path]
        remedy = f"Place an object of class {name}" + (f", or play {worlds[0]}." if worlds else ".")
        yield Finding("no-spawn", path, "", f"there is no {name}", remedy, True)
    starts = [entry for entry in placed if entry.kind.role is Role.START]
    for extra in starts[1:]:
        elsewhere = f" of {starts[0].file.name}" * (starts[0].source is not extra.source)
        problem = f"there are several {name}s: object {starts[0].item.id}{elsewhere} is one too"
        yield Finding("several-spawns", extra.file, extra.place, problem, "Keep one.")
    for entry in _stances(placed):
        is_stuck = not level.has_room(level.start(entry.box.stance))
        # Other engines mark the hero's middle or his corner, so only ours can be too deep.
        if is_stuck or (entry.lift > _SUNK and entry.item.class_name == entry.variant.name):
            problem = f"the {entry.kind.name} is inside a wall or outside the map"
            yield Finding(
                "spawn-in-wall", entry.file, entry.place, problem, "Move it into the open.", is_stuck
            )


def _stances(placed: Sequence[Placed]) -> list[Placed]:
    return [entry for entry in placed if entry.kind.role in (Role.START, Role.CHECKPOINT)]


def leftmost_ground(terrain: Terrain) -> tuple[int, int] | None:
    """Where he can stand, walk a unit and jump. Of two storeys it is the lower: the upper may be a roof."""
    if not terrain.ground:
        return None
    ground, bounds = around([it.box for it in terrain.ground]), terrain.bounds
    first, bottom = max(ground.left, bounds.left), min(ground.bottom, bounds.bottom)
    top = max(bounds.top, bottom - _FARTHEST) - UNIT
    for left in range(first, min(ground.right, bounds.right, first + _FARTHEST), _STRIP):
        flags = terrain.sensed(left, top, _STRIP + UNIT - 1, max(bottom - top, UNIT + 2))
        clear = flags & (SOLID | HAZARD) == 0
        here, below = slice(UNIT, -1), slice(UNIT + 1, None)
        standing = clear[here] & ((flags[below] & SOLID | flags[here] & LEDGE) != 0)
        roomy = np.logical_and.reduce(sliding_window_view(standing & clear[: -UNIT - 1], UNIT, axis=1), 2)
        for column in np.flatnonzero(roomy.any(axis=0))[:1].tolist():
            return left + column + UNIT // 2, top + UNIT + int(np.flatnonzero(roomy[:, column])[-1])
    return None
