import codecs

import pytest

from atlas_core import AssetError, AssetWarning
from game.campaigns.campaign import open_campaign
from game.campaigns.manifest.tunes import TUNES
from tests.support.campaigns import HALL, MANIFEST, write_campaign
from tests.support.levels import write_level


def ids(campaign):
    return [entry.id for entry in campaign.entries]


def test_it_orders_the_levels_and_gives_each_its_lands_music_and_weather(tmp_path):
    campaign = open_campaign(write_campaign(tmp_path))
    files = [entry.load() for entry in campaign.entries]
    assert (campaign.manifest.id, campaign.manifest.author) == ("hills", "A friend")
    assert ids(campaign) == ["first", "second", "third"]
    assert [it.music for it in files] == [tmp_path / "music/tune.ogg"] * 2 + [TUNES / "summit.ogg"]
    assert [it.atmospheres()[0].weather for it in files] == [
        "petals",
        "petals",
        "snow",
    ]  # by default, as the map's land


def test_a_folder_with_no_manifest_is_its_maps_in_natural_order(tmp_path):
    for name in ("Level 10.tmx", "level 2.TMX", "level 1.tmx", "._level 1.tmx"):
        write_level(tmp_path, HALL, name=name)
    (tmp_path / "level 1.tmj").write_text("{}")  # an export
    campaign = open_campaign(tmp_path)
    assert [entry.path.name for entry in campaign.entries] == ["level 1.tmx", "level 2.TMX", "Level 10.tmx"]
    assert campaign.manifest.id == tmp_path.name


@pytest.mark.parametrize("name", ["campaign.toml", "Campaign.TOML", "campaign.toml.txt"])
def test_as_notepad_saves_it(tmp_path, name):
    (write_campaign(tmp_path) / "campaign.toml").unlink()
    text = MANIFEST.replace('"high/third.tmx"', r"'high\third.tmx'").replace("\n", "\r\n")
    (tmp_path / name).write_bytes(codecs.BOM_UTF8 + text.encode())
    assert [entry.summary.fault for entry in open_campaign(tmp_path).entries] == [""] * 3


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("author", "auther", "key 'auther': unknown key; did you mean 'author'"),
        ('music = "summit', 'musik = "summit', "land 2, key 'musik': unknown key; did you mean 'music'"),
        ("[[land]]", "[[lands]]", "key 'lands': unknown key; did you mean 'land'"),
        ('weather = "snow"', 'author = "me"', "land 2, key 'author': it belongs at the top"),
        ('"snow"', '"snowy"', "land 2, key 'weather': 'snowy' is unknown; did you mean 'snow'"),
        ('"summit"', '"sumit"', "land 2, key 'music': 'sumit' is unknown; did you mean 'summit'"),
        ('id = "hills"', "", "key 'id': it is missing"),
        ('id = "hills"', "id = 3", "key 'id': it should be text in quotes, but is 3"),
        ("format = 1", "", "key 'format': it is missing"),
        ("format = 1", "format = 7\nbosses = 3", "key 'format': it is 7, from a newer Quadhop"),
        ('["high/third.tmx"]', '"high/third.tmx"', "land 2, key 'levels': it should be a list"),
        ("high/third", r"high\third", "write / between folders"),
        ("high/third", r"high\3", "line 15.*write / between folders"),
        ("high/third", r"C:\Users\third", "line 15.*write / between folders"),
        ("third.tmx", "third", "'high/third' should have its extension"),
        ("[[land]]", "[land]", r"write \[\[land\]\] for each land"),
        ("[[land]]", "[hat]\n[hat]\n[[land]]", r"write \[\[hat\]\] for each hat"),
        ("[[land]]", "[[actor]]\n[[land]]", r"write \[\[scene.actor\]\]"),
        ("high/third", "high/first", "two levels have the id 'first'"),
        ('"The hills"', "“The hills”", "malformed TOML.*line 3.*straight quotes"),
        ('"A friend"', f'"{"x" * 1001}"', "key 'author': it is over the limit of 1,000 letters"),
        ('weather = "snow"', "par = { third = true }", "key 'par': 'third' should be seconds.*but is True"),
        ("author", "<<<<<<< HEAD\nauthor", "line 4: holds merge-conflict markers"),
    ],
)
def test_a_mistake_names_the_file_and_the_key(tmp_path, old, new, words):
    with pytest.raises(AssetError, match=words) as raised:
        open_campaign(write_campaign(tmp_path, MANIFEST.replace(old, new)))
    assert raised.value.path == tmp_path / "campaign.toml"


def test_a_misnamed_manifest_is_pointed_out(tmp_path):
    (write_campaign(tmp_path) / "campaign.toml").rename(tmp_path / "campain.toml")
    with pytest.warns(AssetWarning, match=r"campain\.toml is not read"):
        assert ids(open_campaign(tmp_path)) == ["first", "second"]


def test_a_folder_with_nothing_to_play(tmp_path):
    with pytest.raises(AssetError, match="not a campaign"):
        open_campaign(tmp_path)
