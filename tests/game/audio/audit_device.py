"""What the game really plays, recorded from a PulseAudio server of its own.

A busy machine makes gaps that are no fault of the game's, so pytest collects this file only when it is named.
"""

import json
import subprocess
import time
from contextlib import contextmanager

import numpy as np
import pytest
import soundfile

from game.paths import ASSETS
from tests.support.commands import desktop, wait_for
from tests.support.levels import write_level
from tests.support.pictures import need

RATE = soundfile.info(ASSETS / "music" / "summit.ogg").samplerate


@contextmanager
def running(*command, **options):
    need(command[0])
    with subprocess.Popen(command, **options) as process:
        try:
            yield
        finally:
            process.terminate()


@pytest.fixture
def record(tmp_path, user_folder, monkeypatch):
    """Play a flat level, press the keys a second apart, and return the left channel."""
    socket, raw = tmp_path / "pulse", tmp_path / "heard.raw"
    monkeypatch.setenv("PULSE_SERVER", f"unix:{socket}")
    monkeypatch.setenv("PULSE_RUNTIME_PATH", str(tmp_path))
    level = write_level(tmp_path, ["." * 40] * 9 + [".P" + "." * 37 + "E", "#" * 40])

    def record(tune, seconds=0, keys=(), **volumes):
        manifest = f'format = 1\nid = "a"\n[[land]]\nmusic = "{tune}"\nlevels = ["{level.name}"]'
        (tmp_path / "campaign.toml").write_text(manifest)
        settings = {"format": "quadhop-settings", "version": 1, **volumes}
        (user_folder / "settings.json").write_text(json.dumps(settings))
        recorder = (
            "parec",
            "--device=null.monitor",
            "--format=float32le",
            f"--rate={RATE}",
            "--latency-msec=50",
        )
        with raw.open("wb") as out, running(*recorder, stdout=out), desktop() as screen:
            screen.start("play", level)
            for key in keys:
                screen.press(key)
                time.sleep(1)
            time.sleep(seconds)
        return np.fromfile(raw, "<f4")[::2]

    modules = (
        f"module-null-sink rate={RATE} norewinds=1",
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
    )
    with running(
        "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *(f"-L{name}" for name in modules)
    ):
        wait_for(socket.exists)
        yield record


def bursts(sound):
    """Count how many times the sound starts after a fifth of a second of silence."""
    return np.count_nonzero(np.diff(np.flatnonzero(np.abs(sound) > 0.002), prepend=-RATE) > RATE // 5)


def gain_and_error(heard, tune):
    """Compare a recording with the tune played in a loop. One lost sample would show."""
    heard = heard[np.flatnonzero(heard)[0] :][RATE : -RATE // 2]
    assert len(heard) > len(tune)
    likeness = np.fft.irfft(np.fft.rfft(tune) * np.fft.rfft(heard[: len(tune)]).conj(), len(tune))
    meant = np.resize(np.roll(tune, -likeness.argmax()), len(heard))
    gain = heard @ meant / (meant @ meant)
    return gain, np.abs(heard - gain * meant).max()


def test_each_effect_arrives_at_its_volume(record):
    loud, soft, off = (record("meadow", keys=["x"] * 3, music=0, effects=volume) for volume in (100, 50, 0))
    # He lands at the start, and dashes three times.
    assert [bursts(heard) for heard in (loud, soft, off)] == [4, 4, 0]
    assert np.abs(soft).max() / np.abs(loud).max() == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize(("name", "volume"), [("a.wav", 100), ("a.ogg", 50), ("a.flac", 10), ("a.mp3", 100)])
def test_a_campaigns_tune_loops_with_no_gap_at_its_volume(record, tmp_path, name, volume):
    # Soft noise, as the server's resampler takes off the highest notes.
    noise = np.fft.irfft(
        np.fft.rfft(np.random.default_rng(1).uniform(-1, 1, RATE + 78))[: RATE // 16], RATE + 78
    )
    soundfile.write(tmp_path / name, np.stack([noise, noise], axis=1) / 2, RATE)
    tune = soundfile.read(tmp_path / name)[0][:, 0]
    gain, error = gain_and_error(record(name, 5, music=volume, effects=0), tune)
    assert (gain, error) == pytest.approx((volume / 100, 0), abs=0.002)


def test_a_tune_of_the_games_loops_with_no_gap(record):
    tune = soundfile.read(ASSETS / "music" / "summit.ogg")[0][:, 0]
    gain, error = gain_and_error(record("summit", len(tune) / RATE + 5, music=100, effects=0), tune)
    assert (gain, error) == pytest.approx((1, 0), abs=0.01)  # for the resampler; its peaks are 0.24
