"""Plays a score into a seamless loop."""

from collections.abc import Iterator

import numpy as np

from .instruments import DRUMS, bass, pad
from .score import STEPS, Section, Tune, chord_tone, events, midi
from .synth import RATE, Wave, band

LOUDNESS = 0.055  # RMS: the same for every tune, and under the effects


def _play(tune: Tune, section: Section, quaver: float) -> Iterator[tuple[int, Wave, bool]]:
    """Each sound of a section, as (step, wave, whether it echoes)."""

    def length(step: int, held: int) -> float:
        return (held + tune.swing * ((step + held) % 2 - step % 2)) * quaver

    for step, held, name in events(section.melody):
        accent = 0.85 if step % 2 else 1.0
        yield step, accent * section.lead(midi(name), length(step, held)), True
        if section.double:
            yield step, 0.35 * section.double(midi(name) - 12, length(step, held)), True
    for bar, chord in enumerate(section.chords.split()):
        first = bar * STEPS
        for index in range(3):
            # Folding the triad into one octave keeps the voices moving by step.
            note = 55 + (chord_tone(chord, index, 55) - 55) % 12
            yield first, 0.15 * pad(note, STEPS * quaver), False
        for step, held, name in events(section.bass):
            yield first + step, 0.7 * bass(chord_tone(chord, int(name), 38), length(step, held)), False
        for step, held, name in events(section.figure):
            yield first + step, 0.33 * tune.figure(chord_tone(chord, int(name), 52), length(step, held)), True
        for step, _, name in events(section.drums):
            yield first + step, tune.drum_level * DRUMS[name], name == "w"


def render(tune: Tune) -> Wave:
    quaver = 30 / tune.tempo
    steps = [STEPS * len(section.chords.split()) for section in tune.sections]
    size = round(sum(steps) * quaver * RATE)
    dry, wet = np.zeros(size), np.zeros(size)
    for index, section in enumerate(tune.sections):
        for step, wave, echoes in _play(tune, section, quaver):
            start = round((sum(steps[:index]) + step + tune.swing * (step % 2)) * quaver * RATE)
            # Tails that run past the end wrap round to the start.
            (wet if echoes else dry)[(start + np.arange(len(wave))) % size] += wave
    total = dry + wet
    # A dotted-quaver echo would fight a swung rhythm.
    delay = round((2 if tune.swing else 1.5) * quaver * RATE)
    dulled = band(wet, 250, 2200)
    for repeat in range(1, 7):
        total += tune.echo**repeat * np.roll(dulled, repeat * delay)
    total = band(total, 35, 6500)
    return total * (LOUDNESS / float(total.std()))
