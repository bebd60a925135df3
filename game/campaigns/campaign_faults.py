"""What is wrong with a campaign beyond its levels: with its scenes, its hats and the gems that it asks for."""

from collections.abc import Iterator

from atlas_core import AssetError
from atlas_core.errors import nearest_hint
from game.campaigns.campaign import Campaign
from game.campaigns.manifest.story import Hat, Scene
from game.campaigns.story_files import figure_art, scene_art
from game.sim.entity import Role


def campaign_faults(campaign: Campaign) -> list[AssetError]:
    return [*_broken_art(campaign), *_too_few_gems(campaign), *_too_few_coins(campaign)]


def checked_scene(campaign: Campaign, scene_id: str) -> Scene:
    """Return the scene with this id. Raises AssetError if there is none, or if it cannot be shown."""
    scenes = {scene.id: scene for scene in campaign.manifest.story.scenes}
    if scene_id not in scenes:
        hint = nearest_hint(scene_id, scenes) or f"; it has {', '.join(scenes) or 'none'}"
        raise _error(campaign, f"it has no scene {scene_id!r}{hint}", "")
    with campaign.origin.reading():
        scene_art(scenes[scene_id], campaign.manifest.path)
    return scenes[scene_id]


def _broken_art(campaign: Campaign) -> Iterator[AssetError]:
    manifest = campaign.manifest
    parts: list[Scene | Hat] = [*manifest.story.scenes, *manifest.story.hats]
    for part in parts:
        try:
            with campaign.origin.reading():
                if isinstance(part, Scene):
                    scene_art(part, manifest.path)
                else:
                    figure_art(part.figure, manifest.path, f"hat {part.title!r}")
        except AssetError as error:
            yield error


def _too_few_gems(campaign: Campaign) -> Iterator[AssetError]:
    for number, land in enumerate(campaign.manifest.lands, 1):
        summaries = [entry.summary for entry in campaign.road_of(land)] if land.gems else []
        if any(summary.fault for summary in summaries):  # the gems of a broken level cannot be counted
            continue
        gems = sum(len(summary.gems) for summary in summaries)
        for level, wanted in land.gems.items():
            if wanted > gems:
                cause = f"it wants {wanted} gems, and the land's main road has {gems}"
                yield _error(campaign, f"{level!r} can never open: {cause}", f"land {number}, key 'gems'")


def _too_few_coins(campaign: Campaign) -> Iterator[AssetError]:
    hats = campaign.manifest.story.hats
    coins, most_wanted = 0, max((hat.coins for hat in hats), default=0)
    for entry in campaign.entries:
        if coins >= most_wanted or entry.summary.fault:
            return
        coins += len(entry.load().level.with_role(Role.COIN))
    for hat in hats:
        if hat.coins > coins:
            cause = f"it can never be worn: it wants {hat.coins} coins, and the levels have {coins}"
            yield _error(campaign, cause, f"hat {hat.title!r}, key 'coins'")


def _error(campaign: Campaign, cause: str, place: str) -> AssetError:
    return AssetError(campaign.origin.shown(campaign.manifest.path), cause, place)
