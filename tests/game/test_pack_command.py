import pytest

from tests.support import maps
from tests.support.commands import quadhop


@pytest.mark.parametrize("options", [(), ("--max-size", 64, "--padding", 2, "--extrude", 3)])
def test_pack_then_unpack_is_lossless(tmp_path, options):
    art = maps.art_folder(tmp_path / "art")
    assert quadhop("pack", art, tmp_path / "out" / "a.plist", *options).returncode == 0
    assert (tmp_path / "out" / "a-2.plist").exists() == bool(options)
    assert quadhop("unpack", tmp_path / "out" / "a.plist", tmp_path / "back").returncode == 0
    assert maps.pictures_in(tmp_path / "back") == maps.pictures_in(art)
