"""Opening the game's window, on a campaign or on one level."""

import warnings
from pathlib import Path

from atlas_core import AssetWarning
from game.campaigns.campaign import Campaign
from game.campaigns.level_file import LevelFile
from game.campaigns.lookup import place_of
from game.opengl import need_display
from game.saves.replay import Replay, write_replay


def start_game(campaign: Campaign, skip_title: bool = False) -> None:
    need_display()
    from game.app.flow import Flow
    from game.app.window import GameWindow

    first_screen = Flow.resume if skip_title else Flow.title
    if GameWindow(lambda shell: first_screen(Flow(shell, campaign))).play():
        raise KeyboardInterrupt


def play_level(path: Path, at: int | None, record: Path | None, watch: bool) -> None:
    entry, campaign = place_of(path)
    file = entry.load()
    start = None if at is None else file.stance_at(at, path)
    need_display()
    from game.app.window import GameWindow
    from game.menus.menu import Item
    from game.menus.shell import Shell
    from game.tools.design.designer import Designer

    def reload() -> LevelFile:
        return place_of(path, strict=True)[0].load()  # the manifest may have changed too

    def designer(shell: Shell) -> Designer:
        progress = shell.progress_in(campaign) if campaign else None
        return Designer(shell, file, [Item("Quit", shell.quit)], start, reload if watch else None, progress)

    window = GameWindow(designer)
    screen = window.shell.screens[0]
    assert isinstance(screen, Designer)
    try:
        interrupted = window.play()
    finally:
        if record is not None:
            run = screen.won or screen.stage.run
            if run is screen.meddled:
                warnings.warn(
                    f"{record}: the hero was teleported or the level reloaded, so it will play back differently",
                    AssetWarning,
                    stacklevel=1,
                )
            write_replay(record, entry.id, Replay(run.inputs, run.start, run.level.rules))
    if interrupted:
        raise KeyboardInterrupt
