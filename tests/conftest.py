"""Settings and fixtures for the whole suite."""

import gc
import os
import sys
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import settings

from atlas_core import load_cache
from tests.support.opengl import hidden_window, need_no_display

need_no_display()  # before any test imports arcade
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Each of numpy's threads would cost a new process time and address space.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# Without stored bytecode, each process that a test starts would compile the project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# At Python's own threshold of 700 new objects, collecting garbage takes a twelfth of the suite's time.
gc.set_threshold(50_000)
# The tests go back and forth between all the lands, whose atlases do not fit in the usual limit together.
load_cache.limit = 512 << 20


def pytest_xdist_auto_num_workers():
    """Start one worker more than there are cores, since tests of real windows spend much of their time waiting."""
    return os.cpu_count() + 1


def pytest_collection_finish():
    gc.freeze()  # the collected tests live to the end, so no collection need scan them


@pytest.fixture(scope="session")
def gl():
    """Return a real OpenGL context."""
    try:
        return hidden_window().ctx
    except Exception as error:  # each platform and driver fails with a type of its own
        pytest.skip(f"OpenGL 3.3 is not available: {error!r}")


@pytest.fixture(scope="session")
def user_folders(tmp_path_factory):
    """Return the parent of every `user_folder`. They are kept apart because `mktemp` lists all its folders."""
    return tmp_path_factory.mktemp("users")


@pytest.fixture(autouse=True)
def user_folder(user_folders, monkeypatch):
    """Give each test an empty folder for saves and settings, so that none touches those of whoever runs it."""
    folder = Path(mkdtemp(dir=user_folders))
    monkeypatch.setenv("QUADHOP_HOME", str(folder))
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """Count a skipped test as failed if QUADHOP_NO_SKIPS is set."""
    report = yield
    if report.skipped and os.environ.get("QUADHOP_NO_SKIPS"):
        report.outcome = "failed"
    return report
