"""Encoding the cells of tile layers, with no step of Python for each cell."""

import zlib
from binascii import b2a_base64
from collections.abc import Callable, Iterator
from functools import partial
from xml.etree.ElementTree import Element, SubElement

import numpy as np
import zstandard

from atlas_core.threads import BackgroundPool
from atlas_core.tiled.model import CellBox, CellStore, Gids
from atlas_core.tiled.model.stores import CHUNK, ChunkedStore
from atlas_core.tiled.saving.trees import whole_number

CellTexts = dict[Element, bytes]  # by <data> or <chunk>: its cells, as they stand in the file
_Encode = Callable[[Gids], bytes]
_FASTEST_LEVEL = 1  # zlib's usual level takes several times as long as a load
_WINDOW_BITS = {"zlib": 15, "gzip": 31}
_HIGHEST_LEVELS = {"zlib": 9, "gzip": 9, "zstd": 22}
_MAX_CHUNK_SIDE = 1024
# An infinite layer is listed in this many parts, as listing all its cells at once may take gigabytes.
_BANDS = 64


class CellWriter:
    """Call `add` for each tile layer, and then `finish`."""

    def __init__(self, root: Element, is_json: bool, is_infinite: bool) -> None:
        self._is_json, self._is_infinite = is_json, is_infinite
        self._level = whole_number(root, "compressionlevel", -1)
        sizes = root.find("editorsettings/chunksize")
        sides = (CHUNK if sizes is None else whole_number(sizes, side, CHUNK) for side in ("width", "height"))
        self._chunk_size = tuple(side if 0 < side <= _MAX_CHUNK_SIDE else CHUNK for side in sides)
        self._map_size = whole_number(root, "width", 0), whole_number(root, "height", 0)
        # A new layer gets the encoding that Tiled takes for the map's, which is that of the last layer.
        encodings = [data.attrib for data in root.iterfind(".//layer/data")]
        self._usual_encoding = encodings[-1] if encodings else {"encoding": "csv"}
        self._texts: CellTexts = {}
        self._unencoded: dict[Element, Callable[[], bytes]] = {}

    def add(self, layer: Element, store: CellStore) -> None:
        """Give a <layer> its size and its <data>."""
        data = layer.find("data")
        is_new = data is None
        if data is None:
            data = SubElement(layer, "data", self._usual_encoding)
        data.text, data[:] = None, []
        encode = self._encoder(data, store)
        if self._is_infinite or (isinstance(store, ChunkedStore) and store.count()):
            self._add_chunks(layer, data, store, encode, is_new)
            return
        box = CellBox(0, 0, *self._map_size) if isinstance(store, ChunkedStore) else store.bounds
        for name, value in ("x", box.left), ("y", box.top):
            if value != whole_number(layer, name, 0):
                layer.set(name, str(value))
        layer.attrib.update(width=str(box.right - box.left), height=str(box.bottom - box.top))
        self._unencoded[data] = lambda: encode(store.read(box))

    def finish(self) -> CellTexts:
        with BackgroundPool() as background:  # zlib and zstd release the GIL
            started = {data: background.start(work) for data, work in self._unencoded.items()}
            return self._texts | {data: result() for data, result in started.items()}

    def _add_chunks(
        self, layer: Element, data: Element, store: CellStore, encode: _Encode, is_new: bool
    ) -> None:
        x, y = whole_number(layer, "x", 0), whole_number(layer, "y", 0)
        width, height = self._chunk_size
        corners = []
        for left, top, gids in _chunks(store, width, height):
            corners.append((left - x, top - y))
            place = {"x": left - x, "y": top - y, "width": width, "height": height}
            chunk = SubElement(data, "chunk", {name: str(value) for name, value in place.items()})
            self._texts[chunk] = encode(gids)
        # JSON gives the bounds of an infinite layer, and in TMX its size means nothing.
        first = np.min(corners, axis=0) if corners else (0, 0)
        end = np.max(corners, axis=0) + self._chunk_size if corners else (0, 0)
        if is_new or ("startx" in layer.attrib and store.edits.count):
            layer.attrib.update(width=str(end[0] - first[0]), height=str(end[1] - first[1]))
        if store.edits.count or "startx" not in layer.attrib:
            layer.attrib.update(startx=str(first[0]), starty=str(first[1]))

    def _encoder(self, data: Element, store: CellStore) -> _Encode:
        encoding = data.get("encoding")
        if encoding == "base64":
            return partial(_base64, self._is_json, data.get("compression", ""), self._level)
        gids = np.array(sorted({0, *store.gids_seen}), np.uint32)
        if encoding or self._is_json:
            return partial(_csv, self._is_json, _Speller(gids, [f"{gid}," for gid in gids.tolist()]).spell)
        return _Speller(gids, [f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids.tolist()]).spell


def _csv(is_json: bool, spell: _Encode, gids: Gids) -> bytes:
    numbers = spell(gids).rstrip(b",\n")
    return (b"[\n%b]" if is_json else b"\n%b\n") % numbers


def _base64(is_json: bool, compression: str, level: int, gids: Gids) -> bytes:
    data: bytes | memoryview = gids.astype("<u4", copy=False).reshape(-1).data
    if compression:
        level = _FASTEST_LEVEL if level < 1 else min(level, _HIGHEST_LEVELS[compression])
        if compression == "zstd":
            data = zstandard.compress(data, level)
        else:
            data = zlib.compress(data, level, _WINDOW_BITS[compression])
    text = b2a_base64(data, newline=False)
    return b'"%b"' % text if is_json else text


class _Speller:
    """Writes rows of gids by looking up each one's text in a table."""

    def __init__(self, gids: Gids, texts: list[str]) -> None:
        self._gids = gids  # ascending
        # numpy pads each text with zero bytes, and copies items fastest if their size is a power of two.
        size = 1 << (max(map(len, texts)) - 1).bit_length()
        self._texts = np.array(texts, f"S{size}")

    def spell(self, gids: Gids) -> bytes:
        rows = self._texts.take(self._gids.searchsorted(gids))
        line_ends = np.full((len(rows), 1), b"\n", rows.dtype)
        return np.hstack([rows, line_ends]).tobytes().translate(None, b"\0")


def _chunks(store: CellStore, width: int, height: int) -> Iterator[tuple[int, int, Gids]]:
    """Yield the first column, the first row and the rows of each chunk that holds something."""
    left, top, right, bottom = store.bounds
    step = height * (1 + (bottom - top) // height // _BANDS)
    across = (right - 1) // width - left // width + 1
    for band_top in range(top - top % height, bottom, step):
        columns, rows, gids = store.occupied(CellBox(left, band_top, right, band_top + step))
        keys = (rows - band_top) // height * across + (columns // width - left // width)
        keys, numbers = np.unique(keys, return_inverse=True)
        chunks = np.zeros((len(keys), height, width), np.uint32)
        chunks[numbers, rows % height, columns % width] = gids
        for key, chunk in zip(keys.tolist(), chunks, strict=True):
            row, column = divmod(key, across)
            yield (left // width + column) * width, band_top + row * height, chunk
