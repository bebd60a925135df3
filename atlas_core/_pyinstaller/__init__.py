"""The hooks that let PyInstaller freeze a program with no option. It finds them by the `pyinstaller40` entry point."""

from pathlib import Path


def hook_folders() -> list[str]:
    return [str(Path(__file__).parent)]
