"""The ending is the title's tune as a waltz in G major, which quotes the Meadow's tune and the Caverns'."""

from ..instruments import bell, electric_piano, flute, harp, horn, marimba, reed, strings
from ..score import Backing, Beat, Section, Theme, Tune, Voices

_CALL = "D5 - G5 - A5 - | D6 - - - B5 - | A5 - - F#5 D5 - | E5 - - - . . |"
_UNDER = "B4 - - - - - | G4 - A4 - B4 - | F#4 - - - A4 - | G4 - - F#4 E4 - |"

_INTRO = Theme("G C G D", "D5 G5 A5 D6 - - | E6 - - - . . | D6 - B5 - G5 - | A5 - - - . .")
_A = Theme(
    "G G D Em C G Am D",
    _CALL + "G5 - - E5 C5 - | D5 - G5 - B5 - | C6 - - B5 A5 G5 | A5 - - - . .",
    _UNDER + "E4 - G4 - - - | B4 - - - G4 - | E4 - A4 - C5 - | D5 - - C5 A4 F#4",
)
_A_HOME = Theme(
    "G G D Em C D G G",
    _CALL + "G5 - C6 - D6 E6 | D6 - - B5 A5 - | G5 - - - - - | . . . . G5 A5",
    _UNDER + "E4 - G4 - C5 - | A4 - - - F#4 - | D4 - G4 - A4 - | D5 - - - B4 -",
)
_B = Theme(
    "C D Bm Em Am Bm C D",
    "E5 - - - G5 E5 | F#5 - - E5 D5 - | D5 - - - F#5 D5 | E5 - - D5 B4 - |"
    "C5 - E5 - A5 - | D5 - F#5 - B5 - | E5 - G5 - C6 - | D6 - - - A5 -",
    "C4 - E4 - G4 - | A4 - - - F#4 - | F#4 - B4 - A4 - | G4 - - - E4 - |"
    "A4 - - - E4 - | B4 - - - F#4 - | C5 - - - G4 - | F#4 - A4 - D5 -",
)
_BRIDGE = Theme(
    "Em A Em A C G Am D",
    "B4 E5 F#5 B5 - G5 | C#6 - - B5 A5 - | E5 - - F#5 G5 B4 | C#5 - - - . . |"
    "G4 C5 D5 G5 - E5 | D5 - - B4 G4 - | A4 - C5 - E5 - | F#5 - - - . .",
    "G4 - - - - - | E4 - - - A4 - | G4 - - - E4 - | E4 A4 B4 E5 - C#5 |"
    "E4 - - - - - | G4 - - - D4 - | E4 - - - A4 - | A4 - - G4 F#4 -",
)
_BREAK = Theme("Em C Am D", "B5 E6 F#6 B6 - - | G5 C6 D6 G6 - - | E5 A5 B5 E6 - - | A5 - F#5 - D5 -")

_WALTZ, _RIPPLE = ". . 123 . 123 .", "0 2 3 4 3 2"
_LONG, _LILT = "0 - - - - -", "0 - - - 2 -"

_SECTIONS = (
    Section(_INTRO, Voices(bell), Backing(figure=(harp, _RIPPLE), bass=_LONG), level=0.85),
    Section(
        _A,
        Voices(electric_piano),
        Backing(pad=None, figure=(harp, _RIPPLE), bass=_LONG),
        Beat(fill=". . z . z z"),
    ),
    Section(
        _A_HOME,
        Voices(flute, counter=reed),
        Backing(figure=(harp, _WALTZ), bass=_LILT),
        Beat("k . z . z . | k . z . z z", fill="k . r . r r"),
        level=0.85,
    ),
    Section(
        _B,
        Voices(horn, counter=electric_piano),
        Backing(pad=strings, figure=(marimba, "0 3 2 4 3 5"), bass=_LILT),
        Beat("k . rz z rz .", fill="k . t . m l"),
    ),
    Section(
        _BRIDGE,
        Voices(reed, counter=bell),
        Backing(figure=(marimba, "0 . 2 . 3 ."), bass=_LONG),
        Beat("k . . w . . | . . d . z ."),
        level=0.9,
    ),
    Section(
        _BREAK,
        Voices(bell),
        Backing(pad=strings, figure=(harp, "0 . . 2 . .")),
        Beat(fill=". . u g,g g,g s,s"),
        level=0.85,
    ),
    Section(
        _A,
        Voices(strings, double=horn, counter=flute),
        Backing(figure=(harp, "0,2 3,4 5,6 5,4 3,2 3,2"), bass="0 - - 0 2 3"),
        Beat("kh . gh h sh h", fill="k g,g s t m l", crash=True),
    ),
    Section(
        _A_HOME,
        Voices(bell, double=strings, counter=horn),
        Backing(pad=strings, figure=(electric_piano, _WALTZ), bass=_LILT),
        Beat("kh h gh h sh g,g", fill="kc . . . . .", crash=True),
    ),
)
TUNE = Tune(_SECTIONS, tempo=100, room=2.4, echo=0.18, drum_level=0.8, quavers=6)
