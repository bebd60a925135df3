"""The clack of swap blocks, which is heard over the dash."""

from ..effect_parts import Recipes, run
from ..instruments import marimba
from ..synth import mix, noise


def recipes() -> Recipes:
    return {
        "swap": (0.3, mix((0, 0.5 * noise(0.03, 1500, 5000, 80)), (0, run(marimba, "B5 E5", 0.06, 0.02, 14))))
    }
