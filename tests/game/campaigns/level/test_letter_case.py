"""A path in the wrong letter case is found alike on Linux, where it fails, and on Windows, where it loads."""

import json

import pytest

from atlas_core.files import confined_to
from game.campaigns.level.letter_case import letter_case_faults
from tests.support.campaigns import MANIFEST, write_campaign
from tests.support.commands import assert_refused, quadhop
from tests.support.in_process import quadhop_in_process
from tests.support.maps import flat


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("name", ["second", "high/", "music/", "tune.ogg"])
def test_check_finds_it_in_the_manifest(tmp_path, name):
    campaign = write_campaign(tmp_path, MANIFEST.replace(name, name.title()))
    result = quadhop_in_process("check", campaign, "--json")
    kinds = [it["kind"] for report in json.loads(result.stdout) for it in report["findings"]]
    assert (result.returncode, kinds) == (1, ["letter-case"])


def test_check_finds_it_beside_the_right_spelling(tmp_path):
    level = write_campaign(tmp_path) / "first.tmx"
    edit(level, "</map>", '<imagelayer id="90" name="sky"><image source="Sheet.png"/></imagelayer></map>')
    [report] = json.loads(quadhop_in_process("check", level, "--json").stdout)
    assert [it["kind"] for it in report["findings"]] == ["letter-case"]


def test_share_writes_no_zip_that_needs_two_spellings_of_one_file(tmp_path):
    folder = write_campaign(tmp_path / "work")
    edit(folder / "second.tmx", "sheet.png", "Sheet.png")
    assert_refused(quadhop("share", folder, tmp_path / "out.zip"), "Sheet.png", "letter case differs")
    assert not (tmp_path / "out.zip").exists()


def test_share_warns_of_two_files_that_windows_would_take_for_one(tmp_path):
    folder = write_campaign(tmp_path / "work")
    edit(folder / "second.tmx", "sheet.png", "Sheet.png")
    (folder / "Sheet.png").write_bytes((folder / "sheet.png").read_bytes())
    is_one_file = (folder / "Sheet.png").samefile(folder / "sheet.png")
    result = quadhop("share", folder, tmp_path / "out.zip")
    assert (result.returncode, "letter case" in result.stderr) == (int(is_one_file), True)


def test_a_folder_is_one_fault_and_the_typed_path_is_none(tmp_path, monkeypatch):
    (folder := tmp_path / "work" / "art").mkdir(parents=True)
    for name in ("a.png", "b.png"):
        flat([(255, 0, 0)]).save(folder / name)
    monkeypatch.setattr(type(tmp_path), "exists", lambda _: True)  # as on a disk that ignores case
    typed = tmp_path / "WORK"
    assert letter_case_faults([typed / "art/a.png"], typed / "map.tmx") == []
    [fault] = letter_case_faults([typed / "Art/a.png", typed / "Art/b.png"], typed / "map.tmx")
    assert (fault.path.name, fault.cause) == ("Art", f"the letter case differs from {folder}")


def test_nothing_outside_a_zip_is_looked_at(tmp_path, monkeypatch):
    (inside := tmp_path / "zip").mkdir()
    (tmp_path / "secret.png").write_bytes(b"x")
    looked_at = []
    with confined_to(inside), monkeypatch.context() as patch:
        patch.setattr(type(tmp_path), "exists", lambda path: looked_at.append(path) or True)
        faults = letter_case_faults([tmp_path / "Secret.png"], inside / "campaign.toml")
    assert (faults, looked_at) == ([], [])
