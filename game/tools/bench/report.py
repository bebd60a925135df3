"""Reporting results as a table or as JSON, and checking them against a baseline."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from atlas_core.files import reading, to_float
from game.saves.versioned import read_versioned
from game.tools.bench import comparison
from game.tools.bench.result import Result, Unmeasured
from game.tools.bench.scenes import CACHED, OURS, ZOOMS

VERSION = 1
# Above baseline × factor + slack is a regression. Times are noisy and counts are not.
_TOLERANCES = {
    "load_s": (1.5, 0.05),
    "mean_ms": (1.25, 0.2),
    "draw_calls": (1.05, 0.01),
    "bytes_uploaded": (1.1, 100),
    "peak_mb": (1.2, 10),
}
# These are among the `figures` of a few scenes, and older files lack them.
_OPTIONAL_TOLERANCES = {"again_s": _TOLERANCES["load_s"], "files_read": (1.1, 2)}
_NOT_FRAME_RATES = "save", "terrain", "pack", "reload", "world", "startup", "drop-in"
_HEADINGS = "load s", "mean ms", "p50", "p99", "Python", "calls", "KB up", "peak MB"
# Each row is a name, the (scene, engine) above the line, the one below it, and the figure to divide.
_RATIOS = [
    ("first frame, arcade / quadhop", ("1024", "arcade"), ("1024", OURS), "load_s"),
    ("frame, arcade / quadhop", ("1024", "arcade"), ("1024", OURS), "mean_ms"),
    ("memory, arcade / quadhop", ("1024", "arcade"), ("1024", OURS), "peak_mb"),
    ("first frame, pyscroll / quadhop", ("1024", "pyscroll"), ("1024", OURS), "load_s"),
    ("frame, cached / pyscroll", ("1024", CACHED), ("1024", "pyscroll"), "mean_ms"),
    ("p99, cached / pyscroll", ("1024", CACHED), ("1024", "pyscroll"), "p99_ms"),
    *(
        (f"{scene}, cached / pyscroll", (scene, CACHED), (scene, "pyscroll"), "mean_ms")
        for scene in ("256", "slow", "jumps", "animated", "edits")
    ),
    *(
        (f"frame, {scene} / zoom-1", (scene, OURS), ("zoom-1", OURS), "mean_ms")
        for scene in (*(f"zoom-{name}" for name, zoom in ZOOMS.items() if zoom < 1), "minimap")
    ),
    ("stubbed frame, quadhop / arcade", ("stubbed", OURS), ("stubbed", "arcade"), "mean_ms"),
    ("stubbed p99, quadhop / arcade", ("stubbed", OURS), ("stubbed", "arcade"), "p99_ms"),
    ("frame, 1024 / 256", ("1024", OURS), ("256", OURS), "mean_ms"),
    ("frame, 4096 / 256", ("4096", OURS), ("256", OURS), "mean_ms"),
    ("frame, scrolling / still", ("256", OURS), ("still", OURS), "mean_ms"),
    ("moving sprites, arcade / quadhop", ("sprites", "arcade"), ("sprites", OURS), "python_ms"),
    ("load and 300 physics steps, arcade / quadhop", ("physics", "arcade"), ("physics", OURS), "load_s"),
    ("physics step, arcade / quadhop", ("physics", "arcade"), ("physics", OURS), "mean_ms"),
    ("moving objects, arcade / quadhop", ("objects", "arcade"), ("objects", OURS), "mean_ms"),
    ("writing cells, arcade / quadhop", ("cells", "arcade"), ("cells", OURS), "python_ms"),
    ("first frame, world of 2,500 maps / of 25", ("stream-2500", OURS), ("stream-25", OURS), "load_s"),
    ("starting, quadhop / arcade", ("startup", OURS), ("startup", "arcade"), "load_s"),
]

Baseline = dict[tuple[str, str], dict[str, float]]


def ratios(results: Sequence[Result]) -> dict[str, float]:
    by_name = {(run.scene, run.engine): run for run in results}
    found = {
        name: round(getattr(by_name[over], figure) / getattr(by_name[under], figure), 2)
        for name, over, under, figure in _RATIOS
        if over in by_name and under in by_name and getattr(by_name[under], figure)
    }
    if world := by_name.get(("world", OURS)):
        figures = world.figures
        found["world, all maps / ten maps"] = round(world.load_s / figures["ten_maps_s"], 2)
        first_to_further = figures["first_map_s"] / figures["further_map_s"]
        found["world, first map / each further map"] = round(first_to_further, 2)
    return found


def _scene_lines(results: Sequence[Result]) -> list[str]:
    width = max(len("scene"), *(len(result.scene) for result in results)) + 2
    headings = "".join(f"{heading:>9}" for heading in _HEADINGS)
    lines = [f"Renderer: {results[0].renderer}", f"{'scene':{width}}{'engine':9}{headings}"]
    for result in results:
        times = result.load_s, result.mean_ms, result.p50_ms, result.p99_ms, result.python_ms
        figures = *times, result.draw_calls, result.bytes_uploaded / 1024
        cells = "".join(f"{figure:9.2f}" for figure in figures) + f"{result.peak_mb:9.0f}"
        extras = [f"{name} = {value:g}" for name, value in result.figures.items()]
        if result.kind == "stream":
            extras.append(f"python_p99_ms = {result.python_p99_ms:g}")
        note = "; ".join(filter(None, [*extras, result.note]))
        lines.append(f"{result.scene:{width}}{result.engine:9}{cells}  {note}".rstrip())
    return [*lines, *(f"{name}: {ratio}×" for name, ratio in ratios(results).items())]


def table(results: Sequence[Result], unmeasured: Sequence[Unmeasured]) -> str:
    # Several scenes of one map fail on a peer for one reason, which is said once.
    reasons = (f"Not measured: {run.map or run.scene} on {run.engine}: {run.reason}" for run in unmeasured)
    parts = _scene_lines(results) if results else [], comparison.table(results), dict.fromkeys(reasons)
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def as_json(results: Sequence[Result], unmeasured: Sequence[Unmeasured]) -> str:
    return json.dumps(
        {
            "format": "quadhop-bench",
            "version": VERSION,
            "renderer": results[0].renderer if results else "",
            "ratios": ratios(results),
            "comparisons": comparison.as_data(results),
            "unmeasured": [asdict(run) for run in unmeasured],
            "results": [asdict(run) for run in results],
        }
    )


def read_baseline(path: Path) -> Baseline:
    document = read_versioned(path, "bench", VERSION)
    baseline: Baseline = {}
    with reading(path, "results"):
        for run in document["results"]:
            figures = baseline[run["scene"], run["engine"]] = {}
            for name in _TOLERANCES:
                figures[name] = to_float(run[name])
            for name in _OPTIONAL_TOLERANCES:
                if name in run.get("figures", ()):
                    figures[name] = to_float(run["figures"][name])
    return baseline


def regressions(results: Sequence[Result], baseline: Baseline) -> Iterator[str]:
    shared = [run for run in results if (run.scene, run.engine) in baseline and run.engine in (OURS, CACHED)]
    if not shared:
        yield "the baseline has none of these scenes"
    for result in shared:
        figures = vars(result) | result.figures
        for figure, before in baseline[result.scene, result.engine].items():
            now = figures.get(figure, 0)
            factor, slack = (_TOLERANCES | _OPTIONAL_TOLERANCES)[figure]
            if now > before * factor + slack:
                yield f"{result.scene} on {result.engine}: {figure} rose from {before:g} to {now:g}"


def too_slow(results: Sequence[Result], least_fps: float) -> Iterator[str]:
    for run in results:
        if run.engine == OURS and run.kind not in _NOT_FRAME_RATES and least_fps * run.mean_ms > 1000:
            yield f"{run.scene} runs at {1000 / run.mean_ms:.0f} frames a second, below {least_fps:g}"
