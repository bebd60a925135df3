"""Which sound an event makes: the game's, or the campaign's own."""

from math import dist
from pathlib import Path

from game.campaigns.level.level_file import LevelFile
from game.kinds import EFFECTS, kind_for
from game.sim.entity import Role
from game.sim.state import Event, State


def sound_of(event: Event, file: LevelFile, state: State) -> str | Path:
    """Return the name of one of the game's sounds, or the path of the campaign's own."""
    usual, variants = EFFECTS[event.kind].sound, file.custom_kinds.variants
    if not variants:
        return usual
    # An event does not name its cause, so that is taken to be the nearest entity that can report it.
    near = (entity for entity in file.level.near(state.x, state.y) if entity in file.entities)
    causes = [entity for entity in near if event.kind in file.entities[entity].kind.effects]
    where = event.x, event.y
    cause = min(causes, key=lambda entity: dist(entity.box_at(state).center, where), default=None)
    class_names = (file.entities[cause].variant.name, cause.name) if cause else (kind_for(Role.START).name,)
    for name in class_names:
        if name in variants and usual in variants[name].sounds:
            return variants[name].sounds[usual]
    return usual
