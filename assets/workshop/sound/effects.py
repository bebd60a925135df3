"""The sound effects of the hero, the common objects and the menus.

Pitched effects mostly keep to D, E, G, A and B, which all the tunes share.
"""

import numpy as np

from ..toolkit.discovery import modules_in
from . import kinds
from .effect_parts import arpeggio, effect, rubble, thud
from .instruments import bass, bell, chip, horn, marimba, pad, pluck
from .score import midi
from .synth import RATE, SINE, SQUARE, TRIANGLE, Wave, envelope, glide, mix, noise, oscillate, sample_times


def _spring() -> Wave:
    time = sample_times(0.38)
    octaves = 1.5 * (1 - np.exp(-9 * time)) + 0.25 * np.exp(-6 * time) * np.sin(2 * np.pi * 24 * time)
    return envelope(oscillate(208 * np.exp2(octaves), TRIANGLE), decay=6, release=0.12)


def _fanfare() -> Wave:
    return mix(
        (0, arpeggio(chip, "D5 G5 B5", gap=0.11, hold=0.1)),
        (0.33, chip(midi("D6"), 0.2)),
        (0.55, arpeggio(chip, "C6 B5 A5", gap=0.11, hold=0.1)),
        (0.88, envelope(chip(midi("G5"), 1.1), release=0.5)),
        (0.88, 0.35 * arpeggio(bell, "B5 D6 G6", gap=0.07, hold=0.6)),
        (0.8, 0.25 * arpeggio(pad, "G4 B4 D5", gap=0, hold=0.9)),
        (0, 0.6 * arpeggio(bass, "G3 D3", gap=0.55, hold=0.32)),
        (0.88, 0.7 * envelope(bass(midi("G2"), 1.0), release=0.5)),
    )


def effects() -> dict[str, Wave]:
    """Return every sound effect by name, with those of the `kinds` folder."""
    scuff = noise(0.05, 400, 2200, decay=50)
    by_name = {
        "jump": effect(0.36, (0, glide(0.13, (294, 470, 587), TRIANGLE, decay=12))),
        "wall_jump": effect(0.38, (0, 0.5 * scuff), (0.01, glide(0.13, (392, 620, 784), TRIANGLE, decay=13))),
        "double_jump": effect(
            0.33,
            (0, glide(0.12, (587, 940, 1175), SINE, decay=13)),
            (0, 0.25 * noise(0.12, 1500, 4500, decay=18, attack=0.015)),
        ),
        "land": effect(0.42, (0, thud(190, 0.08)), (0, 0.4 * noise(0.06, 200, 1100, decay=45))),
        "dash": effect(
            0.46,
            (0, noise(0.22, 600, 2800, decay=13, attack=0.025)),
            (0, 0.4 * glide(0.18, (880, 400, 247), TRIANGLE, decay=12)),
        ),
        "die": effect(
            0.52,
            (0, thud(260, 0.16)),
            (0, 0.6 * scuff),
            (0.03, 0.6 * arpeggio(pluck, "E5 B4 G4 E4", gap=0.06, hold=0.1)),
        ),
        "respawn": effect(
            0.34, (0, 0.4 * glide(0.2, (196, 392), SINE, 0)), (0.08, arpeggio(pluck, "G4 D5 G5", 0.055, 0.1))
        ),
        "coin": effect(0.36, (0, 0.7 * chip(midi("A5"), 0.05)), (0.055, arpeggio(bell, "D6", 0, 0, 9))),
        "gem": effect(0.52, (0, arpeggio(bell, "G5 B5 D6 E6 G6", gap=0.065, hold=0.3, decay=3))),
        "ability": effect(
            0.58,
            (0, arpeggio(horn, "G4 B4 D5 E5", gap=0.08, hold=0.06)),
            (0.34, 0.6 * envelope(arpeggio(horn, "B4 D5 G5", gap=0, hold=0.7)[: RATE * 3 // 4], release=0.4)),
            (
                0.34,
                0.6 * envelope(arpeggio(bell, "G5 B5 D6 G6 B6", 0.05, 0.3, 3)[: RATE * 3 // 4], release=0.3),
            ),
            (0.34, 0.5 * envelope(bass(midi("G2"), 0.6), release=0.4)),
        ),
        "portal": effect(
            0.44,
            (0, noise(0.26, 300, 1200, decay=2, attack=0.14)),
            (0.1, noise(0.3, 900, 3600, decay=6, attack=0.1)),
            (0, 0.4 * envelope(glide(0.4, (196, 294, 587, 1568), SINE, decay=2), attack=0.12)),
        ),
        "talk": effect(
            0.34, (0, glide(0.05, (370, 392), TRIANGLE, 8)), (0.05, glide(0.07, (466, 494), TRIANGLE, 14))
        ),
        "key": effect(0.46, (0, arpeggio(bell, "E6 A5 E6 A6", gap=0.075, hold=0.1, decay=8))),
        "door": effect(
            0.48,
            (0, 0.6 * scuff),
            (0.04, 0.5 * noise(0.36, 100, 600, decay=3, attack=0.06)),
            (0.05, 0.5 * arpeggio(pluck, "G3 D4 G4", gap=0.09, hold=0.1)),
            (0.33, thud(180, 0.16)),
        ),
        "switch": effect(0.4, (0, 0.6 * scuff), (0, arpeggio(pluck, "A4 E5", gap=0.06, hold=0.02, decay=22))),
        "spring": effect(0.44, (0, _spring())),
        "refill": effect(
            0.38, (0, 0.6 * glide(0.1, (587, 1175), SINE, 5)), (0.06, arpeggio(bell, "B5 E6", 0.04, 0, 9))
        ),
        "stomp": effect(
            0.5, (0, thud(330, 0.1)), (0, 0.4 * scuff), (0.05, 0.5 * glide(0.1, (294, 587), SQUARE, decay=16))
        ),
        "enemy_hit": effect(
            0.46,
            (0, thud(300, 0.07)),
            (0, 0.5 * scuff),
            (0.03, 0.7 * glide(0.12, (784, 880, 440), SQUARE, decay=14)),
        ),
        "crack": effect(0.46, (0, rubble(grains=3, gap=0.04, high=2800))),
        "break": effect(0.52, (0, 0.7 * thud(200, 0.18)), (0, rubble(grains=7, gap=0.03, high=2400))),
        "checkpoint": effect(
            0.46, (0, arpeggio(bell, "D5 G5 A5 D6", 0.09, 0.25, 2)), (0, 0.3 * pad(midi("G4"), 0.45))
        ),
        "exit": effect(0.62, (0, _fanfare())),
        "medal": effect(
            0.54,
            (0, arpeggio(horn, "D4 G4 A4", gap=0.09, hold=0.07)),
            (0.27, envelope(horn(midi("D5"), 0.6), release=0.4)),
            (0.27, 0.5 * arpeggio(bell, "G5 D6 G6 B6", gap=0.05, hold=0.4, decay=2)),
        ),
        "restart": effect(
            0.4,
            (0, glide(0.16, (1175, 587, 294), TRIANGLE, decay=4)),
            (0, 0.4 * noise(0.16, 900, 3600, decay=4, attack=0.08)),
            (0.15, arpeggio(pluck, "G4 D5", gap=0.05, hold=0.03, decay=10)),
        ),
        "step": effect(0.34, (0, 0.4 * scuff), (0, envelope(marimba(midi("G4"), 0)[: RATE // 10], decay=25))),
        "move": effect(0.24, (0, glide(0.05, (587, 587), TRIANGLE, decay=35))),
        "choose": effect(0.34, (0, arpeggio(pluck, "D5 A5", gap=0.065, hold=0.07, decay=8))),
        "back": effect(0.34, (0, arpeggio(pluck, "A4 D4", gap=0.065, hold=0.05, decay=10))),
    }
    for module in modules_in(kinds.__name__):
        by_name |= module.effects()
    return by_name
