import threading
from array import array
from collections import deque
from functools import partial

import miniaudio
import pytest
from PySide6.QtCore import QObject

import sounds
from plyglass.play.sounds import Sound
from plyglass.ui.common import speaker
from plyglass.ui.common.request import Request, close_requests
from plyglass.ui.common.speaker import Speaker, feed, samples_of


@pytest.fixture
def loud(qtbot, monkeypatch):
    """A speaker that may open a device, so a test must first put its own in place."""
    monkeypatch.delenv(speaker.SILENT_VARIABLE)
    owner = QObject()
    yield Speaker(owner)
    close_requests(owner)


def test_the_files_are_what_the_script_makes_and_are_short_and_unclipped(tmp_path):
    made = sounds.sounds()
    assert set(made) == {sound.value for sound in Sound}
    for sound in Sound:
        shipped = array("h", samples_of(sound))
        sounds.write(tmp_path / "made.wav", *made[sound.value])
        again = miniaudio.wav_read_file_s16(str(tmp_path / "made.wav")).samples
        assert max(abs(a - b) for a, b in zip(shipped, again, strict=True)) <= 1
        assert len(shipped) < speaker.RATE
        assert 5_000 < max(map(abs, shipped)) < 20_000
        assert shipped[0] == shipped[-1] == 0


def test_sounds_are_fed_whole_and_in_order():
    source = feed(deque([Sound.CHECK, Sound.END]))
    next(source)
    pieces = [source.send(1000) for _ in range(100)]
    assert max(map(len, pieces)) == 1000 * speaker.FRAME_BYTES
    assert b"".join(pieces) == samples_of(Sound.CHECK) + samples_of(Sound.END)


def test_a_device_takes_the_sound_and_closes_on_a_mute(qtbot, monkeypatch, loud):
    silent = partial(miniaudio.PlaybackDevice, backends=[miniaudio.Backend.NULL])
    monkeypatch.setattr(miniaudio, "PlaybackDevice", silent)
    loud.play(Sound.MOVE)
    qtbot.waitUntil(lambda: not loud._waiting, timeout=20_000)
    loud.stop()
    qtbot.waitUntil(lambda: loud.findChild(Request).is_idle, timeout=20_000)


def test_a_slow_or_missing_device_costs_no_wait_and_no_error(qtbot, monkeypatch, loud):
    has_returned = threading.Event()
    waits = []

    def missing(**options):
        waits.append(has_returned.wait(20))
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", missing)
    for _ in range(2):  # One that is plugged in later is found.
        has_returned.clear()
        loud.play(Sound.MOVE)
        has_returned.set()
        qtbot.waitUntil(lambda: loud.findChild(Request).is_idle, timeout=20_000)
    assert waits == [True, True]


def test_the_tests_open_no_device(qtbot):
    owner = QObject()
    Speaker(owner).play(Sound.MOVE)
    assert owner.findChild(Request).is_idle
