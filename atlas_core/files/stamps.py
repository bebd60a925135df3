"""Telling whether a file has changed, without reading it."""

import os
from pathlib import Path

Stamp = tuple[int, int, int, int]  # modification time, change time, size and inode
_SECOND = 1_000_000_000  # nanoseconds
# The longest that a file system's clock may stand still, if it counts fractions of a second and if it does not.
_FINE_TICK, _COARSE_TICK = _SECOND // 20, 2 * _SECOND


def stamp_of(status: os.stat_result) -> Stamp:
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def file_stamp(path: Path) -> Stamp | None:
    """Return the file's stamp, or None if there is no such file."""
    try:
        return stamp_of(path.stat())
    except (OSError, ValueError):
        return None


def was_settled(stamp: Stamp, moment: int) -> bool:
    """Return whether any write after `moment`, a `time.time_ns` value, is sure to change the stamp.

    Two writes within one tick of the file system's clock can leave the same stamp.
    """
    changed = max(stamp[:2])
    return changed + (_FINE_TICK if changed % _SECOND else _COARSE_TICK) < moment
