"""Running the real command, with no display or under Xvfb."""

import atexit
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile

from PIL import ImageGrab

from tests.support.pictures import ROOT, need

QUADHOP = [sys.executable, "-m", "game"]
TIMEOUT = 240  # seconds for one command


def environment(**extra):
    """Return the variables for a new process, which imports this checkout and has no display."""
    kept = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "ARCADE_HEADLESS")}
    return kept | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"} | extra


def quadhop(*arguments, cwd=None, limits=None, **variables):
    """Run the command in a process of its own, and return its exit status and output.

    On Linux the process is a fork of `fork_server`, and obeys `limits`, such as {"RLIMIT_CPU": 10}. On other
    systems, or if there are `variables` that start-up may read, it is a new interpreter with no limits.
    """
    arguments = [str(argument) for argument in arguments]
    if sys.platform == "linux" and not variables:
        return _run_forked(arguments, cwd, limits or {})
    return subprocess.run(
        [*QUADHOP, *arguments],
        cwd=cwd,
        env=environment(**variables),
        capture_output=True,
        encoding="utf-8",
        timeout=TIMEOUT,
    )


@cache
def _fork_server():
    """Start this process's server when the first command needs it."""
    command = [sys.executable, "-m", "tests.support.fork_server"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    server = subprocess.Popen(command, cwd=ROOT, env=environment(), text=True, **pipes)
    atexit.register(server.communicate)  # closing its standard input ends it
    return server


def _run_forked(arguments, cwd, limits):
    server = _fork_server()
    with NamedTemporaryFile("r", encoding="utf-8") as out, NamedTemporaryFile("r", encoding="utf-8") as err:
        request = {
            "arguments": arguments,
            "cwd": str(Path(cwd or ".").resolve()),
            "environment": environment(),
            "stdout": out.name,
            "stderr": err.name,
            "seconds": TIMEOUT,
            "limits": limits,
        }
        try:
            print(json.dumps(request), file=server.stdin, flush=True)
            status = int(server.stdout.readline())
        except BaseException:
            _fork_server.cache_clear()  # or the next command would be given this one's status
            raise
        if status == -signal.SIGALRM:
            raise subprocess.TimeoutExpired(arguments, TIMEOUT)
        return subprocess.CompletedProcess(arguments, status, out.read(), err.read())


def assert_refused(result, *words):
    """Assert that a command ended with status 1 and one line that holds the words."""
    assert result.returncode == 1, result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert all(str(word) in result.stderr for word in words), result.stderr


def wait_for(condition, seconds=40):
    """Call `condition` until it returns something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return result


class Desktop:
    """A virtual display, on which a test starts the command, presses real keys and takes screenshots."""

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
    """Yield a `Desktop` on a new Xvfb, and afterwards end whatever was started on it."""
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
