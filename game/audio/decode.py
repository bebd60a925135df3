"""Decoding OGG, MP3, FLAC and WAV files to 16-bit samples."""

from io import BytesIO
from pathlib import Path

import numpy as np

from atlas_core import AssetError
from atlas_core.files import read_bytes
from game.audio.downmix import stereo_mix


class SoundDecoder:
    """Decodes a little at a time, so that a long tune starts at once. Raises AssetError on a bad file."""

    def __init__(self, path: Path, loop: bool = False) -> None:
        try:
            import soundfile  # imported late, so that only playing or checking sound needs its system library
        except OSError as error:
            raise AssetError(path, f"sound cannot be decoded on this machine ({error})") from error
        try:
            self._file = soundfile.SoundFile(BytesIO(read_bytes(path)))
        except soundfile.LibsndfileError as error:
            raise AssetError(path, "it is not OGG, MP3, FLAC or WAV sound, or is damaged") from error
        # Otherwise soundfile seeks after each read, and every seek in an MP3 is a click.
        self._file.seekable = lambda: False
        self.rate: int = self._file.samplerate
        self.channels: int = min(self._file.channels, 2)
        self._mix = None
        if self._file.channels > self.channels:
            self._mix = stereo_mix(self._file.channels, self._file.format, self._file.extra_info)
        self._loop = loop
        if not self._read_up_to(1):
            raise AssetError(path, "it holds no sound")
        self._file.seek(0)

    def read(self, frames: int) -> bytes:
        """Return this many frames, or fewer at the end of the file. A loop wraps to its start with no gap."""
        frame_size = 2 * self.channels
        data = self._read_up_to(frames)
        while self._loop and len(data) < frames * frame_size:
            self._file.seek(0)
            if not (more := self._read_up_to(frames - len(data) // frame_size)):
                break
            data += more
        return data

    def _read_up_to(self, frames: int) -> bytes:
        try:
            # Samples are read as floats, because libsndfile does not scale a file of floats to integers.
            samples = np.nan_to_num(self._file.read(frames, "float32", always_2d=True))
        except RuntimeError:  # a file that is cut short ends there
            return b""
        if self._mix is not None:
            samples = samples @ self._mix
        return bytes(np.clip(samples * 32768, -32768, 32767).astype(np.int16).tobytes())
