import gc
import shutil
import zipfile
from unicodedata import normalize

import pytest

from atlas_core import AssetError
from game.campaigns.campaign import open_campaign
from game.campaigns.origin import zips
from tests.support.campaigns import MANIFEST, write_campaign, write_zip


@pytest.fixture
def folder(tmp_path):
    return write_campaign(tmp_path / "work")


def faults(path):
    return [entry.summary.fault for entry in open_campaign(path).entries]


@pytest.mark.parametrize("prefix", ["", "Mes créations/", "a\\b\\"])
def test_a_folder_zipped_by_a_file_manager_plays(folder, tmp_path, prefix):
    litter = [("__MACOSX/x/._first.tmx", b"\0"), (".DS_Store", b"\0")]
    assert faults(write_zip(tmp_path / "a.ZIP", folder, prefix, litter)) == [""] * 3


@pytest.mark.parametrize(
    ("encoding", "in_zip", "in_files"),
    [("cp850", "NFC", "NFC"), ("utf-8", "NFD", "NFC"), ("utf-8", "NFC", "NFC"), ("utf-8", "NFD", "NFD")],
    ids=["Explorer", "Finder", "composed", "decomposed in the maps too"],
)
def test_names_with_accents_in_an_unmarked_encoding(folder, tmp_path, encoding, in_zip, in_files):
    names = {"sheet.png": "forêt.png", "second.tmx": "été.tmx"}
    stored = {old: normalize(in_zip, new).encode(encoding) for old, new in names.items()}
    # zipfile marks any name that is not ASCII, so each goes in as a placeholder of its length.
    placeholders = {old: old[1] * len(name) for old, name in stored.items()}
    for old, new in names.items():
        for file in (folder / "first.tmx", folder / "campaign.toml"):
            file.write_text(file.read_text("utf-8").replace(old, normalize(in_files, new)), "utf-8")
    shutil.copy(folder / "first.tmx", folder / "second.tmx")
    for old in names:
        (folder / old).rename(folder / placeholders[old])
    data = (path := write_zip(tmp_path / "a.zip", folder)).read_bytes()
    for old in names:
        data = data.replace(placeholders[old].encode(), stored[old])
    path.write_bytes(data)
    entries = open_campaign(path).entries
    assert [(it.id, it.summary.fault) for it in entries] == [("first", ""), ("été", ""), ("third", "")]


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = 0o120777 << 16
    return entry


@pytest.mark.parametrize(
    "entry",
    ["../x.txt", "a/../../x.txt", "/x.txt", "..\\x.txt", "C:/x.txt", "a/.. /x.txt", link("x.txt")],
    ids=repr,
)
def test_an_entry_that_leads_outside_is_refused_before_any_is_unpacked(folder, tmp_path, entry):
    path, target = write_zip(tmp_path / "a.zip", folder, extra=[(entry, b"x")]), tmp_path / "out" / "in"
    with pytest.raises(AssetError, match=r"a\.zip: entry '.*x\.txt': it .*outside the zip"):
        zips.unpack(path, path.read_bytes(), target)
    assert not target.parent.exists()


@pytest.mark.parametrize(
    ("limit", "value", "words"),
    [("MOST_ENTRIES", 5, "entries are over the limit of 5"), ("MOST_BYTES", 1 << 20, "'big'.*limit of 1 MB")],
)
def test_past_a_limit_nothing_is_unpacked(folder, tmp_path, monkeypatch, limit, value, words):
    monkeypatch.setattr(zips, limit, value)
    path = write_zip(tmp_path / "a.zip", folder, extra=[("big", bytes(2 << 20))])
    with pytest.raises(AssetError, match=words):
        zips.unpack(path, path.read_bytes(), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_download_that_was_cut_short(folder, tmp_path):
    path = write_zip(tmp_path / "a.zip", folder)
    path.write_bytes(path.read_bytes()[:2000])
    with pytest.raises(AssetError, match=r"a\.zip: .*cut short"):
        open_campaign(path)


@pytest.mark.parametrize("start", ["{root}", "../" * 12], ids=["absolute", "relative"])
def test_a_map_in_a_zip_reads_nothing_outside_it(folder, tmp_path, start):
    level = folder / "first.tmx"
    sheet = start.format(root=folder.anchor) + (folder / "sheet.png").relative_to(folder.anchor).as_posix()
    level.write_text(level.read_text().replace("sheet.png", sheet))
    assert faults(folder) == [""] * 3
    first, *others = faults(write_zip(tmp_path / "a.zip", folder))
    assert "outside" in first
    assert str(tmp_path / "a.zip" / "first.tmx") in first
    assert others == [""] * 2


def test_a_manifest_in_a_zip_names_nothing_outside_it(folder, tmp_path):
    (folder / "campaign.toml").write_text(MANIFEST.replace("music/tune", (folder / "music/tune").as_posix()))
    with pytest.raises(AssetError, match="outside the zip"):
        open_campaign(write_zip(tmp_path / "a.zip", folder))


def test_what_was_unpacked_goes_with_the_campaign(folder, tmp_path):
    campaign = open_campaign(write_zip(tmp_path / "a.zip", folder))
    level = campaign.entries[0].path
    assert level.exists()
    del campaign
    gc.collect()
    assert not level.parent.exists()
