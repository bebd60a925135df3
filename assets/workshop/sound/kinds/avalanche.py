"""The sounds of an avalanche, and of the sledge and icicles in its way."""

from ..effect_parts import arpeggio, effect, rubble, thud
from ..instruments import bell
from ..synth import Wave, noise


def effects() -> dict[str, Wave]:
    return {
        "snow_cracks": effect(
            0.6, (0, rubble(4, 0.03, 3200)), (0.03, thud(150, 0.4)), (0.1, 0.7 * noise(0.9, 60, 420, 1, 0.3))
        ),
        # This swells and dies slowly, so that several in a row make a single roar.
        "snow_roars": effect(
            0.36, (0, noise(0.8, 55, 330, 0.6, 0.25)), (0, 0.25 * noise(0.8, 300, 1500, 0.8, 0.3))
        ),
        "sledge_starts": effect(
            0.48, (0, thud(210, 0.14)), (0.06, 0.5 * arpeggio(bell, "E6 D6 E6 B5 E6", 0.05, 0, 9))
        ),
        "icicle_cracks": effect(
            0.36, (0, 0.6 * rubble(2, 0.04, 4200)), (0, arpeggio(bell, "B6 A6 B6 A6", 0.08, 0, 18))
        ),
        "icicle_shatters": effect(
            0.4, (0, noise(0.16, 2400, 7000, 22)), (0.01, 0.7 * arpeggio(bell, "E7 B6 G6 D7", 0.025, 0, 16))
        ),
        "icicle_sticks": effect(0.5, (0, thud(170, 0.2)), (0, 0.5 * rubble(grains=3, gap=0.03, high=3600))),
    }
