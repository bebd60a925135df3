"""A canvas scaled to fit, by any amount."""

import numpy as np
import pytest

from atlas_core import PixelCanvas
from tests.support.pictures import Target


@pytest.fixture
def stripes(gl):
    """White and blue columns, a pixel each."""
    canvas, pixels = PixelCanvas(64, 36), np.full((36, 64, 4), 255, np.uint8)
    pixels[:, ::2, :2] = 0
    canvas.framebuffer.color_attachments[0].write(pixels.tobytes())
    yield canvas
    canvas.release()


def presented(canvas, size, **options):
    target = Target(*size)
    canvas.present(target.framebuffer, **options)
    return target.read()


@pytest.mark.parametrize(("size", "width"), [((137, 70), 124), ((237, 200), 237), ((400, 199), 354)])
def test_pixels_stay_even_and_blend_only_at_their_edges(stripes, size, width):
    row = presented(stripes, size, fit=True)[size[1] // 2]
    red = row[row[:, 2] == 255, 0]
    assert len(red) == width
    # Each pixel has the colours of the stripes under it, by the share of it that they cover.
    edges = np.arange(width + 1) * 64 / width
    white_so_far = edges // 2 + np.maximum(edges % 2 - 1, 0)
    assert red == pytest.approx(np.diff(white_so_far) * width / 64 * 255, abs=3)


def test_whole_multiples_are_as_without_it(stripes):
    plain = presented(stripes, (200, 108))
    assert np.array_equal(presented(stripes, (200, 108), fit=True), plain)
    presented(stripes, (137, 70), fit=True)
    assert np.array_equal(presented(stripes, (200, 108)), plain)


def test_a_smaller_target_gets_all_of_it(stripes):
    shown = presented(stripes, (32, 40), fit=True)
    assert (shown[..., 2] == 255).sum() == 32 * 18
