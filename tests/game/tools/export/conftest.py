import json

import pytest

from game.tools.export.runtime import this_build
from tests.support.campaigns import write_zip


@pytest.fixture
def runtime_zip(tmp_path):
    """Return a function that writes a small export. `.ci/try-install` freezes and runs a real one."""

    def write(program="other", content=b"the program", build=None):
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
            tmp_path / "runtime.zip", extra=[(f"other/{name}", data) for name, data in entries.items()]
        )

    return write
