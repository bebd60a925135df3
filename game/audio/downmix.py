"""Mixing surround sound down to two channels."""

import re

import numpy as np
from numpy.typing import NDArray

_HALF_POWER = 0.5**0.5
# Each speaker has a letter, and a gain to the left and to the right.
_GAINS = {
    "L": (1, 0),
    "R": (0, 1),
    "C": (_HALF_POWER, _HALF_POWER),
    "l": (_HALF_POWER, 0),  # beside, behind or above the listener
    "r": (0, _HALF_POWER),
    "c": (0.5, 0.5),
    "B": (_HALF_POWER / 2, _HALF_POWER / 2),  # the subwoofer
}
# The order of the speakers in a file depends on its format and on how many channels it has.
_USUAL = {3: "LRC", 4: "LRlr", 5: "LRClr", 6: "LRCBlr", 7: "LRCBclr", 8: "LRCBlrlr"}
_OGG = {3: "LCR", 4: "LRlr", 5: "LCRlr", 6: "LCRlrB", 7: "LCRlrcB", 8: "LCRlrlrB"}
_BY_MASK_BIT = "LRCBlrLRclrclcrlcr"  # the speaker for each bit of a WAV file's channel mask


def stereo_mix(channels: int, container: str, header: str) -> NDArray[np.float32]:
    """Return the matrix of each channel's gain to the left and the right, scaled so that the sum never clips.

    `container` and `header` are soundfile's `format` and `extra_info`. An unknown speaker goes to both sides.
    """
    speakers = (_OGG if container == "OGG" else _USUAL).get(channels, _USUAL[8])
    found = re.search(r"Channel Mask\s*: 0x(\w+)", header)
    if found and (mask := int(found[1], 16)):
        speakers = "".join(speaker for bit, speaker in enumerate(_BY_MASK_BIT) if mask >> bit & 1)
    gains = np.array([_GAINS[speaker] for speaker in speakers.ljust(channels, "c")[:channels]], np.float32)
    gains /= gains.sum(axis=0).max()
    return gains
