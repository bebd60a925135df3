"""Decoding a layer's <data> with numpy. pytmx takes a Python step for each cell, and refuses chunks and zstd."""

import binascii
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from operator import itemgetter
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from atlas_core import limits
from atlas_core.compression import inflate_in_pieces
from atlas_core.tiled.attributes import plain_gid
from atlas_core.tiled.model.packing import Gids
from atlas_core.tiled.model.stores import CHUNK, Block, CellBox, CellStore, ChunkedStore, DenseStore

_LARGEST_GID = 0xFFFFFFFF
_CHUNK_RECT = itemgetter("x", "y", "width", "height")
_BAND_CELLS = 1 << 17  # cells unpacked at a time, so that a layer is never whole at four bytes a cell


class CellError(ValueError):
    def __init__(self, cause: str, cell: tuple[int, int] | None = None) -> None:
        super().__init__(cause)
        self.cell = cell


class _Region(NamedTuple):
    """The rectangle of cells that one <data> or <chunk> holds."""

    node: Element
    left: int
    top: int
    width: int
    height: int

    def cell(self, index: int) -> tuple[int, int]:
        row, column = divmod(index, self.width or 1)
        return self.left + column, self.top + row


def _regions(layer: Element, map_size: tuple[int, int]) -> Iterator[_Region]:
    data = layer.find("data")
    left, top = (int(float(layer.get(axis, 0))) for axis in "xy")
    chunks = [] if data is None else data.findall("chunk")
    for chunk in chunks:
        x, y, width, height = map(int, _CHUNK_RECT(chunk.attrib))
        yield _Region(chunk, left + x, top + y, width, height)
    if not chunks:
        width, height = int(layer.get("width", map_size[0])), int(layer.get("height", map_size[1]))
        yield _Region(Element("data") if data is None else data, left, top, width, height)


def _is_blank(node: Element) -> bool:
    return len(node) == 0 and (not node.text or node.text.isspace())


def cells_needed(layer: Element, map_size: tuple[int, int], infinite: bool) -> int:
    """Return how many cells `read_grid` would allocate, rounded up to whole chunks."""
    return sum(
        -(-(x % CHUNK + width) // CHUNK) * -(-(y % CHUNK + height) // CHUNK) * CHUNK**2
        for node, x, y, width, height in _regions(layer, map_size)
        if not (infinite and _is_blank(node))
    )


def read_grid(layer: Element, map_size: tuple[int, int], infinite: bool) -> CellStore:
    data = layer.find("data")
    settings = {} if data is None else data.attrib
    regions = _regions(layer, map_size)
    if infinite or layer.find("data/chunk") is not None:
        if infinite:
            regions = (each for each in regions if each.node.tag == "chunk" or not _is_blank(each.node))
        # Each region is one band, because the order in which chunks are made is the order of `occupied`.
        blocks = (_decode(region, settings, band_rows=region.height + 1) for region in regions)
        return ChunkedStore(chain.from_iterable(blocks))
    _, left, top, width, height = region = next(regions)
    bands = _decode(region, settings, band_rows=-(-_BAND_CELLS // (width or 1)))
    return DenseStore(CellBox(left, top, left + width, top + height), bands)


def _decode(region: _Region, settings: dict[str, str], band_rows: int) -> Iterable[Block]:
    """Return the region's cells in bands of rows. This is no generator, so that the limit is checked at once."""
    node, _, _, width, height = region
    if 4 * width * height > limits.UNPACKED_BYTES:
        raise CellError(f"{width}×{height} cells is over the limit of {limits.UNPACKED_BYTES // 4:,} a layer")
    encoding = settings.get("encoding")
    if not encoding and _is_blank(node):
        return ()
    text, node.text = node.text or "", None  # a large map's text outweighs its cells
    if encoding == "base64":
        bands = _gid_bands(region, _from_base64(text), settings.get("compression"), band_rows)
        return _as_rows(region, bands)
    if encoding not in (None, "", "csv"):
        raise CellError(f"unknown encoding {encoding!r}")
    return _as_rows(region, [_from_csv(region, text if encoding else _tiles_as_csv(node))])


def _tiles_as_csv(node: Element) -> str:
    gids = [tile.get("gid", "0") for tile in node.findall("tile")]
    spelling = {gid: plain_gid(gid) for gid in set(gids)}
    return ",".join(map(spelling.__getitem__, gids))


def _as_rows(region: _Region, bands: Iterable[Gids]) -> Iterator[Block]:
    """Shape flat bands of gids into rows, and raise CellError if they do not add up to the region."""
    _, left, top, width, height = region
    count, seen = width * height, 0
    for gids in bands:
        if len(gids) and seen + len(gids) <= count and len(gids) % width == 0:
            yield left, top + seen // width, gids.reshape(-1, width)
        seen += len(gids)
    if seen != count:
        cause = f"{width}×{height} needs {count} cells, but the data holds {seen if seen < count else 'more'}"
        raise CellError(cause, region.cell(min(seen, count)))


def _from_base64(text: str) -> bytes:
    try:
        return binascii.a2b_base64(text)
    except ValueError as error:
        raise CellError(f"the base64 data is cut short or damaged ({error})") from error


def _gid_bands(region: _Region, data: bytes, compression: str | None, band_rows: int) -> Iterator[Gids]:
    max_bytes, size = 4 * region.width * region.height + 3, 4 * (region.width or 1) * band_rows
    try:
        for piece in inflate_in_pieces(data, compression, max_bytes, size) if compression else [data]:
            yield np.frombuffer(piece, "<u4", len(piece) // 4)
    except ValueError as error:
        raise CellError(str(error)) from error


def _from_csv(region: _Region, text: str) -> Gids:
    """Return the gids. Raises CellError for the first value that is not one."""
    text = text.strip().rstrip(",")
    # Before 2.3 numpy only warns of text that it cannot read.
    with suppress(ValueError, DeprecationWarning), warnings.catch_warnings(action="error"):
        numbers = np.fromstring(text, np.int64, sep=",")
        if numbers.view(np.uint64).max(initial=0) <= _LARGEST_GID:
            return numbers.astype(np.uint32)
    filled, blanks = re.subn(r"(^|,)\s*(?=,)", r"\g<1>0", text)  # Tiled reads a blank as no tile
    if blanks:
        return _from_csv(region, filled)
    # A value of nine digits or fewer is valid, so only the rest are looked at.
    for suspect in re.finditer(r"(?:^|,)(?!\s*[0-9]{1,9}\s*(?:,|$))([^,]*)", text):
        value = suspect[1].strip()
        if not (re.fullmatch("[0-9]{10}", value) and int(value) <= _LARGEST_GID):
            index = text.count(",", 0, suspect.start(1))
            raise CellError(f"{value[:24]!r} is not a tile id", region.cell(index))
    raise CellError(f"{text[:24]!r} is not a tile id", region.cell(0))
