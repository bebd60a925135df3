"""Pitched voices, which take a MIDI note and a length in seconds, and the drum kit."""

from collections.abc import Callable

import numpy as np

from .synth import SAW, SINE, SQUARE, TRIANGLE, Wave, clock, glide, mix, noise, oscillate, shape

Voice = Callable[[int, float], Wave]


def _pitch(note: float, seconds: float, vibrato: float = 0.0) -> Wave:
    time = clock(seconds)
    # Vibrato arrives late, so short notes stay dead in tune.
    bend = vibrato * np.clip((time - 0.15) * 4, 0, 1) * np.sin(2 * np.pi * 5.5 * time)
    hertz: Wave = 440 * np.exp2((note + bend - 69) / 12)
    return hertz


def chip(note: int, seconds: float) -> Wave:
    return shape(oscillate(_pitch(note, seconds + 0.02, 0.15), SQUARE, 0.6), 0.007, 1.8, 0.07)


def flute(note: int, seconds: float) -> Wave:
    return shape(oscillate(_pitch(note, seconds + 0.08, 0.14), (1, 0.2, 0.1, 0.02)), 0.04, 0.8, 0.15)


def pluck(note: int, seconds: float) -> Wave:
    return shape(oscillate(_pitch(note, seconds + 0.1), SAW, 5), 0.004, 8, 0.08)


def bell(note: int, seconds: float) -> Wave:
    hertz = _pitch(note, seconds + 0.35)
    # The slightly stretched partial is what makes it metal.
    strike = shape(oscillate(hertz * 4.07), 0.003, 16)
    return shape(oscillate(hertz, (1, 0.4, 0.16), 2), 0.003, 3.2, 0.33) + 0.16 * strike


def pad(note: int, seconds: float) -> Wave:
    flat, sharp = (oscillate(_pitch(note + detune, seconds + 0.25), TRIANGLE) for detune in (-0.04, 0.04))
    return shape(0.7 * flat + 0.3 * sharp, 0.2, 0.2, 0.35)


def bass(note: int, seconds: float) -> Wave:
    # Strong overtones carry the line on laptop speakers.
    return shape(oscillate(_pitch(note, seconds), (1, 0.5, 0.25, 0.1), 1.5), 0.007, 1.8, 0.05)


DRUMS = {
    "k": glide(0.14, (150, 70, 52, 48), SINE, 20),
    "s": mix((0, 0.5 * noise(0.13, 700, 3500, 28)), (0, 0.3 * glide(0.07, (230, 170), SINE, 30))),
    "h": 0.17 * noise(0.05, 3500, 6000, 60),
    "w": 0.3 * glide(0.07, (700, 880, 1175), SINE, 45),  # a drop of water
}
