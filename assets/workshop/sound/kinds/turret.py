"""The sounds of a turret's shot, and of a turret that has seen the hero."""

from ..effect_parts import effect, thud
from ..synth import TRIANGLE, Wave, glide, noise


def effects() -> dict[str, Wave]:
    beep, whine = glide(0.06, (880, 880), TRIANGLE, decay=20), glide(0.42, (440, 587, 988), TRIANGLE, decay=1)
    return {
        "shot": effect(0.34, (0, thud(196, 0.16)), (0, 0.6 * noise(0.12, 300, 1800, decay=28))),
        "sighted": effect(0.24, (0, beep), (0.09, whine)),
    }
