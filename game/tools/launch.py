"""Opening the game's window, on the title or on one level."""

import warnings
from pathlib import Path

from atlas_core import AssetWarning
from game.campaigns.level_file import load_level
from game.opengl import need_display
from game.saves.replay import write_replay


def start_game() -> None:
    need_display()
    from game.app.flow import title
    from game.app.window import GameWindow

    if GameWindow(title).play():
        raise KeyboardInterrupt


def play_level(path: Path, at: int | None, record: Path | None, watch: bool) -> None:
    file = load_level(path)
    start = None if at is None else file.stance_at(at)
    need_display()
    from game.app.window import GameWindow
    from game.menus.menu import Item
    from game.tools.design.designer import Designer

    window = GameWindow(lambda shell: Designer(shell, file, [Item("Quit", shell.quit)], start, watch))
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
            write_replay(record, path.stem, run.inputs, run.start)
    if interrupted:
        raise KeyboardInterrupt
