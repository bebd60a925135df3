"""Which screen leads to which, through a campaign."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from atlas_core import AssetError
from game.app.play import Play
from game.app.resume import Playback, Resuming
from game.app.run_recorder import RunRecorder, bring_back_runs, level_due
from game.app.scene_scheduler import SceneScheduler, StoryMenu
from game.campaigns.campaign import Campaign, own_campaign
from game.campaigns.sharing import installed
from game.menus.campaigns import Campaigns
from game.menus.ending import Ending
from game.menus.level_select import LevelSelect
from game.menus.menu import Item
from game.menus.shell import Screen, Shell
from game.menus.slots import Slots
from game.menus.title import Title


class Flow:
    """Each public method makes a screen."""

    def __init__(self, shell: Shell, campaign: Campaign) -> None:
        self._shell = shell
        self._progress = shell.progress_in(campaign)
        self._telling = SceneScheduler(shell, self._progress)

    @property
    def _campaign(self) -> Campaign:
        """Records are checked against the levels of the progress's campaign, so those are the ones to play."""
        return self._progress.campaign

    def title(self) -> Screen:
        shell, index = self._shell, self._continue_at()
        items = [
            Item("Play" if self._progress.is_empty else "Continue", lambda: shell.go(self.resume)),
            Item("Levels", lambda: shell.go(partial(self.select, index))),
        ]
        if len(self._campaigns()) > 1:
            items.append(Item("Campaigns", self._choose_campaign))
        items.append(Item(f"Save slot {self._progress.slot}", self._choose_slot))
        if scenes := self._telling.items(self.title):
            items.append(
                Item("Story", lambda: shell.push(StoryMenu(shell, [*scenes, Item("Back", shell.pop)])))
            )
        return Title(shell, self._campaign, items)

    def resume(self) -> Screen:
        """The level to go on with, or the list of levels if that cannot be played."""
        if self._telling.owes_ending:
            return self.ending()
        index = self._continue_at()
        return self.select(index) if self._campaign.entries[index].summary.fault else self.enter(index)

    def select(self, index: int) -> Screen:
        go = self._shell.go
        return LevelSelect(
            self._shell, self._progress, index, lambda it: go(partial(self.enter, it)), lambda: go(self.title)
        )

    def enter(self, index: int) -> Screen:
        """A level, after the scenes that lead to it."""
        return self._telling.told(partial(self.level, index), self._campaign.entries[index])

    def leave(self, index: int) -> Screen:
        """The list of levels, after the scenes that a win has brought."""
        return self.ending() if self._telling.owes_ending else self._telling.told(partial(self.select, index))

    def level(self, index: int) -> Screen:
        shell, following = self._shell, self._campaign.playable_from(index + 1)
        entry, progress = self._campaign.entries[index], self._progress
        to_the_map = partial(shell.go, partial(self.leave, index))
        if entry.is_side:
            onward = Item("Continue", to_the_map)
        elif following is None:
            onward = Item("Continue", lambda: shell.go(self.ending))
        else:
            onward = Item("Next level", lambda: shell.go(partial(self.enter, following)))
        ways_out = [Item("Level select", to_the_map), Item("Quit", shell.quit)]
        new_run = Item("New full run", lambda: shell.go(self.new_run))
        file, journey = entry.load(), RunRecorder(progress, entry)
        playback = Playback(file, journey.suspended) if journey.suspended else None

        def play() -> Screen:
            return Play(
                shell,
                file,
                ways_out,
                [onward],
                progress=progress,
                journey=journey,
                new_run=new_run,
                playback=playback,
            )

        if playback is None or playback.advance():
            return play()
        return Resuming(shell, playback, play, partial(self.select, index))

    def new_run(self) -> Screen:
        """The first level from its start, with the timer at nought."""
        first = self._campaign.playable_from(0) or 0
        self._progress.full_run = None
        bring_back_runs(self._progress)  # or one would give the new run a head start
        for entry in self._campaign.road:
            self._progress.suspended.pop(entry.id, None)
        return self.level(first)

    def ending(self) -> Screen:
        """The last scene, the credits and the totals."""
        return self._telling.ending(self._totals)

    def _totals(self) -> Screen:
        leave = partial(self._shell.go, partial(self._telling.told, self.title))
        last_scene = self._telling.staged(self._campaign.manifest.story.last_scene)
        return Ending(self._shell, self._progress, leave, last_scene)

    def _continue_at(self) -> int:
        """The level that was left unfinished; else the next of a timed run; else the first not yet won."""
        progress = self._progress
        due = level_due(progress) if self._shell.settings.timer else None
        wanted = progress.left_in or (due.id if due else "")
        ids = [entry.id for entry in self._campaign.entries]
        return ids.index(wanted) if wanted in ids else progress.resume_at()

    def _choose_slot(self) -> None:
        shell, campaign = self._shell, self._campaign
        shell.push(Slots(shell, campaign, lambda: shell.go(Flow(shell, campaign).title)))

    def _campaigns(self) -> list[Campaign | AssetError]:
        """The game's, those added, and one from the command line."""
        listed = [own_campaign(), *installed.added()]
        known = {it.save_name for it in listed if isinstance(it, Campaign)}
        opened = {it.save_name: it for it in self._shell.campaigns_opened}  # once, for all its slots
        return listed + [it for name, it in opened.items() if name not in known]

    def _choose_campaign(self) -> None:
        shell = self._shell
        shell.push(
            Campaigns(shell, self._campaigns(), self._campaign, lambda it: shell.go(Flow(shell, it).title))
        )


def add_dropped(shell: Shell, paths: Iterable[Path]) -> None:
    """Add campaigns that were dropped on the window, and go to the last unless a level is in play."""
    for path in paths:
        try:
            addition = installed.add(path)
        except AssetError as error:
            shell.notify(str(error))
            continue
        campaign = addition.campaign
        news = f"{addition.verb} {campaign.manifest.title}. It is under Campaigns."
        shell.tell(" ".join([news, *addition.notes]))
        if not isinstance(shell.screens[0], Play):
            shell.go(Flow(shell, campaign).title)
