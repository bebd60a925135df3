"""The Caverns' tune is in D dorian, so its B natural glints in the dark. The motif is slow and minor."""

from ..instruments import bell, electric_piano, flute, harp, marimba, pluck, reed, strings
from ..score import Backing, Beat, Section, Theme, Tune, Voices

_INTRO = Theme("Dm G Dm G", "A4 - - D5 - E5 A5 - | - - - - . . . . | . . A5 . F5 . D5 . | B4 - - - . . . .")
_A = Theme(
    "Dm G Dm G F C G Dm",
    "A4 D5 E5 A5 - - F5 - | B5 - - A5 G5 - - . | D5 - - E5 F5 - A4 - | B4 - - - - - . . |"
    "C5 F5 G5 C6 - - A5 - | E5 - - D5 C5 - G4 - | B4 - D5 - G5 - E5 - | D5 - - - - - . .",
    "F4 - - - D4 - - - | D4 - G4 - B4 - - - | A4 - - - D4 - F4 - | D4 G4 A4 D5 - - B4 - |"
    "A4 - - - F4 - - - | G4 - - - E4 - - - | D4 - - - B4 - G4 - | F4 - A4 G4 F4 E4 D4 -",
)
_B = Theme(
    "F G Am Em F C G Am",
    "A5 - C6 A5 F5 - - . | G5 - B5 G5 D5 - - . | E5 - A5 B5 C6 - - A5 | B5 - - - G5 - E5 - |"
    "A5 - C6 A5 F5 - - . | G5 - E5 D5 C5 - E5 - | D5 - - C5 B4 - G4 - | A4 - - - - - . .",
    "C4 - - - A4 - G4 F4 | D4 - - - B4 - A4 G4 | A4 - - - E4 - - - | G4 - - - B4 - - - |"
    "C5 - - - A4 - - - | E4 - - - G4 - - - | G4 - - - D4 - - - | C4 - E4 - A4 - G4 E4",
)
_BRIDGE = Theme(
    "Bb F Gm Dm Bb C Gm A",
    "D5 - - - F5 - - - | C5 - - - A4 - - C5 | D5 - - - Bb4 - D5 E5 | F5 - - E5 D5 - - . |"
    "F5 - - - Bb5 - - A5 | G5 - - - E5 - - - | D5 G5 A5 D6 - - Bb5 - | A5 - - - E5 - C#5 -",
    ". . F4 Bb4 . . F4 . | . . F4 A4 . . F4 . | . . G4 Bb4 . . G4 . | . . F4 A4 . . F4 . |"
    ". . Bb4 D5 . . Bb4 . | . . G4 C5 . . G4 . | . . G4 Bb4 . . G4 . | . . A4 C#5 . . A4 .",
)
_BREAK = Theme(
    "Dm Dm C Am", ". . . . A5 D6 E6 A6 | . . . . . . . . | . . . . G5 C6 D6 G6 | . . . . E6 . C6 ."
)

_DRONE, _PROWL = "0 - - - - - - -", "0 - . 0 . 2 3 2"
_DRIPS = "k . . w . . d . | . . w . l . . d"
_BEAT = "kz z z k r z w z | kz z kz z r d z z,z"

_SECTIONS = (
    Section(
        _INTRO,
        Voices(bell),
        Backing(figure=(marimba, "0 . 2 . 3 . . 2"), bass=_DRONE),
        Beat(_DRIPS),
        level=0.9,
    ),
    Section(
        _A,
        Voices(flute),
        Backing(figure=(marimba, "0 . 2 . 3 . . 2"), bass="0 - - - - . 2 -"),
        Beat("k . z w r . z . | k . z k r . d z", fill="k . z w m . l l"),
        level=0.85,
    ),
    Section(
        _B,
        Voices(bell, counter=reed),
        Backing(figure=(pluck, "0 2 . 3 . 2 1 ."), bass=_PROWL),
        Beat(_BEAT, fill="k z r z t m,m l l"),
    ),
    Section(
        _BRIDGE,
        Voices(reed, counter=harp),
        Backing(pad=strings, bass="0 - - - 0 - 2 -"),
        Beat("kl . . l m . . . | kl . . l m . t m", fill="kl . . l u . m,m l,l", crash=True),
    ),
    Section(
        _BREAK,
        Voices(harp),
        Backing(pad=None, figure=(marimba, "0 3,3 2 3 0 3,3 2 4"), bass="0 . . 0 . . . ."),
        Beat("k w . kd . w,d . . | k . d k w . r r", fill="k w d k r r,r m,m l,l"),
    ),
    Section(
        _A,
        Voices(electric_piano, double=flute, counter=strings),
        Backing(figure=(harp, "0,2 3 4 3,2 5 4 3 2"), bass=_PROWL),
        Beat("kh h h kh sh h w h | kh h kh h sh d h g", fill="k . . w . . d .", crash=True),
        level=0.95,
    ),
)
TUNE = Tune(_SECTIONS, tempo=96, room=3.4, echo=0.4, drum_level=0.95)
