"""Each file here is one tune, which is named after the file. Its `TUNE` is found without being listed.

All share a motif of four rising notes (sol, do, re, sol), which a checkpoint also rings.
"""

from ...toolkit.discovery import modules_in
from ..score import Tune

TUNES: dict[str, Tune] = {module.__name__.split(".")[-1]: module.TUNE for module in modules_in(__name__)}
