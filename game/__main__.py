"""The `quadhop` command, which `python -m game` runs too."""

import gc
import os
import sys


def main() -> None:
    """Run the command. The imports are inside the `try`, as Ctrl-C may come in the third of a second they take."""
    # Nothing here multiplies large matrices, and numpy's threads for it spin while the rest is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        if sys.argv[1:]:
            from game import cli

            cli.main()
        else:  # there is nothing to parse, and the parser takes a sixth of a second to start
            gc.disable()  # the imports make no garbage; opening the window turns it on again
            from game.terminal import run
            from game.tools.launch import start_main_game

            run(start_main_game)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
