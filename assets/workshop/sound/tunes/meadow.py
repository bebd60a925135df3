"""The Meadow's tune is swung, in C major: a skipping call and its answer, a broad falling theme, and a stroll."""

from ..instruments import bell, chip, electric_piano, flute, harp, marimba, pluck, reed
from ..score import Backing, Beat, Section, Theme, Tune, Voices

_CALL = "G4 C5 D5 G5 - E5 . C5 | F5 A5 . F5 C5 - . . | E5 G5 . E5 C6 - B5 A5 | G5 - - E5 D5 - . . |"
_UNDER = "E4 - - - G4 - - - | A4 - - - . F4 G4 A4 | G4 - - - E4 - - - | D4 - - - . G4 A4 B4 |"

_A = Theme(
    "C F C G Am F Dm G",
    _CALL + "C5 E5 . C5 A4 - B4 C5 | A5 - G5 F5 C5 - . . | D5 E5 F5 A5 F5 - E5 C5 | D5 - - - . . . .",
    _UNDER + "A4 - - - E4 - - - | F4 - - - A4 - G4 F4 | F4 - - - A4 - - - | B4 - - A4 G4 F4 E4 D4",
)
_A_HOME = Theme(
    "C F C G Am F G C",
    _CALL + "E5 A5 B5 E6 - C6 . A5 | A5 - G5 F5 C5 - . . | D5 G5 . F5 D5 - B4 D5 | C5 - - - . C5 E5 G5",
    _UNDER + "C5 - - - A4 - - - | F4 - - - A4 - C5 A4 | B4 - - - G4 - - F4 | E4 - G4 E4 C4 - . .",
)
_B = Theme(
    "F G Em Am Dm Em F G",
    "A5 - - - C6 - A5 - | B5 - - A5 G5 - D5 - | G5 - - - B5 - G5 - | A5 - - G5 E5 - C5 - |"
    "F5 - - E5 D5 - F5 - | G5 - - F5 E5 - G5 - | A5 - F5 A5 C6 - A5 - | B5 - G5 . D5 . . .",
    ". F4 A4 C5 A4 - - - | . D4 G4 B4 - - - - | . E4 G4 B4 G4 - - - | . E4 A4 C5 - - A4 - |"
    "A4 - - - F4 - A4 - | B4 - - - G4 - B4 - | C5 - - - A4 - F4 - | D4 - - - G4 A4 B4 D5",
)
_BRIDGE = Theme(
    "Am Em F C Bb F D G",
    "E5 . E5 D5 C5 . A4 . | B4 . G4 B4 E5 - . . | F5 . F5 E5 C5 . A4 . | G4 . C5 D5 E5 - . . |"
    "F4 Bb4 C5 F5 - D5 . Bb4 | C5 F5 G5 C6 - A5 . F5 | F#5 . A5 F#5 D5 . E5 F#5 | G5 - - - . . . .",
    ". . . . . . . . | . . . . . G5 B5 G5 | A5 - . . . . . . | . . . . . G5 C6 E6 |"
    "D6 - - - - - . . | A5 - - - . . . . | A5 - - - . . . . | . . B5 D6 B5 G5 D5 B4",
)
_BREAK = Theme(
    "C Am F G C Am Dm G",
    "G4 C5 D5 G5 . . . . | . . E5 . C5 A4 . . | C5 F5 G5 C6 . . . . | . . B5 . G5 D5 . . |"
    "G4 C5 D5 G5 . G5 . E5 | E5 A5 B5 E6 . C6 . A5 | F5 . A5 . D6 . A5 F5 | G5 . G5 . G5 . . .",
    ". . . . G4 E4 C4 . | . . . . . . E4 G4 | . . . . C5 A4 F4 . | . . . . . . G4 F4 |"
    "E4 - . . E4 - . . | C4 - . . E4 - . . | D4 - . . F4 - . . | G4 . A4 . B4 . . .",
)

_SKIP, _WALK = "0 . 2 . 3 . 2 2", "0 - 1 - 2 - 1 -"
_STRUM = ". 23 . 34 . 23 . 34"
_BEAT = "kh h sh h kh kh sh h | kh h sh h kh h sh gh"

_SECTIONS = (
    Section(
        _A,
        Voices(chip),
        Backing(pad=None, figure=(pluck, _STRUM), bass=_SKIP),
        Beat("kz z rz z kz kz rz z", fill="kz z rz z k g s g"),
    ),
    Section(
        _A_HOME,
        Voices(chip, counter=reed),
        Backing(figure=(pluck, _STRUM), bass=_SKIP),
        Beat(_BEAT, fill="kh h sh t t m m l", crash=True),
    ),
    Section(
        _B,
        Voices(flute, counter=marimba),
        Backing(figure=(harp, "0 2 3 2 4 2 3 2"), bass="0 - . 0 2 - 3 2"),
        Beat("kz . z k sz . z z", fill="k . s . s g t l"),
        level=0.92,
    ),
    Section(
        _BRIDGE,
        Voices(reed, counter=bell),
        Backing(pad=None, figure=(electric_piano, "123 . . 123 . . . ."), bass=_WALK),
        Beat("kh . rh h h . rh h", fill="k . r r . r r g"),
        level=1.05,
    ),
    Section(
        _BREAK,
        Voices(marimba, counter=pluck),
        Backing(pad=None, bass="0 . . 0 . . 2 . | 0 . . 2 3 . 2 ."),
        Beat("kz z r z z k r z | kz z r m l z r r", fill="ks . ks . ks g,g s,g s,s"),
    ),
    Section(
        _B,
        Voices(chip, double=electric_piano, counter=flute),
        Backing(figure=(pluck, _STRUM), bass=_WALK),
        Beat(_BEAT, fill="kh s . s t m l s", crash=True),
    ),
    Section(
        _A_HOME,
        Voices(flute, double=marimba, counter=reed),
        Backing(figure=(harp, "3 5 4 3 5 4 6 5"), bass="0 3 2 3 0 3 2 1"),
        Beat("kh o sh h kh ko sh gh", fill="kh h s g t t m l", crash=True),
    ),
)
TUNE = Tune(_SECTIONS, tempo=128, room=1.1, echo=0.15, drum_level=1.1, swing=0.24)
