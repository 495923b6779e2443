"""Listens to the game, and sounds its moves, its end and a clock that is running low."""

from PySide6.QtCore import QObject, Qt, QTimer, Slot
from PySide6.QtWidgets import QWidget

from plyglass.play.changes import Change
from plyglass.play.clock import SHORT_OF_TIME, Clock
from plyglass.play.sounds import Sound, sound_of_move
from plyglass.ui.common.speaker import Speaker
from plyglass.ui.controller import Controller
from plyglass.ui.storage.settings import Settings


class GameSounds(QObject):
    def __init__(self, controller: Controller, settings: Settings, view: QWidget) -> None:
        super().__init__(view)
        self.speaker = Speaker(self)
        self._controller = controller
        self._settings = settings
        self._view = view
        self._session = controller.session
        self._position = controller.session.position
        self._had_ended = bool(controller.session.result)
        self._warned: dict[int, Clock | None] = {}  # By side: the clock that it was warned of.
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self._warn)
        controller.changed.connect(self._listen)

    @Slot(bool)
    def switch(self, is_on: bool) -> None:
        self._settings.sounds = is_on
        if is_on:
            self._play(Sound.MOVE)  # So that the volume can be judged.
        else:
            self.speaker.stop()
        self._controller.announce()

    def _play(self, sound: Sound) -> None:
        if self._settings.sounds and self._view.isVisible():
            self.speaker.play(sound)

    @Slot(object)
    def _listen(self, change: Change) -> None:
        session = self._controller.session
        position = session.position
        has_moved = position.follows(self._position)
        if has_moved:
            self._play(sound_of_move(self._position, position))
        # Opening a finished game, or stepping to its last move, does not end it again.
        is_played = Change.GAME in change and (has_moved or session is self._session)
        if session.result and is_played and not self._had_ended and not session.is_studied:
            self._play(Sound.END)
        self._session = session
        self._position = position
        self._had_ended = bool(session.result)
        self._set_alarm()

    def _set_alarm(self) -> None:
        """Each human is warned once in a game, or an increment would sound it at every move."""
        self._alarm.stop()
        session = self._controller.session
        clock = session.clock
        side = session.position.side
        is_timed = clock and clock.is_running and session.human_to_move
        if is_timed and self._warned.get(side) is not clock:
            seconds = (session.time_left(side) or 0) - SHORT_OF_TIME
            self._alarm.start(max(0, round(1000 * seconds)))

    @Slot()
    def _warn(self) -> None:
        session = self._controller.session
        self._warned[session.position.side] = session.clock
        self._play(Sound.LOW_TIME)
