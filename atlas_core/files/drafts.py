"""Names for temporary files and folders, by which those of a killed process can be found and cleared."""

import os
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path

_DRAFT = re.compile(r"\.quadhop-([0-9]{1,9})-.*|\.[0-9a-f]{32}\.tmp")  # the second has no process to go by
_ABANDONED_AFTER = 7 * 24 * 3600  # seconds, where it cannot be asked whether a process lives


def draft_prefix() -> str:
    return f".quadhop-{os.getpid()}-"


def clear_drafts(folder: Path, all_of_them: bool = False) -> None:
    """Those of processes that have ended. What cannot be cleared is left for another time."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if (name := _DRAFT.fullmatch(entry.name)) and (all_of_them or _is_abandoned(entry, name[1])):
                    remove = shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink
                    remove(entry.path)


def _is_abandoned(draft: os.DirEntry[str], process: str | None) -> bool:
    if process is None or os.name != "posix":  # on Windows, signal 0 is Ctrl-C
        return time.time() - draft.stat().st_mtime > _ABANDONED_AFTER
    try:
        os.kill(int(process), 0)
    except ProcessLookupError:
        return True
    return False
