"""Every read and write of a file goes through here, so that each fault is an AssetError."""

from atlas_core.files.confinement import confined_to
from atlas_core.files.disk import beside, png_bytes, read_bytes, spelling_on_disk, write_files
from atlas_core.files.parsing import number, read_json, read_toml, read_xml, reading, whole

__all__ = [
    "beside",
    "confined_to",
    "number",
    "png_bytes",
    "read_bytes",
    "read_json",
    "read_toml",
    "read_xml",
    "reading",
    "spelling_on_disk",
    "whole",
    "write_files",
]
