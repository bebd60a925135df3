"""The mix that a device would make of what `Audio` hands to pyglet, rendered to a file and measured."""

from functools import cache

import numpy as np
import pytest
import soundfile

from assets.workshop.sound.loudness import block_powers, loudness, lufs
from assets.workshop.sound.synth import RATE
from game.audio.audio import SOUNDS, Audio, media
from game.campaigns.manifest.tunes import TUNES
from game.saves.settings import Settings
from tests.support.campaigns import write_tune

NAMES = sorted(path.stem for path in TUNES.iterdir())
IN_MENUS = {"move", "choose", "back", "step"}
BURSTS = [
    [(0, name) for name in ("stomp", "coin", "gem", "dash", "break")],
    [(0, name) for name in ("exit", "medal", "gem", "land")],
    [(0, "dash"), *((tick / 60, "coin") for tick in range(0, 30, 3)), (0.2, "spring"), (0.4, "die")],
]


def render(start, seconds, cues=()):
    """Return the stereo mix at full volume: `start` is given the Audio, then each (time, effect) is played."""
    now, players = 0.0, []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(media.Player, "play", lambda player: players.append((now, player)))
        audio = Audio(Settings(music=100, effects=100), pytest.fail, lambda: now)
        audio.open(without_device=True)
        start(audio)
        for now, name in sorted(cues):  # noqa: B007 - the clock reads it
            audio.play(name)
    total = np.zeros((round(seconds * RATE), 2))
    for began, player in players:
        at, source = round(began * RATE), player.source
        while at < len(total) and (packet := source.get_audio_data(40_000)):
            frames = np.frombuffer(packet.data, np.int16).reshape(-1, source.audio_format.channels)
            total[at : at + len(frames)] += frames[: len(total) - at] * (player.volume / 32768)
            at += len(frames)
    return total


def effects(cues, seconds=3):
    return render(lambda audio: None, seconds, cues)


@pytest.fixture(scope="module")
def tune(tmp_path_factory):
    """Yield a function that returns a tune played past its loop, and the frame at which it starts again."""
    file = tmp_path_factory.mktemp("mix") / "mix.wav"

    @cache
    def played(name):
        path = TUNES / f"{name}.ogg"
        info = soundfile.info(path)
        assert (info.samplerate, info.channels) == (RATE, 2)
        soundfile.write(file, render(lambda audio: audio.play_tune(path), info.duration + 2), RATE, "FLOAT")
        return soundfile.read(file, dtype="float32")[0], info.frames

    yield played
    played.cache_clear()


def pitches(start, name, times):
    """Return the effect's strongest frequency at each time, in semitones. The effects must not overlap."""
    mix = render(start, times[-1] + 1, [(time, name) for time in times])[:, 0]
    heard = [mix[round(time * RATE) :][: RATE // 2] for time in times]
    return np.array([12 * np.log2(np.abs(np.fft.rfft(sound, 4 * RATE)).argmax()) for sound in heard])


def test_the_meter_reads_the_standards_reference_tone():
    tone = np.sin(np.arange(3 * RATE) * 2 * np.pi * 997 / RATE)
    assert loudness(np.stack((tone, 0 * tone), axis=1), RATE) == pytest.approx(-3.01, abs=0.05)


@pytest.mark.parametrize("name", NAMES)
def test_a_tune_is_long_and_wide_and_survives_one_speaker(tune, name):
    mix, loop = tune(name)
    assert loop >= 90 * RATE
    assert 0.4 < np.corrcoef(mix[::7].T)[0, 1] < 0.95


@pytest.mark.parametrize("name", NAMES)
def test_a_tune_loops_with_no_gap_or_click(tune, name):
    mix, loop = tune(name)
    assert np.array_equal(mix[loop:], mix[: len(mix) - loop])
    near = mix[loop - RATE // 20 : loop + RATE // 20]
    assert near.reshape(20, -1).std(axis=1).min() > 0.002  # in each 5 ms
    # A click is a much sharper corner than any in the 20 ms round it.
    corners = np.abs(np.diff(mix[loop - 321 : loop + 321], 2, axis=0)).max(axis=1)
    assert corners[319:321].max() < 1.5 * max(corners[:319].max(), corners[321:].max())


def test_the_tunes_are_as_loud_as_each_other(tune):
    levels = [loudness(tune(name)[0][: 96 * RATE], RATE) for name in NAMES]
    assert max(levels) - min(levels) < 1


@pytest.mark.parametrize("burst", BURSTS)
def test_a_burst_of_effects_on_the_highest_peak_of_any_tune_does_not_clip(tune, burst):
    assert np.abs(effects(burst)).max() + max(np.abs(tune(name)[0]).max() for name in NAMES) < 1


def test_each_effect_stands_out_from_a_tune_at_the_usual_volumes(tune):
    usual = Settings()
    music = loudness(tune("boss")[0][: 96 * RATE] * usual.music / 100, RATE)
    for path in SOUNDS.iterdir():
        # Most are far shorter than the meter's 400 ms, so it is given their loudest 100 ms four times.
        tenths = effects([(0, path.stem)], 1).reshape(10, -1, 2) * usual.effects / 100
        loudest = np.tile(max(tenths, key=np.std), (4, 1))
        assert lufs(block_powers(loudest, RATE)[0]) > music + (0 if path.stem in IN_MENUS else 3), path.stem


def test_a_frequent_effect_never_has_the_same_pitch_twice_running_and_a_jingle_always_has():
    steps = np.abs(np.diff(pitches(lambda audio: None, "jump", range(12))))
    assert 0.2 < steps.min() <= steps.max() < 3
    assert np.ptp(pitches(lambda audio: None, "key", range(4))) == 0


@pytest.mark.parametrize(("seconds", "varies"), [(0.3, True), (1.5, False)])
def test_a_campaigns_own_effect_varies_if_it_is_short(tmp_path, seconds, varies):
    path = write_tune(tmp_path / "hop.wav", seconds)
    assert (np.ptp(pitches(lambda audio: audio.load_own([path]), path, range(0, 12, 3))) > 0.2) == varies


def test_coins_in_a_row_rise_and_start_again_after_a_pause():
    heard = pitches(lambda audio: None, "coin", [0, 0.6, 1.2, 1.8, 2.4, 3, 5])
    assert list(np.round(heard - heard[0])) == [0, 2, 5, 7, 12, 12, 0]
