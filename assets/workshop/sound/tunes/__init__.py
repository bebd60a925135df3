"""The seven tunes. All share a motif of four rising notes (sol, do, re, sol), which a checkpoint also rings."""

from .boss import BOSS
from .caverns import CAVERNS
from .ending import ENDING
from .meadow import MEADOW
from .skyworks import SKYWORKS
from .summit import SUMMIT
from .title import TITLE

TUNES = {
    "title": TITLE,
    "meadow": MEADOW,
    "caverns": CAVERNS,
    "summit": SUMMIT,
    "skyworks": SKYWORKS,
    "boss": BOSS,
    "ending": ENDING,
}
