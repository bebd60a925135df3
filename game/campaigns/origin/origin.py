"""Where a campaign's files are: an open folder, or the inside of a zip."""

import shutil
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import gettempdir, mkdtemp

from atlas_core import AssetError
from atlas_core.files import clear_temp_files, confined_to, temp_prefix
from game.campaigns.art.art_files import game_sprites
from game.campaigns.manifest.manifest import own_lands
from game.campaigns.origin.zips import unpack


class Origin:
    """A designer's own folder, whose maps may use any file."""

    is_sandboxed = False

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Return the context in which all of the campaign's files must be read."""
        yield

    def shown(self, text: str | Path) -> str:
        """Return a path or a message with its files named as the user knows them."""
        return str(text)


class SandboxedFolder(Origin):
    """A folder that came from a zip: nothing outside it is read."""

    is_sandboxed = True

    def __init__(self, root: Path, name: Path | None = None) -> None:
        self.root = root
        self.name = name or root  # the path that messages show, such as that of the zip

    @classmethod
    def unpacking(cls, path: Path, data: bytes) -> "SandboxedFolder":
        """Unpack a zip into a temporary folder, which lasts as long as the returned object."""
        clear_temp_files(Path(gettempdir()))
        origin = cls(Path(mkdtemp(prefix=temp_prefix())).resolve(), path.absolute())
        weakref.finalize(origin, shutil.rmtree, origin.root, ignore_errors=True)
        unpack(path, data, origin.root)
        return origin

    @contextmanager
    def reading(self) -> Iterator[None]:
        own_lands()  # every level needs these two, so cache them while their files can still be read
        game_sprites()
        try:
            with confined_to(self.root):
                yield
        except AssetError as error:
            path, cause = self.shown(error.path), self.shown(error.cause)
            renamed = AssetError(path, cause, error.place, kind=error.kind)
            for note in getattr(error, "__notes__", ()):
                renamed.add_note(self.shown(note))
            raise renamed from error

    def shown(self, text: str | Path) -> str:
        return str(text).replace(str(self.root), str(self.name))
