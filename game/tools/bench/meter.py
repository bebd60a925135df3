"""Timing frames, and counting what reaches OpenGL, the same way for every engine."""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from statistics import fmean
from time import perf_counter, thread_time
from typing import Any

from game.tools.bench.memory import peak_megabytes
from game.tools.bench.result import Result, percentile
from game.tools.bench.scenes import Scene

# Windows counts a thread's time in steps of 15.6 ms, which is longer than a frame.
_busy_time = perf_counter if sys.platform == "win32" else thread_time
_WARM_UP = 5  # frames after the first, while drivers compile and buffers grow
_DRAWS = ("glDrawElementsInstanced", "glDrawArraysInstanced")
_RASTER = ("glBlitFramebuffer", "glClear", "glFinish")


class Meter:
    """An engine is a generator that yields after each finished frame."""

    def __init__(self) -> None:
        self.renderer = "CPU"
        self.note = ""
        self.figures: dict[str, float] = {}
        self.peak_mb: float | None = None  # set by a scene whose figure is not this process's final peak
        self._driver = 0.0
        self._calls = self._bytes = 0
        self._started = perf_counter()

    def watch_opengl(self, renderer: str) -> None:
        from pyglet import gl

        self.renderer = renderer
        for name in (*_DRAWS, *_RASTER):
            setattr(gl, name, self._timed(getattr(gl, name), name in _DRAWS))
        upload = gl.glBufferSubData

        def counted(target: int, offset: Any, size: int, data: Any) -> None:
            self._bytes += size
            upload(target, offset, size, data)

        gl.glBufferSubData = counted  # type: ignore[assignment]

    def stub_draws(self) -> None:
        """They are counted, and never reach the driver."""
        from pyglet import gl

        def count(*arguments: Any) -> None:
            self._calls += 1

        for name in _DRAWS:
            setattr(gl, name, count)

    def _timed(self, function: Callable[..., None], is_draw: bool) -> Callable[..., None]:
        def call(*arguments: Any) -> None:
            started = _busy_time()
            function(*arguments)
            self._driver += _busy_time() - started
            self._calls += is_draw

        return call

    def start(self) -> None:
        """Leave out what came before, such as imports and opening a context."""
        self._started = perf_counter()

    def elapsed(self) -> float:
        """Return the seconds since `start`."""
        return perf_counter() - self._started

    def measure(
        self, scene: Scene, engine: str, frames: Iterator[None], turns: Iterable[int | None]
    ) -> Result:
        """Each turn is a number of frames, or None for all that are left."""
        next(frames)
        load = self.elapsed()
        for _ in islice(frames, _WARM_UP):
            pass
        whole, python = [], []
        self._driver, self._calls, self._bytes = 0, 0, 0
        for turn in turns:
            began, busy = perf_counter(), _busy_time()
            for _ in islice(frames, turn):
                whole.append((perf_counter() - began) * 1000)
                python.append((_busy_time() - busy - self._driver) * 1000)
                self._driver, began, busy = 0, perf_counter(), _busy_time()
        if not whole:  # the scene ended with its first picture
            whole, python = [load * 1000], [0]
        return Result(
            scene.name,
            engine,
            self.renderer,
            load_s=round(load, 4),
            mean_ms=round(fmean(whole), 3),
            p50_ms=percentile(whole, 50),
            p99_ms=percentile(whole, 99),
            python_ms=round(fmean(python), 3),
            python_p99_ms=percentile(python, 99),
            draw_calls=round(self._calls / len(whole), 3),
            bytes_uploaded=round(self._bytes / len(whole)),
            peak_mb=round(self.peak_mb or peak_megabytes(), 1),
            note=self.note,
            frames_ms=[round(ms, 3) for ms in whole],
            kind=scene.kind,
            map=scene.map,
            figures={name: round(value, 4) for name, value in self.figures.items()},
        )
