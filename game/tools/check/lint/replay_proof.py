"""Using a level's stored replay as the proof of its exit, where the search cannot beat a boss."""

from atlas_core import AssetError
from atlas_core.files import unguarded
from game.kinds import hint_for
from game.saves.replay import play_back, read_replay, replay_beside
from game.sim.buttons import ENDLESS_DASH, INVINCIBLE
from game.sim.level import Level
from game.tools.check.lint.source import LevelSource


def boss_names(level: Level) -> str:
    names = {entity.name for entity in level.entities if hint_for(entity).needs_replay_proof}
    return " and ".join(sorted(names))


def winning_inputs(source: LevelSource, level: Level) -> bytes:
    """Return the stored replay's buttons, if the level has a boss and they win it with no assist and no death."""
    if not boss_names(level):
        return b""
    try:
        with unguarded():  # --save may replace it with a run that the search finds
            inputs = read_replay(replay_beside(source.path)).inputs
    except AssetError:
        return b""
    end = play_back(level, inputs)
    if not end.finished or end.deaths or any(buttons & (INVINCIBLE | ENDLESS_DASH) for buttons in inputs):
        return b""
    return bytes(inputs[: end.tick])


def note(source: LevelSource, level: Level) -> str:
    return (
        f"A short search did not get past the {boss_names(level)}, so the stored replay "
        f"{replay_beside(source.path).name} stands as the proof of the exit. The other runs follow it."
    )


def hint(source: LevelSource, level: Level) -> str:
    replay = replay_beside(source.path)
    return (
        f"Where the search cannot beat the {boss_names(level)}, your own run can be the proof: win with no "
        f"death and no assist in `quadhop play {source.path} --record {replay}`, and check again."
    )
