import os

import pytest
from hypothesis import settings

from tests.support.opengl import hidden_window, need_no_display

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each costs a new process time and address space
need_no_display()  # before any test imports arcade
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def gl():
    """A real OpenGL context."""
    try:
        return hidden_window().ctx
    except Exception as error:  # each platform and driver fails with a type of its own
        pytest.skip(f"OpenGL 3.3 is not available: {error!r}")


@pytest.fixture(autouse=True)
def user_folder(tmp_path_factory, monkeypatch):
    """No test touches the saves of whoever runs it."""
    folder = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("QUADHOP_HOME", str(folder))
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("QUADHOP_NO_SKIPS"):
        report.outcome = "failed"
    return report
