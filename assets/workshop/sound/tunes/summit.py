"""The Summit's tune climbs from B minor to D major in a 3+3+2 rhythm. The motif turns major at the top."""

from ..instruments import bell, chip, electric_piano, flute, harp, horn, pluck, saw, strings
from ..score import Backing, Beat, Section, Theme, Tune, Voices

_CALL = "F#4 B4 C#5 F#5 - - B5 - | B5 - - A5 G5 - D5 - | A4 D5 E5 A5 - - F#5 G5 | A5 - - F#5 E5 - - . |"
_UNDER = "D4 - - - - - F#4 - | G4 - - - B4 - - - | F#4 - - - D4 - - - | E4 - - - A4 - C#5 - |"

_INTRO = Theme(
    "Bm G Em A", "F#5 B5 C#6 F#6 - - - - | . . . . D6 - B5 - | B4 E5 F#5 B5 - - - - | . . . . A5 - E5 -"
)
_A = Theme(
    "Bm G D A Bm G Em A",
    _CALL + "B4 - - F#5 - - B5 C#6 | D6 - - B5 - - G5 - | G5 - - F#5 E5 - D5 - | E5 - - - C#5 - A4 -",
    _UNDER + "D5 - - - B4 - - - | B4 - - - D5 - - - | B4 - - - G4 - - - | A4 - - G4 E4 - - -",
)
_A_HOME = Theme(
    "Bm G D A Bm G A D",
    _CALL + "B4 - - F#5 - - B5 C#6 | D6 - - B5 - - G5 - | A5 - - B5 C#6 - E6 - | D6 - - - . D5 F#5 A5",
    _UNDER + "D5 - - - B4 - - - | G4 - - - B4 - D5 - | C#5 - - - A4 - - G4 | F#4 - A4 - D5 - . .",
)
_B = Theme(
    "G A F#m Bm G A D A",
    "B5 - - - - - A5 B5 | C#6 - - - A5 - E5 - | A5 - - - - - F#5 A5 | B5 - - - F#5 - D5 - |"
    "G5 - - B5 D6 - - - | E6 - - D6 C#6 - A5 - | D6 - - - A5 - F#5 - | E5 - - - A5 - C#5 -",
    "D4 G4 A4 D5 - - B4 - | A4 - - - C#5 - - - | C#4 F#4 A4 C#5 - - A4 - | F#4 - - - B4 - - - |"
    "B4 - - - G4 - B4 - | C#5 - - - E5 - - - | F#5 - - E5 D5 - A4 - | C#5 - - B4 A4 - - -",
)
_BRIDGE = Theme(
    "Em Bm C G Em Bm C F#",
    "E5 - - G5 - - E5 - | D5 - - B4 - - . . | E5 - - G5 - - C6 - | B5 - - G5 - - . . |"
    "G5 - - B5 - - G5 - | F#5 - - D5 - - F#5 - | G5 - - E5 - - G5 - | F#5 - - - A#5 - C#6 -",
    "G4 - - - - - - - | F#4 - - - . D4 E4 F#4 | G4 - - - - - - - | D4 - - - . G4 A4 B4 |"
    "B4 - - - - - - - | B4 - - - F#4 - - - | E4 - - - C5 - - - | A#4 - - - C#5 - - -",
)
_BREAK = Theme(
    "Bm Bm G G Em Em A A",
    "F#5 - - - B5 - - C#6 | F#6 - - - - - . . | D5 - - - G5 - - A5 | D6 - - - - - . . |"
    "B4 - - - E5 - - F#5 | B5 - - - - - . . | E5 - A5 B5 E6 - - - | C#6 - A5 - E5 - G5 -",
)
_PEAK = Theme(
    "D A Bm G D A G A",
    "A4 D5 E5 A5 - - F#5 - | E5 - - C#5 A4 - . . | F#5 B5 C#6 F#6 - - D6 - | D6 - - B5 G5 - . . |"
    "A5 - - D6 - - F#6 - | E6 - - C#6 - - A5 - | B5 - - D6 - - B5 G5 | A5 - - - - - . .",
    "F#4 - - - D4 - - - | C#4 - - - E4 - A4 C#5 | D5 - - - B4 - - - | B4 - - - D5 - B4 G4 |"
    "F#4 - - A4 - - D5 - | C#5 - - A4 - - E4 - | G4 - - B4 - - D5 - | C#5 - - D5 E5 - - -",
)

_CLIMB, _FLURRY = "0 2 3 0 2 3 4 2", "0,2 3,4 5,4 3,2 0,2 3,4 5,6 5,3"
_PUSH, _OCTAVES = "0 - 0 0 - 0 3 2", "0 3 0 3 0 3 2 3"
_BEAT, _RUSH = "kh h sh kh h kh sh h | kh h sh kh h h sh g,g", "kh o ksh o kh o ksh o"

_SECTIONS = (
    Section(
        _INTRO,
        Voices(bell),
        Backing(figure=(pluck, _CLIMB), bass="0 - - 0 - - 0 -"),
        Beat("k h h kh h h kh h", fill="k h h k g,g s t l", crash=True),
    ),
    Section(
        _A, Voices(chip), Backing(figure=(pluck, _CLIMB), bass=_PUSH), Beat(_BEAT, fill="kh h s k s,s t m l")
    ),
    Section(
        _A_HOME,
        Voices(bell, double=chip, counter=strings),
        Backing(figure=(pluck, _CLIMB), bass=_PUSH),
        Beat(_BEAT, fill="k s k s t,t m,m l,l s", crash=True),
    ),
    Section(
        _B,
        Voices(flute, counter=horn),
        Backing(pad=strings, figure=(harp, "0 2 3 4 5 4 3 2"), bass=_OCTAVES),
        Beat(_RUSH, fill="kh o s s,s t m l l", crash=True),
        level=0.9,
    ),
    Section(
        _BRIDGE,
        Voices(horn, counter=electric_piano),
        Backing(figure=(pluck, "023 . . 023 . . 023 ."), bass="0 - . 0 - . 0 2"),
        Beat("kl z z kl z z sm z", fill="ks . . ks . . ks ."),
        level=0.95,
    ),
    Section(
        _BREAK,
        Voices(bell),
        Backing(pad=strings, figure=(harp, "3 . 5 . 4 . 5 ."), bass="0 - - - - - - -"),
        Beat(". . z . . . z z", fill="ug g g,g g,g s,g s,g s,s s,s"),
        level=0.85,
    ),
    Section(
        _PEAK,
        Voices(horn, double=saw, counter=strings),
        Backing(figure=(harp, _FLURRY), bass=_OCTAVES),
        Beat(_RUSH, fill="kc . s,s t,t m,m l,l s s", crash=True),
    ),
    Section(
        _B,
        Voices(saw, double=horn, counter=bell),
        Backing(pad=strings, figure=(pluck, _FLURRY), bass=_PUSH),
        Beat(_BEAT, fill="ks . . ks t m l l", crash=True),
    ),
)
TUNE = Tune(_SECTIONS, tempo=150, room=2.2, echo=0.26, drum_level=1.05)
