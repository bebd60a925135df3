"""Watching a thousand files on a disk where each look at one takes a millisecond."""

import pytest

from game.tools.design import watch

FRAME = 1 / 60


class SlowDisk:
    def __init__(self, folder):
        self.now, self.loads, self.versions = 0.0, 0, {}
        self.level = folder / "level.tmx"
        self.pictures = [folder / f"{number}.png" for number in range(1000)]

    def stamp(self, path):
        self.now += 0.001
        return self.versions.get(path, 0)

    def save(self, *paths):
        self.versions |= {path: self.versions.get(path, 0) + 1 for path in paths}

    def load(self):
        self.loads += 1
        return self.loads

    def frame(self):
        """Poll once, and return how many files were looked at."""
        began = self.now
        self.watcher.poll()
        looks, self.now = round((self.now - began) * 1000), self.now + FRAME
        return looks

    def seconds_to_reload(self):
        began, loads = self.now, self.loads
        while self.loads == loads:
            assert self.now - began < 1000
            self.frame()
        return self.now - began


@pytest.fixture
def disk(tmp_path, monkeypatch):
    disk = SlowDisk(tmp_path)
    monkeypatch.setattr(watch, "file_stamp", disk.stamp)
    monkeypatch.setattr(watch, "perf_counter", lambda: disk.now)
    disk.watcher = watch.Watcher(disk.load, [*disk.pictures, disk.level])
    return disk


def test_no_frame_looks_at_many_while_nothing_is_saved(disk):
    assert 0 < max(disk.frame() for _ in range(600)) <= 4
    assert disk.loads == 0


def test_the_map_and_the_last_saved_picture_do_not_wait_their_turn(disk):
    disk.save(disk.pictures[900])
    assert disk.seconds_to_reload() > 5
    for path in (disk.level, disk.pictures[900]):
        disk.save(path)
        assert disk.seconds_to_reload() < 1.3  # one look at all of them


def test_a_checkout_is_one_reload(disk):
    disk.save(disk.level, *disk.pictures)
    for _ in range(3000):
        disk.frame()
    assert disk.loads == 1
