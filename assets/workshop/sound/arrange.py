"""Turn a score into the notes and drum hits of each part."""

from collections.abc import Iterator
from typing import NamedTuple

from .instruments import Voice
from .score import Section, Tune, chord_tone, events, midi

# These are the lowest roots of the parts that follow the chords.
_BASS, _FIGURE, _PAD = midi("C2"), midi("E3"), midi("G3")


class Note(NamedTuple):
    part: str
    voice: Voice
    pitch: int
    start: float  # in quavers from the start of the section
    length: float  # in quavers


def bars(section: Section) -> int:
    return len(section.theme.chords.split())


def notes(tune: Tune, section: Section) -> Iterator[Note]:
    """Yield the pitched notes of every part of a section."""
    theme, chords = section.theme, section.theme.chords.split()
    for part, voice, line, shift in (
        ("lead", section.voices.lead, theme.melody, 0),
        ("double", section.voices.double, theme.melody, -12),
        ("counter", section.voices.counter, theme.counter, 0),
    ):
        if voice:
            for start, length, name in events(line, tune.quavers, len(chords)):
                yield Note(part, voice, midi(name) + shift, start, length)
    patterns = [("bass", tune.bass, section.backing.bass, _BASS)]
    if section.backing.figure:
        patterns.append(("figure", *section.backing.figure, _FIGURE))
    for part, voice, pattern, lowest in patterns:
        for start, length, tones in events(pattern, tune.quavers, len(chords)):
            chord = chords[int(start // tune.quavers)]
            for tone in tones:
                yield Note(part, voice, chord_tone(chord, int(tone), lowest), start, length)
    if section.backing.pad:
        for bar, chord in enumerate(chords):
            # Folding the triad into one octave keeps the voices moving by step.
            pitches = sorted(_PAD + (chord_tone(chord, index, _PAD) - _PAD) % 12 for index in range(3))
            for part, pitch in zip(("low pad", "middle pad", "high pad"), pitches, strict=True):
                yield Note(part, section.backing.pad, pitch, bar * tune.quavers, tune.quavers)


def hits(tune: Tune, section: Section) -> Iterator[tuple[float, str]]:
    """Yield each stroke of a drum, as its start in quavers and its letter."""
    plain_bars = bars(section) - 1 if section.beat.fill else bars(section)
    fill_at = plain_bars * tune.quavers
    if section.beat.crash:
        yield 0, "c"
    for start, _, letters in events(section.beat.pattern, tune.quavers, bars(section)):
        if start < fill_at:
            yield from ((start, letter) for letter in letters)
    for start, _, letters in events(section.beat.fill, tune.quavers, 1):
        yield from ((fill_at + start, letter) for letter in letters)
