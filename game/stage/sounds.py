"""Which sound an event makes: the game's, or the campaign's own."""

from math import dist
from pathlib import Path

from game.campaigns.level.level_file import LevelFile
from game.kinds import EFFECTS, kind_for
from game.kinds.base.piece import Piece
from game.sim.entity import Role
from game.sim.state import Event, State


def sound_of(event: Event, file: LevelFile, state: State) -> str | Path:
    """An event does not name its cause, so that is taken to be the nearest piece that has such events."""
    usual, hero = EFFECTS[event.kind].sound, kind_for(Role.START).name
    if not file.custom_kinds.variants:
        return usual
    causes = [
        it for it in file.level.near(state.x, state.y) if isinstance(it, Piece) and event.kind in it.effects
    ]
    cause = min(causes, key=lambda it: dist(it.box_at(state).center, (event.x, event.y)), default=None)
    for name in (file.entities[cause].variant.name, cause.name) if cause else (hero,):
        if name in file.custom_kinds.variants and usual in file.custom_kinds.variants[name].sounds:
            return file.custom_kinds.variants[name].sounds[usual]
    return usual
