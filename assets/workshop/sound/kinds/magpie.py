"""The Magpie's voice, his wings and quills, and the bursting of his cage."""

from collections.abc import Sequence

import numpy as np

from ..effect_parts import arpeggio, effect, rubble, thud
from ..instruments import bell, harp, pad
from ..synth import BUZZ, RATE, TRIANGLE, Wave, band_pass, glide, mix, noise, normalise


def _cry(seconds: float, pitches: Sequence[float], decay: float = 4) -> Wave:
    """Return a reedy note, made hoarse by a fast flutter and some breath."""
    voice = glide(seconds, pitches, BUZZ, decay)
    flutter = 1 + 0.7 * np.sin(np.arange(len(voice)) * 2 * np.pi * 72 / RATE)
    breath = noise(seconds, 1200, 3400, decay)
    return mix((0, normalise(band_pass(voice * flutter, 700, 3200))), (0, 0.25 * breath))


def _laugh() -> Wave:
    pitches = (660, 660, 620, 587, 550, 494)
    cries = [_cry(0.085, (hertz, hertz * 1.12, hertz * 0.8), 9) for hertz in pitches]
    return mix(*((index * 0.105, cry) for index, cry in enumerate(cries)))


def _quills() -> Wave:
    zips = [(index * 0.035, glide(0.12, (2400 - 200 * index, 900), TRIANGLE, decay=16)) for index in range(4)]
    return mix((0, 0.9 * noise(0.22, 1500, 5000, decay=12)), *zips)


def _stars() -> Wave:
    """Return the sound of the cage breaking, and of the game's motif climbing away through three octaves."""
    return mix(
        (0, thud(200, 0.25)),
        (0, 0.8 * rubble(grains=6, gap=0.03, high=3600)),
        (0.08, 0.7 * arpeggio(harp, "D4 G4 A4 D5 G5 A5 D6", gap=0.06, hold=0.3, decay=2)),
        (0.45, 0.6 * arpeggio(bell, "D6 G6 A6 D7", gap=0.11, hold=0.2, decay=2.5)),
        (0.1, 0.3 * arpeggio(pad, "G4 B4 D5", gap=0, hold=1.1)),
    )


def effects() -> dict[str, Wave]:
    return {
        "magpie_caw": effect(0.52, (0, _cry(0.22, (440, 587, 560, 415)))),
        "magpie_laugh": effect(0.56, (0, _laugh())),
        "magpie_squawk": effect(0.54, (0, _cry(0.28, (587, 1175, 988, 660)))),
        "magpie_wail": effect(0.56, (0, _cry(1.0, (660, 1175, 988, 784, 587, 440, 330), 1))),
        "magpie_swoop": effect(
            0.56, (0, noise(0.42, 500, 2600, 3, 0.16)), (0, 0.35 * glide(0.42, (988, 784, 330), TRIANGLE, 3))
        ),
        "magpie_quills": effect(0.5, (0, _quills())),
        "magpie_gust": effect(0.6, *((beat * 0.2, noise(0.3, 250, 1500, 5, 0.06)) for beat in range(3))),
        "magpie_thud": effect(0.6, (0, thud(170, 0.26)), (0, 0.6 * rubble(grains=4, gap=0.03, high=2000))),
        "star_cage": effect(0.66, (0, _stars())),
    }
