"""The `quadhop` command, which `python -m game` runs too."""

import sys


def main() -> None:
    try:
        from game import cli  # here, as Ctrl-C may come in the third of a second that it takes

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
