"""Mutated files raise nothing but AssetError. QUADHOP_FUZZ_SECONDS=600 runs each parser that long, unseeded."""

import json
import os
import re
import time
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from atlas_core import AssetError
from tests.robustness.samples import CAMPAIGN_PARSERS, PARSERS, write_samples

SECONDS = float(os.environ.get("QUADHOP_FUZZ_SECONDS", 0))
WORDS = [
    *(
        b"",
        b" ",
        b"0",
        b"-1",
        b"1",
        b"2",
        b"17",
        b"0.5",
        b"1e-320",
        b"1e9",
        b"1e999",
        b"nan",
        b"-inf",
        b"1073741824",
    ),
    *(
        b"-1073741824",
        b"4294967295",
        b"9" * 30,
        b"9" * 5000,
        b"true",
        b"x",
        b"\xff",
        b"\0",
        b"&#10;",
        b"\\u0000",
        b"\\ud800",
    ),
    *(
        b"..",
        b"/",
        b"a.tmx",
        b"a.tx",
        b"class",
        b"list",
        b"Foe",
        b"isometric",
        b"oblique",
        b"zstd",
        b"gzip",
        b"csv",
        b"data:",
    ),
]
VALUES = [
    None,
    True,
    0,
    -1,
    2**70,
    1e308,
    0.5,
    float("nan"),
    "",
    "x",
    "\0",
    "\ud800",
    [],
    [[]],
    [1],
    {},
    {"name": 1},
]


def mutate_json(data, random):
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
    how, at = random.randrange(10), random.randrange(len(data) + 1)
    if how < 4 and data.startswith(b"{"):
        with suppress(ValueError):
            return mutate_json(data, random)
    patterns = [
        rb'(?<==")[^"]*',
        rb"-?\d[\d.]*",
        rb"[\w.#-]+",
        rb' \w+="[^"]*"',
        rb"<(\w+)[^>]*>[^<]*</\1>",
        rb"<[^>]*>",
    ]
    spans = [match.span() for match in re.finditer(random.choice(patterns), data)]
    if how < 8 and spans and data[:300].isascii():
        (start, end), other = random.choice(spans), slice(*random.choice(spans))
        return data[:start] + random.choice([random.choice(WORDS), data[other], b""]) + data[end:]
    if how == 8:
        return data[:at] + data[at + random.choice([1, 9, len(data)]) :]
    at = random.choice([at, at % 128])  # headers matter most
    new = random.choice([random.randbytes(1), b"\0", b"\1", b"\xff", b"\xff" * 4, bytes(4)])
    return data[:at] + new + data[at + len(new) :]


@pytest.mark.filterwarnings("ignore::atlas_core.AssetWarning", "error::RuntimeWarning")
@pytest.mark.parametrize("parser", PARSERS | CAMPAIGN_PARSERS)
def test_a_mutated_file_raises_only_asset_error(gl, tmp_path, parser):
    write_samples(tmp_path)
    names, read = (PARSERS | CAMPAIGN_PARSERS)[parser]
    for name in names:
        read(tmp_path / name)
    runs = []

    @settings(max_examples=150, derandomize=not SECONDS)
    @given(st.integers(0, 2**64))
    def attempt(seed):
        random = Random(seed)
        file = tmp_path / random.choice(names)
        data = sound = file.read_bytes()
        for _ in range(random.choice([1, 1, 2, 4])):
            data = mutate(data, random)
        file.write_bytes(data)
        runs.append(seed)
        try:
            read(file)
        except AssetError as error:
            assert error.cause
        finally:
            file.write_bytes(sound)
            gl.gc()

    deadline = time.monotonic() + SECONDS
    while not runs or time.monotonic() < deadline:
        attempt()
    print(f"{parser}: {len(runs)} files")
