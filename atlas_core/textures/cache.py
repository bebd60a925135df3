"""TextureCache: one Texture2D per file."""

import gc
from collections.abc import Iterator
from pathlib import Path
from weakref import WeakValueDictionary

from atlas_core.errors import StrPath
from atlas_core.files.confinement import refuse_outside
from atlas_core.textures.pixels import PixelFormat, PixelFormatName
from atlas_core.textures.texture import Texture2D, gpu_slot_of


class TextureCache:
    """Keeps one `Texture2D` for each file, however its path is spelt. Most programs use the shared `texture_cache`."""

    def __init__(self) -> None:
        self._textures: dict[Path, Texture2D] = {}

    def load(
        self,
        path: StrPath,
        *,
        pixel_format: PixelFormat | PixelFormatName | None = None,
        premultiplied: bool = False,
    ) -> Texture2D:
        """Return the file's texture, loading it if need be. Raises `AssetError` if it cannot be read.

        The options are those of `Texture2D.from_file`, and apply only to the first load.
        """
        refuse_outside(Path(path))
        key = self._key(path)
        if key not in self._textures:
            self._textures[key] = Texture2D.from_file(
                path, pixel_format=pixel_format, premultiplied=premultiplied
            )
        return self._textures[key]

    def get(self, path: StrPath) -> Texture2D | None:
        """Return the file's texture, or None if it is not loaded."""
        return self._textures.get(self._key(path))

    def reload(self, path: StrPath) -> Texture2D:
        """Read the file again into the same `Texture2D`, so that all its users show the new picture."""
        texture = self.get(path)
        if texture is None:
            return self.load(path)
        texture.reload()
        return texture

    def remove(self, texture: Texture2D | StrPath) -> None:
        """Forget a texture, or a file's, and free its GPU memory."""
        unwanted = texture if isinstance(texture, Texture2D) else self.get(texture)
        self._textures = {key: kept for key, kept in self._textures.items() if kept is not unwanted}
        if unwanted is not None:
            unwanted.release()

    def remove_unused(self) -> int:
        """Remove the textures that nothing else refers to, and return how many."""
        gpu_slots = {key: gpu_slot_of(texture) for key, texture in self._textures.items()}
        survivors = WeakValueDictionary(self._textures)
        self._textures.clear()
        gc.collect()  # sprites with children form cycles
        self._textures.update(survivors)
        for key in gpu_slots.keys() - self._textures.keys():
            gpu_slots[key].release()
        return len(gpu_slots) - len(self)

    def clear(self) -> None:
        """Forget every texture, and free their GPU memory."""
        while self._textures:
            self._textures.popitem()[1].release()

    def report(self) -> str:
        """Return a line for each texture with its size, format and memory, and then the total."""
        lines = [
            f"{path}  {texture.width}×{texture.height}  {texture.pixel_format}  {texture.memory / 1024:.0f} KB"
            for path, texture in self._textures.items()
        ]
        total = sum(texture.memory for texture in self)
        return "\n".join([*lines, f"{len(self)} textures, {total / 1024:.0f} KB"])

    def _key(self, path: StrPath) -> Path:
        key = Path(path).absolute()
        try:
            key = key.resolve()
            # Where the file system ignores letter case, the file may be loaded under another spelling.
            lookalikes = (known for known in self._textures if str(known).casefold() == str(key).casefold())
            return next((known for known in lookalikes if known == key or known.samefile(key)), key)
        except (OSError, ValueError, RuntimeError):
            return key  # loading the file will report the problem

    def __contains__(self, path: StrPath) -> bool:
        """Return whether the file is loaded."""
        return self.get(path) is not None

    def __iter__(self) -> Iterator[Texture2D]:
        """Iterate over the textures."""
        return iter(self._textures.values())

    def __len__(self) -> int:
        """Return the number of textures."""
        return len(self._textures)


texture_cache = TextureCache()
"""The shared `TextureCache`, through which a `Sprite` or a `SpriteBatchNode` loads a file."""
