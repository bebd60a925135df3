"""The sounds of going into water and out of it, and of the snapper."""

from ..effect_parts import arpeggio, effect, thud
from ..instruments import pluck
from ..synth import SINE, SQUARE, TRIANGLE, Wave, glide, mix, noise


def _bubbles(*pitches: float) -> Wave:
    """Return bubbles one after another, each rising in pitch as it shrinks."""
    bubbles = [glide(0.07, (hertz, hertz * 1.7), SINE, decay=18) for hertz in pitches]
    return mix(*((0.05 * index, 0.8**index * bubble) for index, bubble in enumerate(bubbles)))


def effects() -> dict[str, Wave]:
    spray = noise(0.36, 700, 3800, decay=9, attack=0.012)
    return {
        "splash": effect(
            0.46, (0, 0.6 * thud(220, 0.1)), (0, 0.8 * spray), (0.07, 0.7 * _bubbles(392, 587, 494, 784))
        ),
        "stroke": effect(0.32, (0, 0.4 * noise(0.16, 250, 1000, 12, 0.03)), (0.01, _bubbles(330, 440))),
        "breach": effect(0.48, (0, 0.8 * spray), (0.02, 0.7 * glide(0.26, (392, 784, 1175), TRIANGLE, 6))),
        "snapper_notice": effect(
            0.4, (0, arpeggio(pluck, "A3 E4", 0.07, 0.06, 10)), (0.1, 0.6 * _bubbles(247, 294, 330))
        ),
        "snap": effect(
            0.46, (0, 0.6 * noise(0.14, 400, 1800, 8, 0.04)), (0.1, glide(0.08, (660, 220), SQUARE, 26))
        ),
    }
