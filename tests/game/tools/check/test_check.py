import json

import pytest

from game.tools.check.check import check
from tests.support.campaigns import write_lands
from tests.support.commands import quadhop
from tests.support.levels import ref, thing, write_level

ROOM = "........ ........ ........ .P....E. ########"


@pytest.mark.parametrize(
    ("rows", "objects", "kind", "words"),
    [
        (ROOM.replace("P", "."), [], "no-spawn", "Place an object"),
        (ROOM, [thing("spawn", 3, 3, 7)], "several-spawns", "layer 'things', object 7"),
        (ROOM.replace("E", "."), [], "no-exit", "Place an object"),
        (
            ROOM.replace("P", "."),
            [thing("spawn", 3, 4, 7)],
            "spawn-in-wall",
            "object 7: the spawn is inside a wall",
        ),
        (ROOM, [thing("Coim", 3, 3, 7)], "unknown-class", "did you mean 'coin'"),
        (ROOM, [thing("spring", 3, 3, 7, hieght=40)], "unknown-property", "did you mean 'height'"),
        (ROOM, [thing("spring", 3, 3, 7, height="high")], "wrong-type", "of type float"),
        (
            ROOM,
            [thing("spring", 3, 3, 7, height=("float", "x"))],
            "wrong-type",
            "object 7: property 'height'",
        ),
        (ROOM, [thing("spring", 3, 3, 7, height=-5)], "wrong-type", "from 16 to 256"),
        (ROOM, [thing("door", 7, 3, 7)], "door-without-key", "Place a key"),
        (ROOM, [thing("saw", 3, 0, 7, path=ref(99))], "broken-reference", "object 99, which does not exist"),
        (ROOM, [thing("switch", 3, 3, 7, target=ref(1000))], "broken-reference", "door or platform"),
        (ROOM, [thing("solid", 3, 0, 7)], "misplaced", "tile layer"),
    ],
    ids=range(13),
)
def test_each_mistake_is_found(tmp_path, rows, objects, kind, words):
    report = check(write_level(tmp_path, rows, *objects), 60)
    assert ([finding.kind for finding in report.findings], report.passed) == ([kind], False)
    assert "map.tmx" in str(report.findings[0])
    assert words in str(report.findings[0])


@pytest.mark.parametrize(("name", "kind"), [("gone.png", "missing-file"), ("Sheet.PNG", "letter-case")])
def test_a_bad_path_is_reported_with_the_rest_in_one_run(tmp_path, name, kind):
    path = write_level(tmp_path, ROOM.replace("E", "."), thing("Coim", 3, 3))
    path.write_text(path.read_text().replace("sheet.png", name).replace('"solid"', '"soild"'))
    result = quadhop("check", path, "--json")
    findings = json.loads(result.stdout)[0]["findings"]
    assert (result.returncode, [it["kind"] for it in findings]) == (
        1,
        [kind, "unknown-class", "unknown-class", "no-exit"],
    )
    assert findings[1]["place"].startswith("layer 'ground', cell (0, 4)")


def test_a_map_fails_with_every_mistake_of_its_campaigns_manifest(tmp_path):
    write_lands(tmp_path, ("a", ""))
    with (tmp_path / "campaign.toml").open("a") as manifest:
        manifest.write('wether = "snow"\npar = { a = 0 }\n')
    result = quadhop("check", tmp_path / "a.tmx")
    assert (result.returncode, result.stdout) == (1, "")
    assert "key 'wether'" in result.stderr
    assert "key 'par'" in result.stderr


def test_missing_art_is_mended_in_the_manifest_and_a_missing_tile_sheet_in_tiled(tmp_path):
    write_lands(tmp_path, ("a", ""), top='hero = { art = "gone.png" }')
    (tmp_path / "sheet.png").unlink()
    remedies = {finding.file.name: finding.remedy for finding in check(tmp_path / "a.tmx", 60).findings}
    assert remedies == {
        "sheet.png": "Put the file back, or locate it again in Tiled.",
        "gone.png": "Mend the manifest, or the file that it names.",
    }
