"""The notation: bars of eight quavers split by "|", where "-" holds a note and "." rests."""

from collections.abc import Iterator
from dataclasses import dataclass

from .instruments import Voice

STEPS = 8
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


@dataclass(frozen=True)
class Section:
    """One chord a bar. `bass` and `figure` count chord tones up from the root: 0, 1, 2, then 3, the octave."""

    chords: str
    melody: str
    lead: Voice
    bass: str
    figure: str
    drums: str
    double: Voice | None = None  # plays the melody an octave lower


@dataclass(frozen=True)
class Tune:
    tempo: int
    sections: tuple[Section, ...]
    figure: Voice
    echo: float
    drum_level: float
    swing: float = 0.0  # how late the off-beats fall, in quavers


def midi(name: str) -> int:
    return _LETTERS[name[0]] + ("#" in name) + 12 * (int(name[-1]) + 1)


def chord_tone(chord: str, index: int, lowest: int) -> int:
    """A tone of a triad such as "G" or "F#m", with its root in the octave from `lowest` up."""
    root = lowest + (midi(chord.removesuffix("m") + "0") - lowest) % 12
    return root + (0, 3 if chord.endswith("m") else 4, 7)[index % 3] + 12 * (index // 3)


def events(line: str) -> Iterator[tuple[int, int, str]]:
    """Each note of a line, as (first step, steps held, name)."""
    tokens: list[str] = []
    for bar in line.split("|"):
        if len(bar.split()) != STEPS:
            raise ValueError(f"a bar needs {STEPS} steps: {bar!r}")
        tokens += bar.split()
    for step, token in enumerate(tokens):
        if token not in ("-", "."):
            end = step + 1
            while end < len(tokens) and tokens[end] == "-":
                end += 1
            yield step, end - step, token
