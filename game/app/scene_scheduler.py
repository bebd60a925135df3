"""Deciding when each scene of a campaign is shown."""

from collections.abc import Callable, Sequence
from functools import partial

from atlas_core import AssetError
from game.campaigns.campaign import LevelEntry
from game.campaigns.manifest.story import Scene
from game.menus.cutscenes.player import ScenePlayer
from game.menus.cutscenes.screen import CutsceneScreen
from game.menus.menu import Item, Menu
from game.menus.shell import MakeScreen, Screen, Shell
from game.saves.progress import Progress


class StoryMenu(Menu):
    title, width = "Story", 240


class SceneScheduler:
    """Shows each scene once to each save. A scene whose art does not load is reported and skipped.

    Wherever a method takes `then`, that builds the screen which follows the scenes.
    """

    def __init__(self, shell: Shell, progress: Progress) -> None:
        self._shell, self._progress = shell, progress
        self._story = progress.campaign.manifest.story
        self._faulty: set[str] = set()

    def _is_new(self, scene: Scene) -> bool:
        return scene.id not in self._progress.seen and scene.id not in self._faulty

    def due(self, entering: LevelEntry | None = None) -> list[Scene]:
        """Return the new scenes that follow won levels, or that precede `entering` or a level on the way to it."""
        entries = self._progress.campaign.entries
        won = self._progress.records.keys()
        way = entries[: entries.index(entering) + 1] if entering else []
        # An exit can open a side level in a land that the story has not come to.
        if entering and entering.is_side:
            way = [*way[: self._progress.levels_open()], entering]
        reached = {entry.id for entry in way if entry is entering or not entry.is_side}
        scenes = filter(self._is_new, self._story.scenes)
        return [new for new in scenes if new.before in reached or (new.after and won >= set(new.after))]

    @property
    def is_ending_due(self) -> bool:
        """Whether the last level is won and the last scene still to be seen."""
        scene, progress = self._story.last_scene, self._progress
        return bool(scene and self._is_new(scene) and progress.campaign.road[-1].id in progress.records)

    def show_due(self, then: MakeScreen, entering: LevelEntry | None = None) -> Screen:
        return self._show_each(self.due(entering), then)

    def ending(self, then: MakeScreen) -> Screen:
        """Show the due scenes, the last scene and the credits. Scenes listed after the last one stay due."""
        scenes, last = self._story.scenes, self._story.last_scene
        earlier = [scene for scene in self.due() if last is None or scenes.index(scene) < scenes.index(last)]
        finale = partial(self.show, last, then) if last else partial(self._credits, then)
        return self._show_each(earlier, finale)

    def _show_each(self, scenes: Sequence[Scene], then: MakeScreen) -> Screen:
        return self.show(scenes[0], partial(self._show_each, scenes[1:], then)) if scenes else then()

    def show(self, scene: Scene, then: MakeScreen) -> Screen:
        if (player := self.load(scene)) is None:
            return self._credits(then) if scene is self._story.last_scene else then()
        if tune := self._story.tune_of(scene):
            self._shell.audio.play_tune(tune)
        credits = self._story.credits_after(scene)
        return CutsceneScreen(self._shell, player, partial(self._note_seen, scene, then), credits)

    def load(self, scene: Scene | None) -> ScenePlayer | None:
        if scene is None or scene.id in self._faulty:
            return None
        try:
            return ScenePlayer(self._shell, self._progress, scene)
        except AssetError as error:
            self._faulty.add(scene.id)
            self._shell.notify(f"{str(error).rstrip('.')}. Play goes on without the scene.")
            return None

    def _note_seen(self, scene: Scene, then: MakeScreen) -> None:
        if scene.id not in self._progress.seen:
            self._progress.seen.add(scene.id)
            self._progress.save()
        self._shell.go(then)

    def _credits(self, then: MakeScreen) -> Screen:
        """Show the credits with no scene behind them."""
        shell, story = self._shell, self._story
        if not story.credits:
            return then()
        if story.ending_music:
            shell.audio.play_tune(story.ending_music)
        blank = ScenePlayer(shell, self._progress, Scene())
        return CutsceneScreen(shell, blank, partial(shell.go, then), story.credits)

    def menu(self, then: Callable[[int], Screen]) -> StoryMenu | None:
        """Return the list of the scenes seen so far and the credits, if any. `then` is given the row that was shown."""
        shell = self._shell
        seen = [scene for scene in self._story.scenes if scene.id in self._progress.seen]
        rows: list[tuple[str, Callable[[MakeScreen], Screen]]] = [
            (scene.title, partial(self.show, scene)) for scene in seen
        ]
        if self._story.credits:
            rows.append(("Credits", self._credits))
        items = [
            Item(title, partial(shell.go, partial(show, partial(then, row))))
            for row, (title, show) in enumerate(rows)
        ]
        return StoryMenu(shell, [*items, Item("Back", shell.pop)]) if items else None
