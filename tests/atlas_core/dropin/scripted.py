"""Plays programs under scripted keys. They open windows of their own, so this runs in its own process."""

import pickle
import random
import runpy
from itertools import count
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pyglet

pyglet.options.audio = ("silent",)
pyglet.options.debug_gl = False

import arcade  # noqa: E402

import atlas_core  # noqa: E402
from tests.support.opengl import own_font  # noqa: E402

TICKS = 420
LOADERS = {"arcade": arcade.load_tilemap, "ours": atlas_core.load_tilemap}


def keys_at(tick):
    """Mostly right, with jumps, climbs, shots and a turn back."""
    held = {
        arcade.key.RIGHT: not 250 <= tick < 290,
        arcade.key.LEFT: 255 <= tick < 285,
        arcade.key.UP: tick % 50 >= 35,
        arcade.key.Q: tick % 90 < 5,
    }
    return {key for key, down in held.items() if down}


def script(record):
    """In place of arcade.run."""
    window = arcade.get_window()
    window._enable_event_queue = False  # or events would wait for a loop that never runs
    send = window.dispatch_event
    send("on_mouse_press", 1, 1, arcade.MOUSE_BUTTON_LEFT, 0)  # past a title screen
    if loader := getattr(window.current_view, "level_loader", None):
        loader.loading_thread.join()
    held = set()
    for tick in range(TICKS):
        for key in sorted(held - keys_at(tick)):
            send("on_key_release", key, 0)
        for key in sorted(keys_at(tick) - held):
            send("on_key_press", key, 0)
        held = keys_at(tick)
        window._dispatch_updates(1 / 60)  # which also advances the clocks
        game = window.current_view or window
        if player := getattr(game, "player_sprite", None) or getattr(game, "player", None):
            record["ticks"].append((*player.position, game.score))
        if tick in (0, TICKS // 2, TICKS - 1):
            send("on_draw")
    record["frame"] = np.asarray(arcade.get_image().convert("RGB"))
    window.close()


def play(program, loader):
    record = {"ticks": [], "loads": 0}

    def load(*args, **kwargs):
        record["loads"] += 1
        return LOADERS[loader](*args, **kwargs)

    random.seed(0)
    with (
        patch("arcade.load_tilemap", load),
        patch("atlas_core.load_tilemap", load),
        patch("arcade.run", lambda: script(record)),
        patch("arcade.text._attempt_font_name_resolution", return_value=own_font()),
        patch("time.sleep"),
        patch("time.time", count(1).__next__),  # some draw their frame rate
    ):
        runpy.run_path(program, run_name="__main__")
    return record


def play_all(programs, out):
    records = {(program, loader): play(program, loader) for program in programs for loader in LOADERS}
    Path(out).write_bytes(pickle.dumps(records))
