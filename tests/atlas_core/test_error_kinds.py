"""Each fault has a kind, so that callers need not read its message."""

import json
import pickle
from pathlib import Path

import pytest

from atlas_core import AssetError, TileMap, load_map
from atlas_core.errors import ErrorKind, TextNotDrawnWarning

SHEET = (
    '<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="{}" width="8" height="8"/></tileset>'
)
TILE = '<layer width="1" height="1"><data encoding="csv">1</data></layer>'
INSTANCE = '<objectgroup><object id="1" template="{}"/></objectgroup>'
PROPERTY = '<properties><property name="n" type="{}" value="{}"/></properties>'


def write_map(folder: Path, body: str) -> Path:
    path = folder / "map.tmx"
    path.write_text(
        f'<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">{body}</map>'
    )
    return path


@pytest.mark.parametrize(
    ("body", "kind", "has_placeholder"),
    [
        (SHEET.format("gone.png") + TILE, ErrorKind.MISSING_IMAGE, True),
        (SHEET.format("JUNK.png") + TILE, ErrorKind.IMAGE_LETTER_CASE, True),
        (SHEET.format("junk.png") + TILE, ErrorKind.OTHER, False),
        (TILE, ErrorKind.UNKNOWN_TILE, True),
        ('<tileset firstgid="1" source="gone.tsx"/>' + TILE, ErrorKind.MISSING_FILE, False),
        ('<tileset firstgid="1" source="JUNK.png"/>' + TILE, ErrorKind.LETTER_CASE, False),
        (INSTANCE.format("gone.tx"), ErrorKind.MISSING_FILE, False),
        (PROPERTY.format("file", "gone.plist").replace('"n"', '"atlas"'), ErrorKind.MISSING_FILE, False),
        (PROPERTY.format("int", "many"), ErrorKind.WRONG_TYPE, False),
    ],
)
def test_a_fault_has_its_kind(tmp_path: Path, body: str, kind: ErrorKind, has_placeholder: bool) -> None:
    (tmp_path / "junk.png").write_text("not a picture")
    if "JUNK" in body and (tmp_path / "JUNK.png").exists():
        pytest.skip("this file system ignores letter case")
    faults: list[AssetError] = []
    load_map(write_map(tmp_path, body), faults=faults)
    assert [fault.kind for fault in faults] == [kind]
    assert kind.has_placeholder == has_placeholder


def test_a_class_default_of_the_wrong_type_has_that_kind(tmp_path: Path) -> None:
    door = {"type": "class", "name": "door", "members": [{"name": "n", "type": "int", "value": "many"}]}
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": [door]}))
    with pytest.raises(AssetError) as caught:
        load_map(write_map(tmp_path, ""))
    assert (caught.value.kind, caught.value.place) == (ErrorKind.WRONG_TYPE, "class 'door'")


def test_the_kind_survives_pickling_and_added_context() -> None:
    error = AssetError("a.tsx", "file not found", "line 1", kind=ErrorKind.MISSING_FILE)
    copied = pickle.loads(pickle.dumps(error.with_context("a tileset of b.tmx")))
    assert str(copied) == "a.tsx: line 1: file not found (a tileset of b.tmx)"
    assert copied.kind is ErrorKind.MISSING_FILE
    assert AssetError("a.tsx", "file not found").kind is ErrorKind.OTHER


def test_text_has_a_warning_class_of_its_own(tmp_path: Path) -> None:
    path = write_map(tmp_path, '<objectgroup><object id="1"><text>Hello</text></object></objectgroup>')
    with pytest.warns(TextNotDrawnWarning, match="text is not drawn"):
        load_map(path)


def test_an_added_tileset_keeps_its_kind_and_names_no_map(tmp_path: Path) -> None:
    with pytest.raises(AssetError) as caught:
        TileMap.blank(1, 1, 8, 8).add_tileset(tmp_path / "art (a copy)" / "gone.tsx")
    assert (caught.value.kind, caught.value.cause) == (ErrorKind.MISSING_FILE, "file not found")
