"""The title's tune, in G major, is the motif at its plainest: a music box first, and the whole band last."""

from ..instruments import bell, chip, electric_piano, flute, harp, horn, marimba, pluck, reed, strings
from ..score import Backing, Beat, Section, Theme, Tune, Voices

_CALL = "D5 G5 A5 D6 - - B5 - | A5 - - F#5 D5 - . . | B4 E5 F#5 B5 - - G5 - | G5 - - E5 C5 - . . |"
_UNDER = "B4 - - - G4 - - - | F#4 - - - A4 - D5 C5 | G4 - - - E4 - - - | E4 - - - G4 - C5 A4 |"

_INTRO = Theme("G C G D", "D5 G5 A5 D6 - - - - | . . . . E6 - C6 - | D5 G5 A5 D6 - - B5 - | A5 - - - - - . .")
_A = Theme(
    "G D Em C G D C D",
    _CALL + "D5 G5 A5 D6 - - B5 G5 | A5 - B5 A5 F#5 - D5 - | E5 - G5 - C6 - B5 G5 | A5 - - - - - . .",
    _UNDER + "B4 - - - G4 - B4 - | D5 - - - A4 - - - | G4 - - - E4 - G4 - | F#4 - - G4 A4 - D5 -",
)
_A_HOME = Theme(
    "G D Em C Am D G G",
    _CALL + "E5 A5 B5 E6 - - C6 - | D6 - C6 B5 A5 - F#5 A5 | G5 - - - - - . . | . . . . D5 G5 A5 B5",
    _UNDER + "C5 - - - A4 - - - | F#4 - - - D4 - - - | D4 G4 A4 D5 - - B4 - | G4 - - - - - . .",
)
_B = Theme(
    "C D Bm Em Am Bm C D",
    "C6 - - - G5 - E5 G5 | A5 - - - - - F#5 A5 | B5 - - - F#5 - D5 F#5 | G5 - - F#5 E5 - . . |"
    "E5 - A5 - C6 - B5 A5 | F#5 - B5 - D6 - C6 B5 | G5 - C6 - E6 - D6 C6 | D6 - - - A5 - . .",
    "E4 - G4 - C5 - - - | . D4 F#4 A4 D5 - - - | D4 - F#4 - B4 - - - | . E4 G4 B4 - - G4 - |"
    "C5 - - - A4 - - - | D5 - - - B4 - - - | E5 - - - C5 - - - | A4 - - G4 F#4 - D4 -",
)
_BRIDGE = Theme(
    "Em C Am Em F C Am D",
    "G4 - - B4 E5 - - - | E5 - D5 C5 G4 - - - | A4 - - C5 E5 - - - | G5 - F#5 E5 B4 - - - |"
    "C5 F5 G5 C6 - - A5 - | G5 - - - E5 - C5 - | C5 - - D5 E5 - A5 - | F#5 - - - - - . .",
    "E4 - - - - - - - | G4 - - - E4 - G4 A4 | E4 - - - - - - - | E4 - - - G4 - E4 G4 |"
    "A4 - - - F4 - - - | E4 - - - G4 - - - | A4 - - - C5 - - - | D5 - - - A4 - - -",
)
_BREAK = Theme(
    "Em C Am D", "B4 E5 F#5 B5 . . . . | G4 C5 D5 G5 . . . . | E4 A4 B4 E5 . . . . | A4 D5 E5 A5 . A5 B5 C6"
)

_RIPPLE, _CHOP = "0 2 3 4 5 4 3 2", ". 13 . 13 . . 23 ."
_STRIDE = "0 - . 0 2 - 3 2"
_BEAT = "kh h sh h kh kh sh h | kh h sh kh h kh sh o"

_SECTIONS = (
    Section(
        _INTRO,
        Voices(bell),
        Backing(figure=(harp, _RIPPLE), bass="0 - - - - - - -"),
        Beat(fill=". . . . u . . ."),
        level=0.9,
    ),
    Section(
        _A,
        Voices(flute),
        Backing(figure=(harp, _RIPPLE), bass="0 - - - 2 - - 0"),
        Beat("k z r z k z r z", fill="k z r z k g s g,g"),
        level=0.85,
    ),
    Section(
        _A_HOME,
        Voices(chip, counter=reed),
        Backing(figure=(pluck, _CHOP), bass=_STRIDE),
        Beat(_BEAT, fill="kh h sh h t t,t m l", crash=True),
    ),
    Section(
        _B,
        Voices(strings, counter=horn),
        Backing(figure=(marimba, "0 3 2 4 3 5 4 3"), bass="0 - - 0 2 - 0 -"),
        Beat("kz z z kz sz z z z,z", fill="k . s g,g s t m l", crash=True),
    ),
    Section(
        _BRIDGE,
        Voices(electric_piano, counter=flute),
        Backing(pad=strings, figure=(harp, "0 . 2 3 . 2 . ."), bass="0 - - - - - 2 -"),
        Beat("k . z . r . z z", fill="k . z . r r,r r r"),
        level=0.9,
    ),
    Section(
        _BREAK,
        Voices(marimba),
        Backing(pad=None, bass="0 . . . 0 2 3 2"),
        Beat("k h h h kr h r h", fill="k g g g g,g g,g s,s s,s"),
    ),
    Section(
        _A,
        Voices(horn, double=reed),
        Backing(figure=(harp, "0,2 3,4 5,4 3,2 0,2 3,4 5,4 3,2"), bass=_STRIDE),
        Beat(_BEAT, fill="kh h s s t,t m,m l s", crash=True),
    ),
    Section(
        _A_HOME,
        Voices(bell, double=chip, counter=horn),
        Backing(pad=strings, figure=(pluck, _CHOP), bass="0 0 3 0 2 0 3 2"),
        Beat("kh o sh o kh ko sh o", fill="kc . . . . . . .", crash=True),
    ),
)
TUNE = Tune(_SECTIONS, tempo=120, room=1.7, echo=0.22, drum_level=1.0)
