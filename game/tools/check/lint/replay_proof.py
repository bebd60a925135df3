"""A level's stored replay as the run to its exit, where a boss defies the search."""

from atlas_core import AssetError
from atlas_core.files import unguarded
from game.saves.replay import own_replay, play_back, read_replay
from game.sim.buttons import DASH, ENDLESS_DASH, INVINCIBLE
from game.sim.level import Level
from game.tools.check.lint.source import Source


def defiers_of(level: Level) -> str:
    return " and ".join(sorted({it.name for it in level.entities if it.needs_replay_proof}))


def stand_in_for(source: Source, level: Level) -> bytes:
    """Its buttons, if they win this level from the start, unassisted and with no death."""
    if not defiers_of(level):
        return b""
    try:
        with unguarded():  # --save may replace it with a run that the search finds
            inputs = read_replay(own_replay(source.path)).inputs
    except AssetError:
        return b""
    barred = INVINCIBLE | ENDLESS_DASH | (0 if source.dashes else DASH)
    end = play_back(level, inputs)
    if not end.finished or end.deaths or any(buttons & barred for buttons in inputs):
        return b""
    return bytes(inputs[: end.tick])


def stand_in_note(source: Source, level: Level) -> str:
    return (
        f"A short search did not get past the {defiers_of(level)}, so the stored replay "
        f"{own_replay(source.path).name} stands as the proof of the exit. The other runs follow it."
    )


def stand_in_hint(source: Source, level: Level) -> str:
    replay = own_replay(source.path)
    return (
        f"Where the search cannot beat the {defiers_of(level)}, your own run can be the proof: win with no "
        f"death and no assist in `quadhop play {source.path} --record {replay}`, and check again."
    )
