import csv
from pathlib import Path

import pytest

from tests.support.pictures import assert_matches, corpus, picture_of

pytestmark = pytest.mark.filterwarnings("ignore::atlas_core.AssetWarning")


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parent / "cases").glob("*.tm[xj]")), ids=lambda p: p.stem
)
def test_maps_that_other_loaders_get_wrong(gl, path):
    assert_matches(picture_of(path), path.with_suffix(".expected.png"))


@pytest.mark.parametrize("project", ["pytiled_parser", "rs-tiled", "tiled"])
@pytest.mark.one_sample("edges that cross pixels are antialiased")
def test_public_maps(gl, project):
    folder = corpus("maps")
    rows = csv.DictReader((folder / "index.tsv").read_text().splitlines(), delimiter="\t")
    rows = [row for row in rows if row["map"].startswith(f"{project}/")]
    assert rows
    for row in rows:
        print(row["map"])
        picture = picture_of(folder / row["map"])
        if row["picture"]:
            assert_matches(picture, folder / row["picture"])
