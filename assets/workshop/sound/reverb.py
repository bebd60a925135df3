"""Echo and reverb. Both are circular, so the tails of a loop's last notes sound under its first."""

import numpy as np

from .synth import RATE, Wave, band_pass, sample_times

_FIRST_REFLECTION = 0.018  # seconds


def _convolve(mono: Wave, response: Wave) -> Wave:
    return np.fft.irfft(np.fft.rfft(mono) * np.fft.rfft(response, len(mono)), len(mono)).T


def echo(mono: Wave, seconds: float, feedback: float) -> Wave:
    """Return dull repeats of a sound, on the right and the left in turn."""
    delay, repeats = round(seconds * RATE), 4
    response = np.zeros((2, delay * (repeats + 1)))
    for repeat in range(1, repeats + 1):
        response[repeat % 2, repeat * delay] = feedback**repeat
    return _convolve(mono, np.array([band_pass(side, 300, 3000) for side in response]))


def reverb(mono: Wave, seconds: float) -> Wave:
    """Convolve a sound with dying noise, different in each ear. The noise's highs die first; its energy is 1."""
    time = sample_times(seconds)
    fade = 1e-3 ** (time / seconds)
    onset = np.clip((time - _FIRST_REFLECTION) / 0.02, 0, 1)
    sides = np.random.default_rng(1).normal(size=(2, len(time)))
    tails = [
        band_pass(side, 220, 2400) * fade + 0.6 * band_pass(side, 2400, 7000) * fade**2 for side in sides
    ]
    response = onset * np.array(tails)
    return _convolve(mono, response / np.sqrt((response**2).sum(axis=1, keepdims=True)))
