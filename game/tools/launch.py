"""Opening the game's window, on a campaign or on one level."""

import time
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from atlas_core import AssetError, AssetWarning
from atlas_core.files import guarding_inputs, refuse_unwritable
from game.campaigns.campaign import Campaign, main_campaign
from game.campaigns.campaign_faults import checked_scene
from game.campaigns.level.level_file import LevelFile
from game.campaigns.sharing.lookup import locate_level
from game.maps import open_map
from game.opengl import need_display
from game.paths import user_folder
from game.saves.crashes import earlier_crash
from game.saves.replay import Replay, write_replay

if TYPE_CHECKING:
    from game.menus.shell import Screen, Shell


def start_main_game() -> None:
    with guarding_inputs():
        start_game(main_campaign())


def start_game(campaign: Campaign, at: Literal["title", "map", "level"] = "title") -> None:
    campaign.claim_saves()
    with ThreadPoolExecutor(1) as background:
        # While arcade is imported, the other core puts the title's map and its atlases in the load cache.
        if campaign.is_own and at == "title":
            background.submit(open_map, campaign.first.path)
        need_display()
        from game.app.flow import Flow
        from game.app.window import GameWindow

        def first_screen(shell: "Shell") -> "Screen":
            background.shutdown()  # loading it twice at once would gain nothing
            if log := earlier_crash():
                shell.notify(f"The game crashed last time. Its report is saved as {log}")
            flow = Flow(shell, campaign)
            return {"title": flow.title, "map": lambda: flow.select(0), "level": flow.resume}[at]()

        window = GameWindow(first_screen)
    window.play()


def play_scene(campaign: Campaign, scene_id: str) -> None:
    """Show a scene in a loop. The campaign is read again each time, so that a designer sees each edit."""
    checked_scene(campaign, scene_id)
    need_display()
    from game.app.window import GameWindow
    from game.tools.design.scene_preview import ScenePreview

    GameWindow(lambda shell: ScenePreview(shell, campaign, scene_id).screen()).play()


def play_level(path: Path, at: int | None, record: Path | None, watch: bool) -> None:
    """Play one level with the designer's tools, from the object with the id `at` if that is given."""
    path = path.absolute()  # the working directory may be replaced during play
    record = record.absolute() if record else None
    entry, campaign = locate_level(path)
    file = entry.load(lenient=watch)
    refuse_unwritable(record)
    if campaign:
        campaign.claim_saves()
    start = None if at is None else file.stance_at(at, path)
    need_display()
    from game.app.window import GameWindow
    from game.menus.menu import Item
    from game.tools.design.designer import DesignerScreen
    from game.tools.design.project_refresh import follow_manifest

    def reload() -> LevelFile:
        nonlocal entry
        before, (entry, _) = entry, locate_level(path, strict=True)  # the manifest may have changed too
        if entry.custom_kinds != before.custom_kinds:
            follow_manifest(entry.custom_kinds)
        return entry.load(lenient=True)

    if watch and (campaign or entry.custom_kinds.variants):  # A faulty manifest gives neither.
        follow_manifest(entry.custom_kinds)

    def designer(shell: "Shell") -> DesignerScreen:
        progress = shell.progress_in(campaign) if campaign else None
        return DesignerScreen(
            shell, file, [Item("Quit", shell.quit)], start, reload if watch else None, progress
        )

    window = GameWindow(designer)
    screen = window.shell.screens[0]
    assert isinstance(screen, DesignerScreen)

    def save_recording() -> None:
        if record is None:
            return
        run = screen.won or screen.stage.run
        if run is screen.edited_run:
            cause = "the hero was teleported or the level reloaded, so it will play back differently"
            warnings.warn(f"{record}: {cause}", AssetWarning, stacklevel=1)
        _save_replay(record, entry.id, Replay(run.inputs, run.start, run.level.rules))

    window.play(on_exit=save_recording)


def _save_replay(record: Path, level_id: str, replay: Replay) -> None:
    """Write a replay. If its file has become unwritable, use the player's folder, as a run cannot be redone."""
    try:
        write_replay(record, level_id, replay)
    except AssetError as error:
        spare = user_folder() / f"unsaved-{time.strftime('%Y%m%d-%H%M%S')}.replay"
        write_replay(spare, level_id, replay)
        raise AssetError(record, f"{error.cause}. The run was kept as {spare}", kind=error.kind) from error
