"""The sounds of the charger and the stag beetle."""

import numpy as np

from ..effect_parts import arpeggio, effect, rubble, thud
from ..instruments import bell, chip
from ..synth import BUZZ, SAW, TRIANGLE, Wave, glide, mix, noise, sample_times


def _rattle(wave: Wave, hertz: float) -> Wave:
    """Make a sound flutter, like wings or a file drawn across a shell."""
    return wave * (0.6 + 0.4 * np.sin(2 * np.pi * hertz * sample_times(2)[: len(wave)]))


def effects() -> dict[str, Wave]:
    roar = mix((0, glide(0.8, (98, 165, 147, 82), BUZZ, 1)), (0, 0.5 * noise(0.8, 200, 1400, 2, 0.08)))
    scrape = noise(0.12, 300, 1800, decay=14, attack=0.03)
    return {
        "notice": effect(
            0.38, (0, arpeggio(chip, "A4 E5", 0.05, 0.04, 10)), (0.14, 0.6 * scrape), (0.32, 0.6 * scrape)
        ),
        "clink": effect(0.38, (0, arpeggio(bell, "B6 E6", 0.012, 0, 20)), (0, 0.5 * thud(440, 0.05))),
        "skid": effect(0.34, (0, noise(0.3, 700, 2600, 5, 0.02)), (0, 0.3 * glide(0.3, (988, 740), SAW, 6))),
        "bump": effect(0.46, (0, thud(240, 0.14)), (0, 0.5 * rubble(grains=3, gap=0.04, high=2200))),
        "roar": effect(0.54, (0, _rattle(roar, 27))),
        "quake": effect(0.56, (0, thud(130, 0.4)), (0, 0.7 * rubble(grains=8, gap=0.04, high=1900))),
        "pounce": effect(0.42, (0, glide(0.3, (110, 220, 294), TRIANGLE, decay=4)), (0, 0.5 * scrape)),
        "drone": effect(0.38, (0, _rattle(glide(0.7, (110, 123, 165), BUZZ, decay=0.5), 42))),
    }
