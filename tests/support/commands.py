"""Running the real command, with no display or under Xvfb."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

from PIL import ImageGrab

from tests.support.pictures import ROOT, need

QUADHOP = [sys.executable, "-m", "game"]


def environment(**extra):
    kept = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "ARCADE_HEADLESS")}
    return kept | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"} | extra


def quadhop(*arguments, cwd=None, **extra):
    command = [*QUADHOP, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, env=environment(**extra), capture_output=True, encoding="utf-8", timeout=240
    )


def assert_refused(result, *words):
    """Exit status 1 and one line that holds the words."""
    assert result.returncode == 1, result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert all(str(word) in result.stderr for word in words), result.stderr


def wait_for(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return result


class Desktop:
    def __init__(self, display):
        self.display = display
        self.processes = []

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=environment(DISPLAY=self.display), capture_output=True, text=True
        ).stdout

    def start(self, *arguments):
        process = subprocess.Popen([*QUADHOP, *map(str, arguments)], env=environment(DISPLAY=self.display))
        self.processes.append(process)
        window = wait_for(lambda: self.xdotool("search", "--onlyvisible", "--name", "Quadhop").split())[0]
        self.xdotool("windowmove", window, 0, 0, "windowfocus", window)
        wait_for(lambda: self.screenshot().getbbox())
        time.sleep(0.6)
        return process

    def press(self, *keys):
        for key in keys:
            self.xdotool("key", key)
            time.sleep(0.2)

    def hold(self, key, seconds):
        self.xdotool("keydown", key, "sleep", seconds, "keyup", key)

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.display)


@contextmanager
def desktop():
    need("Xvfb")
    need("xdotool")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        screen = Desktop(f":{server.stdout.readline().strip()}")
        try:
            yield screen
        finally:
            for process in screen.processes:
                process.kill()
                process.wait()
            server.terminate()
