"""Which sound an event makes: the game's, or the campaign's own."""

from math import dist
from pathlib import Path

from game.campaigns.level_file import LevelFile
from game.kinds import EFFECTS, kind_for
from game.kinds.base.piece import Piece
from game.sim.state import Event, State
from game.sim.things import Role


def sound_of(event: Event, file: LevelFile, s: State) -> str | Path:
    """An event does not name its cause, so that is taken to be the nearest piece that has such events."""
    usual, hero = EFFECTS[event.kind].sound, kind_for(Role.START).name
    if not file.cast.variants:
        return usual
    causes = [it for it in file.level.near(s.x, s.y) if isinstance(it, Piece) and event.kind in it.effects]
    cause = min(causes, key=lambda it: dist(it.box_at(s).center, (event.x, event.y)), default=None)
    for name in (file.pieces[cause].variant.name, cause.name) if cause else (hero,):
        if name in file.cast.variants and usual in file.cast.variants[name].sounds:
            return file.cast.variants[name].sounds[usual]
    return usual
