"""Write the effects to assets/sounds as mono WAV, and the tunes to assets/music as stereo OGG.

Give names, as in `jump meadow`, to write only those. An OGG file's bytes differ each time that it is written.
"""

import sys
from pathlib import Path

import numpy as np
import soundfile

from .effects import effects
from .mixdown import render
from .synth import RATE, Wave
from .tunes import TUNES

ASSETS = Path(__file__).resolve().parents[2]
_COMPRESSION = 0.7  # about 85 kbit/s


def write(path: Path, samples: Wave) -> None:
    if not np.abs(samples).max() < 1:
        raise ValueError(f"{path.name} would clip")
    compression = _COMPRESSION if path.suffix == ".ogg" else None
    with soundfile.SoundFile(path, "w", RATE, samples.ndim, compression_level=compression) as file:
        # The Vorbis encoder overflows its stack if it is given a whole tune at once.
        for start in range(0, len(samples), RATE):
            file.write(samples[start : start + RATE])
    print(f"{path.name}: {len(samples) / RATE:.1f} s, {path.stat().st_size // 1000} kB")


def main(names: list[str]) -> None:
    sounds = effects()
    known = [*sounds, *TUNES]
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"There is no {', '.join(unknown)}. Choose from: {', '.join(known)}")
    for name in names or known:
        if name in TUNES:
            write(ASSETS / "music" / f"{name}.ogg", render(TUNES[name]))
        else:
            write(ASSETS / "sounds" / f"{name}.wav", sounds[name])


if __name__ == "__main__":
    main(sys.argv[1:])
