"""Remembering which files were read, so that none of them is written over."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

_inputs: ContextVar[set[Path] | None] = ContextVar("inputs", default=None)


@contextmanager
def guarding_inputs() -> Iterator[None]:
    """Make `write_files` refuse to replace any file that this thread reads inside the `with` block."""
    outer = _inputs.get()
    token = _inputs.set(set() if outer is None else outer)
    try:
        yield
    finally:
        _inputs.reset(token)


@contextmanager
def unguarded() -> Iterator[None]:
    """Suspend `guarding_inputs`, to read a file that is about to be replaced on purpose."""
    token = _inputs.set(None)
    try:
        yield
    finally:
        _inputs.reset(token)


def note_inputs(paths: Iterable[Path]) -> None:
    """Protect files that are relied on without going through `read_bytes`, which notes its own."""
    if (inputs := _inputs.get()) is not None:
        inputs.update(path.absolute() for path in paths)


def inputs_among(outputs: Iterable[Path]) -> list[Path]:
    """Return the outputs that were read as inputs, even through a link or in another letter case."""
    existing = {identity: path for path in outputs if (identity := _identity(path))}
    identities = map(_identity, _inputs.get() or ()) if existing else ()
    return [existing[identity] for identity in identities if identity in existing]


def _identity(path: Path) -> tuple[int, int | str] | None:
    with suppress(OSError, ValueError):
        status = path.stat()
        return status.st_dev, status.st_ino or os.path.realpath(path)  # some network drives have no inodes
    return None
