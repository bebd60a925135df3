"""The examples in docs/designing/campaigns.md and scenes.md load together as one campaign."""

import re
from pathlib import Path

from game.campaigns.campaign import open_campaign
from game.campaigns.campaign_faults import campaign_faults
from tests.support.levels import thing, write_level

DOCS = Path(__file__).parents[3] / "docs" / "designing"


def examples(page):
    return re.findall(r"```toml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_examples_make_a_side_level_a_hat_scenes_and_credits(tmp_path):
    for name in ("first.tmx", "second.tmx", "secret.tmx", "fourth.tmx", "grotto.tmx"):
        write_level(tmp_path, "........ ........ .PGooooE ########", name=name)
    write_level(
        tmp_path, "........ ........ ..P....E ########", thing("exit", 0, 2, to="grotto"), name="third.tmx"
    )
    tables = *examples("campaigns.md")[1:], *examples("scenes.md")
    (tmp_path / "campaign.toml").write_text("\n".join(['format = 1\nid = "hills"', *tables]), "utf-8")
    campaign = open_campaign(tmp_path)
    story = campaign.manifest.story
    assert campaign_faults(campaign) == []
    assert [entry.id for entry in campaign.road] == ["first", "second", "third", "fourth"]
    assert (len(story.scenes), len(story.hats), len(story.credits), story.last_scene.id) == (2, 1, 1, "home")
