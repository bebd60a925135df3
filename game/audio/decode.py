"""Sound files as 16-bit samples: OGG, MP3, FLAC and WAV."""

from io import BytesIO
from pathlib import Path

import numpy as np

from atlas_core import AssetError
from atlas_core.files import read_bytes
from game.audio.downmix import stereo_mix


class Decoder:
    """Decodes a little at a time, so that a long tune starts at once. Raises AssetError if it is not sound."""

    def __init__(self, path: Path, loop: bool = False) -> None:
        try:
            import soundfile  # late: only what plays or checks sound needs its library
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
        if not self._some(1):
            raise AssetError(path, "it holds no sound")
        self._file.seek(0)

    def read(self, frames: int) -> bytes:
        """Fewer only at the end. A loop has none: it goes on from its start, with no gap."""
        data, wanted = self._some(frames), frames * self.channels * 2
        while self._loop and len(data) < wanted:
            self._file.seek(0)
            if not (more := self._some((wanted - len(data)) // (self.channels * 2))):
                break
            data += more
        return data

    def _some(self, frames: int) -> bytes:
        try:
            # As floats, because libsndfile does not scale a file of floats to integers.
            samples = np.nan_to_num(self._file.read(frames, "float32", always_2d=True))
        except RuntimeError:  # a file that is cut short ends there
            return b""
        if self._mix is not None:
            samples = samples @ self._mix
        return bytes(np.clip(samples * 32768, -32768, 32767).astype(np.int16).tobytes())
