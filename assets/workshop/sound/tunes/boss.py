"""The boss tune is in E minor, with an F that does not belong. The motif is a threat until the bridge, in G."""

from ..instruments import bell, chip, growl, horn, marimba, pluck, reed, saw, strings
from ..score import Backing, Beat, Section, Theme, Tune, Voices

_CALL = "B4 E5 F#5 B5 - - G5 E5 | G5 . G5 F#5 E5 . B4 . | C5 F5 G5 C6 - - A5 F5 | G5 . F#5 . E5 - . . |"
_UNDER = "G4 - - - E4 - - - | B4 - - - G4 - E4 - | A4 - - - F4 - - - | E4 - - - B4 A4 G4 F#4 |"

_RIFF = Theme(
    "Em Em F Em",
    "E4 . E4 G4 . E4 B4 Bb4 | E4 . E4 G4 . A4 G4 D4 | F4 . F4 A4 . F4 C5 B4 | B4 . G4 . E4 . . .",
)
_A = Theme(
    "Em Em F Em C Am B B",
    _CALL + "E5 - G5 - C6 - B5 G5 | A5 - E5 - C5 - E5 A5 | B5 - - A5 F#5 - D#5 - | B4 - - - . . . .",
    _UNDER + "G4 - - - E4 - - - | C4 - - - E4 - - - | D#4 - - - F#4 - - - | . . F#4 G4 F#4 E4 D#4 F#4",
)
_A_HOME = Theme(
    "Em Em F Em C B Em Em",
    _CALL + "G5 C6 D6 E6 - - C6 G5 | B5 - - C6 B5 A5 F#5 D#5 | E5 - - - . E5 . E5 | E5 . . . B4 C5 D5 E5",
    _UNDER + "E4 - - - G4 - - - | F#4 - - - D#4 - - - | E4 - G4 - B4 - - - | G4 - - - . . . .",
)
_B = Theme(
    "Am Em Am Em C D B B",
    "A5 - - - - - C6 B5 | G5 - - - E5 - - - | A5 - - - C6 - E6 - | B5 - - - - - . . |"
    "C6 - - B5 G5 - E5 - | D6 - - C6 A5 - F#5 - | D#6 - - - B5 - F#5 - | B5 . B5 . B5,A5 G5,F#5 E5 D#5",
    "E4 A4 B4 E5 . C5 A4 . | B4 . B4 . G4 . E4 . | E4 A4 B4 E5 . C5 A4 . | E4 . G4 B4 E5 D5 B4 G4 |"
    "E4 . G4 . C5 . G4 . | F#4 . A4 . D5 . A4 . | F#4 . B4 . D#5 . B4 . | F#4 . F#4 . F#4 . . .",
)
_BRIDGE = Theme(
    "G D Em C G D C B",
    "D5 G5 A5 D6 - - B5 - | A5 - - F#5 D5 - - - | B4 E5 F#5 B5 - - G5 - | G5 - - E5 C5 - - - |"
    "D5 G5 A5 D6 - - B5 D6 | D6 - - - A5 - D6 - | E6 - - - C6 - G5 - | F#5 - - - D#5 - B4 -",
    "B4 - - - G4 - - - | F#4 - - - A4 - - - | G4 - - - E4 - - - | E4 - - - G4 - - - |"
    "B4 - - - G4 - - - | A4 - - - F#4 - - - | G4 - - - E4 - - - | D#4 - - - F#4 - - -",
)
_BREAK = Theme(
    "Em Em F F Em Em C B",
    "B4 . E5 F#5 B5 - - - | . . . . . . Bb5 B5 | C5 . F5 G5 C6 - - - | . . . . . . B5 C6 |"
    "B4 E5 F#5 B5 . . . . | B4 E5 F#5 B5 . G5 . B5 | C6 . G5 . E5 . C6 . | B5 . B5 . B5 . . .",
)

_DRIVE, _GALLOP = "0 0 3 0 0 3 0 2", "0 0,0 0 0,0 0 0,0 3 2"
_STABS, _WHIRL = "023 . . 023 . . 023 .", "0,2 3,2 4,2 3,2 0,2 3,2 5,4 3,2"
_BEAT, _CHARGE = "kh h sh kh kh h sh h | kh kh sh h kh kh sh s,g", "kh k,k sh kh kh k,k sh o"

_SECTIONS = (
    Section(
        _RIFF,
        Voices(saw, double=reed),
        Backing(pad=None, bass=_DRIVE),
        Beat("kl h h kl h h sm h", fill="ks . ks . s,s t,t m,m l,l", crash=True),
    ),
    Section(
        _A,
        Voices(saw),
        Backing(figure=(pluck, _STABS), bass=_DRIVE),
        Beat(_BEAT, fill="kh h s s t,t m,m l s", crash=True),
    ),
    Section(
        _A_HOME,
        Voices(chip, double=saw, counter=horn),
        Backing(figure=(pluck, _WHIRL), bass=_DRIVE),
        Beat(_BEAT, fill="ks . k k s,s s,s t l"),
    ),
    Section(
        _B,
        Voices(strings, counter=chip),
        Backing(pad=strings, bass=_GALLOP),
        Beat(_CHARGE, fill="ks . ks . t,t t,m m,l l,l", crash=True),
    ),
    Section(
        _BREAK,
        Voices(bell),
        Backing(pad=None, figure=(marimba, "0 0 3 0 0 3 0 2"), bass="0 . . 0 . . . ."),
        Beat("kl . . kl . . m . | kl . . kl . t m m", fill="ks g s g s,g s,g s,s s,s"),
    ),
    Section(
        _RIFF,
        Voices(horn, double=saw),
        Backing(pad=None, bass=_GALLOP),
        Beat(_CHARGE, fill="ks . ks . ks t,t m,m l,l", crash=True),
    ),
    Section(
        _BRIDGE,
        Voices(horn, double=chip, counter=strings),
        Backing(figure=(pluck, _WHIRL), bass="0 - 0 0 - 0 2 3"),
        Beat("ko h h kh so h h kh", fill="k s,s s t t,t m,m l,l s", crash=True),
    ),
    Section(
        _A,
        Voices(horn, double=saw, counter=reed),
        Backing(pad=strings, figure=(marimba, _WHIRL), bass=_GALLOP),
        Beat(_CHARGE, fill="kc . s,s s t,t m,m l,l k", crash=True),
    ),
    Section(
        _B,
        Voices(saw, double=horn, counter=bell),
        Backing(figure=(pluck, _STABS), bass=_DRIVE),
        Beat("ko sh ko sh ko sh ko s,s", fill="ks . ks . s,s t,t m,m l,l", crash=True),
    ),
)
TUNE = Tune(_SECTIONS, tempo=160, room=1.3, echo=0.14, drum_level=1.0, bass=growl)
