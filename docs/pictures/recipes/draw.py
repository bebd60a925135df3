"""Make the pictures of docs/designing/recipes.md, by playing each recipe's map up to its telling moment.

Run `python docs/pictures/recipes/draw.py` in a checkout. Name recipes after it to make only theirs.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

HERE = Path(__file__).resolve().parent
RECIPES = HERE.parents[1] / "examples" / "recipes"
GAP = 4  # pixels between two moments of one picture

# Each moment is a replay's inputs, and the part of the screen to keep: left, top, right and bottom.
MOMENTS = {
    "two-switches.tmx": [("28R 20RJ 12R 22RJ 9R 20 3L 8", (224, 176, 640, 320))],
    "timed-gate.tmx": [("58R 16RJ 6R", (192, 176, 640, 320))],
    "beat-them-all.tmx": [("22R 24RJ 14R", (160, 176, 640, 320))],
    "toggled-bridge.tmx": [("30", (0, 208, 640, 320)), ("45L", (0, 208, 640, 320))],
    "house.world": [("40R 20", (240, 216, 640, 320)), ("53R 20 2U 40 25R 60", (120, 112, 520, 256))],
    "found-dash.tmx": [("30R 20RJ 8R 22RJ 9R 30 26R 20 1RX 4R", (320, 176, 640, 320))],
    "talker.tmx": [
        ("14R 10 2U 120", (112, 28, 528, 100)),
        ("14R 10 2U 120", (112, 208, 528, 320)),
        ("12LJ 18L 6RJ 6LJ 6R 12L 78R 1 1U 120", (112, 28, 528, 100)),
    ],
    "secret-room.tmx": [("20", (48, 200, 400, 320)), ("50L 30", (48, 200, 400, 320))],
    "secret-exit.tmx": [("28R 20RJ 12R 22RJ 8R 16RJ", (320, 96, 640, 320))],
    "low-gravity.tmx": [("54R 30RJ", (256, 104, 640, 320))],
    "own-enemy.tmx": [("24R 20RJ 10R 52", (160, 200, 560, 320))],
    "own-boss.tmx": [("30R 170", (144, 176, 640, 320))],
}


def moment(level, inputs, box, folder):
    """Play the inputs in the level, and return that part of the last screen."""
    replay, screenshot = folder / "moment.replay", folder / "moment.png"
    replay.write_text(json.dumps({"format": "quadhop-replay", "version": 2, "rules": 5, "inputs": inputs}))
    screenshot.unlink(missing_ok=True)
    # The exit status is 1, because the run does not finish the level.
    subprocess.run([sys.executable, "-m", "game", "replay", level, replay, "--screenshot", screenshot])
    with Image.open(screenshot) as screen:
        return screen.crop(box)


def picture(name, folder):
    """Return the recipe's moments, one under another, in 256 colours."""
    parts = [moment(RECIPES / name, inputs, box, folder) for inputs, box in MOMENTS[name]]
    image = Image.new("RGB", (parts[0].width, sum(part.height + GAP for part in parts) - GAP), "white")
    top = 0
    for part in parts:
        image.paste(part, (0, top))
        top += part.height + GAP
    return image.quantize(256, Image.Quantize.MAXCOVERAGE)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for file_name in sys.argv[1:] or MOMENTS:
            picture(file_name, Path(scratch)).save(HERE / f"{Path(file_name).stem}.png", optimize=True)
