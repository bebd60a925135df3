"""The pitched voices. Each takes a MIDI note and a length in seconds."""

from collections.abc import Callable

import numpy as np

from .synth import BUZZ, SAW, SQUARE, TRIANGLE, Wave, envelope, oscillate, sample_times

Voice = Callable[[int, float], Wave]


def _hertz(note: float, seconds: float, vibrato: float = 0.0) -> Wave:
    """Return a note's frequency at each sample. Vibrato arrives late, so short notes stay dead in tune."""
    time = sample_times(seconds)
    bend = vibrato * np.clip((time - 0.15) * 4, 0, 1) * np.sin(2 * np.pi * 5.5 * time)
    hertz: Wave = 440 * np.exp2((note + bend - 69) / 12)
    return hertz


def chip(note: int, seconds: float) -> Wave:
    return envelope(oscillate(_hertz(note, seconds + 0.02, 0.15), SQUARE, 0.6), 0.007, 1.8, 0.07)


def flute(note: int, seconds: float) -> Wave:
    return envelope(oscillate(_hertz(note, seconds + 0.08, 0.14), (1, 0.2, 0.1, 0.02)), 0.04, 0.8, 0.15)


def pluck(note: int, seconds: float) -> Wave:
    return envelope(oscillate(_hertz(note, seconds + 0.1), SAW, 5), attack=0.004, decay=8, release=0.08)


def bell(note: int, seconds: float) -> Wave:
    hertz = _hertz(note, seconds + 0.35)
    # The slightly stretched partial is what makes it metal.
    strike = envelope(oscillate(hertz * 4.07), attack=0.003, decay=16)
    return envelope(oscillate(hertz, (1, 0.4, 0.16), 2), 0.003, 3.2, 0.33) + 0.16 * strike


def pad(note: int, seconds: float) -> Wave:
    flat, sharp = (oscillate(_hertz(note + detune, seconds + 0.25), TRIANGLE) for detune in (-0.04, 0.04))
    return envelope(0.7 * flat + 0.3 * sharp, attack=0.2, decay=0.2, release=0.35)


def bass(note: int, seconds: float) -> Wave:
    # Strong overtones carry the line on laptop speakers.
    return envelope(oscillate(_hertz(note, seconds), (1, 0.5, 0.25, 0.1), 1.5), 0.007, 1.8, 0.05)


def growl(note: int, seconds: float) -> Wave:
    """Play a bass note with some distortion."""
    return envelope(np.tanh(1.5 * oscillate(_hertz(note, seconds), BUZZ, 2.5)), 0.005, 2.5, 0.04)


def marimba(note: int, _seconds: float) -> Wave:
    hertz = _hertz(note, 0.6)
    knock = 0.45 * envelope(oscillate(hertz * 4), attack=0.002, decay=30)
    knock += 0.15 * envelope(oscillate(hertz * 9.2), attack=0.002, decay=70)
    return 1.4 * (envelope(oscillate(hertz), attack=0.002, decay=7, release=0.2) + knock)


def harp(note: int, seconds: float) -> Wave:
    return envelope(oscillate(_hertz(note, seconds + 0.45), SAW, 3), attack=0.003, decay=4, release=0.3)


def electric_piano(note: int, seconds: float) -> Wave:
    """Play a sine that modulates its own phase, less and less as the note goes on."""
    time = sample_times(seconds + 0.25)
    phase = 2 * np.pi * _hertz(note, seconds + 0.25) * time
    return 1.1 * envelope(np.sin(phase + (0.3 + 1.4 * np.exp(-5 * time)) * np.sin(phase)), 0.003, 1.7, 0.25)


def reed(note: int, seconds: float) -> Wave:
    hollow = (1, 0.04, 0.5, 0.06, 0.25, 0.03, 0.1)
    return 0.75 * envelope(oscillate(_hertz(note, seconds + 0.04, 0.08), hollow), 0.025, 0.6, 0.09)


def horn(note: int, seconds: float) -> Wave:
    hertz = _hertz(note, seconds + 0.05, 0.1)
    # Brass is dull as it starts, and opens.
    blare = envelope(oscillate(hertz, BUZZ, 0.35), attack=0.07, decay=0.9, release=0.12)
    return 0.55 * blare + 0.3 * envelope(oscillate(hertz, (1, 0.4)), attack=0.015, decay=0.4, release=0.09)


def _ensemble(note: int, seconds: float, timbre: tuple[float, ...]) -> Wave:
    # The middle player is the loudest, so that the three never cancel.
    flat, true, sharp = (oscillate(_hertz(note + off, seconds, 0.09), timbre) for off in (-0.08, 0, 0.07))
    return 0.6 * true + 0.22 * (flat + sharp)


def strings(note: int, seconds: float) -> Wave:
    return 0.9 * envelope(_ensemble(note, seconds + 0.15, BUZZ[:9]), attack=0.12, decay=0.15, release=0.25)


def saw(note: int, seconds: float) -> Wave:
    return 0.9 * envelope(_ensemble(note, seconds + 0.02, BUZZ), attack=0.006, decay=1.2, release=0.06)
