"""The cache that loads share: the bytes of files, and what was parsed or decoded from them.

Every caller gets the same object, so a value must never be changed once it is stored.
"""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from typing import Any, NamedTuple

_ENTRY_BYTES = 1024  # a rough figure for an entry's key and bookkeeping


class _Entry(NamedTuple):
    version: object
    value: object
    size: int


class LoadCache:
    """The type of `load_cache`. It is thread-safe, and drops the least recently used entries first."""

    def __init__(self, limit: int) -> None:
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._lock = Lock()
        self._size = 0
        self._limit = limit

    @property
    def size(self) -> int:
        """An estimate of the bytes held, on the CPU and the GPU together."""
        return self._size

    @property
    def limit(self) -> int:
        """The most bytes that the cache may hold. The default is 128 MB, and 0 turns caching off."""
        return self._limit

    @limit.setter
    def limit(self, limit: int) -> None:
        if not limit >= 0:
            raise ValueError(f"the limit is a number of bytes from 0 up, not {limit!r}")
        with self._lock:
            self._limit = limit
            self._shrink_to(limit)

    def clear(self) -> None:
        """Drop everything. Maps that are loaded go on working."""
        with self._lock:
            self._shrink_to(0)

    def _shrink_to(self, size: int) -> None:
        while self._size > size:
            self._size -= self._entries.popitem(last=False)[1].size


load_cache = LoadCache(128 << 20)
"""The `LoadCache` that keeps files, parsed tilesets, decoded images and packed pages between loads."""


# These are functions, so that they are no part of the cache's public surface.
def cache_get(key: Hashable, version: object = None) -> Any:
    """Return the value that was stored under this key with an equal version, or else None."""
    with load_cache._lock:
        entry = load_cache._entries.get(key)
        if entry is None or entry.version != version:
            return None
        load_cache._entries.move_to_end(key)
        return entry.value


def cache_put(key: Hashable, value: object, size: int, version: object = None) -> None:
    """Store a value that takes about `size` bytes, in place of any other version of it."""
    size += _ENTRY_BYTES
    with load_cache._lock:
        if replaced := load_cache._entries.pop(key, None):
            load_cache._size -= replaced.size
        if size <= load_cache._limit:
            load_cache._shrink_to(load_cache._limit - size)
            load_cache._entries[key] = _Entry(version, value, size)
            load_cache._size += size
