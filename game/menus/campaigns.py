"""Choosing a campaign."""

from collections.abc import Callable, Sequence
from functools import partial

from atlas_core import AssetError
from game.campaigns.campaign import Campaign
from game.menus.menu import Item, Menu
from game.menus.shell import Shell


class Campaigns(Menu):
    title, width = "Campaigns", 300

    def __init__(
        self,
        shell: Shell,
        campaigns: Sequence[Campaign | AssetError],
        current: Campaign,
        choose: Callable[[Campaign], None],
    ) -> None:
        items = [
            _item(shell, it, choose) if isinstance(it, Campaign) else _damaged(shell, it) for it in campaigns
        ]
        back = Item("Back", shell.pop, hint="Drop a campaign's zip on this window to add it.")
        super().__init__(shell, [*items, back])
        names = [it.save_name if isinstance(it, Campaign) else "" for it in campaigns]
        self.cursor = names.index(current.save_name)


def _item(shell: Shell, campaign: Campaign, choose: Callable[[Campaign], None]) -> Item:
    manifest, won = campaign.manifest, len(shell.progress_in(campaign).won())
    return Item(
        manifest.title,
        partial(choose, campaign),
        lambda: f"{won} / {len(campaign.entries)}",
        hint=f"By {manifest.author}" if manifest.author else "",
    )


def _damaged(shell: Shell, error: AssetError) -> Item:
    name = error.path.parent.name if error.path.suffix else error.path.name
    return Item(name, partial(shell.notify, str(error)), lambda: "Broken", hint="Choose it to see why.")
