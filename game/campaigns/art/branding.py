"""Reading the logo and the icon that a manifest names."""

from pathlib import Path

from PIL import Image, ImageOps

from atlas_core import Texture2D
from game.paths import ASSETS

USUAL_ICON = ASSETS / "sprites" / "overworld" / "icon.png"
_LOGO_ROOM = 600, 130  # pixels of the title screen


def read_logo(path: Path) -> Image.Image:
    """Return a logo, shrunk if it is too large for the title screen. Raises AssetError."""
    logo = Texture2D.from_file(path).to_image()
    logo.thumbnail(_LOGO_ROOM, Image.Resampling.LANCZOS)
    return logo


def read_icons(path: Path | None, sides: tuple[int, ...]) -> list[Image.Image]:
    """Return a square icon of each size, from a campaign's picture or else the game's. Raises AssetError."""
    picture = Texture2D.from_file(path or USUAL_ICON).to_image()
    icons = []
    for side in sides:
        # Pixel art stays sharp when it is enlarged, and a large picture stays smooth when it is shrunk.
        method = Image.Resampling.NEAREST if side >= max(picture.size) else Image.Resampling.LANCZOS
        icons.append(ImageOps.pad(picture, (side, side), method))
    return icons
