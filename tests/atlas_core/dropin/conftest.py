import numpy as np
import pytest
from PIL import Image

from tests.support.maps import noise

KEY = (255, 0, 255, 255)


@pytest.fixture
def folder(tmp_path):
    """A folder with two sheets that have a transparent colour."""
    pixels = np.array(noise(32, 32))
    pixels[:4], pixels[20:24, :, 3] = KEY, 100
    Image.fromarray(pixels).save(tmp_path / "sheet.png")
    # arcade applies a colour key in place, and its atlas would mistake that picture for an equal one.
    Image.fromarray(pixels[:, ::-1]).save(tmp_path / "keyed.png")
    return tmp_path
