"""The measurements of one scene on one engine."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import median

import numpy as np


@dataclass
class Result:
    scene: str
    engine: str
    renderer: str
    load_s: float  # seconds until the end of the first frame
    mean_ms: float
    p50_ms: float
    p99_ms: float
    python_ms: float  # the main thread's mean CPU time, without the driver's draws, copies and clears
    python_p99_ms: float
    draw_calls: float  # per frame
    bytes_uploaded: float  # per frame
    peak_mb: float
    note: str = ""
    frames_ms: list[float] = field(default_factory=list)
    kind: str = ""  # this and `map` are copied from the Scene
    map: str = ""
    figures: dict[str, float] = field(default_factory=dict)  # what only this kind of scene measures


@dataclass
class Unmeasured:
    """A scene that an engine could not run, and why."""

    scene: str
    engine: str
    reason: str
    map: str
    is_fault: bool  # false if a peer cannot load the map, or if the scene needs a display and has none

    def __str__(self) -> str:
        return f"scene {self.scene} on {self.engine}: {self.reason}"


def with_median_loads(runs: Sequence[Result]) -> Result:
    """Return the first run's frames, with the median of all the runs for what a process does only once."""
    # A figure that comes from the frames is in the first run alone.
    figures = {name: [run.figures[name] for run in runs if name in run.figures] for name in runs[0].figures}
    return replace(
        runs[0],
        load_s=median(run.load_s for run in runs),
        peak_mb=median(run.peak_mb for run in runs),
        figures={name: median(values) for name, values in figures.items()},
    )


def percentile(values: list[float], share: float) -> float:
    return round(float(np.percentile(values, share)), 3)
