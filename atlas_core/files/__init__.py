"""Every read and write of a file goes through here, so that each fault is an AssetError."""

from atlas_core.files.confinement import confined_to
from atlas_core.files.disk import read_bytes, resolve_path, spelling_on_disk
from atlas_core.files.inputs import guarding_inputs, note_inputs, unguarded
from atlas_core.files.outputs import write_generated, write_outputs
from atlas_core.files.parsing import read_json, read_toml, read_xml, reading, to_float
from atlas_core.files.paths import full_path, unique_paths
from atlas_core.files.signatures import is_signed, signed
from atlas_core.files.stamps import Stamp, file_stamp
from atlas_core.files.temp_files import clear_temp_files, temp_prefix
from atlas_core.files.writing import png_bytes, refuse_unwritable, write_files

__all__ = [
    "Stamp",
    "clear_temp_files",
    "confined_to",
    "file_stamp",
    "full_path",
    "guarding_inputs",
    "is_signed",
    "note_inputs",
    "png_bytes",
    "read_bytes",
    "read_json",
    "read_toml",
    "read_xml",
    "reading",
    "refuse_unwritable",
    "resolve_path",
    "signed",
    "spelling_on_disk",
    "temp_prefix",
    "to_float",
    "unguarded",
    "unique_paths",
    "write_files",
    "write_generated",
    "write_outputs",
]
