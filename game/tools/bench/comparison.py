"""The table that compares us with a peer on the user's own maps: six figures for each map, and a summary."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean, geometric_mean
from typing import NamedTuple

from game.tools.bench.result import Result
from game.tools.bench.scenes import CACHED, OURS


class _Measure(NamedTuple):
    heading: str
    kind: str  # the kind of scene that measures it
    engine: str
    peer: str
    read: Callable[[Result], float]
    unit: str = "ms"


_MEASURES = {
    "drop_in_load": _Measure("load_tilemap", "drop-in", OURS, "arcade", lambda run: run.load_s * 1000),
    "drop_in_again": _Measure("again", "drop-in", OURS, "arcade", lambda run: run.figures["again_s"] * 1000),
    "view_load": _Measure("load_map", "map", OURS, "pyscroll", lambda run: run.load_s * 1000),
    "peak_memory": _Measure("peak", "drop-in", OURS, "arcade", lambda run: run.peak_mb, unit="MB"),
    "stubbed_frame": _Measure("stubbed frame", "drop-in", OURS, "arcade", lambda run: run.python_ms),
    "cached_frame": _Measure("ScrollCache", "scroll", CACHED, "pyscroll", lambda run: run.mean_ms),
}


@dataclass
class Pair:
    """One figure of one map. The last two fields are None if the peer was not measured."""

    ours: float
    peer: float | None
    score: float | None  # ours divided by the peer's for a time, and ours less the peer's for memory


@dataclass
class Comparison:
    """One figure of every map. The summary leaves out the maps on which the peer was not measured."""

    peer: str
    unit: str
    maps: dict[str, Pair]
    mean: float | None = None  # geometric for times, and arithmetic for memory
    worst: float | None = None
    behind: int = 0  # maps on which ours is slower, or larger
    compared: int = 0


def _compare(measure: _Measure, results: Sequence[Result]) -> Comparison:
    def figures(engine: str) -> dict[str, float]:
        chosen = [run for run in results if run.map and (run.kind, run.engine) == (measure.kind, engine)]
        return {run.map: round(measure.read(run), 3) for run in chosen}

    is_memory = measure.unit == "MB"
    peers = figures(measure.peer)
    comparison = Comparison(measure.peer, measure.unit, {})
    for name, ours in figures(measure.engine).items():
        comparison.maps[name] = pair = Pair(ours, peers.get(name), None)
        if pair.peer:
            pair.score = round(ours - pair.peer if is_memory else ours / pair.peer, 6)
    if scores := [pair.score for pair in comparison.maps.values() if pair.score is not None]:
        comparison.mean = round(fmean(scores) if is_memory else geometric_mean(scores), 6)
        comparison.worst, comparison.compared = max(scores), len(scores)
        comparison.behind = sum(score > (0 if is_memory else 1) for score in scores)
    return comparison


def as_data(results: Sequence[Result]) -> dict[str, object]:
    comparisons = {key: _compare(measure, results) for key, measure in _MEASURES.items()}
    return {key: asdict(comparison) for key, comparison in comparisons.items() if comparison.maps}


def _figure(value: float) -> str:
    return f"{value:.0f}" if value >= 10 else f"{value:.2f}"


def _column(measure: _Measure, comparison: Comparison, names: Sequence[str]) -> list[str]:
    """Return two lines of heading, a line for each map and three of summary."""

    def score(value: float | None) -> str:
        if value is None:
            return "-"
        return f"{value:+.0f}" if measure.unit == "MB" else f"{value:.2f}×"

    def cell(pair: Pair | None) -> str:
        if pair is None:
            return "-"
        if pair.peer is None:
            return _figure(pair.ours)
        return f"{_figure(pair.ours)}/{_figure(pair.peer)} {score(pair.score):>6}"

    return [
        f"{measure.heading}, {measure.unit}",
        f"ours/{measure.peer}" if comparison.compared else "ours",
        *(cell(comparison.maps.get(name)) for name in names),
        score(comparison.mean),
        score(comparison.worst),
        f"{comparison.behind} of {comparison.compared}" if comparison.compared else "-",
    ]


def table(results: Sequence[Result]) -> list[str]:
    names = list(dict.fromkeys(run.map for run in results if run.map))
    if not names:
        return []
    labels = ["", "map", *names]
    if any(run.engine not in (OURS, CACHED) for run in results):
        labels += ["mean", "worst", "slower on"]
    columns = [_column(measure, _compare(measure, results), names) for measure in _MEASURES.values()]
    label_width = max(map(len, labels))
    return [
        label.ljust(label_width) + "".join(column[row].rjust(max(map(len, column)) + 3) for column in columns)
        for row, label in enumerate(labels)
    ]
