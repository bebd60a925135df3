"""Damaged and oversized files end quickly, in little memory, with one message."""

import base64
import json
import struct
import zlib

import pytest

from atlas_core import AssetError, load_map
from tests.robustness.samples import PARSERS, write_samples
from tests.support import maps
from tests.support.commands import assert_refused, quadhop
from tests.support.maps import tag

# One texture and one plist stand for the rest.
FILES = [
    (name, read)
    for kind, (names, read) in PARSERS.items()
    for name in (names[:1] if kind in ("texture", "plist") else names)
]


def conflicted(data):
    """Return the data with git's merge-conflict markers at line 2."""
    first, rest = data.split(b"\n", 1) if b"\n" in data else (b"", data)
    return first + b"\n<<<<<<< HEAD\n=======\n>>>>>>> other\n" + rest


@pytest.mark.parametrize(("name", "read"), FILES, ids=[name for name, _ in FILES])
def test_empty_cut_short_and_conflicted(gl, tmp_path, name, read):
    write_samples(tmp_path)
    file = tmp_path / name
    original = file.read_bytes()
    cases = {"empty": b"", "cut short|should hold|is missing": original[: len(original) // 3 + 3]}
    if not name.startswith("picture"):
        cases["line 2: holds merge-conflict markers"] = conflicted(original)
    for cause, data in cases.items():
        file.write_bytes(data)
        with pytest.raises(AssetError, match=cause) as raised:
            read(file)
        assert raised.value.path == file


def compressed_zeros(megabytes, window_bits=15):
    stream = zlib.compressobj(1, wbits=window_bits)
    return b"".join(stream.compress(bytes(1 << 20)) for _ in range(megabytes)) + stream.flush()


def huge_png(side):
    """Return the header of a PNG that claims to be this many pixels on each side."""
    header = b"IHDR" + struct.pack(">2I5B", side, side, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT"


def a_map(*parts, **header):
    return tag("map", "".join(parts), **{"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16} | header)


def packed_layer(data, **size):
    return tag(
        "layer",
        tag("data", base64.b64encode(data).decode(), encoding="base64", compression="zlib"),
        name="a",
        **size,
    )


TEMPLATED = a_map(tag("objectgroup", tag("object", id=1, template="a.tx")))
SHEET = tag("tileset", tag("image", source="a.png"), firstgid=1, tilewidth=1, tileheight=1)
ENTITY_BOMB = (
    "<!DOCTYPE map ["
    + "".join(f'<!ENTITY a{n} "{f"&a{n + 1};" * 10}">' for n in range(12))
    + '<!ENTITY a12 "x">]>'
)
# Each case has a function that makes its files, and words of the message. The command is given the first file.
CASES = {
    "zero tile size": (lambda: {"a.tmx": a_map(tilewidth=0)}, "tilewidth is '0'"),
    "zero size in a tileset": (
        lambda: {"a.tmx": a_map(SHEET.replace('width="1"', 'width="0"'))},
        "above zero",
    ),
    "missing template": (lambda: {"a.tmx": TEMPLATED}, "a.tx: file not found"),
    "template of itself": (
        lambda: {"a.tmx": TEMPLATED, "a.tx": tag("template", tag("object", template="a.tx"))},
        "itself",
    ),
    "missing image": (lambda: {"a.tmx": a_map(SHEET, maps.layer([[1]]))}, "a.png: file not found"),
    "tileset with an empty source": (
        lambda: {"a.tmx": a_map(tag("tileset", source=""), maps.layer([[1]]))},
        "tile id 1",
    ),
    "cells": (lambda: {"a.tmx": a_map(packed_layer(b"", width=10**5, height=10**5))}, "over the limit"),
    "layer data bomb": (lambda: {"a.tmx": a_map(packed_layer(compressed_zeros(50)))}, "needs 4 cells"),
    "layers": (lambda: {"a.tmx": a_map("<group/>" * 3000)}, "over the limit"),
    "elements": (lambda: {"a.tmx": a_map("<a/>" * 5_000_000)}, "over the limit"),
    "entities": (lambda: {"a.tmx": ENTITY_BOMB + a_map("&a0;")}, "malformed XML"),
    "xml nesting": (lambda: {"a.tmx": a_map("<group>" * 50_000, "</group>" * 50_000)}, "nested deeper"),
    "json nesting": (lambda: {"a.tmj": "[" * 100_000}, "nested deeper"),
    "image pixels": (lambda: {"a.tmx": a_map(SHEET), "a.png": huge_png(12_000)}, "over the limit"),
    "output size": (lambda: {"a.tmx": a_map(width=4096, height=4096)}, "--view"),
    "texture bomb": (lambda: {"a.pvr.gz": compressed_zeros(330, 31)}, "more than the limit"),
    "frame size": (
        lambda: {"a.atlas": "a.tga\nb\nbounds:0,0,1,1\noffsets:0,0,30000,30000", "a.tga": b"P5 1 1 255 x"},
        "over the limit",
    ),
    "replay length": (
        lambda: {
            "a.replay": json.dumps({"format": "quadhop-replay", "version": 1, "inputs": "99999999999R"})
        },
        "over the limit",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_it_ends_within_10_seconds_of_cpu_and_2_gb(tmp_path, case):
    make, cause = CASES[case]
    files = make()
    for name, data in files.items():
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    first = next(iter(files))
    if first.endswith(".replay"):
        arguments = ["replay", "1-1", first]
    else:
        arguments = ["render" if first.endswith((".tmx", ".tmj")) else "unpack", first, "out.png"]
    # The tenth second is for the imports, which come before the limits. Only Linux has such limits, so elsewhere
    # the command only has to end with its message.
    limits = {"RLIMIT_AS": 2 << 30, "RLIMIT_CPU": 9}
    assert_refused(quadhop(*arguments, cwd=tmp_path, limits=limits), "a.", cause)
    assert not (tmp_path / "out.png").exists()


def test_a_4096_map_of_eight_layers_loads(tmp_path):
    element = packed_layer(compressed_zeros(64), width=4096, height=4096)
    (tmp_path / "a.tmx").write_text(a_map(element * 8, width=4096, height=4096))
    layers = load_map(tmp_path / "a.tmx").layers
    assert [layer.cells.bounds for layer in layers] == [(0, 0, 4096, 4096)] * 8
