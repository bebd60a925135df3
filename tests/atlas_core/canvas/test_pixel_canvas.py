import arcade
import numpy as np
import pytest

from atlas_core import MapView, PixelCanvas, Sprite, SpriteBatch, Texture2D, load_map
from tests.support import maps
from tests.support.opengl import output_of, own_font
from tests.support.pictures import Target

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


@pytest.fixture
def canvas(gl):
    canvas = PixelCanvas(640, 360)
    yield canvas
    canvas.release()


def drawn(canvas, draw):
    with canvas.drawing():
        canvas.clear()
        draw()
    return np.asarray(canvas.to_image())


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 2), ((1921, 1201), 3), ((700, 361), 1)])
def test_the_canvas_is_enlarged_exactly_between_black_bars(canvas, size, scale):
    pixels = np.random.default_rng(0).integers(0, 256, (360, 640, 4), np.uint8)
    pixels[..., 3] = 255
    canvas.framebuffer.color_attachments[0].write(pixels.tobytes())
    window = Target(*size)
    window.framebuffer.clear(color=(255, 0, 255))
    canvas.present(window.framebuffer)
    expected = np.zeros((size[1], size[0], 4), np.uint8) + np.uint8([0, 0, 0, 255])
    left, bottom = (size[0] - 640 * scale) // 2, (size[1] - 360 * scale) // 2
    expected[bottom : bottom + 360 * scale, left : left + 640 * scale] = pixels.repeat(scale, 0).repeat(
        scale, 1
    )
    assert np.array_equal(window.read()[::-1], expected)


@pytest.mark.parametrize("mode", ["normal", "add", "multiply"])
def test_a_map_looks_the_same_on_the_canvas_as_on_any_target(canvas, tmp_path, mode):
    rng = np.random.default_rng(0)
    layers = [
        maps.layer(
            rng.integers(0, 5, (30, 50)), name=name, mode=mode if name == "b" else "normal", offsetx=shift
        )
        for shift, name in enumerate("abc")
    ]
    path = maps.write_map(tmp_path, maps.sheet(tmp_path, maps.noise(64, 16)), *layers, width=50, height=30)
    plain = Target(640, 360)
    plain.framebuffer.clear(color=(0, 0, 0))
    MapView(load_map(path)).draw(plain.camera)
    view, camera = MapView(load_map(path)), arcade.Camera2D(render_target=canvas.framebuffer)
    assert np.array_equal(drawn(canvas, lambda: view.draw(camera)), plain.read()[..., :3])


def test_arcades_own_drawing_mixes_with_ours(canvas, tmp_path):
    view = MapView(
        load_map(maps.write_map(tmp_path, maps.sheet(tmp_path, maps.noise(16, 16)), maps.layer([[1, 1]] * 2)))
    )
    batch, texture, sprites = SpriteBatch(), Texture2D(maps.noise(30, 30, seed=1)), arcade.SpriteList()
    sprites.append(arcade.SpriteSolidColor(20, 20, 40, 30, (0, 0, 255, 128)))
    text = arcade.Text("Quadhop", 20, 20, GREEN, font_name=own_font())

    def ours(x):
        with batch:
            batch.draw(texture, x, 30, opacity=128)

    def draw(camera):
        view.draw(camera)
        arcade.draw_lbwh_rectangle_filled(10, 10, 30, 8, (255, 0, 0, 128))
        ours(20)
        sprites.draw(pixelated=True)
        ours(55)
        text.draw()
        ours(70)

    plain = Target(640, 360)
    plain.framebuffer.clear(color=(0, 0, 0))
    with plain.camera.activate():
        draw(plain.camera)
    picture = drawn(canvas, lambda: draw(arcade.Camera2D(render_target=canvas.framebuffer)))
    assert np.abs(picture.astype(int) - plain.read()[..., :3]).max() <= 2
    assert (picture[..., 1] > 200).sum() > 50


def test_a_camera_inside_gives_way_to_the_canvas_again(canvas):
    camera = arcade.Camera2D(
        position=(0, 0), render_target=canvas.framebuffer, scissor=arcade.LBWH(300, 160, 40, 40)
    )

    def draw():
        with camera.activate():
            Sprite().draw()
        Sprite(position=(1, 1)).draw()
        camera.use()

    for _ in range(2):
        picture = drawn(canvas, draw)[::-1, :, 0]
        assert picture[179:181, 319:321].all()
        assert picture[:2, :2].all()
        assert np.count_nonzero(picture) == 8


def test_the_window_is_the_default_target_and_can_be_drawn_on_afterwards(gl):
    canvas, window = PixelCanvas(20, 10), arcade.get_window()
    gl.screen.use()
    window.default_camera.use()
    with pytest.raises(ZeroDivisionError), canvas.drawing():
        canvas.clear(RED)
        arcade.draw_lbwh_rectangle_filled(0, 0, 1, 1, GREEN)
        1 / 0  # noqa: B018
    canvas.present()
    arcade.draw_lbwh_rectangle_filled(60, 60, 4, 4, BLUE)
    expected = np.zeros((64, 64, 3), np.uint8)
    expected[17:47, 2:62], expected[17:20, 2:5], expected[60:, 60:] = RED, GREEN, BLUE
    assert np.array_equal(np.asarray(arcade.get_image())[::-1, :, :3], expected)
    assert window.current_camera is window.default_camera
    points = [(2, 17), (4.9, 19.9), (5, 20), (61, 46), (1, 16), (62, 47)]
    pixels = [(0, 0), (0, 0), (1, 1), (19, 9), (-1, -1), (20, 10)]
    assert [canvas.window_to_canvas(*point) for point in points] == pixels


def test_presenting_ignores_blending_and_a_small_target_gets_the_middle(canvas, gl):
    drawn(canvas, Sprite(position=(320, 180)).draw)
    target, before = Target(4, 4), gl.blend_func
    target.framebuffer.clear(color=BLUE)
    with gl.enabled(gl.BLEND):
        gl.blend_func = gl.BLEND_ADDITIVE
        canvas.present(target.framebuffer)
        assert gl.is_enabled(gl.BLEND)
    gl.blend_func = before
    assert np.array_equal(target.read()[..., 2], np.pad(np.full((2, 2), 255), 1))


def test_clearing_outside_drawing_and_release(canvas):
    canvas.clear(RED)
    assert canvas.to_image().getcolors() == [(640 * 360, RED)]
    canvas.release()
    assert canvas.to_image().getcolors() == [(640 * 360, (0, 0, 0))]


def test_misuse(canvas):
    with pytest.raises(ValueError, match="0×9"):
        PixelCanvas(0, 9)
    with pytest.raises(ValueError, match="this GPU's"):
        PixelCanvas(1 << 20, 1).clear()
    with pytest.raises(ValueError, match="color"):
        canvas.clear((0, 0, 256))
    for call in (canvas.present, canvas.release, canvas.drawing().__enter__):
        with canvas.drawing(), pytest.raises(RuntimeError, match="inside"):
            call()


def test_it_is_made_without_arcade():
    program = (
        "import sys, atlas_core as a; a.PixelCanvas(4, 4), a.SpriteBatch(); print('arcade' in sys.modules)"
    )
    assert output_of(program) == ["False"]


@pytest.mark.parametrize(("side", "fraction"), [(15, 0), (16, 0.5)])
def test_a_picture_whose_edges_fall_on_pixel_centres_stays_whole(canvas, side, fraction):
    picture, batch = maps.noise(side, side), SpriteBatch()
    for x in range(20, 600, 37):
        batch.begin()
        batch.draw(Texture2D(picture), x + fraction, x // 2 + 20 + fraction)
        pixels = drawn(canvas, batch.end)
        top, left = np.argwhere(pixels.any(axis=2)).min(axis=0)
        assert np.array_equal(pixels[top : top + side, left : left + side], np.asarray(picture)[..., :3])
