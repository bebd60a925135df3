"""An avalanche, and the sledge and icicles in its way."""

from ..effect_parts import Recipes, rubble, run, thud
from ..instruments import bell
from ..synth import mix, noise


def recipes() -> Recipes:
    return {
        "snow_cracks": (
            0.6,
            mix((0, rubble(4, 0.03, 3200)), (0.03, thud(150, 0.4)), (0.1, 0.7 * noise(0.9, 60, 420, 1, 0.3))),
        ),
        # It swells and dies slowly, so that one after another make a single roar.
        "snow_roars": (
            0.36,
            mix((0, noise(0.8, 55, 330, 0.6, 0.25)), (0, 0.25 * noise(0.8, 300, 1500, 0.8, 0.3))),
        ),
        "sledge_starts": (
            0.48,
            mix((0, thud(210, 0.14)), (0.06, 0.5 * run(bell, "E6 D6 E6 B5 E6", 0.05, 0, 9))),
        ),
        "icicle_cracks": (
            0.36,
            mix((0, 0.6 * rubble(2, 0.04, 4200)), (0, run(bell, "B6 A6 B6 A6", 0.08, 0, 18))),
        ),
        "icicle_shatters": (
            0.4,
            mix((0, noise(0.16, 2400, 7000, 22)), (0.01, 0.7 * run(bell, "E7 B6 G6 D7", 0.025, 0, 16))),
        ),
        "icicle_sticks": (0.5, mix((0, thud(170, 0.2)), (0, 0.5 * rubble(3, 0.03, 3600)))),
    }
