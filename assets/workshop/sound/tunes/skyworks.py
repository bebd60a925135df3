"""The Skyworks' tune is a waltz in A minor: a music box, the Magpie's strut, and the title's tune in C."""

from ..instruments import bell, chip, electric_piano, flute, harp, horn, marimba, pluck, reed, strings
from ..score import Backing, Beat, Section, Theme, Tune, Voices

_CALL = "E5 A5 B5 - E6 - | C6 - - B5 A5 - | D5 G5 A5 - D6 - | B5 - - A5 G5 - |"
_UNDER = "C5 - - - B4 - | A4 - - - C5 - | B4 - - - A4 - | G4 - - - B4 - |"

_WINDING = Theme(
    "Am Am F F Dm Dm E E",
    "E5 . . . A5 . | B5 . . . E6 - | . . C6 . A5 . | F5 - - . . . |"
    "A4 . D5 . E5 . | A5 - - . F5 . | E5 G#5 B5 . G#5 . | E5 F5 E5 D5 C5 B4",
)
_A = Theme(
    "Am F G Em F Dm E E",
    _CALL + "C5 F5 G5 - C6 - | A5 - F5 - D5 - | E5 - G#5 A5 B5 D6 | B5 - - - . .",
    _UNDER + "A4 - - - C5 - | D5 - - - A4 - | G#4 - - - B4 - | E5 - D5 - B4 -",
)
_A_HOME = Theme(
    "Am F G Em Dm E Am Am",
    _CALL + "F5 A5 D6 - C6 - | B5 - G#5 - E5 G#5 | A5 - - - - - | . . E5 A5 B5 C6",
    _UNDER + "A4 - - - F4 - | G#4 - - - B4 - | E4 A4 B4 - E5 - | C5 - - - . .",
)
_STRUT = Theme(
    "Dm Am E Am Dm Am B E",
    "A5 . G#5,A5 . F5 . | E5 . D#5,E5 . C5 . | B4 E5 G#5 . B5 . | C6 B5 A5 . E5 . |"
    "D6 . C#6,D6 . A5 . | C6 . B5,C6 . E5 . | D#5 F#5 B5 . A5 . | G#5 . E5 . . .",
    "D4 - - - F4 - | A4 - - - E4 - | G#4 - - - E4 - | A4 - - . C5 B4 |"
    "A4 - - - F4 - | E4 - - - A4 - | F#4 - - - D#4 - | E4 . . E4 F#4 G#4",
)
_ALOFT = Theme(
    "F G Em Am Dm Bb F G",
    "A5 - - - - C6 | D6 - - - B5 - | G5 - - - - B5 | C6 - - - E6 - |"
    "F6 - - E6 D6 - | D6 - - - Bb5 - | A5 - C6 - F6 - | D6 - - - . .",
    "C4 F4 G4 - C5 - | B4 - - - G4 - | B3 E4 G4 - B4 - | A4 - - - C5 - |"
    "D5 - - - A4 - | F4 - Bb4 - D5 - | C5 - - - A4 - | B4 - A4 - G4 -",
)
# These are the title's first eight bars, with a beat taken out of each.
_TITLE = Theme(
    "C G Am F C G F G",
    "G4 C5 D5 G5 - E5 | D5 - - B4 G4 - | E4 A4 B4 E5 - C5 | C5 - - A4 F4 - |"
    "G5 C6 D6 G6 - E6 | D6 - E6 D6 B5 G5 | A5 - C6 - F6 E6 | D6 - - - . .",
    "E4 - - - C4 - | B3 - - - D4 - | C4 - - - A3 - | A3 - C4 - F4 - |"
    "E4 - - - G4 - | G4 - - - B4 - | C5 - - - A4 - | B4 - - C5 D5 -",
)
_TITLE_HOME = Theme(
    "C G Am F Dm G C E",
    "G5 C6 D6 G6 - E6 | D6 - - B5 G5 - | E5 A5 B5 E6 - C6 | C6 - - A5 F5 - |"
    "A4 D5 E5 A5 - F5 | G5 - F5 E5 D5 B4 | C5 - - - E5 - | G#5 - - - B5 -",
    "E5 - - - C5 - | B4 - - - D5 - | C5 - - - A4 - | A4 - - - C5 - |"
    "F4 - - - D4 - | B3 - - - G4 - | G4 C5 D5 G5 - - | E5 - D5 - B4 -",
)
# This plays two against three, like cogs of different sizes.
_COGS = Theme(
    "Am Am Bb Bb Am Am F E",
    "A5 . . E5 . . | B5 . . C6 . . | D6 . . F5 . . | Bb5 . . A5 . . |"
    "E5 . A5 . B5 . | E6 . . C6 . . | F5 A5 C6 F5 A5 C6 | E5 G#5 B5 D6 B5 G#5",
    "A4 - - - - - | E4 - - - - - | F4 - - - - - | D4 - - - F4 - |"
    "E4 - - - - - | A4 - - - - - | C5 - - - - - | B4 - - - - -",
)

_PAH_PAH, _COMB, _WHIRL = ". . 123 . 123 .", "3 5 4 5 6 5", "0,2 3,4 5,6 5,4 3,2 3,2"
_OOM, _DRIVE = "0 - - . . . | 0 - - . 2 -", "0 - 3 0 2 3"
_TICK, _WALTZ, _RUSH = "r . h . h . | r . h . h z", "kh h sh h sh h | kh h sh kh sh g", "kh h so h ks h"

_SECTIONS = (
    Section(
        _WINDING,
        Voices(bell),
        Backing(figure=(marimba, "3 . 5 . 5 ."), bass="0 - - - - -"),
        Beat(_TICK, fill="r,r r,r r,r r,r r,r r,r"),
        level=0.9,
    ),
    Section(
        _A, Voices(bell), Backing(figure=(pluck, _PAH_PAH), bass=_OOM), Beat("kr . h z h . | kr . h z h z")
    ),
    Section(
        _A_HOME,
        Voices(bell, counter=reed),
        Backing(figure=(harp, _COMB), bass=_OOM),
        Beat("kh z rh z rh z", fill="k . t t m l"),
    ),
    Section(
        _STRUT,
        Voices(reed, counter=horn),
        Backing(pad=None, figure=(pluck, _PAH_PAH), bass="0 - . . . . | 0 - . . 2 ."),
        Beat(_WALTZ, fill="ks . ks . g,g s", crash=True),
        level=1.05,
    ),
    Section(
        _A_HOME,
        Voices(chip, double=marimba, counter=strings),
        Backing(figure=(pluck, _COMB), bass=_DRIVE),
        Beat(_WALTZ, fill="k s t,t m l s", crash=True),
    ),
    Section(
        _ALOFT,
        Voices(flute, counter=electric_piano),
        Backing(pad=strings, figure=(harp, "0 2 3 4 5 4"), bass="0 - - - - -"),
        Beat("k . z . z z", fill="k u . . g g,g"),
        level=0.85,
    ),
    Section(
        _TITLE,
        Voices(bell, counter=horn),
        Backing(figure=(harp, _COMB), bass=_OOM),
        Beat("kh z rh z rh z", fill="k g s,s t m l", crash=True),
    ),
    Section(
        _TITLE_HOME,
        Voices(horn, double=reed, counter=bell),
        Backing(pad=strings, figure=(harp, _WHIRL), bass=_DRIVE),
        Beat(_RUSH, fill="ks . ks . ks .", crash=True),
    ),
    Section(
        _COGS,
        Voices(marimba, counter=reed),
        Backing(pad=None, figure=(bell, "3 . 5 . 3 . | 5 . 3 . 5 ."), bass="0 - . 0 - ."),
        Beat("kr h h kr h h", fill="k g,g g,g g,g s,s s,s"),
        level=0.95,
    ),
    Section(
        _STRUT,
        Voices(chip, double=marimba, counter=horn),
        Backing(figure=(pluck, _PAH_PAH), bass=_DRIVE),
        Beat(_WALTZ, fill="ks . ks t,t m l", crash=True),
    ),
    Section(
        _A,
        Voices(strings, double=horn, counter=bell),
        Backing(figure=(harp, _WHIRL), bass=_DRIVE),
        Beat(_RUSH, fill="k s,s t,t m,m l s", crash=True),
    ),
    Section(
        _A_HOME,
        Voices(bell, double=chip, counter=horn),
        Backing(pad=strings, figure=(pluck, _PAH_PAH), bass=_DRIVE),
        Beat(_RUSH, fill="kc . r . r .", crash=True),
    ),
)
TUNE = Tune(_SECTIONS, tempo=174, quavers=6, room=2.4, echo=0.22, drum_level=0.9)
