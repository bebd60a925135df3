"""`quadhop play CAMPAIGN --scene ID`: one scene in a loop, as its files are now. Nothing is saved."""

from atlas_core import AssetError
from game.campaigns.campaign import Campaign, open_campaign
from game.campaigns.campaign_faults import checked_scene
from game.menus.cutscenes.performance import Performance
from game.menus.cutscenes.screen import CutsceneScreen
from game.menus.shell import Screen, Shell


class ScenePreview:
    def __init__(self, shell: Shell, campaign: Campaign, scene_id: str) -> None:
        self._shell, self._campaign, self._scene_id = shell, campaign, scene_id

    def screen(self) -> Screen:
        """Raises AssetError."""
        shell, story = self._shell, self._campaign.manifest.story
        scene = checked_scene(self._campaign, self._scene_id)
        shell.audio.play_tune(story.tune_of(scene))
        self._campaign.claim_nothing()
        performance = Performance(shell, shell.progress_in(self._campaign), scene)
        return CutsceneScreen(shell, performance, lambda: shell.go(self._again), story.credits_after(scene))

    def _again(self) -> Screen:
        """After a mistake, it goes on as it last was."""
        if not self._campaign.origin.sealed:
            try:
                edited = open_campaign(self._campaign.manifest.path.parent)
                checked_scene(edited, self._scene_id)
                self._campaign = edited
            except AssetError as error:
                self._shell.notify(str(error))
        return self.screen()
