"""The three tunes."""

from dataclasses import replace

from .instruments import bell, chip, flute, pluck
from .score import Section, Tune

# C major. A skipping call and its answer, then a broader tune that falls in sequence.
_MEADOW_CALL = "E5 G5 . E5 C5 - D5 E5 | F5 A5 . F5 C5 - . . | E5 G5 . E5 C6 - B5 A5 | G5 - - E5 D5 - . . |"
_MEADOW_A = Section(
    chords="C F C G Am F Dm G",
    melody=_MEADOW_CALL
    + "C5 E5 . C5 A4 - B4 C5 | A5 - G5 F5 C5 - . . | D5 E5 F5 A5 F5 - E5 C5 | D5 - - - . G4 C5 D5",
    lead=chip,
    bass="0 . 2 . 3 . 2 2",
    figure=". 2 . 3 . 2 4 3",
    drums="k h s h k k s h",
)
MEADOW = Tune(
    tempo=132,
    sections=(
        _MEADOW_A,
        replace(
            _MEADOW_A,
            chords="C F C G Am F G C",
            melody=_MEADOW_CALL
            + "C5 E5 . A5 C6 - B5 C6 | A5 - G5 F5 C5 - . . | D5 G5 . F5 D5 - B4 D5 | C5 - - - . C5 E5 G5",
            double=pluck,
        ),
        Section(
            chords="F G Em Am Dm Em F G",
            melody="A5 - - - C6 - A5 - | B5 - - A5 G5 - D5 - | G5 - - - B5 - G5 - | A5 - - G5 E5 - C5 - |"
            "F5 - - E5 D5 - F5 - | G5 - - F5 E5 - G5 - | A5 - F5 A5 C6 - A5 - | B5 - G5 . D5 . C5 D5",
            lead=flute,
            bass="0 - . 0 2 - 3 2",
            figure="0 2 3 2 4 2 3 2",
            drums="k . h k s . h h",
        ),
    ),
    figure=pluck,
    echo=0.16,
    drum_level=0.7,
    swing=0.22,
)

# D dorian: the B natural over G major is the glint in the dark.
CAVERNS = Tune(
    tempo=88,
    sections=(
        Section(
            chords="Dm G Dm G F C G Dm",
            melody="D5 - - E5 F5 - A5 - | B5 - - A5 G5 - - . | D5 - - E5 F5 - A4 - | B4 - - - - - . . |"
            "C5 - - F5 A5 - - G5 | E5 - - D5 C5 - G4 - | B4 - D5 - G5 - E5 - | D5 - - - - - . .",
            lead=flute,
            bass="0 - - - - . 2 -",
            figure="0 . 2 . 3 . . 2",
            drums="k . . w . . h .",
        ),
        Section(
            chords="F G Am Em F C G Am",
            melody="A5 - C6 A5 F5 - - . | G5 - B5 G5 D5 - - . | E5 - A5 B5 C6 - - A5 | B5 - - - G5 - E5 - |"
            "A5 - C6 A5 F5 - - . | G5 - E5 D5 C5 - E5 - | D5 - - C5 B4 - G4 - | A4 - - - - - C5 -",
            lead=bell,
            bass="0 - - 0 2 - 3 -",
            figure="0 2 . 3 . 2 1 .",
            drums="k . h k w . h w",
            double=flute,
        ),
    ),
    figure=pluck,
    echo=0.45,
    drum_level=0.55,
)

# D major, from its relative minor. A climbs in 3+3+2; B opens into long notes at the top.
_SUMMIT_CALL = "B4 - - F#5 - - B5 - | B5 - - A5 G5 - D5 - | A4 - - D5 - - F#5 G5 | A5 - - F#5 E5 - - . |"
_SUMMIT_A = Section(
    chords="Bm G D A Bm G Em A",
    melody=_SUMMIT_CALL
    + "B4 - - F#5 - - B5 C#6 | D6 - - B5 - - G5 - | G5 - - F#5 E5 - D5 - | E5 - - - C#5 - A4 -",
    lead=bell,
    bass="0 0 3 0 0 3 0 2",
    figure="0 2 3 0 2 3 4 2",
    drums="k h s k k h s h",
)
SUMMIT = Tune(
    tempo=152,
    sections=(
        _SUMMIT_A,
        replace(
            _SUMMIT_A,
            chords="Bm G D A Bm G A D",
            melody=_SUMMIT_CALL
            + "B4 - - F#5 - - B5 C#6 | D6 - - B5 - - G5 - | A5 - - B5 C#6 - E6 - | D6 - - - . D5 F#5 A5",
            double=chip,
        ),
        Section(
            chords="G A F#m Bm G A D A",
            melody="B5 - - - - - A5 B5 | C#6 - - - A5 - E5 - | A5 - - - - - F#5 A5 | B5 - - - F#5 - D5 - |"
            "G5 - - B5 D6 - - - | E6 - - D6 C#6 - A5 - | D6 - - - A5 - F#5 - | E5 - - - A5 - C#5 -",
            lead=bell,
            bass="0 3 0 3 0 3 2 3",
            figure="0 2 3 4 5 4 3 2",
            drums="k h s h k h s s",
            double=flute,
        ),
    ),
    figure=pluck,
    echo=0.28,
    drum_level=0.8,
)

TUNES = {"meadow": MEADOW, "caverns": CAVERNS, "summit": SUMMIT}
