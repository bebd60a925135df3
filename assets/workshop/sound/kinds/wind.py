"""The sounds of bellows that fill, and of the gust that they let go."""

from ..effect_parts import effect, thud
from ..synth import TRIANGLE, Wave, glide, noise


def effects() -> dict[str, Wave]:
    creak = glide(0.6, (196, 247, 392), TRIANGLE, decay=0)
    return {
        "inhale": effect(0.36, (0, noise(0.7, 500, 1700, decay=0, attack=0.5)), (0.08, 0.3 * creak)),
        "gust": effect(0.48, (0, 0.4 * thud(160, 0.14)), (0, noise(0.9, 250, 1500, decay=2.2, attack=0.05))),
    }
