"""Links and copies, on whatever disk the tests run."""

import shutil
import time
from contextlib import suppress

import pytest


def link(path, target):
    with suppress(OSError):
        path.symlink_to(target)
    if not path.is_symlink():
        pytest.skip("no symbolic link can be made: Windows wants Developer Mode, and Wine has none")


def copy_folder(source, target):
    """Copy the files' contents alone, as the default way calls CopyFile2, which Wine 8 lacks."""
    return shutil.copytree(source, target, copy_function=shutil.copyfile)


def let_files_settle():
    """Wait until the load cache trusts the stamps of the files that were just written."""
    time.sleep(0.06)
