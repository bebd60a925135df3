"""Using a level's stored replay as the proof of its exit, where the search cannot beat a boss."""

from atlas_core import AssetError
from atlas_core.files import unguarded
from game.campaigns.level.level_file import LevelFile
from game.kinds import hint_for
from game.saves.replay import play_back, read_replay, replay_beside
from game.sim.buttons import ENDLESS_DASH, INVINCIBLE
from game.tools.check.lint.source import LevelSource


def boss_names(file: LevelFile) -> str:
    names = {
        entry.variant.name for entity, entry in file.entities.items() if hint_for(entity).needs_replay_proof
    }
    return " and ".join(sorted(names))


def winning_inputs(source: LevelSource, file: LevelFile) -> bytes:
    """Return the stored replay's buttons, if the level has a boss and they win it with no assist and no death."""
    if not boss_names(file):
        return b""
    try:
        with unguarded():  # --save may replace it with a run that the search finds
            inputs = read_replay(replay_beside(source.path)).inputs
    except AssetError:
        return b""
    end = play_back(file.level, inputs)
    if not end.finished or end.deaths or any(buttons & (INVINCIBLE | ENDLESS_DASH) for buttons in inputs):
        return b""
    return bytes(inputs[: end.tick])


def note(source: LevelSource, file: LevelFile) -> str:
    return (
        f"A short search did not get past the {boss_names(file)}, so the stored replay "
        f"{replay_beside(source.path).name} stands as the proof of the exit. The other runs follow it."
    )


def hint(source: LevelSource, file: LevelFile) -> str:
    replay = replay_beside(source.path)
    return (
        f"Where the search cannot beat the {boss_names(file)}, your own run can be the proof: win with no "
        f"death and no assist in `quadhop play {source.path} --record {replay}`, and check again."
    )
