import json
import weakref

from game.tools.view.outlines import SHAPE_COLOR
from game.tools.view.scene import Scene
from tests.support import maps
from tests.support.commands import assert_refused, desktop, quadhop, wait_for
from tests.support.pictures import Target

RED, BLUE = (255, 0, 0), (0, 0, 255)


def test_layers_toggle_and_the_map_pans_and_zooms(gl, tmp_path):
    layers = maps.layer([[1, 1]] * 2), maps.layer([[2, 2]] * 2, name="top")
    path = maps.write_map(
        tmp_path, maps.sheet(tmp_path, maps.flat([RED, BLUE])), *layers, backgroundcolor="#00ff00"
    )
    with desktop() as screen:

        def shows(point, color):
            wait_for(lambda: screen.screenshot().getpixel(point) == color)

        process = screen.start("view", path)
        shows((640, 360), BLUE)
        screen.press("1")
        shows((320, 360), RED)
        screen.press("minus")
        shows((320, 360), (0, 255, 0))
        screen.xdotool("mousemove", 640, 360, "mousedown", 1, "sleep", 0.2)
        screen.xdotool("mousemove", 340, 360, "sleep", 0.2, "mouseup", 1)
        shows((320, 360), RED)
        screen.press("Escape")
        assert process.wait(20) == 0


def test_text_shows_without_a_warning_and_o_toggles_outlines(gl, tmp_path, capfd):
    words = maps.tag("object", maps.tag("text", "H", color="#ff0000"), x=2, y=2, width=20, height=20)
    box = maps.tag("object", x=4, y=22, width=20, height=6)
    path = maps.write_map(tmp_path, maps.tag("objectgroup", words + box))
    with desktop() as screen:

        def colors():
            return {color for _, color in screen.screenshot().getcolors(1 << 20)}

        screen.start("view", path)
        wait_for(lambda: RED in colors())
        assert SHAPE_COLOR not in colors()
        screen.press("o")
        wait_for(lambda: {RED, SHAPE_COLOR} <= colors())
        screen.press("o")
        wait_for(lambda: SHAPE_COLOR not in colors())
    assert "not drawn" not in capfd.readouterr().err


def test_a_missing_image_is_a_placeholder_and_a_warning_until_it_is_back(gl, tmp_path, capfd):
    path = maps.write_map(tmp_path, maps.sheet(tmp_path, maps.flat([RED])), maps.layer([[1, 1]] * 2))
    (tmp_path / "sheet.png").unlink()
    assert_refused(quadhop("render", path, tmp_path / "out.png"), "sheet.png", "file not found")
    with desktop() as screen:

        def shows(color):
            return color in {color for _, color in screen.screenshot().getcolors(1 << 20)}

        process = screen.start("view", path, "--watch")
        wait_for(lambda: shows((255, 0, 255)) and shows((130, 90, 0)))
        maps.flat([RED]).save(tmp_path / "sheet.png")
        wait_for(lambda: shows(RED) and not shows((130, 90, 0)))
        screen.press("Escape")
        assert process.wait(20) == 0
    assert "sheet.png: file not found" in capfd.readouterr().err


def write_row(folder, count):
    """Write a world of maps that are blue over red, each with a text."""
    layers = maps.layer([[1] * 20] * 20), maps.layer([[2] * 20] * 20, name="top")
    words = maps.tag("objectgroup", maps.tag("object", maps.tag("text", "H"), width=20, height=20))
    maps.write_map(folder, maps.sheet(folder, maps.flat([RED, BLUE])), words, *layers, width=20, height=20)
    entries = [
        {"fileName": "map.tmx", "x": 320 * number, "width": 320, "height": 320} for number in range(count)
    ]
    (folder / "row.world").write_text(json.dumps({"maps": entries}))
    return folder / "row.world"


def test_a_switch_reaches_later_maps_and_keeps_none_in_memory(gl, tmp_path):
    scene, target = Scene(write_row(tmp_path, 200)), Target(64, 64)
    target.camera.position = 160, -160
    assert (target.map_shot(scene.view)[..., :3] == BLUE).all()
    scene.switch("top", False)
    first = weakref.ref(scene.views[0].tilemap)
    target.camera.position = 30_000, -160
    for _ in range(20):
        scene.view.update(0)
        assert (target.map_shot(scene.view)[..., :3] == RED).all()
    assert first() is None
    assert scene.least_zoom(target.camera) == 64 / 3200


def test_a_world_is_shown_and_its_maps_are_watched(gl, tmp_path, capfd):
    path = write_row(tmp_path, 3)
    with desktop() as screen:
        screen.start("view", path, "--watch")
        wait_for(lambda: {screen.screenshot().getpixel((x, 360)) for x in (300, 640, 1000)} == {BLUE})
        maps.flat([BLUE, RED]).save(tmp_path / "sheet.png")
        wait_for(lambda: screen.screenshot().getpixel((1000, 360)) == RED)
    assert "not drawn" not in capfd.readouterr().err
