"""Running work that releases the GIL, such as decompression, beside the calling thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Lock
from typing import TypeVar

T = TypeVar("T")
_THREAD_COUNT = 3


class BackgroundPool:
    """A context manager that runs work on other threads. Work that has not begun on exit is cancelled."""

    def __enter__(self) -> "BackgroundPool":
        self._pool = ThreadPoolExecutor(_THREAD_COUNT)
        return self

    def __exit__(self, *error: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def start(self, work: Callable[[], T]) -> Callable[[], T]:
        """Queue `work`, and return a function that returns its result or raises its error.

        If no thread has begun the work by then, that function does it on the calling thread.
        """
        claim, outcome = Lock(), Future[T]()

        def result() -> T:
            if claim.acquire(blocking=False):
                try:
                    outcome.set_result(work())
                except BaseException as error:
                    outcome.set_exception(error)
            return outcome.result()

        with suppress(RuntimeError):  # no thread can start, as at exit
            self._pool.submit(result)
        return result
