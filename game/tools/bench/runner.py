"""Running scenes, each engine in a process of its own so that memory and caches are its alone."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, replace
from importlib.util import find_spec
from itertools import groupby
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile, gettempdir, mkdtemp

from atlas_core.files import clear_temp_files, temp_prefix
from game.errors import GameError
from game.tools.bench.maps import write_map, write_object_map, write_world
from game.tools.bench.result import Result, Unmeasured, with_median_loads
from game.tools.bench.scenes import CACHED, NO_DISPLAY, PEERS, READY, Scene
from game.tools.progress import tracked

_DEFAULT_FRAMES = 600
_TURN_FRAMES = 20
_KINDS_ON_A_PLAIN_MAP = "map", "minimap", "stubbed", "physics", "cells", "save", "colors"
_ARCADE_DIVISOR = 10  # arcade takes up to a fifth of a second for a frame, so it runs a tenth as many
# A stubbed frame is so short that a turn's first one, with cold caches, would set the p99.
_STUBBED_FACTOR = 10


class _WorkerError(GameError):
    def __init__(self, unmeasured: Unmeasured) -> None:
        super().__init__(str(unmeasured))
        self.unmeasured = unmeasured


class _Worker:
    def __init__(self, scene: Scene, engine: str, folder: Path, stack: ExitStack) -> None:
        if scene.kind in _KINDS_ON_A_PLAIN_MAP and not scene.path:
            scene = replace(scene, path=str(write_map(folder, scene.side, scene.orientation, scene.animated)))
        elif scene.kind == "objects":
            scene = replace(scene, path=str(write_object_map(folder)))
        elif scene.kind == "world" and not scene.path:
            scene = replace(scene, path=str(write_world(folder)))
        elif scene.kind == "stream" and not scene.path:
            scene = replace(scene, path=str(write_world(folder, scene.side**2, columns=scene.side)))
        self.scene, self.engine = scene, engine
        # This file is outside `folder`, which Windows could not delete while any process still held the file.
        self._errors = stack.enter_context(TemporaryFile())  # noqa: SIM115
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "game.tools.bench.worker", json.dumps([asdict(scene), engine])],
            env=os.environ | {"QUADHOP_HOME": mkdtemp(dir=folder), "PYTHONUTF8": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        stack.enter_context(self._process)
        stack.callback(self._process.kill)
        self._await_ready()

    def measure(self, frames: int | None) -> None:
        if frames and self.scene.kind in ("stubbed", "drop-in"):
            frames *= _STUBBED_FACTOR
        elif frames and self.engine == "arcade" and self.scene.kind != "physics":  # physics steps all differ
            frames = ceil(frames / _ARCADE_DIVISOR)
        print(json.dumps(frames), file=self._process.stdin, flush=True)
        self._await_ready()

    def result(self) -> Result:
        return Result(**json.loads(self._process.communicate()[0].splitlines()[-1]))

    def _await_ready(self) -> None:
        if f"{READY}\n" not in (self._process.stdout or ()):
            status = self._process.wait()
            self._errors.seek(0)
            lines = self._errors.read().decode(errors="replace").strip().splitlines()
            cause = lines[-1] if lines else f"it ended with status {status}"
            scene = self.scene
            peer_refused_map = bool(scene.map) and self.engine in PEERS
            is_fault = status != NO_DISPLAY and not peer_refused_map
            raise _WorkerError(Unmeasured(scene.name, self.engine, cause, scene.map, is_fault))


def _run_once(
    jobs: Sequence[tuple[Scene, str]], turns: Sequence[int | None], folder: Path
) -> Iterator[Result | Unmeasured]:
    """Start a process for each job, one after another, and let them take turns."""
    workers: list[_Worker] = []
    skipped: list[Unmeasured] = []

    @contextmanager
    def skipping_failures() -> Iterator[None]:
        try:
            yield
        except _WorkerError as error:
            if error.unmeasured.is_fault:
                raise
            skipped.append(error.unmeasured)

    with ExitStack() as stack:
        for scene, engine in jobs:
            with skipping_failures():
                workers.append(_Worker(scene, engine, folder, stack))
        for turn in turns:
            waiting, workers = workers, []
            for worker in waiting:
                with skipping_failures():
                    worker.measure(turn)
                    workers.append(worker)
        yield from (worker.result() for worker in workers)
    yield from skipped


def _run_group(
    group: Sequence[Scene], peers: bool, frames: int | None, loads: int, folder: Path
) -> Iterator[Result | Unmeasured]:
    jobs = [(scene, engine) for scene in group for engine in scene.engines if peers or engine not in PEERS]
    total = frames or _DEFAULT_FRAMES
    turns: list[int | None] = [min(total - done, _TURN_FRAMES) for done in range(0, total, _TURN_FRAMES)]
    if group[0].kind in ("replay", "stream") and not frames:
        turns = [None]
    runs: dict[tuple[str, str], list[Result]] = {}
    for _ in range(loads):
        for outcome in _run_once(jobs, turns, folder):
            if isinstance(outcome, Result):
                runs.setdefault((outcome.scene, outcome.engine), []).append(outcome)
            else:
                runs.pop((outcome.scene, outcome.engine), None)
                yield outcome
        # Later rounds only load. No comparison uses ScrollCache's load.
        jobs = [
            (scene, engine)
            for scene, engine in jobs
            if scene.repeat_load and engine != CACHED and (scene.name, engine) in runs
        ]
        turns = []
    yield from map(with_median_loads, runs.values())


def run(
    scenes: Sequence[Scene], peers: bool, frames: int | None, loads: int = 1
) -> Iterator[Result | Unmeasured]:
    """Measure the scenes. The engines of a scene, and the scenes of a group, take turns of a few frames.

    A fault in one of the user's maps is yielded, so that the other maps are still measured.
    """
    if peers and any("pyscroll" in scene.engines for scene in scenes) and not find_spec("pyscroll"):
        raise GameError('--peers needs pyscroll: in the checkout, run pip install ".[peers]"')
    groups = [list(group) for _, group in groupby(scenes, lambda scene: scene.group or scene.name)]
    clear_temp_files(Path(gettempdir()))
    with TemporaryDirectory(prefix=temp_prefix(), ignore_cleanup_errors=True) as folder:
        for group in tracked(groups, "Measuring"):
            try:
                yield from _run_group(group, peers, frames, loads, Path(folder))
            except _WorkerError as error:
                if not error.unmeasured.map:
                    raise
                yield error.unmeasured
