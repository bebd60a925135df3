"""Putting a runtime and a campaign together in one zip."""

import re
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path, PurePosixPath
from stat import S_IFREG
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from atlas_core.files import note_inputs, refuse_unwritable, write_outputs
from game.campaigns.campaign import Campaign
from game.campaigns.manifest.tunes import own_tunes
from game.export_info import ExportInfo
from game.tools.export.game_data import game_data
from game.tools.export.runtime import (
    DATA_FOLDER,
    INFO_PATH,
    INTERNAL,
    NOTICES,
    Runtime,
    own_runtime,
    runtime_from,
)
from game.tools.export.windows_icon import with_icon
from game.tools.progress import tracked

_LONGEST_NAME = 60  # Windows limits a whole path to 260 letters.
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")
_PROGRAM_MODE, _FILE_MODE = 0o755, 0o644
_MADE_ON_UNIX = 3  # Unzip programs apply an entry's mode only if the zip says that it was made on Unix.


def program_name(campaign_id: str) -> str:
    """Return an id as a name that every system takes for a folder and a program."""
    name = re.sub(r"[^\w.-]+", "-", campaign_id)[:_LONGEST_NAME].strip(".-") or "game"
    is_taken = name.lower() in (INTERNAL, NOTICES.lower()) or _WINDOWS_DEVICE.fullmatch(name)
    return f"game-{name}" if is_taken else name


def export(campaign: Campaign, out: Path, runtime_zip: Path | None) -> tuple[str, int]:
    """Write the zip, and return the program's path in it and the zip's size. A faulty campaign is refused."""
    note_inputs([runtime_zip] if runtime_zip else [])
    refuse_unwritable(out)
    name = program_name(campaign.manifest.id)
    with ExitStack() as stack:
        # Building a runtime takes a minute, so all that could be refused comes first.
        given = stack.enter_context(runtime_from(runtime_zip)) if runtime_zip else None
        data = stack.enter_context(game_data(campaign, out))
        refuse_unwritable(out)  # It may be one of the campaign's own files.
        runtime = given or stack.enter_context(own_runtime())
        program = f"{name}.exe" if runtime.is_for_windows else name
        info = ExportInfo(runtime.build, program, "" if campaign.is_own else name, list(own_tunes()))
        files = runtime.files() | {DATA_FOLDER / place: file for place, file in data.items()}
        stream = BytesIO()
        with ZipFile(stream, "w") as archive:
            entry = _entry(runtime.program, PurePosixPath(name, program), _PROGRAM_MODE)
            archive.writestr(entry, _program_bytes(runtime, campaign))
            archive.writestr(_entry(runtime.program, name / INFO_PATH), msgspec.json.encode(info))
            for place, file in tracked(sorted(files.items()), "Zipping"):
                archive.writestr(_entry(file, name / place), file.read_bytes())
    write_outputs({out: stream.getvalue()})
    return f"{name}/{program}", stream.tell()


def _program_bytes(runtime: Runtime, campaign: Campaign) -> bytes:
    """Return the program. Of the three systems, only Windows keeps an icon inside it."""
    program = runtime.program.read_bytes()
    return with_icon(program, campaign.manifest.icon) if runtime.is_for_windows else program


def _entry(source: Path, place: PurePosixPath, mode: int = _FILE_MODE) -> ZipInfo:
    """Return an entry with its source's time, which says whether another packer's atlas is stale."""
    entry = ZipInfo.from_file(source, str(place), strict_timestamps=False)
    entry.compress_type = ZIP_DEFLATED
    entry.create_system, entry.external_attr = _MADE_ON_UNIX, (S_IFREG | mode) << 16
    return entry
