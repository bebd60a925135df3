"""Mutated files raise nothing but AssetError. QUADHOP_FUZZ_SECONDS=600 runs each parser that long, unseeded."""

import json
import os
import re
import time
from contextlib import suppress
from random import Random

import pytest

from atlas_core import AssetError
from tests.robustness.samples import CAMPAIGN_PARSERS, PARSERS, write_samples

SECONDS = float(os.environ.get("QUADHOP_FUZZ_SECONDS", 0))
FEWEST_FILES = 150  # for each parser
# What may replace a piece of a text file.
WORDS = [
    b"", b" ", b"0", b"-1", b"1", b"2", b"17", b"0.5", b"1e-320", b"1e9", b"1e999", b"nan", b"-inf",
    b"1073741824", b"-1073741824", b"4294967295", b"9" * 30, b"9" * 5000,
    b"true", b"x", b"\xff", b"\0", b"&#10;", b"\\u0000", b"\\ud800", b"..", b"/", b"a.tmx", b"a.tx",
    b"class", b"list", b"Foe", b"isometric", b"oblique", b"zstd", b"gzip", b"csv", b"data:",
]  # fmt: skip
# What may replace a value in a JSON file.
VALUES = [
    None, True, 0, -1, 2**70, 1e308, 0.5, float("nan"), "", "x", "\0", "\ud800", [], [[]], [1], {}, {"name": 1},
]  # fmt: skip
PIECES = [
    rb'(?<==")[^"]*',  # an attribute's value
    rb"-?\d[\d.]*",  # a number
    rb"[\w.#-]+",  # a word
    rb' \w+="[^"]*"',  # an attribute
    rb"<(\w+)[^>]*>[^<]*</\1>",  # an element
    rb"<[^>]*>",  # a tag
]


def mutate_json(data, random):
    """Delete or replace one value, at any depth."""
    document = json.loads(data)
    holder, key = [document], 0
    while isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.85:
        holder = holder[key]
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    if random.random() < 0.25:
        del holder[key]
    else:
        holder[key] = random.choice(VALUES)
    return json.dumps(document).encode()


def mutate(data, random):
    """Make one change: to a JSON value, to a piece of text, or else to the bytes."""
    how, at = random.randrange(10), random.randrange(len(data) + 1)
    if how < 4 and data.startswith(b"{"):
        with suppress(ValueError):
            return mutate_json(data, random)
    spans = [match.span() for match in re.finditer(random.choice(PIECES), data)]
    if how < 8 and spans and data[:300].isascii():
        start, end = random.choice(spans)
        other_piece = data[slice(*random.choice(spans))]
        return data[:start] + random.choice([random.choice(WORDS), other_piece, b""]) + data[end:]
    if how == 8:
        return data[:at] + data[at + random.choice([1, 9, len(data)]) :]
    at = random.choice([at, at % 128])  # headers matter most
    new = random.choice([random.randbytes(1), b"\0", b"\1", b"\xff", b"\xff" * 4, bytes(4)])
    return data[:at] + new + data[at + len(new) :]


def read_mutated(files, read, seed):
    """Damage one of the files, read it, and put it back as it was."""
    random = Random(seed)
    file = random.choice(files)
    data = original = file.read_bytes()
    for _ in range(random.choice([1, 1, 2, 4])):
        data = mutate(data, random)
    file.write_bytes(data)
    try:
        read(file)
    except AssetError as error:
        assert error.cause
    except Exception as error:
        error.add_note(f"{file} is left as seed {seed} mutated it")
        raise
    file.write_bytes(original)


@pytest.mark.filterwarnings("ignore::atlas_core.AssetWarning", "error::RuntimeWarning")
@pytest.mark.parametrize("parser", PARSERS | CAMPAIGN_PARSERS)
def test_a_mutated_file_raises_only_asset_error(gl, tmp_path, parser):
    write_samples(tmp_path)
    names, read = (PARSERS | CAMPAIGN_PARSERS)[parser]
    files = [tmp_path / name for name in names]
    for file in files:
        read(file)
    seeds = Random(None if SECONDS else parser)
    deadline = time.monotonic() + SECONDS
    count = 0
    while count < FEWEST_FILES or time.monotonic() < deadline:
        read_mutated(files, read, seeds.getrandbits(64))
        gl.gc()
        count += 1
    print(f"{parser}: {count} files")
