"""Bellows that fill, and the gust that they let go."""

from ..effect_parts import Recipes, thud
from ..synth import TRIANGLE, glide, mix, noise


def recipes() -> Recipes:
    creak = glide(0.6, (196, 247, 392), TRIANGLE, 0)
    return {
        "inhale": (0.36, mix((0, noise(0.7, 500, 1700, 0, 0.5)), (0.08, 0.3 * creak))),
        "gust": (0.48, mix((0, 0.4 * thud(160, 0.14)), (0, noise(0.9, 250, 1500, 2.2, 0.05)))),
    }
