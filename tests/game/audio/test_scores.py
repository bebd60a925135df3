"""The scores that the tunes are synthesised from."""

from itertools import combinations

import pytest
import soundfile

from assets.workshop.sound.arrange import bars, notes
from assets.workshop.sound.score import events
from assets.workshop.sound.tunes import TUNES
from game.campaigns.manifest import tunes

CLASHES = {1, 6, 11}  # semitones: a minor second, a tritone and a major seventh, in any octave


def test_the_notation_holds_rests_splits_and_repeats():
    assert events("a - . b,c", 4, 2)[:4] == [(0, 2, "a"), (3, 0.5, "b"), (3.5, 0.5, "c"), (4, 2, "a")]
    with pytest.raises(ValueError, match="a bar needs 4 quavers"):
        events("a - . b | c", 4, 2)


def test_each_file_is_as_long_as_its_score():
    written = {name: sum(map(bars, it.sections)) * it.quavers * 30 / it.tempo for name, it in TUNES.items()}
    stored = {path.stem: soundfile.info(path).duration for path in tunes.TUNES.iterdir()}
    assert stored == pytest.approx(written)
    assert sum(path.stat().st_size for path in tunes.TUNES.iterdir()) < 8_000_000


@pytest.mark.parametrize("name", TUNES)
def test_no_notes_clash_on_a_strong_beat(name):
    tune, clashes = TUNES[name], []
    for number, section in enumerate(tune.sections):
        played = list(notes(tune, section))
        for beat in range(0, bars(section) * tune.quavers, 4 if tune.quavers == 8 else tune.quavers):
            held = [it for it in played if it.start <= beat and it.start + it.length > beat + 1]
            clashes += [
                (number, beat / tune.quavers, one.part, other.part)
                for one, other in combinations(held, 2)
                if (one.pitch - other.pitch) % 12 in CLASHES
            ]
    assert clashes == []


@pytest.mark.parametrize("name", TUNES)
def test_each_tune_has_the_motif_and_no_section_twice(name):
    tune = TUNES[name]
    lead = [it.pitch for section in tune.sections for it in notes(tune, section) if it.part == "lead"]
    assert any([it - first for it in lead[at : at + 4]] == [0, 5, 7, 12] for at, first in enumerate(lead))
    assert len(set(tune.sections)) == len(tune.sections)
    assert len({section.theme for section in tune.sections}) >= 5
