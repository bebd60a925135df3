"""A path that nothing moves along is pointed out, as the designer has probably forgotten to link it."""

from game.campaigns.level.level_file import read_level
from tests.support.levels import write_level
from tests.support.maps import tag


def test_only_the_path_that_nothing_uses_is_named(tmp_path):
    paths = [tag("object", tag("polyline", points="0,0 32,0"), id=number, x=16, y=8) for number in (1, 2)]
    link = tag("properties", tag("property", name="path", type="object", value=1))
    level = write_level(
        tmp_path, ".... .P.E ####", *paths, tag("object", link, id=3, type="platform", x=16, y=8)
    )
    [note] = read_level(level).notes
    assert note.startswith("Nothing uses the path of object 2.")
    assert read_level(level, without=["platform"]).notes == []
