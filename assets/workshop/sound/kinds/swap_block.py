"""The clack of swap blocks, which is heard over the dash."""

from ..effect_parts import arpeggio, effect
from ..instruments import marimba
from ..synth import Wave, noise


def effects() -> dict[str, Wave]:
    clack = noise(0.03, 1500, 5000, decay=80)
    notes = arpeggio(marimba, "B5 E5", gap=0.06, hold=0.02, decay=14)
    return {"swap": effect(0.3, (0, 0.5 * clack), (0, notes))}
