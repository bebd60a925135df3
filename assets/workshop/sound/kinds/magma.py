"""The sounds of magma and geysers."""

import numpy as np

from ..effect_parts import effect, rubble, thud
from ..synth import SINE, TRIANGLE, Wave, glide, noise, sample_times


def _quake(seconds: float, decay: float, attack: float) -> Wave:
    """Return low noise that shudders unevenly, with enough above 150 Hz for a small speaker."""
    time = sample_times(seconds)
    shudder = 0.7 + 0.2 * np.sin(2 * np.pi * 11 * time) + 0.1 * np.sin(2 * np.pi * 17 * time)
    return shudder * noise(seconds, 55, 260, decay, attack)


def effects() -> dict[str, Wave]:
    bubbles = ((0.0, 130), (0.11, 175), (0.26, 110))
    return {
        "rumble": effect(
            0.62, (0, _quake(1.2, 0.8, 0.12)), (0, 0.6 * thud(110, 0.4)), (0.3, 0.2 * rubble(6, 0.08, 1800))
        ),
        "seethe": effect(
            0.3,
            (0, 0.4 * noise(0.45, 90, 500, decay=2, attack=0.1)),
            *((start, glide(0.1, (hertz, hertz * 2.2), TRIANGLE, decay=18)) for start, hertz in bubbles),
        ),
        "erupt": effect(
            0.72,
            (0, thud(150, 0.6)),
            (0, 0.7 * noise(0.7, 200, 2600, decay=6)),
            (0.05, _quake(1.35, 1.4, 0.03)),
            (0.1, 0.16 * glide(0.8, (392, 988, 1568), SINE, decay=2)),
        ),
        "hiss": effect(
            0.24, (0, noise(0.6, 2200, 5200, 0, 0.4)), (0, 0.15 * glide(0.6, (880, 1175), SINE, 0))
        ),
        "gush": effect(0.5, (0, 0.7 * thud(170, 0.14)), (0, noise(0.7, 500, 3400, decay=4, attack=0.02))),
    }
