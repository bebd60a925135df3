"""Measure integrated loudness as ITU-R BS.1770 defines it."""

import numpy as np

from .synth import Wave

# These are the standard's shelf and high-pass filters, as (numerator, denominator) at 48 kHz.
_FILTERS = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1.0, -1.69065929318241, 0.73248077421585)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
)


def block_powers(sound: Wave, rate: int) -> Wave:
    """Return the weighted power of each 400 ms, at steps of 100 ms. `sound` is frames by channels."""
    hertz = np.linspace(0, 24_000, 4801)
    z = np.exp(2j * np.pi * hertz / 48_000)
    gain = np.prod([np.abs(np.polyval(top, z) / np.polyval(bottom, z)) for top, bottom in _FILTERS], axis=0)
    gain = np.interp(np.fft.rfftfreq(len(sound), 1 / rate), hertz, gain)
    weighted = np.fft.irfft(np.fft.rfft(sound.T) * gain, len(sound))
    power, step = (weighted**2).sum(axis=0), rate // 10
    tenths = power[: len(power) // step * step].reshape(-1, step).mean(axis=1)
    return np.convolve(tenths, np.full(4, 0.25), "valid")


def lufs(power: float) -> float:
    return -0.691 + 10 * float(np.log10(power))


def loudness(sound: Wave, rate: int) -> float:
    """Return the loudness in LUFS, leaving out what is silent or 10 LU under the rest."""
    blocks = block_powers(sound, rate)
    blocks = blocks[blocks > 1e-7]
    return lufs(blocks[blocks > blocks.mean() / 10].mean())
