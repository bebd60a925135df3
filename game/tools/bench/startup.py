"""Measuring the time from starting a program to its first finished frame."""

import json
import os
import subprocess
import sys

from game.errors import GameError
from game.tools.bench.engines import Frames
from game.tools.bench.meter import Meter
from game.tools.bench.scenes import HEIGHT, NO_DISPLAY, OURS, WIDTH, Scene


def _has_display() -> bool:
    import pyglet

    try:
        pyglet.display.get_display()
    except Exception:  # each platform fails with a type of its own
        return False
    return not os.environ.get("ARCADE_HEADLESS")


def launch(scene: Scene, meter: Meter, engine: str) -> Frames:
    if not _has_display():
        print("there is no display to open a window on", file=sys.stderr)
        sys.exit(NO_DISPLAY)
    size = [] if engine == OURS else [str(WIDTH), str(HEIGHT)]
    command = [sys.executable, "-P", "-m", "game.tools.bench.first_frame", *size]
    meter.start()
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as program:
        line = next((line for line in program.stdout or () if line.startswith("[")), None)
        if line is None:
            if program.wait():
                sys.exit(1)  # the program shares our standard error, and its last line there gives the reason
            raise GameError("it ended before its first frame")
        meter.renderer, width, height, meter.peak_mb = json.loads(line)
        shown = "the title" if engine == OURS else "an empty window"
        meter.note = f"from starting the process to {shown} at {width}×{height}"
        yield
