"""Results as a table, as JSON, and against a baseline."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from atlas_core.files import number, reading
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
_NOT_FRAME_RATES = "pack", "reload", "world", "startup", "drop-in"
_HEADINGS = "load s", "mean ms", "p50", "p99", "Python", "calls", "KB up", "peak MB"
# What is compared: (scene, engine) over (scene, engine), by a figure.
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
    ("starting, quadhop / arcade", ("startup", OURS), ("startup", "arcade"), "load_s"),
]

Baseline = dict[tuple[str, str], dict[str, float]]


def ratios(results: Sequence[Result]) -> dict[str, float]:
    by_name = {(it.scene, it.engine): it for it in results}
    found = {
        name: round(getattr(by_name[over], figure) / getattr(by_name[under], figure), 2)
        for name, over, under, figure in _RATIOS
        if over in by_name and under in by_name and getattr(by_name[under], figure)
    }
    if world := by_name.get(("world", OURS)):
        figures = world.figures
        found["world, all maps / ten maps"] = round(world.load_s / figures["ten_maps_s"], 2)
        found["world, first map / each further map"] = round(
            figures["first_map_s"] / figures["further_map_s"], 2
        )
    return found


def _scene_lines(results: Sequence[Result]) -> list[str]:
    width = max(len(it.scene) for it in results) + 2
    lines = [
        f"Renderer: {results[0].renderer}",
        f"{'scene':{max(width, 7)}}{'engine':9}" + "".join(f"{h:>9}" for h in _HEADINGS),
    ]
    for it in results:
        figures = (
            it.load_s,
            it.mean_ms,
            it.p50_ms,
            it.p99_ms,
            it.python_ms,
            it.draw_calls,
            it.bytes_uploaded / 1024,
        )
        cells = "".join(f"{figure:9.2f}" for figure in figures)
        extras = [f"{name} = {value:g}" for name, value in it.figures.items()]
        note = "; ".join(filter(None, [*extras, it.note]))
        lines.append(f"{it.scene:{max(width, 7)}}{it.engine:9}{cells}{it.peak_mb:9.0f}  {note}".rstrip())
    return [*lines, *(f"{name}: {ratio}×" for name, ratio in ratios(results).items())]


def table(results: Sequence[Result], unmeasured: Sequence[Unmeasured]) -> str:
    # Several scenes of one map fail on a peer for one reason, which is said once.
    reasons = {f"Not measured: {it.map or it.scene} on {it.engine}: {it.reason}": None for it in unmeasured}
    parts = _scene_lines(results) if results else [], comparison.table(results), reasons
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def as_json(results: Sequence[Result], unmeasured: Sequence[Unmeasured]) -> str:
    return json.dumps(
        {
            "format": "quadhop-bench",
            "version": VERSION,
            "renderer": results[0].renderer if results else "",
            "ratios": ratios(results),
            "comparisons": comparison.as_data(results),
            "unmeasured": [asdict(it) for it in unmeasured],
            "results": [asdict(it) for it in results],
        }
    )


def read_baseline(path: Path) -> Baseline:
    document = read_versioned(path, "bench", VERSION)
    with reading(path, "results"):
        return {
            (it["scene"], it["engine"]): {k: number(it[k]) for k in _TOLERANCES}
            | {k: number(it["figures"][k]) for k in _OPTIONAL_TOLERANCES if k in it.get("figures", ())}
            for it in document["results"]
        }


def regressions(results: Sequence[Result], baseline: Baseline) -> Iterator[str]:
    shared = [it for it in results if (it.scene, it.engine) in baseline and it.engine in (OURS, CACHED)]
    if not shared:
        yield "the baseline has none of these scenes"
    for result in shared:
        figures = vars(result) | result.figures
        for figure, before in baseline[result.scene, result.engine].items():
            now, (factor, slack) = figures.get(figure, 0), (_TOLERANCES | _OPTIONAL_TOLERANCES)[figure]
            if now > before * factor + slack:
                yield f"{result.scene} on {result.engine}: {figure} rose from {before:g} to {now:g}"


def too_slow(results: Sequence[Result], least_fps: float) -> Iterator[str]:
    for it in results:
        if it.engine == OURS and it.kind not in _NOT_FRAME_RATES and least_fps * it.mean_ms > 1000:
            yield f"{it.scene} runs at {1000 / it.mean_ms:.0f} frames a second, below {least_fps:g}"
