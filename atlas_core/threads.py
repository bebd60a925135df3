"""Running work that releases the GIL, such as decompression, beside the calling thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Lock
from typing import TypeVar

T = TypeVar("T")
_THREADS = 3


class Background:
    """Inside `with`, work can be started on other threads. What has not begun by the end is dropped."""

    def __enter__(self) -> "Background":
        self._pool = ThreadPoolExecutor(_THREADS)
        return self

    def __exit__(self, *error: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def start(self, work: Callable[[], T]) -> Callable[[], T]:
        """Return a call that gives the work's result or raises its error. If no thread has begun, it does the work."""
        first, outcome = Lock(), Future[T]()

        def result() -> T:
            if first.acquire(blocking=False):
                try:
                    outcome.set_result(work())
                except BaseException as error:
                    outcome.set_exception(error)
            return outcome.result()

        with suppress(RuntimeError):  # no thread can start, as at exit
            self._pool.submit(result)
        return result
