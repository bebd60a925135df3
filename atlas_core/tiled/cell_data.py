"""A layer's <data> to a grid, with numpy: pytmx takes a Python step per cell and refuses chunks and zstd."""

import binascii
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element

import numpy as np

from atlas_core import limits
from atlas_core.compression import inflate
from atlas_core.tiled.model.stores import CHUNK, CellStore, ChunkedStore, DenseStore, Gids

_LARGEST_GID = 0xFFFFFFFF


class CellError(ValueError):
    def __init__(self, cause: str, cell: tuple[int, int] | None = None) -> None:
        super().__init__(cause)
        self.cell = cell


def _blocks(layer: Element, map_size: tuple[int, int]) -> Iterator[tuple[Element, int, int, int, int]]:
    """Each run of cells: its element, left, top, width and height."""
    data = layer.find("data")
    left, top = (int(float(layer.get(axis, 0))) for axis in "xy")
    chunks = [] if data is None else data.findall("chunk")
    for chunk in chunks:
        x, y, width, height = (int(chunk.attrib[key]) for key in ("x", "y", "width", "height"))
        yield chunk, left + x, top + y, width, height
    if not chunks:
        width, height = int(layer.get("width", map_size[0])), int(layer.get("height", map_size[1]))
        yield Element("data") if data is None else data, left, top, width, height


def _is_blank(node: Element) -> bool:
    return len(node) == 0 and (not node.text or node.text.isspace())


def cells_needed(layer: Element, map_size: tuple[int, int], infinite: bool) -> int:
    """How many cells `read_grid` would allocate."""
    return sum(
        -(-(x % CHUNK + width) // CHUNK) * -(-(y % CHUNK + height) // CHUNK) * CHUNK**2
        for node, x, y, width, height in _blocks(layer, map_size)
        if not (infinite and _is_blank(node))
    )


def read_grid(layer: Element, map_size: tuple[int, int], infinite: bool) -> CellStore:
    data = layer.find("data")
    settings = {} if data is None else data.attrib
    blocks = (
        (left, top, _decode(node, settings, left, top, width, height))
        for node, left, top, width, height in _blocks(layer, map_size)
        if not (infinite and node.tag == "data" and _is_blank(node))
    )
    if infinite or layer.find("data/chunk") is not None:
        return ChunkedStore(blocks)
    left, top, gids = next(blocks)
    return DenseStore(gids, left, top)


def _decode(node: Element, settings: dict[str, str], left: int, top: int, width: int, height: int) -> Gids:
    count, encoding = width * height, settings.get("encoding")
    if 4 * count > limits.UNPACKED_BYTES:
        raise CellError(f"{width}×{height} cells is over the limit of {limits.UNPACKED_BYTES // 4:,} a layer")

    def cell(index: int) -> tuple[int, int]:
        return left + index % (width or 1), top + index // (width or 1)

    if not encoding and _is_blank(node):
        return np.zeros((height, width), np.uint32)
    text, node.text = node.text or "", None  # a large map's text outweighs its cells
    if encoding == "base64":
        gids = _from_base64(text, settings.get("compression"), count)
    elif encoding in (None, "", "csv"):
        text = text if encoding else ",".join(tile.get("gid", "0") for tile in node.findall("tile"))
        numbers = _from_csv(text)
        if isinstance(numbers, tuple):
            raise CellError(f"{numbers[1]!r} is not a tile id", cell(numbers[0]))
        gids = numbers
    else:
        raise CellError(f"unknown encoding {encoding!r}")
    if len(gids) != count:
        held = len(gids) if len(gids) < count else "more"
        raise CellError(
            f"{width}×{height} needs {count} cells, but the data holds {held}", cell(min(len(gids), count))
        )
    return gids.reshape(height, width)


def _from_base64(text: str, compression: str | None, count: int) -> Gids:
    try:
        data = binascii.a2b_base64(text)
    except ValueError as error:
        raise CellError(f"the base64 data is cut short or damaged ({error})") from error
    try:
        data = inflate(data, compression, 4 * count + 3) if compression else data
    except ValueError as error:
        raise CellError(str(error)) from error
    return np.frombuffer(data, "<u4", len(data) // 4).astype(np.uint32)


def _from_csv(text: str) -> Gids | tuple[int, str]:
    """The gids, or the index and text of the first value that is not one."""
    text = text.strip().rstrip(",")
    # Before 2.3 numpy only warns of text that it cannot read.
    with suppress(ValueError, DeprecationWarning), warnings.catch_warnings(action="error"):
        numbers = np.fromstring(text, np.int64, sep=",")
        blank = ", ," in text or ",\n," in text  # which numpy reads as 0
        if not blank and numbers.view(np.uint64).max(initial=0) <= _LARGEST_GID:
            return numbers.astype(np.uint32)
    # A value of nine digits or fewer is sound, so only the rest are looked at.
    for suspect in re.finditer(r"(?:^|,)(?!\s*[0-9]{1,9}\s*(?:,|$))([^,]*)", text):
        value = suspect[1].strip()
        if not (re.fullmatch("[0-9]{10}", value) and int(value) <= _LARGEST_GID):
            return text.count(",", 0, suspect.start(1)), value[:24]
    return 0, text[:24]
