import pytest

from tests.support.counting import counts_rectangles_apart


@pytest.fixture(scope="session")
def rectangles_are_told_apart(gl):
    if not counts_rectangles_apart():
        pytest.skip("the renderer does not count upright rectangles apart from triangles")
