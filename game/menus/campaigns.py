"""The menu for choosing a campaign."""

from collections.abc import Callable, Sequence
from functools import partial

from atlas_core import AssetError
from game.campaigns.campaign import Campaign
from game.menus.menu import Item, Menu
from game.menus.shell import Shell


class CampaignsMenu(Menu):
    title, width = "Campaigns", 300

    def __init__(
        self,
        shell: Shell,
        campaigns: Sequence[Campaign | AssetError],
        current: Campaign,
        choose: Callable[[Campaign], None],
    ) -> None:
        items = [_item(shell, campaign, choose) for campaign in campaigns]
        back = Item("Back", shell.pop, hint="Drop a campaign's zip on this window to add it.")
        super().__init__(shell, [*items, back])
        names = [campaign.save_name if isinstance(campaign, Campaign) else "" for campaign in campaigns]
        self.cursor = names.index(current.save_name)


def _item(shell: Shell, campaign: Campaign | AssetError, choose: Callable[[Campaign], None]) -> Item:
    if isinstance(campaign, AssetError):
        name = campaign.path.parent.name if campaign.path.suffix else campaign.path.name
        explain = partial(shell.notify, str(campaign))
        return Item(name, explain, lambda: "Broken", hint="Choose it to see why.")
    manifest = campaign.manifest
    won = f"{len(shell.progress_in(campaign).won())} / {len(campaign.entries)}"
    hint = f"By {manifest.author}" if manifest.author else ""
    return Item(manifest.title, partial(choose, campaign), lambda: won, hint=hint)
