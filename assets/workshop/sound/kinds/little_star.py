"""The voice of the star in the story's scenes."""

from ..effect_parts import Recipes, run
from ..instruments import bell, harp, pad
from ..synth import SINE, glide, mix


def recipes() -> Recipes:
    falls = mix(
        (0, 0.5 * glide(1.3, (2349, 1568, 587), SINE, 0.6)), (0, run(bell, "D7 B6 G6 D6 B5 G5", 0.19, 0.1, 4))
    )
    rises = mix(
        (0, run(harp, "G4 B4 D5 G5 B5 D6 G6", 0.11, 0.3, 2)), (0.1, 0.3 * run(pad, "G4 B4 D5", 0, 1.0))
    )
    return {
        "star_falls": (0.42, falls),
        "star_chirps": (0.4, run(bell, "G5 D6 B5 G6", 0.07, 0.1, 6)),
        "star_rises": (0.48, rises),
    }
