"""A turret's shot, and the whine of one that has seen the hero."""

from ..effect_parts import Recipes, thud
from ..synth import TRIANGLE, glide, mix, noise


def recipes() -> Recipes:
    return {
        "shot": (0.34, mix((0, thud(196, 0.16)), (0, 0.6 * noise(0.12, 300, 1800, 28)))),
        "sighted": (
            0.24,
            mix(
                (0, glide(0.06, (880, 880), TRIANGLE, 20)), (0.09, glide(0.42, (440, 587, 988), TRIANGLE, 1))
            ),
        ),
    }
