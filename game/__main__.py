"""`python -m game` is the `quadhop` command."""

from game.cli import main

main()
