from functools import partial

import pytest

from tests.support import levels


@pytest.fixture
def start(tmp_path):
    return partial(levels.start, tmp_path)
