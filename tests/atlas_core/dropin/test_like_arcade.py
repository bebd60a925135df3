"""Every sprite and object, against arcade's loader, on every map that it loads."""

import json
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.atlas_core.dropin.comparing import differences
from tests.support.pictures import corpus

RESOURCES = Path(find_spec("arcade").origin).parent / "resources" / "assets" / "tiled_maps"

pytestmark = [pytest.mark.usefixtures("gl"), pytest.mark.filterwarnings("ignore::atlas_core.AssetWarning")]


def assert_like_arcade(paths, least):
    compared = {str(path): differences(path) for path in paths}
    assert not {path: found for path, found in compared.items() if found}
    assert sum(found is not None for found in compared.values()) >= least


def test_arcades_own_maps():
    maps = [path for path in RESOURCES.glob("*.json") if "layers" in json.loads(path.read_text("utf-8"))]
    assert_like_arcade(maps, 14)


def test_the_corpus():
    maps = corpus("maps")
    assert_like_arcade(
        [maps / row.split("\t")[0] for row in (maps / "index.tsv").read_text().splitlines()[1:]], 61
    )
