"""Running scenes, each engine in a process of its own so that memory and caches are its alone."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import asdict, replace
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile, gettempdir, mkdtemp

from atlas_core.files import clear_drafts, draft_prefix
from game.errors import GameError
from game.tools.bench.maps import write_map, write_object_map
from game.tools.bench.result import Result
from game.tools.bench.scenes import PEERS, READY, Scene
from game.tools.progress import tracked

_FRAMES, _TURN = 600, 20
_ARCADE_SHARE = 10  # it takes up to a fifth of a second over a frame, so it does a tenth as many
# A stubbed frame is so short that a turn's first one, with cold caches, would set the p99.
_STUBBED_FACTOR = 10


class _Worker:
    def __init__(self, scene: Scene, engine: str, folder: Path, stack: ExitStack) -> None:
        if scene.kind in ("map", "minimap", "stubbed", "physics", "cells") and not scene.path:
            scene = replace(scene, path=str(write_map(folder, scene.side, scene.orientation, scene.animated)))
        elif scene.kind == "objects":
            scene = replace(scene, path=str(write_object_map(folder)))
        self.scene, self.engine = scene, engine
        # Not in the folder: on Windows that cannot be deleted while any process still holds this file.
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
        if frames and self.scene.kind == "stubbed":
            frames *= _STUBBED_FACTOR
        elif frames and self.engine == "arcade" and self.scene.kind != "physics":  # whose steps all differ
            frames = -(-frames // _ARCADE_SHARE)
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
            raise GameError(f"scene {self.scene.name} on {self.engine}: {cause}")


def run(scenes: Sequence[Scene], peers: bool, frames: int | None) -> Iterator[Result]:
    """The engines of a scene, and the scenes of a group, take turns of a few frames."""
    if peers and any("pyscroll" in it.engines for it in scenes) and not find_spec("pyscroll"):
        raise GameError('--peers needs pyscroll: in the checkout, run pip install ".[peers]"')
    groups = [list(group) for _, group in groupby(scenes, lambda scene: scene.group or scene.name)]
    clear_drafts(Path(gettempdir()))
    with TemporaryDirectory(prefix=draft_prefix(), ignore_cleanup_errors=True) as folder:
        for group in tracked(groups, "Measuring"):
            jobs = [
                (scene, engine) for scene in group for engine in scene.engines if peers or engine not in PEERS
            ]
            total = frames or _FRAMES
            turns = [min(total - done, _TURN) for done in range(0, total, _TURN)]
            with ExitStack() as stack:
                workers = [_Worker(scene, engine, Path(folder), stack) for scene, engine in jobs]
                for turn in [None] if group[0].kind == "replay" and not frames else turns:
                    for worker in workers:
                        worker.measure(turn)
                yield from (worker.result() for worker in workers)
