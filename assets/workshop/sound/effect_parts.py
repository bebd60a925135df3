"""The building blocks of sound effects, and `effect`, which mixes them into a finished one."""

import numpy as np

from .instruments import Voice
from .score import midi
from .synth import TRIANGLE, Wave, band_pass, envelope, glide, mix, noise, normalise

# Every effect's peak is scaled by this. It is well over a tune, with room left for several effects at once.
_LEVEL = 0.66


def effect(peak: float, *parts: tuple[float, Wave]) -> Wave:
    """Mix (start in seconds, wave) parts, then filter them and scale them to a `peak` from 0 to 1."""
    wave = envelope(band_pass(np.pad(mix(*parts), (0, 320)), 50, 8000), attack=0.002, release=0.01)
    # Taking the offset out under a window leaves both ends at zero.
    window = np.hanning(len(wave))
    return normalise(wave - window * (wave.sum() / window.sum()), _LEVEL * peak)


def arpeggio(voice: Voice, notes: str, gap: float, hold: float, decay: float = 0.0) -> Wave:
    """Play notes such as "G4 B4 D5", starting `gap` seconds apart and holding each for `hold` seconds."""
    played = (envelope(voice(midi(name), hold), decay=decay) for name in notes.split())
    return mix(*((index * gap, wave) for index, wave in enumerate(played)))


def thud(hertz: float, seconds: float) -> Wave:
    return glide(seconds, (hertz, hertz * 0.55, hertz * 0.42), TRIANGLE, decay=3 / seconds)


def rubble(grains: int, gap: float, high: float) -> Wave:
    """Return bursts of noise that fade and dull. Their spacing is uneven, or they would sound like a motor."""
    return mix(*((gap * i**1.2, 0.78**i * noise(0.07, 350, high - 170 * i, decay=50)) for i in range(grains)))
