"""Failures that are not in a file."""


class GameError(Exception):
    """Something that the user can put right. The command prints it and exits with status 1."""
