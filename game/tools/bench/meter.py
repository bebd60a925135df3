"""Timing frames, and counting what reaches OpenGL, the same way for every engine."""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from statistics import fmean
from time import perf_counter, thread_time
from typing import Any

from game.pyglet_internals import gl_bindings
from game.tools.bench.memory import peak_megabytes
from game.tools.bench.result import Result, percentile
from game.tools.bench.scenes import Scene

# Windows counts a thread's time in steps of 15.6 ms, which is longer than a frame.
_busy_time = perf_counter if sys.platform == "win32" else thread_time
_WARM_UP = 5  # frames after the first, while drivers compile and buffers grow
_DRAWS = ("glDrawElementsInstanced", "glDrawArraysInstanced")
_RASTER = ("glBlitFramebuffer", "glClear", "glFinish")


class Meter:
    """Measures one run of a scene, which is a generator that yields after each finished frame."""

    def __init__(self) -> None:
        self.renderer = "CPU"
        self.note = ""
        self.figures: dict[str, float] = {}
        self.peak_mb: float | None = None  # set by a scene whose figure is not this process's final peak
        self._driver_time = 0.0
        self._calls = self._bytes = 0
        self._started = perf_counter()

    def watch_opengl(self, renderer: str) -> None:
        """Wrap the OpenGL calls that draw, copy, clear and upload, to time and count them."""
        gl = gl_bindings()
        self.renderer = renderer
        for name in (*_DRAWS, *_RASTER):
            setattr(gl, name, self._timed(getattr(gl, name), is_draw=name in _DRAWS))
        upload = gl.glBufferSubData

        def counted(target: int, offset: Any, size: int, data: Any) -> None:
            self._bytes += size
            upload(target, offset, size, data)

        gl.glBufferSubData = counted

    def stub_draws(self) -> None:
        """Replace the draw calls with stubs that only count, so that none reaches the driver."""

        def count(*arguments: Any) -> None:
            self._calls += 1

        for name in _DRAWS:
            setattr(gl_bindings(), name, count)

    def _timed(self, function: Callable[..., None], is_draw: bool) -> Callable[..., None]:
        def call(*arguments: Any) -> None:
            started = _busy_time()
            function(*arguments)
            self._driver_time += _busy_time() - started
            self._calls += is_draw

        return call

    def start(self) -> None:
        """Restart the clock, to leave out what came before, such as imports and opening a context."""
        self._started = perf_counter()

    def elapsed(self) -> float:
        return perf_counter() - self._started

    def measure(
        self, scene: Scene, engine: str, frames: Iterator[None], turns: Iterable[int | None]
    ) -> Result:
        """Time the load and then the frames. Each turn is a number of frames, or None for all that are left."""
        next(frames)
        load_s = self.elapsed()
        for _ in islice(frames, _WARM_UP):
            pass
        frame_ms, python_ms = [], []
        self._driver_time = self._calls = self._bytes = 0
        for turn in turns:
            began, busy = perf_counter(), _busy_time()
            for _ in islice(frames, turn):
                frame_ms.append((perf_counter() - began) * 1000)
                python_ms.append((_busy_time() - busy - self._driver_time) * 1000)
                self._driver_time = 0
                began, busy = perf_counter(), _busy_time()
        if not frame_ms:  # the scene ended with its first picture
            frame_ms, python_ms = [load_s * 1000], [0]
        return Result(
            scene.name,
            engine,
            self.renderer,
            load_s=round(load_s, 4),
            mean_ms=round(fmean(frame_ms), 3),
            p50_ms=percentile(frame_ms, 50),
            p99_ms=percentile(frame_ms, 99),
            python_ms=round(fmean(python_ms), 3),
            python_p99_ms=percentile(python_ms, 99),
            draw_calls=round(self._calls / len(frame_ms), 3),
            bytes_uploaded=round(self._bytes / len(frame_ms)),
            peak_mb=round(self.peak_mb or peak_megabytes(), 1),
            note=self.note,
            frames_ms=[round(ms, 3) for ms in frame_ms],
            kind=scene.kind,
            map=scene.map,
            figures={name: round(value, 4) for name, value in self.figures.items()},
        )
