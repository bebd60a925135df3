"""The first code that an exported program runs."""

import runpy
import sys
from multiprocessing import freeze_support

from game.export_info import this_export
from game.saves.crashes import logging_crashes

# The benchmark and Tiled's commands start `sys.executable` with these arguments and then a module's name.
_RUN_MODULE = ["-P", "-m"]


def main() -> None:
    freeze_support()  # In a worker of `check`, this does the work and exits.
    module = "game"
    if sys.argv[1:3] == _RUN_MODULE and sys.argv[3:]:
        module = sys.argv[3]
        del sys.argv[1:4]
    export = this_export()
    with logging_crashes(export.build if export else ""):
        runpy.run_module(module, run_name="__main__")


if __name__ == "__main__":
    main()
