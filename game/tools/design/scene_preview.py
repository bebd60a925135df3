"""`quadhop play CAMPAIGN --scene ID`: one scene in a loop, as its files are now. Nothing is saved."""

from atlas_core import AssetError
from game.campaigns.campaign import Campaign, open_campaign
from game.campaigns.campaign_faults import checked_scene
from game.menus.cutscenes.player import ScenePlayer
from game.menus.cutscenes.screen import CutsceneScreen
from game.menus.shell import Screen, Shell


class ScenePreview:
    def __init__(self, shell: Shell, campaign: Campaign, scene_id: str) -> None:
        self._shell, self._campaign, self._scene_id = shell, campaign, scene_id

    def screen(self) -> Screen:
        """Return a screen that plays the scene once and then reloads it. Raises AssetError."""
        shell, story = self._shell, self._campaign.manifest.story
        scene = checked_scene(self._campaign, self._scene_id)
        shell.audio.play_tune(story.tune_of(scene))
        self._campaign.claim_nothing()
        player = ScenePlayer(shell, shell.progress_in(self._campaign), scene)
        return CutsceneScreen(shell, player, lambda: shell.go(self._reload), story.credits_after(scene))

    def _reload(self) -> Screen:
        """Read the campaign again and replay the scene. If it now has a mistake, play the last good version."""
        if not self._campaign.origin.is_sandboxed:
            try:
                edited = open_campaign(self._campaign.manifest.path.parent)
                checked_scene(edited, self._scene_id)
                self._campaign = edited
            except AssetError as error:
                self._shell.notify(str(error))
        return self.screen()
