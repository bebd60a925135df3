"""Oscillators, envelopes and filters."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 32_000

# Timbres, as the strength of each harmonic.
SINE = (1.0,)
TRIANGLE = (1.0, 0.0, -0.11, 0.0, 0.04)
SQUARE = (1.0, 0.08, 0.3, 0.03, 0.13, 0.0, 0.05)
SAW = (1.0, 0.45, 0.26, 0.15, 0.08, 0.04)
BUZZ = tuple(1 / harmonic for harmonic in range(1, 13))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def oscillate(hertz: Wave, timbre: Sequence[float] = SINE, darken: float = 0.0) -> Wave:
    """Follow a pitch curve. `darken` is how fast the upper harmonics die, as on a plucked string."""
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    time = np.arange(len(hertz)) / RATE
    wave = np.zeros(len(hertz))
    for index, strength in enumerate(timbre):
        if strength:
            # Harmonics fade out from 5 to 10 kHz, so none can alias or turn shrill.
            audible = np.clip(2 - hertz * (index + 1) / 5000, 0, 1)
            wave += strength * audible * np.exp(-darken * index * time) * np.sin(phase * (index + 1))
    return wave


def shape(wave: Wave, attack: float = 0.004, decay: float = 0.0, release: float = 0.03) -> Wave:
    """Start and end at exactly zero, so nothing clicks. `decay` is an exponential rate per second."""
    time = np.arange(len(wave), dtype=np.float64) / RATE
    edges = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    shaped: Wave = wave * np.sin(edges * np.pi / 2) ** 2 * np.exp(-decay * time)
    return shaped


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep `low` to `high` Hz. The filter is circular, so a loop stays a loop."""
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)
    gain = hertz**2 / np.sqrt(hertz**4 + low**4) / np.sqrt(1 + (hertz / high) ** 6)
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def normalise(wave: Wave, peak: float = 1.0) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def noise(seconds: float, low: float, high: float, decay: float, attack: float = 0.003) -> Wave:
    white = np.random.default_rng(round(low + high)).uniform(-1, 1, round(seconds * RATE))
    return normalise(shape(band(white, low, high), attack, decay, seconds / 3))


def glide(seconds: float, pitches: Sequence[float], timbre: Sequence[float], decay: float) -> Wave:
    """Slide through evenly spaced pitches, in Hz."""
    curve = np.interp(clock(seconds), np.linspace(0, seconds, len(pitches)), np.log(pitches))
    return shape(oscillate(np.exp(curve), timbre), decay=decay, release=seconds / 3)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Sum (start in seconds, wave) pairs."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total
