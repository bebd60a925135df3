"""Running scenes, each engine in a process of its own so that memory and caches are its alone."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from game.errors import GameError
from game.tools.bench.maps import write_map
from game.tools.bench.result import Result
from game.tools.bench.scenes import PEERS, Scene
from game.tools.progress import tracked

_FRAMES = 300
_ARCADE_FRAMES = 40  # it takes up to a fifth of a second over each


def run(scenes: Sequence[Scene], peers: bool, frames: int | None) -> Iterator[Result]:
    if peers and not find_spec("pyscroll"):
        raise GameError('--peers needs pyscroll: in the checkout, run pip install ".[peers]"')
    jobs = [(scene, engine) for scene in scenes for engine in scene.engines if peers or engine not in PEERS]
    with TemporaryDirectory() as folder:
        for scene, engine in tracked(jobs, "Measuring"):
            if scene.kind == "map" and not scene.path:
                scene = replace(
                    scene, path=str(write_map(Path(folder), scene.side, scene.orientation, scene.animated))
                )
            usual = None if scene.kind == "replay" else _ARCADE_FRAMES if engine == "arcade" else _FRAMES
            worker = subprocess.run(
                [sys.executable, "-m", "game.tools.bench.worker"],
                input=json.dumps([asdict(scene), engine, frames or usual]),
                env=os.environ | {"QUADHOP_HOME": mkdtemp(dir=folder), "PYTHONUTF8": "1"},
                capture_output=True,
                encoding="utf-8",
            )
            if worker.returncode:
                cause = (worker.stderr.strip().splitlines() or [f"it ended with status {worker.returncode}"])[
                    -1
                ]
                raise GameError(f"scene {scene.name} on {engine}: {cause}")
            yield Result(**json.loads(worker.stdout.splitlines()[-1]))
