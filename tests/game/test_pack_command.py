import pytest
from typer.testing import CliRunner

from game.cli import app
from tests.support import maps


def status_of(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments))).exit_code


@pytest.mark.parametrize("options", [(), ("--max-size", 64, "--padding", 2, "--extrude", 3)])
def test_pack_then_unpack_is_lossless(tmp_path, options):
    art = maps.art_folder(tmp_path / "art")
    assert status_of("pack", art, tmp_path / "out" / "a.plist", *options) == 0
    assert (tmp_path / "out" / "a-2.plist").exists() == bool(options)
    assert status_of("unpack", tmp_path / "out" / "a.plist", tmp_path / "back") == 0
    assert maps.pictures_in(tmp_path / "back") == maps.pictures_in(art)
