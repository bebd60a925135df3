"""The Magpie's voice, his wings and quills, and the bursting of his cage."""

from collections.abc import Sequence

import numpy as np

from ..effect_parts import Recipes, rubble, run, thud
from ..instruments import bell, harp, pad
from ..synth import BUZZ, RATE, TRIANGLE, Wave, band, glide, mix, noise, normalise


def _cry(seconds: float, pitches: Sequence[float], decay: float = 4) -> Wave:
    """A reedy note, made hoarse by a fast flutter and some breath."""
    voice = glide(seconds, pitches, BUZZ, decay)
    flutter = 1 + 0.7 * np.sin(np.arange(len(voice)) * 2 * np.pi * 72 / RATE)
    return mix(
        (0, normalise(band(voice * flutter, 700, 3200))), (0, 0.25 * noise(seconds, 1200, 3400, decay))
    )


def _laugh() -> Wave:
    pitches = (660, 660, 620, 587, 550, 494)
    return mix(
        *((index * 0.105, _cry(0.085, (it, it * 1.12, it * 0.8), 9)) for index, it in enumerate(pitches))
    )


def _quills() -> Wave:
    zips = [(index * 0.035, glide(0.12, (2400 - 200 * index, 900), TRIANGLE, 16)) for index in range(4)]
    return mix((0, 0.9 * noise(0.22, 1500, 5000, 12)), *zips)


def _stars() -> Wave:
    """The cage breaks, and the motif climbs away through three octaves."""
    return mix(
        (0, thud(200, 0.25)),
        (0, 0.8 * rubble(6, 0.03, 3600)),
        (0.08, 0.7 * run(harp, "D4 G4 A4 D5 G5 A5 D6", 0.06, 0.3, 2)),
        (0.45, 0.6 * run(bell, "D6 G6 A6 D7", 0.11, 0.2, 2.5)),
        (0.1, 0.3 * run(pad, "G4 B4 D5", 0, 1.1)),
    )


def recipes() -> Recipes:
    return {
        "magpie_caw": (0.52, _cry(0.22, (440, 587, 560, 415))),
        "magpie_laugh": (0.56, _laugh()),
        "magpie_squawk": (0.54, _cry(0.28, (587, 1175, 988, 660))),
        "magpie_wail": (0.56, _cry(1.0, (660, 1175, 988, 784, 587, 440, 330), 1)),
        "magpie_swoop": (
            0.56,
            mix((0, noise(0.42, 500, 2600, 3, 0.16)), (0, 0.35 * glide(0.42, (988, 784, 330), TRIANGLE, 3))),
        ),
        "magpie_quills": (0.5, _quills()),
        "magpie_gust": (0.6, mix(*((beat * 0.2, noise(0.3, 250, 1500, 5, 0.06)) for beat in range(3)))),
        "magpie_thud": (0.6, mix((0, thud(170, 0.26)), (0, 0.6 * rubble(4, 0.03, 2000)))),
        "star_cage": (0.66, _stars()),
    }
