"""Going into water and out of it, and the snapper."""

from ..effect_parts import Recipes, run, thud
from ..instruments import pluck
from ..synth import SINE, SQUARE, TRIANGLE, Wave, glide, mix, noise


def _bubbles(*pitches: float) -> Wave:
    """Each rises in pitch as it shrinks."""
    return mix(
        *(
            (0.05 * at, 0.8**at * glide(0.07, (hertz, hertz * 1.7), SINE, 18))
            for at, hertz in enumerate(pitches)
        )
    )


def recipes() -> Recipes:
    spray = noise(0.36, 700, 3800, 9, 0.012)
    return {
        "splash": (
            0.46,
            mix((0, 0.6 * thud(220, 0.1)), (0, 0.8 * spray), (0.07, 0.7 * _bubbles(392, 587, 494, 784))),
        ),
        "stroke": (0.32, mix((0, 0.4 * noise(0.16, 250, 1000, 12, 0.03)), (0.01, _bubbles(330, 440)))),
        "breach": (0.48, mix((0, 0.8 * spray), (0.02, 0.7 * glide(0.26, (392, 784, 1175), TRIANGLE, 6)))),
        "snapper_notice": (
            0.4,
            mix((0, run(pluck, "A3 E4", 0.07, 0.06, 10)), (0.1, 0.6 * _bubbles(247, 294, 330))),
        ),
        "snap": (
            0.46,
            mix((0, 0.6 * noise(0.14, 400, 1800, 8, 0.04)), (0.1, glide(0.08, (660, 220), SQUARE, 26))),
        ),
    }
