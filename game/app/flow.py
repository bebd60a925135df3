"""The routes between a campaign's screens: title, map, levels, scenes and ending."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from atlas_core import AssetError
from game.app.play import PlayScreen
from game.app.practice.choice import StartChoice
from game.app.practice.starts import Survey, known_runs
from game.app.resume import Playback, ResumingScreen
from game.app.run_recorder import RunRecorder, bring_back_runs, next_split_level
from game.app.scene_scheduler import SceneScheduler
from game.campaigns.campaign import Campaign, main_campaign
from game.campaigns.sharing import installed
from game.menus.campaigns import CampaignsMenu
from game.menus.ending import EndingScreen
from game.menus.level_select import LevelSelect
from game.menus.menu import Item
from game.menus.shell import Screen, Shell
from game.menus.slots import SlotsMenu
from game.menus.title import TitleScreen
from game.saves.record import Record


class Flow:
    """Builds a campaign's screens and links each to the next. Every public method returns a new screen."""

    def __init__(self, shell: Shell, campaign: Campaign) -> None:
        self._shell = shell
        self._progress = shell.progress_in(campaign)
        self._scenes = SceneScheduler(shell, self._progress)

    @property
    def _campaign(self) -> Campaign:
        """The campaign that the records are checked against. It may be newer than the one passed in."""
        return self._progress.campaign

    def title(self, story_row: int | None = None) -> Screen:
        """Return the title screen. With a `story_row`, the list of scenes is open at that row."""
        shell = self._shell
        index = self._continue_at()
        items = [
            Item("Play" if self._progress.is_empty else "Continue", lambda: shell.go(self.resume)),
            Item("Levels", lambda: shell.go(partial(self.select, index))),
        ]
        if len(self._campaigns()) > 1:
            items.append(Item("Campaigns", self._choose_campaign))
        items.append(Item(f"Save slot {self._progress.slot}", self._choose_slot))
        if story := self._scenes.menu(self.title):
            items.append(Item("Story", partial(shell.push, story)))
        screen = TitleScreen(shell, self._campaign, items)
        if story and story_row is not None:
            screen.cursor, story.cursor, screen.opens_with = len(items) - 1, story_row, story
        return screen

    def resume(self) -> Screen:
        """Return the level to continue with, or the map if that level is broken."""
        if self._scenes.is_ending_due:
            return self.ending()
        index = self._continue_at()
        return self.select(index) if self._campaign.entries[index].summary.fault else self.enter(index)

    def select(self, index: int, goal: int | None = None) -> Screen:
        """Return the map, with the hero at a level. If there is a `goal`, he sets off for that one."""
        back = partial(self._shell.go, self.title)
        screen = LevelSelect(
            self._shell, self._progress, index, self._go_to_level, back, self._go_to_practice
        )
        if goal is not None:
            screen.move_to(goal)
        return screen

    def _go_to_level(self, index: int) -> None:
        self._shell.go(partial(self.enter, index))

    def _go_to_practice(self, index: int) -> None:
        self._shell.go(partial(self.practice, index))

    def practice(self, index: int) -> Screen:
        """Return the choice of the checkpoint from which to practise a won level."""
        shell, progress, entry = self._shell, self._progress, self._campaign.entries[index]
        file = entry.load()
        survey = Survey(file, known_runs(progress, entry, file))
        to_the_map = partial(self.leave, index)

        def choice() -> Screen:
            return StartChoice(shell, progress, entry, survey.starts(), to_the_map)

        if survey.advance():
            return choice()
        return ResumingScreen(shell, survey, "Finding the checkpoints", choice, back=to_the_map)

    def enter(self, index: int) -> Screen:
        """Return a level, preceded by the scenes that lead to it."""
        return self._scenes.show_due(partial(self.level, index), self._campaign.entries[index])

    def leave(self, index: int, goal: int | None = None) -> Screen:
        """Return the map, preceded by the scenes that a win has unlocked, or the ending if that is due."""
        if self._scenes.is_ending_due:
            return self.ending()
        return self._scenes.show_due(partial(self.select, index, goal))

    def level(self, index: int) -> Screen:
        """Return a level with no scenes before it. A suspended run of it is resumed."""
        shell, progress = self._shell, self._progress
        entry = self._campaign.entries[index]
        to_the_map = partial(shell.go, partial(self.leave, index))
        file = entry.load()
        recorder = RunRecorder(progress, entry)
        playback = Playback(file, recorder.suspended) if recorder.suspended else None
        play = partial(
            PlayScreen,
            shell,
            file,
            ways_out=[Item("Level select", to_the_map), Item("Quit", shell.quit)],
            onward=partial(self._onward, index),
            progress=progress,
            recorder=recorder,
            new_run=Item("New full run", lambda: shell.go(self.new_run)),
            playback=playback,
        )
        if playback is None or playback.advance():
            return play()
        return ResumingScreen(shell, playback, "Resuming your run", play, back=partial(self.select, index))

    def _onward(self, index: int, run: Record) -> Item:
        """Return the menu item that leads on from a win of a level. Call this before the win is saved."""
        go, entries = self._shell.go, self._campaign.entries
        entry, following = entries[index], self._campaign.playable_from(index + 1)
        goal = next((number for number, other in enumerate(entries) if other.id in run.opens), None)
        is_last = not entry.is_side and following is None
        # The first win of the last level leads to the ending, whichever exit it took.
        if is_last and (goal is None or entry.id not in self._progress.records):
            return Item("Continue", partial(go, self.ending))
        if entry.is_side or goal is not None or following is None:
            return Item("Continue", partial(go, partial(self.leave, index, goal)))
        return Item("Next level", partial(self._go_to_level, following))

    def new_run(self) -> Screen:
        """Return the first level from its start, with the full-game timer at zero."""
        self._progress.full_run = None
        bring_back_runs(self._progress)  # so that runs which were set aside are dropped too
        for entry in self._campaign.road:
            self._progress.suspended.pop(entry.id, None)
        return self.level(self._campaign.playable_from(0) or 0)

    def ending(self) -> Screen:
        """Return the last scene, which leads to the credits and then the totals."""
        return self._scenes.ending(self._totals)

    def _totals(self) -> Screen:
        leave = partial(self._shell.go, partial(self._scenes.show_due, self.title))
        last_scene = self._scenes.load(self._campaign.manifest.story.last_scene)
        return EndingScreen(self._shell, self._progress, leave, last_scene)

    def _continue_at(self) -> int:
        """Return the index of the level left unfinished, else the next of a timed run, else the first not won."""
        progress = self._progress
        due = next_split_level(progress) if self._shell.settings.timer else None
        wanted = progress.left_in or (due.id if due else "")
        ids = [entry.id for entry in self._campaign.entries]
        return ids.index(wanted) if wanted in ids else progress.resume_at()

    def _choose_slot(self) -> None:
        shell, campaign = self._shell, self._campaign
        shell.push(SlotsMenu(shell, campaign, leave=partial(_go_to_title, shell, campaign)))

    def _campaigns(self) -> list[Campaign | AssetError]:
        """Return the main campaign, the installed ones, and any opened from the command line."""
        listed = [main_campaign(), *installed.added()]
        known = {campaign.save_name for campaign in listed if isinstance(campaign, Campaign)}
        opened = {campaign.save_name: campaign for campaign in self._shell.campaigns_opened}
        return listed + [campaign for name, campaign in opened.items() if name not in known]

    def _choose_campaign(self) -> None:
        shell = self._shell
        shell.push(CampaignsMenu(shell, self._campaigns(), self._campaign, partial(_go_to_title, shell)))


def _go_to_title(shell: Shell, campaign: Campaign) -> None:
    shell.go(Flow(shell, campaign).title)


def add_dropped(shell: Shell, paths: Iterable[Path]) -> None:
    """Install campaigns that were dropped on the window, and open the last unless a level is in play."""
    for path in paths:
        try:
            addition = installed.add(path)
        except AssetError as error:
            shell.notify(str(error))
            continue
        campaign = addition.campaign
        news = f"{addition.verb} {campaign.manifest.title}. It is under Campaigns."
        shell.tell(" ".join([news, *addition.notes]))
        if not isinstance(shell.screens[0], PlayScreen):
            _go_to_title(shell, campaign)
