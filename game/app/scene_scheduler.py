"""When each scene of a campaign is shown."""

from collections.abc import Callable, Sequence
from functools import partial

from atlas_core import AssetError
from game.campaigns.campaign import Entry
from game.campaigns.manifest.story import Scene
from game.menus.cutscenes.performance import Performance
from game.menus.cutscenes.screen import CutsceneScreen
from game.menus.menu import Item, Menu
from game.menus.shell import Screen, Shell
from game.saves.progress import Progress

Make = Callable[[], Screen]


class StoryMenu(Menu):
    title, width = "Story", 240


class SceneScheduler:
    """A scene is shown once to each save. One whose art does not load is reported, and play goes on past it."""

    def __init__(self, shell: Shell, progress: Progress) -> None:
        self._shell, self._progress = shell, progress
        self._story = progress.campaign.manifest.story
        self._faulty: set[str] = set()

    def _is_new(self, scene: Scene) -> bool:
        return scene.id not in self._progress.seen and scene.id not in self._faulty

    def due(self, entering: Entry | None = None) -> list[Scene]:
        """Those whose levels are won, and those that come before this level or before one on the way to it."""
        entries, won = self._progress.campaign.entries, self._progress.records.keys()
        way = entries[: entries.index(entering) + 1] if entering else []
        reached = {entry.id for entry in way if entry is entering or not entry.is_side}
        scenes = filter(self._is_new, self._story.scenes)
        return [it for it in scenes if it.before in reached or (it.after and won >= set(it.after))]

    @property
    def owes_ending(self) -> bool:
        """Whether the last level is won and the last scene still to be seen."""
        scene, progress = self._story.last_scene, self._progress
        return bool(scene and self._is_new(scene) and progress.campaign.road[-1].id in progress.records)

    def told(self, then: Make, entering: Entry | None = None) -> Screen:
        """The scenes that are due, and then another screen."""
        return self._in_turn(self.due(entering), then)

    def ending(self, then: Make) -> Screen:
        """Scenes that the manifest lists after the last one wait until it is over."""
        scenes, last = self._story.scenes, self._story.last_scene
        earlier = [it for it in self.due() if last is None or scenes.index(it) < scenes.index(last)]
        return self._in_turn(earlier, partial(self._finale, then))

    def _finale(self, then: Make) -> Screen:
        return self.show(self._story.last_scene, then) if self._story.last_scene else self._credits(then)

    def _in_turn(self, scenes: Sequence[Scene], then: Make) -> Screen:
        return self.show(scenes[0], partial(self._in_turn, scenes[1:], then)) if scenes else then()

    def show(self, scene: Scene, then: Make) -> Screen:
        if (performance := self.staged(scene)) is None:
            return self._credits(then) if scene is self._story.last_scene else then()
        if tune := self._story.tune_of(scene):
            self._shell.audio.play_tune(tune)
        credits = self._story.credits_after(scene)
        return CutsceneScreen(self._shell, performance, partial(self._note_seen, scene, then), credits)

    def staged(self, scene: Scene | None) -> Performance | None:
        if scene is None or scene.id in self._faulty:
            return None
        try:
            return Performance(self._shell, self._progress, scene)
        except AssetError as error:
            self._faulty.add(scene.id)
            self._shell.notify(f"{str(error).rstrip('.')}. Play goes on without the scene.")
            return None

    def _note_seen(self, scene: Scene, then: Make) -> None:
        if scene.id not in self._progress.seen:
            self._progress.seen.add(scene.id)
            self._progress.save()
        self._shell.go(then)

    def _credits(self, then: Make) -> Screen:
        """On their own."""
        shell, story = self._shell, self._story
        if not story.credits:
            return then()
        if story.ending_music:
            shell.audio.play_tune(story.ending_music)
        return CutsceneScreen(
            shell, Performance(shell, self._progress, Scene()), partial(shell.go, then), story.credits
        )

    def items(self, then: Make) -> list[Item]:
        """To see each scene again, and the credits."""
        go = self._shell.go
        seen = [scene for scene in self._story.scenes if scene.id in self._progress.seen]
        items = [Item(scene.title, partial(go, partial(self.show, scene, then))) for scene in seen]
        return items + [Item("Credits", partial(go, partial(self._credits, then)))] * bool(
            self._story.credits
        )
