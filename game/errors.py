"""The error for failures that are not the fault of a file. Those that are raise AssetError."""


class GameError(Exception):
    """A failure that the user can put right. The command prints it and exits with status 1."""
