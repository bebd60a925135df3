"""What many effects are made of."""

from .instruments import Voice
from .score import midi
from .synth import TRIANGLE, Wave, glide, mix, noise, shape

Recipes = dict[str, tuple[float, Wave]]  # by name: a peak from 0 to 1, and the sound


def run(voice: Voice, notes: str, gap: float, hold: float, decay: float = 0.0) -> Wave:
    played = (shape(voice(midi(name), hold), decay=decay) for name in notes.split())
    return mix(*((index * gap, wave) for index, wave in enumerate(played)))


def thud(hertz: float, seconds: float) -> Wave:
    return glide(seconds, (hertz, hertz * 0.55, hertz * 0.42), TRIANGLE, 3 / seconds)


def rubble(grains: int, gap: float, high: float) -> Wave:
    # Uneven spacing keeps it from sounding like a motor.
    return mix(*((gap * i**1.2, 0.78**i * noise(0.07, 350, high - 170 * i, 50)) for i in range(grains)))
