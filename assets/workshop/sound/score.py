"""The notation of the tunes.

A line is bars of quavers, split by "|". "-" holds a note, "." rests, and "a,b" is two semiquavers.
"""

from dataclasses import dataclass
from typing import NamedTuple

from .instruments import Voice, bass, pad

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


@dataclass(frozen=True)
class Theme:
    """A theme is one chord for each bar, a melody, and a lower line against the melody."""

    chords: str
    melody: str
    counter: str = ""


@dataclass(frozen=True)
class Voices:
    """These instruments play a theme's written lines. A line with no voice is silent."""

    lead: Voice | None = None
    double: Voice | None = None  # the melody an octave lower
    counter: Voice | None = None


@dataclass(frozen=True)
class Backing:
    """These parts follow a theme's chords.

    A pattern counts chord tones up from the root: 0, 1, 2, then 3 for the octave. "13" is two tones at once.
    """

    pad: Voice | None = pad
    figure: tuple[Voice, str] | None = None  # a voice and its pattern
    bass: str = ""


@dataclass(frozen=True)
class Beat:
    pattern: str = ""  # letters of `DRUMS`; "kh" is two drums at once
    fill: str = ""  # the last bar
    crash: bool = False  # a cymbal on the first beat


@dataclass(frozen=True)
class Section:
    """A section is one playing of a theme. Each pattern repeats until it ends, and an empty one is silent."""

    theme: Theme
    voices: Voices
    backing: Backing
    beat: Beat = Beat()
    level: float = 1.0


@dataclass(frozen=True)
class Tune:
    sections: tuple[Section, ...]
    tempo: int
    room: float  # the seconds that the reverb takes to die away
    echo: float  # each repeat's share of the last
    drum_level: float
    bass: Voice = bass
    quavers: int = 8  # the number in a bar
    swing: float = 0.0  # how late the off-beats fall, in quavers


class Event(NamedTuple):
    start: float  # in quavers
    length: float  # in quavers
    name: str


def midi(name: str) -> int:
    """Return the MIDI number of a note such as "G4", "F#5" or "Bb3"."""
    return _LETTERS[name[0]] + _ACCIDENTALS[name[1:-1]] + 12 * (int(name[-1]) + 1)


def chord_tone(chord: str, index: int, lowest: int) -> int:
    """Return a tone of a triad such as "G" or "F#m", with its root in the octave from `lowest` up."""
    root = lowest + (midi(chord.removesuffix("m") + "0") - lowest) % 12
    return root + (0, 3 if chord.endswith("m") else 4, 7)[index % 3] + 12 * (index // 3)


def events(line: str, quavers: int, bars: int) -> list[Event]:
    """Return the notes of a line, repeated to fill `bars`."""
    written = [bar.split() for bar in line.split("|")] if line else []
    for bar in written:
        if len(bar) != quavers:
            raise ValueError(f"a bar needs {quavers} quavers: {' '.join(bar)!r}")
    if written and bars % len(written):
        raise ValueError(f"{len(written)} bars do not fill {bars}: {line!r}")
    found: list[Event] = []
    for step, token in enumerate(token for bar in written * bars for token in bar):
        if step == quavers * bars:
            break
        names = token.split(",")
        for index, name in enumerate(names):
            if name == "-":
                found[-1] = found[-1]._replace(length=found[-1].length + 1 / len(names))
            else:
                found.append(Event(step + index / len(names), 1 / len(names), name))
    return [event for event in found if event.name != "."]
