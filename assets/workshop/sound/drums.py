"""The drum kit. A score names each drum by a letter."""

from typing import NamedTuple

from .synth import SINE, TRIANGLE, Wave, glide, mix, noise


class Drum(NamedTuple):
    wave: Wave
    pan: float  # -1 is left, 1 is right
    reverb: float  # how much of the sound reaches the reverb


def _tom(hertz: float) -> Wave:
    skin = glide(0.26, (hertz * 1.4, hertz, hertz * 0.92, hertz * 0.88), TRIANGLE, decay=13)
    return mix((0, 0.7 * skin), (0, 0.2 * noise(0.04, 500, 3500, decay=70)))


_KICK = mix((0, glide(0.16, (160, 72, 55, 50, 48), SINE, 18)), (0, 0.2 * noise(0.015, 900, 4000, 150)))
_SNARE = mix((0, 0.85 * noise(0.18, 900, 7000, 20)), (0, 0.45 * glide(0.09, (240, 180), SINE, 28)))

DRUMS = {
    "k": Drum(_KICK, 0, 0.05),
    "s": Drum(_SNARE, 0.05, 0.7),
    "g": Drum(0.4 * _SNARE, 0.05, 0.7),  # a ghost note
    "r": Drum(0.4 * glide(0.04, (900, 820), TRIANGLE, decay=80), -0.3, 1),  # the rim
    "h": Drum(0.4 * noise(0.05, 6500, 12000, decay=60), 0.45, 0.2),  # the hi-hat
    "o": Drum(0.26 * noise(0.22, 6000, 12000, decay=11), 0.45, 0.3),  # the open hi-hat
    "z": Drum(0.25 * noise(0.08, 4500, 9500, decay=30, attack=0.02), -0.5, 0.3),  # a shaker
    "c": Drum(0.36 * noise(1.8, 3800, 11000, decay=2.4), -0.35, 0.6),  # a crash
    "u": Drum(0.2 * noise(0.9, 3000, 9000, decay=0, attack=0.85), 0.3, 1),  # a cymbal that swells
    "t": Drum(_tom(196), -0.5, 0.6),  # toms: top, middle and low
    "m": Drum(_tom(147), 0.1, 0.6),
    "l": Drum(_tom(98), 0.5, 0.6),
    "w": Drum(0.3 * glide(0.07, (700, 880, 1175), SINE, decay=45), -0.7, 2.5),  # drops of water
    "d": Drum(0.25 * glide(0.06, (1050, 1320, 1760), SINE, decay=50), 0.7, 2.5),
}
