"""Links and copies, on whatever disk the tests run."""

import shutil
from contextlib import suppress

import pytest


def link(path, target):
    with suppress(OSError):
        path.symlink_to(target)
    if not path.is_symlink():
        pytest.skip("no symbolic link can be made: Windows wants Developer Mode, and Wine has none")


def copy_folder(source, target):
    """The contents alone, as the default calls CopyFile2, which Wine 8 lacks."""
    return shutil.copytree(source, target, copy_function=shutil.copyfile)
