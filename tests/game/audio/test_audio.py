"""Decoding, and playing through pyglet's own silent driver, which takes samples as a device does."""

import numpy as np
import pytest
import soundfile

from atlas_core import AssetError
from game.audio.audio import SOUNDS, Audio, media
from game.audio.decode import SoundDecoder
from game.campaigns.manifest.manifest import own_lands
from game.campaigns.manifest.tunes import TUNES
from game.kinds import EFFECTS
from game.saves.replay import decode
from game.saves.settings import Settings
from tests.support.campaigns import write_tune
from tests.support.levels import write_level
from tests.support.shell import perform, playing


@pytest.fixture
def heard(monkeypatch):
    """Yield a function that returns the length and the starting volume of each effect played so far."""
    import pyglet

    monkeypatch.setattr(pyglet.options, "audio", ("silent",))
    started, queued, queue, play = [], {}, media.Player.queue, media.Player.play
    monkeypatch.setattr(
        media.Player, "queue", lambda player, source: queue(player, queued.setdefault(player, source))
    )
    monkeypatch.setattr(
        media.Player, "play", lambda player: started.append((player, player.volume)) or play(player)
    )
    yield lambda: [
        (sounding(queued[player]), volume)
        for player, volume in started
        if type(queued[player]) is media.StaticSource
    ]
    for player in queued:
        player.delete()


@pytest.fixture
def audio(heard):
    audio = Audio(Settings(music=30), (reports := []).append)
    audio.reports = reports
    audio.open(without_device=True)
    yield audio
    audio.play_tune(None)


def sounding(source):
    """Return the length of a source in seconds, less the silence at its end."""
    data = source.get_queue_source().get_audio_data(10**6).data
    return len(data.rstrip(b"\0")) / source.audio_format.bytes_per_second


def samples(data, channels):
    return np.frombuffer(data, np.int16).reshape(-1, channels)[:, 0] / 32768


def seconds(name):
    decoder = SoundDecoder(SOUNDS / f"{name}.wav")
    return round(len(decoder.read(10**6)) / 2 / decoder.rate, 3)


@pytest.mark.parametrize(
    ("name", "channels", "subtype"),
    [
        ("a.ogg", 2, None),
        ("a.mp3", 2, None),
        ("a.flac", 6, "PCM_24"),
        ("a.wav", 1, None),
        ("a.wav", 2, "FLOAT"),
    ],
)
def test_a_tune_in_each_format_loops_with_no_gap(tmp_path, name, channels, subtype):
    decoder = SoundDecoder(write_tune(tmp_path / name, channels=channels, subtype=subtype), loop=True)
    played = np.concatenate([samples(decoder.read(4410), decoder.channels) for _ in range(20)])
    tone = 0.5 * np.sin(np.arange(88200) * 2 * np.pi * 440 / 44100)  # four times the file's length
    assert (decoder.rate, decoder.channels) == (44100, min(channels, 2))
    assert np.abs(played - tone).mean() < 0.02


@pytest.mark.parametrize(
    ("name", "speakers"),
    [
        ("a.wav", "LRC"),
        ("a.wav", "LRLR"),
        ("a.flac", "LRCCLR"),
        ("a.flac", "LRCCCLR"),
        ("a.wav", "LRCCLRLRCC"),
        ("a.ogg", "LCR"),
        ("a.ogg", "LCRLRC"),
        ("a.ogg", "LCRLRLRC"),
        ("masked.wav", "LRCC"),
    ],
)
def test_each_surround_channel_is_heard_on_its_side(tmp_path, name, speakers):
    """The channels sound in turn, low enough for a subwoofer."""
    tone, path = 0.5 * np.sin(np.arange(4410) / 70), tmp_path / name
    turns = np.kron(np.eye(len(speakers)), tone[:, None])
    soundfile.write(path, turns, 44100, format="WAVEX" if name == "masked.wav" else None)
    if name == "masked.wav":  # front left, right and centre, and back centre
        path.write_bytes(path.read_bytes()[:40] + (0x107).to_bytes(4, "little") + path.read_bytes()[44:])
    mixed = np.frombuffer(SoundDecoder(path).read(len(turns)), np.int16).reshape(len(speakers), -1, 2)
    sides = mixed[:, 1000:-1000].std(axis=1) > 400
    assert "".join(" LRC"[left + 2 * right] for left, right in sides) == speakers


def test_an_effect_starts_at_its_volume_and_is_freed_at_its_end(audio, heard):
    audio.play("jump")
    [player] = audio.sounding
    player.dispatch_event("on_eos")
    assert (heard()[0][1], audio.sounding, player._audio_player) == (0.8, [], None)


def test_a_tune_that_is_cut_short_loops_what_it_has(tmp_path):
    path = write_tune(tmp_path / "a.flac", seconds=3)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    decoder = SoundDecoder(path, loop=True)
    assert all(len(decoder.read(4410)) == 4 * 4410 for _ in range(60))


def test_what_is_not_sound_is_refused_by_name(tmp_path):
    (tmp_path / "a.ogg").write_text("<html>Not found</html>")
    with pytest.raises(AssetError, match=r"a\.ogg: it is not OGG, MP3, FLAC or WAV"):
        SoundDecoder(tmp_path / "a.ogg")


def test_the_tune_plays_on_across_levels_and_follows_the_volume(audio, tmp_path):
    audio.play_tune(write_tune(tmp_path / "a.ogg"))
    first = audio.music
    audio.play_tune(tmp_path / "a.ogg")
    assert (audio.music, first.playing, first.volume) == (first, True, 0.3)
    audio.play_tune(TUNES / "meadow.ogg")
    assert audio.music is not first
    assert audio.reports == []


def test_a_bad_tune_is_reported_once_and_the_next_plays(audio, tmp_path):
    for path in (tmp_path / "gone.ogg", TUNES / "meadow.ogg") * 2:
        audio.play_tune(path)
    assert audio.music.playing
    assert ["gone.ogg: file not found" in report for report in audio.reports] == [True]


def test_a_device_that_fails_is_reported_once(audio, monkeypatch):
    def unplugged(*_):
        raise OSError("unplugged")

    monkeypatch.setattr(type(media.get_audio_driver()), "create_audio_player", unplugged)
    for _ in range(3):
        audio.play("jump")
    assert audio.reports == ["The sound device failed (unplugged)."]


def test_the_shortest_effect_fills_the_buffer_that_pulseaudio_waits_for(audio):
    audio.play("move")
    player = audio.sounding[-1]
    length = player.source.duration * player.source.audio_format.bytes_per_second
    assert length >= player._audio_player._buffered_data_ideal_size // 2


def test_play_sounds_its_events_at_the_set_volume(gl, heard, tmp_path):
    shell = playing(write_level(tmp_path, "....... ....... ....... P.o...E #######"))
    perform(shell, decode("2"))
    shell.audio.open(without_device=True)
    perform(shell, decode("14R 10 1J"))
    shell.settings.effects = 0
    perform(shell, decode("60R"))
    # Pitch varies, and length with it. The jump is softer if this machine reached it within 0.1 s.
    (coin, coin_volume), (jump, jump_volume) = heard()
    assert (coin, jump) == pytest.approx((seconds("coin"), seconds("jump")), rel=0.15)
    assert 0.5 < jump_volume <= coin_volume == 0.8


def test_every_effect_and_land_has_its_sound_and_none_is_spare():
    around_play = {"move", "choose", "back", "medal", "restart", "step"}
    in_scenes = {"star_chirps", "star_falls", "star_rises"}
    wanted = {effect.sound for effect in EFFECTS.values()} - {""} | around_play | in_scenes
    assert {path.stem for path in SOUNDS.iterdir()} == wanted
    others = {TUNES / f"{name}.ogg" for name in ("title", "boss", "ending")}
    assert {land.music for land in own_lands().values()} | others == set(TUNES.iterdir())


@pytest.mark.parametrize("lag", [-3, -0.1, 0.1, 3])
def test_no_sample_is_cut_or_held_when_the_device_drifts_from_the_clock(audio, lag):
    audio.play_tune(TUNES / "meadow.ogg")
    audio.music.pause()
    corrections = {audio.music._audio_player.get_audio_time_diff(lag) for _ in range(20)}
    assert corrections == {(0, False)}
