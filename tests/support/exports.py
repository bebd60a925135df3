"""A small export, whose runtime saves a test from running PyInstaller. `.ci/try-install` builds a real one."""

import json

from game.tools.export.runtime import this_build
from tests.support.campaigns import write_zip


def write_runtime(folder, program="other", content=b"the program", build=None):
    info = {"build": build or this_build(), "program": program, "game": "other", "tunes": []}
    entries = {
        program: content,
        "LICENSES.txt": b"the notices",
        "stray.txt": b"a file of the user's",
        "_internal/libpython.so": b"a library",
        "_internal/game/export.json": json.dumps(info),
        "_internal/game/_data/campaign/other.tmx": b"another campaign's level",
    }
    return write_zip(
        folder / "runtime.zip", extra=[(f"other/{name}", data) for name, data in entries.items()]
    )
