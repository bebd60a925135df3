"""Starts `python -m game` quickly, by forking a process that has already imported the command's modules.

Those imports take most of a short command's time. Each command still has a process of its own, with its own
folder, environment, streams and exit status. The server imports neither arcade nor anything of the tests.
"""

import gc
import json
import os
import runpy
import signal
import sys


def wait_for_command():
    """Fork for each line of JSON on standard input, and print each child's exit status. Only a child returns."""
    for line in sys.stdin:
        child = os.fork()
        if child == 0:
            return json.loads(line)
        _, status = os.waitpid(child, 0)
        print(os.waitstatus_to_exitcode(status), flush=True)
    sys.exit()


def run_command(arguments, cwd, environment, stdout, stderr, seconds, limits):
    """Turn this process into what `python -m game` would be. `stdout` and `stderr` are the paths of files."""
    import resource  # Windows has no such module

    signal.alarm(seconds)
    for name, limit in limits.items():
        resource.setrlimit(getattr(resource, name), (limit, limit))
    for descriptor, path in enumerate([os.devnull, stdout, stderr]):
        opened = os.open(path, os.O_RDWR | os.O_APPEND)
        os.dup2(opened, descriptor)
        os.close(opened)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    sys.path[0] = cwd
    sys.argv[1:] = arguments
    runpy.run_module("game", run_name="__main__", alter_sys=True)


def import_what_commands_share():
    from typer.main import get_command

    import game.cli
    import game.tools.check.check
    import game.tools.design.share
    import game.tools.listing
    import game.tools.view.playback

    # Typer imports its converters when it first parses a command. This parses one without running it.
    get_command(game.cli.app).commands["check"].make_context("check", ["1-1"])
    assert "arcade" not in sys.modules, "each command must choose for itself whether it has a display"


if __name__ == "__main__":
    import_what_commands_share()
    gc.freeze()  # or each child's collections would copy all of the server's memory
    run_command(**wait_for_command())
