"""Plays sounds through miniaudio. The device is opened, fed and closed off the window's thread."""

import ctypes
import os
import sys
import time
from collections import deque
from collections.abc import Generator
from contextlib import suppress
from functools import cache, partial
from importlib.resources import files

from PySide6.QtCore import QObject, QTimer

from plyglass.engine.limits import Limits
from plyglass.play.sounds import Sound
from plyglass.ui.common.request import Request, Tell

SILENT_VARIABLE = "PLYGLASS_SILENT"  # While it is set, no sound device is opened.
RATE = 44_100
FRAME_BYTES = 2
BUFFER_MILLISECONDS = 30
IDLE_MILLISECONDS = 30_000  # Then the device is closed, since an open one keeps a laptop awake.
MOST_WAITING = 3  # A move, the premove that answers it, and the end. Older sounds are stale.


class Speaker(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[Sound] = deque(maxlen=MOST_WAITING)
        self._request = Request(self)
        self._idle = QTimer(self, singleShot=True, interval=IDLE_MILLISECONDS)
        self._idle.timeout.connect(self.stop)

    def play(self, sound: Sound) -> None:
        """Returns at once. The sound follows any that is still playing."""
        if os.environ.get(SILENT_VARIABLE):
            return
        if not self._request.is_pending:
            self._waiting = deque(maxlen=MOST_WAITING)
            self._request.ask(partial(_keep_device_open, self._waiting))
        self._waiting.append(sound)
        self._idle.start()

    def stop(self) -> None:
        self._request.cancel()


@cache
def samples_of(sound: Sound) -> bytes:
    import miniaudio  # On first use, for a faster start.

    file = files("plyglass.resources") / "sounds" / f"{sound.value}.wav"
    return bytes(miniaudio.decode(file.read_bytes(), nchannels=1, sample_rate=RATE).samples)


def feed(waiting: deque[Sound]) -> Generator[bytes, int, None]:
    """The device sends how many frames it wants, and fills what it does not get with silence."""
    rest = b""
    frames = yield b""
    while True:
        if waiting and not rest:
            rest = samples_of(waiting.popleft())
        piece = rest[: frames * FRAME_BYTES]
        rest = rest[len(piece) :]
        frames = yield piece


@cache  # ALSA keeps only a pointer to the handler, so the cache keeps it alive.
def _quieten_alsa() -> object:
    """On Linux with no sound card, ALSA would print its complaints at every move."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


def _keep_device_open(waiting: deque[Sound], limits: Limits, tell: Tell) -> None:
    """Until the request is cancelled or the device is lost. The next sound then tries again."""
    import miniaudio

    for sound in Sound:  # The device's own thread must not wait for the disk.
        samples_of(sound)
    _quieten_alsa()
    source = feed(waiting)
    next(source)
    try:
        with miniaudio.PlaybackDevice(
            nchannels=1, sample_rate=RATE, buffersize_msec=BUFFER_MILLISECONDS, app_name="Plyglass"
        ) as device:
            device.start(source)
            while device.running:
                limits.enforce(0)
                time.sleep(0.05)
    except miniaudio.MiniaudioError:
        return  # No sound device means silence.
