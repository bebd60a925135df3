"""Writing whole files, so that nothing is lost."""

import os
import shutil
import stat
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from uuid import uuid4

from PIL import Image

from atlas_core.errors import AssetError
from atlas_core.files.drafts import clear_drafts, draft_prefix
from atlas_core.files.inputs import inputs_among

_LONGEST_NAME = 255  # bytes, or letters on Windows
_IN_USE = 5, 32  # Windows' errors on replacing a file that is open


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Report any failure inside `with` as an AssetError about `path`."""
    try:
        yield
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        hint = "; is it open in another program?" * (getattr(error, "winerror", None) in _IN_USE)
        raise AssetError(path, f"cannot be written: {cause}{hint}") from error


def refuse_unwritable(*paths: Path | None) -> None:
    """Raise what `write_files` would, as far as can be told without writing. Call it before long work."""
    outputs = [path for path in paths if path is not None]
    for path in outputs:
        with writing(path):
            if cause := _obstacle(path):
                raise AssetError(path, f"cannot be written: {cause}")
    for path in inputs_among(outputs):
        raise AssetError(path, "this would overwrite a file that was read to make it; choose another name")
    _refuse_twins(outputs)


def _obstacle(path: Path) -> str:
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        mode = None
    if mode is not None and not stat.S_ISREG(mode):
        return "it is a folder or a device"
    # By its mode too, as the administrator has access to everything.
    if mode is not None and not (mode & 0o222 and os.access(path, os.W_OK)):
        return "it is read-only"
    real = Path(os.path.realpath(path))
    if any(len(part if os.name == "nt" else os.fsencode(part)) > _LONGEST_NAME for part in real.parts):
        return "its name is too long"
    folder = next((it for it in real.parents if it.exists()), real.parent)
    if not folder.is_dir():
        return f"{folder} is not a folder"
    return "" if os.access(folder, os.W_OK | os.X_OK) else f"no file may be made in {folder}"


def _refuse_twins(outputs: Collection[Path]) -> None:
    seen = set()
    for path in outputs:
        if (real := os.path.realpath(path)) in seen:
            raise AssetError(path, "two outputs would be this one file; choose another name")
        seen.add(real)


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write files atomically. None is replaced until all are on disk, so a full disk changes nothing."""
    refuse_unwritable(*contents)
    targets = {path: Path(os.path.realpath(path)) for path in contents}
    for folder in {target.parent for target in targets.values()}:
        clear_drafts(folder)
    drafts = {path: target.with_name(f"{draft_prefix()}{uuid4().hex}") for path, target in targets.items()}
    try:
        for path, data in contents.items():
            with writing(path):
                _write_draft(drafts[path], data, targets[path])
        for path, draft in drafts.items():
            with writing(path):
                draft.replace(targets[path])
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _write_draft(draft: Path, data: bytes, target: Path) -> None:
    draft.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as stream:
        with suppress(FileNotFoundError, PermissionError):  # it is new, or its disk keeps no permissions
            shutil.copymode(target, draft)
            if os.name == "posix":
                shutil.chown(draft, target.stat().st_uid, target.stat().st_gid)
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def png_bytes(image: Image.Image) -> bytes:
    stream = BytesIO()
    image.save(stream, "PNG")
    return stream.getvalue()
