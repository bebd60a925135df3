"""The sounds of the little star in the story's scenes."""

from ..effect_parts import arpeggio, effect
from ..instruments import bell, harp, pad
from ..synth import SINE, Wave, glide


def effects() -> dict[str, Wave]:
    whistle = glide(1.3, (2349, 1568, 587), SINE, decay=0.6)
    falling = arpeggio(bell, "D7 B6 G6 D6 B5 G5", gap=0.19, hold=0.1, decay=4)
    rising = arpeggio(harp, "G4 B4 D5 G5 B5 D6 G6", gap=0.11, hold=0.3, decay=2)
    return {
        "star_falls": effect(0.42, (0, 0.5 * whistle), (0, falling)),
        "star_chirps": effect(0.4, (0, arpeggio(bell, "G5 D6 B5 G6", gap=0.07, hold=0.1, decay=6))),
        "star_rises": effect(0.48, (0, rising), (0.1, 0.3 * arpeggio(pad, "G4 B4 D5", gap=0, hold=1.0))),
    }
