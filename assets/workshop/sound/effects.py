"""The sound effects. Pitched ones mostly keep to D, E, G, A and B, which all the tunes share."""

import numpy as np

from ..toolkit.discovery import modules_of
from . import kinds
from .effect_parts import rubble, run, thud
from .instruments import bass, bell, chip, horn, marimba, pad, pluck
from .score import midi
from .synth import (
    RATE,
    SINE,
    SQUARE,
    TRIANGLE,
    Wave,
    band,
    clock,
    glide,
    mix,
    noise,
    normalise,
    oscillate,
    shape,
)

# Of each peak below: well over a tune, with room left for several effects at once.
_LEVEL = 0.66


def _spring() -> Wave:
    time = clock(0.38)
    octaves = 1.5 * (1 - np.exp(-9 * time)) + 0.25 * np.exp(-6 * time) * np.sin(2 * np.pi * 24 * time)
    return shape(oscillate(208 * np.exp2(octaves), TRIANGLE), decay=6, release=0.12)


def _fanfare() -> Wave:
    return mix(
        (0, run(chip, "D5 G5 B5", 0.11, 0.1)),
        (0.33, chip(midi("D6"), 0.2)),
        (0.55, run(chip, "C6 B5 A5", 0.11, 0.1)),
        (0.88, shape(chip(midi("G5"), 1.1), release=0.5)),
        (0.88, 0.35 * run(bell, "B5 D6 G6", 0.07, 0.6)),
        (0.8, 0.25 * run(pad, "G4 B4 D5", 0, 0.9)),
        (0, 0.6 * run(bass, "G3 D3", 0.55, 0.32)),
        (0.88, 0.7 * shape(bass(midi("G2"), 1.0), release=0.5)),
    )


def _finish(wave: Wave, peak: float) -> Wave:
    wave = shape(band(np.pad(wave, (0, 320)), 50, 8000), 0.002, 0, 0.01)
    # Taking the offset out under a window leaves both ends at zero.
    window = np.hanning(len(wave))
    return normalise(wave - window * (wave.sum() / window.sum()), peak)


def effects() -> dict[str, Wave]:
    scuff = noise(0.05, 400, 2200, 50)
    recipes: dict[str, tuple[float, Wave]] = {
        "jump": (0.36, glide(0.13, (294, 470, 587), TRIANGLE, 12)),
        "wall_jump": (0.38, mix((0, 0.5 * scuff), (0.01, glide(0.13, (392, 620, 784), TRIANGLE, 13)))),
        "land": (0.42, mix((0, thud(190, 0.08)), (0, 0.4 * noise(0.06, 200, 1100, 45)))),
        "dash": (
            0.46,
            mix(
                (0, noise(0.22, 600, 2800, 13, 0.025)), (0, 0.4 * glide(0.18, (880, 400, 247), TRIANGLE, 12))
            ),
        ),
        "die": (
            0.52,
            mix((0, thud(260, 0.16)), (0, 0.6 * scuff), (0.03, 0.6 * run(pluck, "E5 B4 G4 E4", 0.06, 0.1))),
        ),
        "respawn": (
            0.34,
            mix((0, 0.4 * glide(0.2, (196, 392), SINE, 0)), (0.08, run(pluck, "G4 D5 G5", 0.055, 0.1))),
        ),
        "coin": (0.36, mix((0, 0.7 * chip(midi("A5"), 0.05)), (0.055, run(bell, "D6", 0, 0, 9)))),
        "gem": (0.52, run(bell, "G5 B5 D6 E6 G6", 0.065, 0.3, 3)),
        "key": (0.46, run(bell, "E6 A5 E6 A6", 0.075, 0.1, 8)),
        "door": (
            0.48,
            mix(
                (0, 0.6 * scuff),
                (0.04, 0.5 * noise(0.36, 100, 600, 3, 0.06)),
                (0.05, 0.5 * run(pluck, "G3 D4 G4", 0.09, 0.1)),
                (0.33, thud(180, 0.16)),
            ),
        ),
        "switch": (0.4, mix((0, 0.6 * scuff), (0, run(pluck, "A4 E5", 0.06, 0.02, 22)))),
        "spring": (0.44, _spring()),
        "refill": (
            0.38,
            mix((0, 0.6 * glide(0.1, (587, 1175), SINE, 5)), (0.06, run(bell, "B5 E6", 0.04, 0, 9))),
        ),
        "stomp": (
            0.5,
            mix((0, thud(330, 0.1)), (0, 0.4 * scuff), (0.05, 0.5 * glide(0.1, (294, 587), SQUARE, 16))),
        ),
        "crack": (0.46, rubble(3, 0.04, 2800)),
        "break": (0.52, mix((0, 0.7 * thud(200, 0.18)), (0, rubble(7, 0.03, 2400)))),
        "checkpoint": (
            0.46,
            mix((0, run(bell, "D5 G5 A5 D6", 0.09, 0.25, 2)), (0, 0.3 * pad(midi("G4"), 0.45))),
        ),
        "exit": (0.62, _fanfare()),
        "medal": (
            0.54,
            mix(
                (0, run(horn, "D4 G4 A4", 0.09, 0.07)),
                (0.27, shape(horn(midi("D5"), 0.6), release=0.4)),
                (0.27, 0.5 * run(bell, "G5 D6 G6 B6", 0.05, 0.4, 2)),
            ),
        ),
        "restart": (
            0.4,
            mix(
                (0, glide(0.16, (1175, 587, 294), TRIANGLE, 4)),
                (0, 0.4 * noise(0.16, 900, 3600, 4, 0.08)),
                (0.15, run(pluck, "G4 D5", 0.05, 0.03, 10)),
            ),
        ),
        "step": (0.34, mix((0, 0.4 * scuff), (0, shape(marimba(midi("G4"), 0)[: RATE // 10], decay=25)))),
        "move": (0.24, glide(0.05, (587, 587), TRIANGLE, 35)),
        "choose": (0.34, run(pluck, "D5 A5", 0.065, 0.07, 8)),
        "back": (0.34, run(pluck, "A4 D4", 0.065, 0.05, 10)),
    }
    for module in modules_of(kinds):
        recipes |= module.recipes()
    return {name: _finish(wave, _LEVEL * peak) for name, (peak, wave) in recipes.items()}
