from tests.support import maps
from tests.support.commands import desktop, wait_for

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
        screen.xdotool(
            "mousemove",
            640,
            360,
            "mousedown",
            1,
            "sleep",
            0.2,
            "mousemove",
            340,
            360,
            "sleep",
            0.2,
            "mouseup",
            1,
        )
        shows((320, 360), RED)
        screen.press("Escape")
        assert process.wait(20) == 0
