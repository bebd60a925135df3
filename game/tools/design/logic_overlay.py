"""The words of the designer's overlay: each flag's count, and what each object or layer sets and waits for."""

from collections.abc import Iterator

from atlas_core import ObjectLayer
from game.campaigns.level.level_file import LevelFile
from game.campaigns.level.objects import PlacedObject
from game.kinds.rules.switches import Switchable
from game.palette import GOLD, MIST, Color
from game.sim import abilities
from game.sim.conditions import Condition
from game.sim.entity import Entity
from game.sim.state import Box, State
from game.ui.painter import HEIGHT, WIDTH, Painter
from game.ui.text import LINE, width_of, write

Line = tuple[str, Color]
HOLDS, FAILS = (120, 255, 140), (255, 150, 130)
_MOST_LINES = 22
_MOST_LETTERS = 80
_SPOT = 24  # pixels


def draw_logic(painter: Painter, file: LevelFile, state: State, view: Box) -> None:
    labels: dict[tuple[int, int], tuple[Box, list[Line]]] = {}  # Objects on one spot share a label.
    for box, line in (*_placed_lines(file, state, view), *_scenery_lines(file, state, view)):
        labels.setdefault((box.center[0] // _SPOT, box.top // _SPOT), (box, []))[1].append(line)
    for box, lines in labels.values():
        top = box.top - view.top - (len(lines) + 1) * LINE
        _draw_lines(painter, lines, box.center[0] - view.left, top, align=0.5)
    lines = list(_lines_of_level(file, state, view))
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = [(f"and {len(lines) - _MOST_LINES} more", MIST)]
    _draw_lines(painter, lines, 6, 32, align=0)


def _placed_lines(file: LevelFile, state: State, view: Box) -> Iterator[tuple[Box, Line]]:
    entities = {entry: entity for entity, entry in file.entities.items()}
    for entry in file.placed:
        entity = entities.get(entry)
        if (box := entity.box_at(state) if entity else entry.box).overlaps(view):
            yield from ((box, line) for line in _lines_of(file, entry, entity, state))


def _scenery_lines(file: LevelFile, state: State, view: Box) -> Iterator[tuple[Box, Line]]:
    """Yield the condition of each object that has one of its own, but no kind: scenery, or a shape of ground."""
    placed = {entry.item for entry in file.placed}
    for source in file.maps:
        for layer in (layer for layer in source.tilemap.layers if isinstance(layer, ObjectLayer)):
            for item in (
                item for item in layer.objects if item.properties.get("when") and item not in placed
            ):
                across, down = (0.5 - item.alignment[0]) * item.width, -item.alignment[1] * item.height
                x, y = map(round, source.object_to_level(layer, item, across, down))
                if view.holds(x, y) and (when := file.flags.when_of(source, layer, item)):
                    yield Box(x, y, x, y), _stated("when", when, state)


def _lines_of(file: LevelFile, entry: PlacedObject, entity: Entity | None, state: State) -> Iterator[Line]:
    if when := file.flags.when_of_placed(entry):
        yield _stated("when", when, state)
    if entry.values.get("opens_when") and isinstance(entity, Switchable) and entity.condition:
        yield f"opens when {entry.values['opens_when']}", HOLDS if entity.is_switched_on(state) else FAILS
    if entity and (sets := entry.values.get("sets")):
        yield f"sets {sets}", HOLDS if entity.is_reached(state) else MIST
    if destination := entry.values.get("to"):
        yield f"to {destination}", GOLD


def _lines_of_level(file: LevelFile, state: State, view: Box) -> Iterator[Line]:
    """Yield the hero's abilities if they are unusual, the flags, and the layers in view that have a condition."""
    if state.abilities != abilities.USUAL:
        names = [name for name, bit in abilities.BY_NAME.items() if state.abilities & bit]
        yield f"abilities: {', '.join(names) or 'none'}", GOLD
    if state.gravity != 1:
        yield f"gravity: {state.gravity:g}", GOLD
    flags = sorted(file.flags.by_name.values(), key=str)
    if len(flags) > _MOST_LINES:  # There is no room for all, so those that something in view sets come first.
        flags.sort(key=lambda flag: not any(each.box.overlaps(view) for each in flag.setters))
    for flag in flags:
        count = flag.count(state)
        yield f"{flag.name}: {count} of {len(flag.setters)}", HOLDS if count else MIST
    for atmosphere in file.atmospheres() if flags else ():
        for layer in atmosphere.source.tilemap.layers if atmosphere.area.overlaps(view) else ():
            if when := file.flags.when_of(atmosphere.source, layer):
                yield _stated(f"layer {layer.name} when", when, state)


def _stated(words: str, condition: Condition, state: State) -> Line:
    return f"{words} {condition}", HOLDS if condition.holds(state) else FAILS


def _draw_lines(painter: Painter, lines: list[Line], x: int, top: int, align: float) -> None:
    """Draw each line on a dark strip, moved onto the screen if it would be off it."""
    top = min(max(top, 0), HEIGHT - len(lines) * LINE)
    for number, (text, color) in enumerate(lines):
        shown = text if len(text) <= _MOST_LETTERS else f"{text[: _MOST_LETTERS - 3]}..."
        width = width_of(shown) + 4
        left = min(max(round(x - width * align), 0), WIDTH - width)
        painter.fill(left, top + number * LINE - 1, width, LINE, (0, 0, 0), 170)
        write(painter, shown, left + 2, top + number * LINE, color, shadow=False)
