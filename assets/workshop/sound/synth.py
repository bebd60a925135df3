"""The synthesiser's oscillators, envelopes and filters."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 32_000  # samples a second

# A timbre is the strength of each harmonic.
SINE = (1.0,)
TRIANGLE = (1.0, 0.0, -0.11, 0.0, 0.04)
SQUARE = (1.0, 0.08, 0.3, 0.03, 0.13, 0.0, 0.05)
SAW = (1.0, 0.45, 0.26, 0.15, 0.08, 0.04)
BUZZ = tuple(1 / harmonic for harmonic in range(1, 13))


def sample_times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def oscillate(hertz: Wave, timbre: Sequence[float] = SINE, darken: float = 0.0) -> Wave:
    """Return a tone that follows a pitch curve. `darken` is how fast the upper harmonics die, as on a string."""
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    time = np.arange(len(hertz)) / RATE
    wave = np.zeros(len(hertz))
    for index, strength in enumerate(timbre):
        if strength:
            # Harmonics fade out from 5 to 10 kHz, so none can alias or turn shrill.
            audible = np.clip(2 - hertz * (index + 1) / 5000, 0, 1)
            wave += strength * audible * np.exp(-darken * index * time) * np.sin(phase * (index + 1))
    return wave


def envelope(wave: Wave, attack: float = 0.004, decay: float = 0.0, release: float = 0.03) -> Wave:
    """Fade a wave in and out, so that it does not click. `decay` is an exponential rate per second."""
    time = np.arange(len(wave), dtype=np.float64) / RATE
    edges = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    shaped: Wave = wave * np.sin(edges * np.pi / 2) ** 2 * np.exp(-decay * time)
    return shaped


def band_pass(wave: Wave, low: float, high: float) -> Wave:
    """Keep `low` to `high` Hz. The filter is circular, so a loop stays a loop."""
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)
    gain = hertz**2 / np.sqrt(hertz**4 + low**4) / np.sqrt(1 + (hertz / high) ** 6)
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def normalise(wave: Wave, peak: float = 1.0) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def noise(seconds: float, low: float, high: float, decay: float, attack: float = 0.003) -> Wave:
    """Return a burst of noise between `low` and `high` Hz, with a peak of 1."""
    white = np.random.default_rng(round(low + high)).uniform(-1, 1, round(seconds * RATE))
    return normalise(envelope(band_pass(white, low, high), attack, decay, release=seconds / 3))


def glide(seconds: float, pitches: Sequence[float], timbre: Sequence[float], decay: float) -> Wave:
    """Return a tone that slides through `pitches`, in Hz, at even intervals. `decay` is as in `envelope`."""
    curve = np.interp(sample_times(seconds), np.linspace(0, seconds, len(pitches)), np.log(pitches))
    return envelope(oscillate(np.exp(curve), timbre), decay=decay, release=seconds / 3)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Sum (start in seconds, wave) pairs."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total
