"""Finding where the hero starts, even in a map made for another engine, and checking spawns and checkpoints."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from atlas_core import ObjectLayer
from game.campaigns.findings import Finding
from game.campaigns.level.maps import UNIT, LevelMap
from game.campaigns.level.objects import PlacedObject
from game.campaigns.level.start_names import SPAWN, start_rank
from game.campaigns.manifest.custom_kinds import CustomKinds
from game.sim.entity import Role
from game.sim.level import Level
from game.sim.shapes import around
from game.sim.terrain import HAZARD, LEDGE, SOLID, Terrain

_HARMLESS_LIFT = 6  # a spawn or checkpoint placed by eye, or on a slope, may be this many pixels in the floor
_MOST_LIFT = 4 * UNIT  # a deeper one is a mistake, but is lifted up to this far so that the level plays
_TALLEST_PICTURE = 3 * UNIT  # a taller picture of the hero suggests that the map needs a `unit`
_STRIP = 128  # ground to start on is sought in strips this many pixels wide
_SEARCH_RANGE = 4096  # it is sought this far from the leftmost and from the lowest ground


def named_start(
    maps: Sequence[LevelMap], placed: Sequence[PlacedObject], custom_kinds: CustomKinds, cautious: bool
) -> PlacedObject | None:
    """If there is no spawn, return the object whose name, class or layer most surely says that he starts there."""
    spawn = custom_kinds.variant(SPAWN)
    taken = {entry.item for entry in placed}
    if spawn is None or any(entry.kind.role is Role.START for entry in placed):
        return None
    ranked = [
        (rank, PlacedObject(source, layer, item, spawn, {}))
        for source in maps
        for layer in source.tilemap.layers
        if isinstance(layer, ObjectLayer)
        for item in layer.objects
        if item not in taken and (rank := start_rank(layer, item, cautious)) is not None
    ]
    return min(ranked, key=itemgetter(0))[1] if ranked else None


def find_spawn(
    placed: list[PlacedObject], terrain: Terrain, is_foreign: bool, notes: list[str]
) -> tuple[int, int] | None:
    """Return the top left of the hero's body at the start, or None if there is no start.

    This also lifts the spawn and the checkpoints out of the floor, and drops a guessed start that is unusable.
    """
    for entry in _spawn_points(placed):
        x, y = entry.box.stance
        entry.lift = next((lift for lift in range(_MOST_LIFT + 1) if not terrain.at(x, y - lift) & SOLID), 0)
    if start := next((entry for entry in placed if entry.kind.role is Role.START), None):
        if start.item.tile and start.item.height * start.source.scale > _TALLEST_PICTURE:
            unit = start.item.height * 2 / 3
            notes.append(f"The hero's picture is far larger than his body. With unit = {unit:.0f} it fits.")
        x, y = start.box.stance
        if start.item.class_name == start.variant.name:  # it is a real spawn, not a guess
            return x, y
        if not terrain.at(x, y) & SOLID and y < terrain.bounds.bottom:
            notes.append(f"There is no {start.kind.name}, so the hero starts at {start.place}.")
            return x, y
        placed.remove(start)
    if is_foreign and (stance := _leftmost_ground(terrain)):
        notes.append("No object says where to start, so the hero stands on the leftmost ground.")
        return stance
    return None


def mistakes_of_start(
    path: Path, level: Level, placed: Sequence[PlacedObject], has_spawn: bool
) -> Iterator[Finding]:
    if not has_spawn:
        worlds = [world.name for world in path.parent.glob("*.world") if world != path]
        remedy = f"Place an object of class {SPAWN}" + (f", or play {worlds[0]}." if worlds else ".")
        yield Finding("no-spawn", path, "", f"there is no {SPAWN}", remedy, fatal=True)
    starts = [entry for entry in placed if entry.kind.role is Role.START]
    for extra in starts[1:]:
        elsewhere = "" if starts[0].source is extra.source else f" of {starts[0].file.name}"
        problem = f"there are several {SPAWN}s: object {starts[0].item.id}{elsewhere} is one too"
        yield Finding("several-spawns", extra.file, extra.place, problem, "Keep one.")
    for entry in _spawn_points(placed):
        is_stuck = not level.has_room(level.start(entry.box.stance))
        # Other engines mark the hero's middle or his corner, so only the game's own classes can be too deep.
        if is_stuck or (entry.lift > _HARMLESS_LIFT and entry.item.class_name == entry.variant.name):
            problem = f"the {entry.kind.name} is inside a wall or outside the map"
            remedy = "Move it into the open."
            yield Finding("spawn-in-wall", entry.file, entry.place, problem, remedy, fatal=is_stuck)


def _spawn_points(placed: Sequence[PlacedObject]) -> list[PlacedObject]:
    return [entry for entry in placed if entry.kind.role in (Role.START, Role.CHECKPOINT)]


def _leftmost_ground(terrain: Terrain) -> tuple[int, int] | None:
    """Return the leftmost spot with room to walk and jump a unit. Of two storeys it is the lower, not the roof."""
    if not terrain.ground:
        return None
    ground, bounds = around([part.box for part in terrain.ground]), terrain.bounds
    first, bottom = max(ground.left, bounds.left), min(ground.bottom, bounds.bottom)
    top = max(bounds.top, bottom - _SEARCH_RANGE) - UNIT
    for left in range(first, min(ground.right, bounds.right, first + _SEARCH_RANGE), _STRIP):
        flags = terrain.sensed(left, top, _STRIP + UNIT - 1, max(bottom - top, UNIT + 2))
        clear = flags & (SOLID | HAZARD) == 0
        above, here, below = slice(-UNIT - 1), slice(UNIT, -1), slice(UNIT + 1, None)  # rows
        standing = clear[here] & ((flags[below] & SOLID | flags[here] & LEDGE) != 0)
        roomy = np.logical_and.reduce(sliding_window_view(standing & clear[above], UNIT, axis=1), 2)
        if roomy.any():
            column = int(roomy.any(axis=0).argmax())
            return left + column + UNIT // 2, top + UNIT + int(np.flatnonzero(roomy[:, column])[-1])
    return None
