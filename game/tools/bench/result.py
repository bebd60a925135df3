"""One scene on one engine, measured."""

from dataclasses import dataclass, field

import numpy as np


@dataclass
class Result:
    scene: str
    engine: str
    renderer: str
    load_s: float  # to the end of the first frame
    mean_ms: float
    p50_ms: float
    p99_ms: float
    python_ms: (
        float  # the main thread's mean CPU time, less that inside the driver's draws, copies and clears
    )
    python_p99_ms: float
    draw_calls: float  # a frame, like the next
    bytes_uploaded: float
    peak_mb: float
    note: str = ""
    frames_ms: list[float] = field(default_factory=list)


def percentile(values: list[float], share: float) -> float:
    return round(float(np.percentile(values, share)), 3)
