"""Opening the game's window, on the title or on one level."""

from pathlib import Path

from game.content.level_file import load_level
from game.content.replay import write_replay
from game.opengl import need_display


def start_game() -> None:
    need_display()
    from game.screens.flow import title
    from game.screens.window import GameWindow

    if GameWindow(title).play():
        raise KeyboardInterrupt


def play_level(path: Path, at: int | None, record: Path | None) -> None:
    file = load_level(path)
    start = None if at is None else file.stance_at(at)
    need_display()
    from game.screens.menu import Item
    from game.screens.play import Play
    from game.screens.window import GameWindow

    window = GameWindow(lambda shell: Play(shell, file, [Item("Quit", shell.quit)], start=start))
    screen = window.shell.screens[0]
    assert isinstance(screen, Play)
    try:
        interrupted = window.play()
    finally:
        if record is not None:
            run = screen.won or screen.stage.run
            write_replay(record, path.stem, run.inputs, run.start)
    if interrupted:
        raise KeyboardInterrupt
