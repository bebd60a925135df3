"""Texture2D: a picture kept on the CPU and copied to whichever context draws it."""

from __future__ import annotations

from copy import copy
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args
from zlib import crc32

import numpy as np
from PIL import Image

from atlas_core.errors import AssetError, StrPath
from atlas_core.files import read_bytes
from atlas_core.gpu import GpuSlot
from atlas_core.journal import Journal
from atlas_core.llvmpipe import color_texture
from atlas_core.textures.image_files import ImageFile
from atlas_core.textures.pixels import (
    STORAGE,
    PixelFormat,
    PixelFormatName,
    Pixels,
    band_rows,
    from_pillow,
    from_raw,
    premultiply,
    quantize,
    unpremultiply,
)

if TYPE_CHECKING:
    from arcade import ArcadeContext, gl

_Rect = tuple[int, int, int, int]  # x, y, width, height from the top left
Filter = Literal["nearest", "linear"]
_UPDATES_KEPT = 256
# OpenGL's filters for shrinking and for enlarging: nearest, then linear; each without and with mipmaps.
_GL_FILTERS = ((0x2600, 0x2600), (0x2702, 0x2600)), ((0x2601, 0x2601), (0x2703, 0x2601))


def _as_pixels(image: Image.Image | Pixels) -> Pixels:
    if isinstance(image, Image.Image):
        return from_pillow(image)
    if image.dtype != np.uint8 or image.ndim != 3 or image.shape[2] != 4 or not image.size:
        raise ValueError(f"expected uint8 pixels shaped (height, width, 4), not {image.dtype} {image.shape}")
    return image.copy()


def checked_filter(value: Filter) -> Filter:
    if value not in get_args(Filter):
        raise ValueError(f"filter is 'nearest' or 'linear', not {value!r}")
    return value


class Texture2D:
    """A page of pixels, from a Pillow image or a uint8 array of rows × columns × RGBA. It needs no window.

    `premultiplied` says that the given colours are already multiplied by their alpha.
    """

    _max_mip_level = 1000

    def __init__(
        self,
        image: Image.Image | Pixels,
        *,
        pixel_format: PixelFormat | PixelFormatName = PixelFormat.RGBA8888,
        premultiplied: bool = False,
        filter: Filter = "nearest",
        mipmaps: bool = False,
    ) -> None:
        self._gpu: GpuSlot[gl.Texture2D] = GpuSlot()
        self._pixel_format = PixelFormat(pixel_format)
        self._pixels = quantize(_as_pixels(image), self._pixel_format)
        self._premultiplied = premultiplied
        self._changes: Journal[_Rect] = Journal(_UPDATES_KEPT)  # the rectangles that were written
        self._uploaded = 0  # how many of those changes the GPU has
        self._edits: Journal[None] = Journal(0)  # counts the changes that may alter an existing frame
        self._identity = object()
        self._is_shared = False  # whether its pixels and GPU copy are also another texture's
        self._filter, self._mipmaps = checked_filter(filter), mipmaps
        self.path: Path | None = None
        """The file that it was read from, if any."""
        self._checksum = 0  # the CRC of that file when it was read

    @classmethod
    def from_file(
        cls,
        path: StrPath,
        *,
        pixel_format: PixelFormat | PixelFormatName | None = None,
        premultiplied: bool = False,
        filter: Filter = "nearest",
        mipmaps: bool = False,
    ) -> Texture2D:
        """Load an image or a texture container, by default in the file's own pixel format.

        Raises `AssetError` if the file cannot be read.
        """
        file = ImageFile.read(Path(path))
        decoded = file.decode()
        texture = cls(
            decoded.pixels[:1, :1],
            pixel_format=pixel_format or decoded.pixel_format,
            premultiplied=premultiplied or decoded.premultiplied,
            filter=filter,
            mipmaps=mipmaps,
        )
        # The pixels are set here because the constructor would copy them, which takes as long as decoding.
        texture._pixels = quantize(np.require(decoded.pixels, requirements=["C", "W"]), texture._pixel_format)
        texture.path, texture._checksum = Path(path).absolute(), crc32(file.data)
        return texture

    @classmethod
    def from_data(
        cls,
        data: bytes,
        width: int,
        height: int,
        pixel_format: PixelFormat | PixelFormatName = PixelFormat.RGBA8888,
        *,
        premultiplied: bool = False,
    ) -> Texture2D:
        """Make a texture from raw rows, top first. The 16-bit formats are little-endian, with red in the top bits.

        Raises `ValueError` if the data has the wrong length.
        """
        pixels = from_raw(data, width, height, PixelFormat(pixel_format))
        return cls(pixels, pixel_format=pixel_format, premultiplied=premultiplied)

    @property
    def width(self) -> int:
        """Its width in pixels."""
        return int(self._pixels.shape[1])

    @property
    def height(self) -> int:
        """Its height in pixels."""
        return int(self._pixels.shape[0])

    @property
    def size(self) -> tuple[int, int]:
        """Its width and height in pixels."""
        height, width, _ = self._pixels.shape
        return width, height

    @property
    def pixel_format(self) -> PixelFormat:
        """How it is stored on the GPU."""
        return self._pixel_format

    @property
    def filter(self) -> Filter:
        """How it is sampled: "nearest" keeps pixels sharp, and "linear" blends between them."""
        return self._filter

    @filter.setter
    def filter(self, value: Filter) -> None:
        self._filter = checked_filter(value)
        self._invalidate()

    @property
    def mipmaps(self) -> bool:
        """Whether it is averaged when it is drawn small.

        Mipmaps are built from the picture, and not read from the file.
        """
        return self._mipmaps

    @mipmaps.setter
    def mipmaps(self, value: bool) -> None:
        self._mipmaps = value
        self._invalidate()

    @property
    def memory(self) -> int:
        """The bytes that the texture takes on the GPU once it is drawn."""
        base = self.width * self.height * STORAGE[self._pixel_format].bytes_per_pixel
        return base * 4 // 3 if self._mipmaps else base

    def read(self, rect: _Rect | None = None, *, premultiplied: bool = False) -> Pixels:
        """Return a copy of the RGBA pixels in `rect` (x, y, width, height from the top left), or of all."""
        x, y, width, height = rect or (0, 0, *self.size)
        region = self._pixels[y : y + height, x : x + width]
        if premultiplied == self._premultiplied or not region.size:
            return region.copy()
        return premultiply(region) if premultiplied else unpremultiply(region)

    def to_image(self) -> Image.Image:
        """Return the picture as a Pillow image, in RGBA with straight alpha."""
        return Image.fromarray(self.read())

    def converted(self, pixel_format: PixelFormat | PixelFormatName) -> Texture2D:
        """Return a new texture with this picture in another pixel format. Bits that the format lacks are dropped."""
        return Texture2D(self.read(), pixel_format=pixel_format, filter=self.filter, mipmaps=self.mipmaps)

    def update(self, image: Image.Image | Pixels, x: int = 0, y: int = 0) -> None:
        """Overwrite the region whose top left is (x, y) with straight-alpha pixels, counting from the top left.

        Raises `ValueError` if they do not fit.
        """
        pixels = _as_pixels(image)
        height, width = pixels.shape[:2]
        if x < 0 or y < 0 or x + width > self.width or y + height > self.height:
            raise ValueError(f"{width}×{height} pixels at ({x}, {y}) do not fit in {self!r}")
        fill_unused(self, pixels, x, y)
        self._edits.note_everything()

    def reload(self) -> None:
        """Read the file again. If that raises `AssetError`, the old picture stays.

        Raises `ValueError` if the texture did not come from a file.
        """
        if self.path is None:
            raise ValueError(f"{self!r} did not come from a file")
        file = ImageFile.read(self.path)
        decoded = file.decode()
        self._checksum = crc32(file.data)
        self._pixels = quantize(decoded.pixels, self._pixel_format)
        self._premultiplied |= decoded.premultiplied
        self._identity = object()
        self._invalidate()

    def release(self) -> None:
        """Free the GPU's copy now. Drawing makes it again."""
        self._gpu.release()

    def bind(self, ctx: ArcadeContext, *, linear: bool = False) -> None:
        """Bind to texture unit 0, uploading what the context lacks. Row 0 is at v = 0.

        With `linear`, it is filtered that way until the next `bind`, whatever its own `filter` is.
        """
        texture = self._gpu.get(ctx, self._upload)
        if self._uploaded != self._changes.count:
            for rect in changed_since(self, self._uploaded):
                self._write(texture, rect)
            self._finish_upload(texture)
        bind_filtered(texture, self, linear)

    def _stop_sharing(self) -> None:
        if self._is_shared:
            self._pixels = self._pixels.copy()
            self._gpu = GpuSlot()
            self._is_shared = False

    def _invalidate(self) -> None:
        self._stop_sharing()
        self._changes.note_everything()
        self._edits.note_everything()
        self.release()

    def _finish_upload(self, texture: gl.Texture2D) -> None:
        if self._mipmaps:
            texture.build_mipmaps(max_level=self._max_mip_level)
        self._uploaded = self._changes.count

    def _write(self, texture: gl.Texture2D, rect: _Rect) -> None:
        x, y, width, height = rect
        rows, channels = band_rows(width), STORAGE[self._pixel_format].channels
        for top in range(y, y + height, rows):
            band = x, top, width, min(rows, y + height - top)
            pixels = self.read(band, premultiplied=True)
            if len(channels) < 4:
                pixels = pixels[..., list(channels)]
            texture.write(pixels.tobytes(), viewport=band)

    def _upload(self, ctx: ArcadeContext) -> gl.Texture2D:
        if max(self.size) > ctx.info.MAX_TEXTURE_SIZE:
            cause = f"{self.width}×{self.height} is over this GPU's {ctx.info.MAX_TEXTURE_SIZE} pixels a side"
            raise AssetError(self.path or "a texture", cause)
        storage = STORAGE[self._pixel_format]
        internal_format = storage.internal_format
        if self._pixel_format is PixelFormat.RGB565 and ctx.window.context.get_info().get_version() < (4, 1):
            internal_format = None  # OpenGL has RGB565 from 4.1, so the same colours are stored as RGB888
        if self._pixel_format is PixelFormat.RGBA8888:
            texture = color_texture(ctx, self.size)
        else:
            texture = ctx.texture(
                self.size,
                components=len(storage.channels),
                internal_format=internal_format,
                wrap_x=ctx.CLAMP_TO_EDGE,
                wrap_y=ctx.CLAMP_TO_EDGE,
            )
        self._write(texture, (0, 0, *self.size))
        if storage.swizzle != "RGBA":
            texture.swizzle = storage.swizzle
        self._finish_upload(texture)
        return texture

    def __repr__(self) -> str:
        name = f" {self.path.name}" if self.path else ""
        return f"<Texture2D{name} {self.width}×{self.height} {self._pixel_format}>"


class ExtrudedPage(Texture2D):
    """A page whose pictures each have their edge repeated by one pixel. `update` may paint over that border."""

    has_edges = True

    def update(self, image: Image.Image | Pixels, x: int = 0, y: int = 0) -> None:
        super().update(image, x, y)
        self.has_edges = False


class PaddedPage(Texture2D):
    """A page whose pictures have their edges repeated far enough for `LEVELS` mipmap levels."""

    LEVELS = _max_mip_level = 3


# These are functions, so that they are no part of Texture2D's public surface.
def shared_copy(original: Texture2D) -> Texture2D:
    """Return a copy that uses the original's memory, on the CPU and the GPU, until the copy is changed.

    The original must never change again.
    """
    duplicate = copy(original)
    duplicate._changes, duplicate._edits = Journal(_UPDATES_KEPT), Journal(0)
    duplicate._uploaded = 0
    duplicate._is_shared = True
    return duplicate


def is_outdated(texture: Texture2D) -> bool:
    """Return whether the texture's file has changed since it was read."""
    try:
        return texture.path is not None and crc32(read_bytes(texture.path)) != texture._checksum
    except AssetError:
        return False


def is_shared(texture: object) -> bool:
    """Return whether this is a `shared_copy` that has not been changed."""
    return isinstance(texture, Texture2D) and texture._is_shared


def fill_unused(texture: Texture2D, pixels: Pixels, x: int, y: int) -> None:
    """Write pixels where no frame lies yet. Unlike `update`, this makes no view repaint what it has drawn."""
    height, width = pixels.shape[:2]
    stored = premultiply(pixels) if texture._premultiplied else pixels
    texture._stop_sharing()
    texture._pixels[y : y + height, x : x + width] = quantize(stored, texture._pixel_format)
    texture._changes.note((x, y, width, height))
    texture._identity = object()


def enlarge(texture: Texture2D, width: int, height: int) -> None:
    """Add clear pixels at the right and the bottom."""
    pixels = np.zeros((height, width, 4), np.uint8)
    pixels[: texture.height, : texture.width] = texture._pixels
    texture._invalidate()
    texture._pixels, texture._identity = pixels, object()


def gpu_slot_of(texture: Texture2D) -> GpuSlot[gl.Texture2D]:
    return texture._gpu


def pixels_key_of(texture: Texture2D) -> object:
    """Return a key that changes when the pixels do. A `shared_copy` starts with the original's key."""
    return texture._identity


def edits_of(texture: Texture2D) -> Journal[None]:
    """Return the journal that counts the changes which may make a frame on the texture look different."""
    return texture._edits


def changes_of(texture: Texture2D) -> Journal[_Rect]:
    return texture._changes


def changed_since(texture: Texture2D, count: int) -> set[_Rect]:
    """Return the rectangles that were written since the journal of `changes_of` had this count."""
    rects = texture._changes.since(count)
    return {(0, 0, *texture.size)} if rects is None else set(rects)


def bind_filtered(uploaded: gl.Texture2D | gl.TextureArray, page: Texture2D, linear: bool) -> None:
    """Bind to unit 0, filtered as `page` asks. Views with different filters can thus draw from one upload."""
    filters = _GL_FILTERS[linear or page._filter == "linear"][bool(page._mipmaps)]
    if uploaded.filter != filters:
        uploaded.filter = filters
    uploaded.use(0)


WHITE = Texture2D(np.full((2, 2, 4), 255, np.uint8))
