"""The records of one level, which may have been set on several editions of it.

A level is a new edition for a record when the record's run no longer wins it in the same ticks.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from game.campaigns.level.level_file import LevelFile
from game.campaigns.summaries import Summary
from game.saves.record import Record, is_secret_win
from game.saves.replay import decode, play_back
from game.sim.rules import RULES


def verdict(record: Record, level: Summary) -> bool | None:
    """Return whether the record's run wins this level, or None if only a replay can tell."""
    if not level.digest:  # the level does not load
        return False
    if record.edition == level.digest:
        return True
    return record.checked.get(level.digest) if record.rules in RULES else False


def with_verdict(record: Record, file: LevelFile, level: Summary) -> Record:
    """Return the record with a verdict for this level, replaying its run if it has none yet."""
    if verdict(record, level) is not None:
        return record
    played = file.with_rules(RULES[record.rules]).level
    end = play_back(played, decode(record.inputs))
    if not (end.finished and end.tick == record.ticks):
        return replace(record, checked={level.digest: False})
    # The designer may have made its exit a secret one since, or the main one.
    return replace(record, checked={level.digest: True}, secret_exit=is_secret_win(played, end))


def best_on(records: Sequence[Record], level: Summary) -> Record | None:
    """Return the best of the records that are known to win this level."""
    winning = [record for record in records if verdict(record, level)]
    return reduce(Record.merged_with, winning) if winning else None


def joined(records: Sequence[Record], newer: Sequence[Record]) -> list[Record]:
    """Return one record for each edition, with those of `newer` last."""
    by_edition = {record.edition: record for record in records}
    for record in newer:
        by_edition[record.edition] = by_edition.pop(record.edition, record).merged_with(record)
    return list(by_edition.values())


def gems_found(records: Sequence[Record], level: Summary) -> set[int]:
    """Return the ids of this level's gems that were taken in any edition."""
    return {gem for record in records for gem in record.renumbered(level.maps).gems} & set(level.gems)
