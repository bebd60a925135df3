"""Naming temporary files and folders, and removing those that a killed process left behind."""

import os
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path

_TEMP_NAME = re.compile(r"\.quadhop-([0-9]{1,9})-.*|\.[0-9a-f]{32}\.tmp")  # the group is the process id
_ABANDONED_AFTER = 7 * 24 * 3600  # seconds; used when we cannot ask whether the process is alive


def temp_prefix() -> str:
    return f".quadhop-{os.getpid()}-"


def clear_temp_files(folder: Path, include_in_use: bool = False) -> None:
    """Remove the folder's temporary files whose process has ended. Failures are ignored."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            match = _TEMP_NAME.fullmatch(entry.name)
            with suppress(OSError):
                if match and (include_in_use or _is_abandoned(entry, process_id=match[1])):
                    remove = shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink
                    remove(entry.path)


def _is_abandoned(entry: os.DirEntry[str], process_id: str | None) -> bool:
    if process_id is None or os.name != "posix":  # on Windows, signal 0 is Ctrl-C
        return time.time() - entry.stat().st_mtime > _ABANDONED_AFTER
    try:
        os.kill(int(process_id), 0)
    except ProcessLookupError:
        return True
    return False
