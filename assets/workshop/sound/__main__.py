"""Writes every effect to assets/sounds, and every tune to assets/music, as 16-bit mono WAV."""

import wave
from pathlib import Path

import numpy as np

from .arrange import render
from .effects import effects
from .synth import RATE, Wave
from .tunes import TUNES

ASSETS = Path(__file__).resolve().parents[2]


def write(path: Path, samples: Wave) -> None:
    if not np.abs(samples).max() < 1:
        raise ValueError(f"{path.name} would clip")
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())


def main() -> None:
    tunes = {name: render(tune) for name, tune in TUNES.items()}
    for folder, sounds in ((ASSETS / "sounds", effects()), (ASSETS / "music", tunes)):
        folder.mkdir(exist_ok=True)
        for name, samples in sounds.items():
            write(folder / f"{name}.wav", samples)
        print(f"Wrote {len(sounds)} sounds to {folder}")


if __name__ == "__main__":
    main()
