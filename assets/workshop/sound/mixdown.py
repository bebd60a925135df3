"""Mix a tune's parts into one stereo loop, at the loudness that all the tunes share."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from .arrange import bars, hits, notes
from .drums import DRUMS
from .instruments import Voice
from .loudness import loudness
from .reverb import echo, reverb
from .score import Tune
from .synth import RATE, Wave

LOUDNESS = -24.0  # in LUFS, which is under the effects
_KNEE, _CEILING = 0.18, 0.27  # the few peaks over the knee are rounded off, to leave room for effects
_REVERB = 0.3


class Fader(NamedTuple):
    level: float
    pan: float  # -1 is left, 1 is right
    reverb: float  # how much of the part reaches the reverb
    echo: float = 0.0  # how much of it reaches the echo


_FADERS = {
    "lead": Fader(0.8, -0.05, 1, 1),
    "double": Fader(0.36, -0.35, 1),
    "counter": Fader(0.42, 0.55, 1.2),
    "figure": Fader(0.33, -0.55, 1, 1),
    "bass": Fader(0.66, 0, 0.05),
    "low pad": Fader(0.16, -0.75, 1.4),
    "middle pad": Fader(0.14, 0, 1.4),
    "high pad": Fader(0.16, 0.85, 1.4),
}


def _sounds(tune: Tune) -> Iterator[tuple[float, Wave, Fader]]:
    """Yield each note and drum hit, with its start in seconds and its fader."""

    def seconds(quavers: float) -> float:
        beat, within = divmod(quavers, 2)
        return (2 * beat + within + tune.swing * (1 - abs(within - 1))) * 30 / tune.tempo

    @cache
    def play(voice: Voice, pitch: int, length: float) -> Wave:
        return voice(pitch, length)

    rng = np.random.default_rng(tune.tempo)  # varies the force, since no player strikes twice alike
    section_start = 0
    for section in tune.sections:
        for part, voice, pitch, start, length in notes(tune, section):
            force = section.level * rng.uniform(0.92, 1.04) * (0.86 if start % 2 else 1)
            wave = play(voice, pitch, round(seconds(start + length) - seconds(start), 3))
            yield seconds(section_start + start), force * wave, _FADERS[part]
        for start, letter in hits(tune, section):
            force = section.level * rng.uniform(0.88, 1.04) * (0.78 if start % 2 else 1)
            wave, pan, room = DRUMS[letter]
            yield seconds(section_start + start), force * wave, Fader(tune.drum_level, pan, room)
        section_start += bars(section) * tune.quavers


def render(tune: Tune) -> Wave:
    """Return the tune's samples, as frames by two channels."""
    quaver = 30 / tune.tempo
    size = round(sum(map(bars, tune.sections)) * tune.quavers * quaver * RATE)
    buses = np.zeros((4, size))
    for start, wave, (level, pan, room, repeats) in _sounds(tune):
        angle = (pan + 1) * np.pi / 4
        sent = np.outer((np.cos(angle), np.sin(angle), room * _REVERB, repeats), level * wave)
        first = round(start * RATE)
        fits = min(len(wave), size - first)
        buses[:, first : first + fits] += sent[:, :fits]
        buses[:, : len(wave) - fits] += sent[:, fits:]  # a tail that runs past the end wraps round
    left, right, to_reverb, to_echo = buses
    # A dotted-quaver echo would fight a swung rhythm, or a waltz.
    delay = quaver * (2 if tune.swing or tune.quavers == 6 else 1.5)
    total = np.stack((left, right), axis=1) + reverb(to_reverb, tune.room) + echo(to_echo, delay, tune.echo)
    total -= total.mean(axis=0)
    total *= 10 ** ((LOUDNESS - loudness(total, RATE)) / 20)
    over, span = np.maximum(np.abs(total) - _KNEE, 0), _CEILING - _KNEE
    rounded: Wave = total - np.sign(total) * (over - span * np.tanh(over / span))
    return rounded
