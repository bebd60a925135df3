"""A program that runs the game, or an empty arcade window if given a size, and exits at its first finished frame.

Its imports count in the time, so it begins with only what both programs import anyway.
"""

import os
import runpy
import sys

import pyglet


def _exit_after_next_frame(seconds: float) -> None:
    import arcade

    window = arcade.get_window()
    flip = window.flip

    def flip_and_exit() -> None:
        import json

        from game.tools.bench.memory import peak_megabytes

        flip()
        window.ctx.finish()
        print(json.dumps([window.ctx.info.RENDERER, *window.size, peak_megabytes()]), flush=True)
        os._exit(0)

    window.flip = flip_and_exit  # type: ignore[method-assign]


def main() -> None:
    pyglet.clock.schedule_once(_exit_after_next_frame, 0)  # called as the event loop begins
    if sys.argv[1:]:
        import arcade

        width, height = map(int, sys.argv[1:])
        arcade.Window(width, height, antialiasing=False).run()  # the game has no antialiasing either
    else:
        runpy.run_module("game", run_name="__main__")  # as `python -m game` does


if __name__ == "__main__":
    main()
