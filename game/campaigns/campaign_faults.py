"""What is wrong with a campaign beyond its levels: its menus' art, scenes and hats, and what opens each level."""

from collections.abc import Iterator
from pathlib import Path

from atlas_core import AssetError, Texture2D
from atlas_core.errors import nearest_hint
from game.campaigns.campaign import Campaign, LevelEntry, exits_of
from game.campaigns.findings import Finding
from game.campaigns.manifest.story import Hat, Scene
from game.campaigns.story_files import figure_art, scene_art
from game.sim.entity import Role


def campaign_faults(campaign: Campaign) -> list[AssetError]:
    """Return the faults of the exits that name no level, and then those of the manifest."""
    findings = (finding for entry in campaign.entries for finding in exits_to_nowhere(campaign, entry))
    return [*(finding.error() for finding in findings), *manifest_faults(campaign)]


def manifest_faults(campaign: Campaign) -> list[AssetError]:
    searches = _broken_menu_art, _broken_story_art, _too_few_gems, _unopened_secrets, _too_few_coins
    return [fault for search in searches for fault in search(campaign)]


def exits_to_nowhere(campaign: Campaign, entry: LevelEntry) -> list[Finding]:
    """Return a finding for each exit of a level whose `to` is no level of the campaign."""
    ids = [level.id for level in campaign.entries]
    if not (unknown := set(entry.summary.opens).difference(ids)):
        return []
    file, findings = entry.load(), []
    for goal in exits_of(file.level):
        if goal.opens in unknown:
            placed = file.entities[goal]
            problem = f"to is {goal.opens!r}, which is no level of the campaign"
            hint = nearest_hint(goal.opens, ids) or ", which is its file's name without the extension."
            path = Path(campaign.origin.shown(placed.file))
            findings.append(Finding("unknown-level", path, placed.place, problem, f"Use a level's id{hint}"))
    return findings


def checked_scene(campaign: Campaign, scene_id: str) -> Scene:
    """Return the scene with this id. Raises AssetError if there is none, or if it cannot be shown."""
    scenes = {scene.id: scene for scene in campaign.manifest.story.scenes}
    if scene_id not in scenes:
        hint = nearest_hint(scene_id, scenes) or f"; it has {', '.join(scenes) or 'none'}"
        raise _error(campaign, f"it has no scene {scene_id!r}{hint}", "")
    with campaign.origin.reading():
        scene_art(scenes[scene_id], campaign.manifest.path)
    return scenes[scene_id]


def _broken_menu_art(campaign: Campaign) -> Iterator[AssetError]:
    manifest = campaign.manifest
    for key, picture in (("logo", manifest.logo), ("icon", manifest.icon)):
        try:
            with campaign.origin.reading():
                if picture:
                    Texture2D.from_file(picture)
        except AssetError as error:
            yield error.with_context(f"the campaign's {key}")
    try:
        campaign.overworld_map()
    except AssetError as error:
        yield error


def _broken_story_art(campaign: Campaign) -> Iterator[AssetError]:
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
                never = "can never open by gems" if level in land.secret else "can never open"
                yield _error(campaign, f"{level!r} {never}: {cause}", f"land {number}, key 'gems'")


def _unopened_secrets(campaign: Campaign) -> Iterator[AssetError]:
    secrets = [entry for entry in campaign.entries if entry.is_secret]
    if not secrets:
        return
    reached = [entry for entry in campaign.entries if entry.gems_needed or not entry.is_secret]
    opened: set[str] = set()
    # The list grows as the exits are followed.
    for entry in reached:
        # The exits of a broken level cannot be followed.
        if entry.summary.fault:
            return
        opened.update(level for level in entry.summary.opens if level != entry.id)
        reached += [secret for secret in secrets if secret.id in opened and secret not in reached]
    for number, land in enumerate(campaign.manifest.lands, 1):
        for level in sorted(land.secret - opened):
            cause = f"no level that a player can reach has an exit whose property 'to' is {level!r}"
            yield _error(campaign, cause, f"land {number}, key 'secret'")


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
