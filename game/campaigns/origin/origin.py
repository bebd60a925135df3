"""Where a campaign's files are: an open folder, or the inside of a zip."""

import shutil
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import gettempdir, mkdtemp

from atlas_core import AssetError
from atlas_core.files import clear_drafts, confined_to, draft_prefix
from game.campaigns.art.art_files import game_sprites
from game.campaigns.manifest.manifest import own_lands
from game.campaigns.origin.zips import unpack


class Origin:
    """A designer's own folder, whose maps may use any file."""

    sealed = False

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Whatever reads the campaign's files does so inside this."""
        yield

    def shown(self, text: str | Path) -> str:
        """A path or a message, with files named as the user knows them."""
        return str(text)


class SandboxedFolder(Origin):
    """A folder that came from a zip: nothing outside it is read."""

    sealed = True

    def __init__(self, root: Path, name: Path | None = None) -> None:
        self.root = root
        self.name = name or root

    @classmethod
    def unpacking(cls, path: Path, data: bytes) -> "SandboxedFolder":
        """A zip's contents, in a temporary folder that lasts as long as this object."""
        clear_drafts(Path(gettempdir()))
        origin = cls(Path(mkdtemp(prefix=draft_prefix())).resolve(), path.absolute())
        weakref.finalize(origin, shutil.rmtree, origin.root, ignore_errors=True)
        unpack(path, data, origin.root)
        return origin

    @contextmanager
    def reading(self) -> Iterator[None]:
        own_lands()  # every level needs these, and they are outside
        game_sprites()
        try:
            with confined_to(self.root):
                yield
        except AssetError as error:
            raise AssetError(self.shown(error.path), self.shown(error.cause), error.place) from error

    def shown(self, text: str | Path) -> str:
        return str(text).replace(str(self.root), str(self.name))
