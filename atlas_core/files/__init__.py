"""Every read and write of a file goes through here, so that each fault is an AssetError."""

from atlas_core.files.confinement import confined_to
from atlas_core.files.disk import beside, read_bytes, spelling_on_disk
from atlas_core.files.inputs import guarding_inputs, note_inputs, unguarded
from atlas_core.files.outputs import write_generated, write_outputs
from atlas_core.files.parsing import read_json, read_toml, read_xml, reading, to_float
from atlas_core.files.paths import each_spelling, full_path
from atlas_core.files.stamps import Stamp, file_stamp
from atlas_core.files.temp_files import clear_drafts, draft_prefix
from atlas_core.files.writing import png_bytes, refuse_unwritable, write_files

__all__ = [
    "Stamp",
    "beside",
    "clear_drafts",
    "confined_to",
    "draft_prefix",
    "each_spelling",
    "file_stamp",
    "full_path",
    "guarding_inputs",
    "note_inputs",
    "png_bytes",
    "read_bytes",
    "read_json",
    "read_toml",
    "read_xml",
    "reading",
    "refuse_unwritable",
    "spelling_on_disk",
    "to_float",
    "unguarded",
    "write_files",
    "write_generated",
    "write_outputs",
]
