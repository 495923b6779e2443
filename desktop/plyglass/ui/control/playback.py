"""The commands that hold the computer, hurry it, or ask it for a hint."""

from PySide6.QtCore import QObject, Slot

from plyglass.ui.control.owner import Owner
from plyglass.ui.control.thinker import Thinker


class Playback(QObject):
    def __init__(self, owner: Owner, thinker: Thinker, parent: QObject) -> None:
        super().__init__(parent)
        self._owner = owner
        self._thinker = thinker

    @property
    def can_pause(self) -> bool:
        """The computer can be held, and so can a human's clock."""
        session = self._owner.session
        clock_runs = session.clock is not None and session.clock.is_running
        return session.computer_to_move or clock_runs or self.is_paused

    @property
    def is_paused(self) -> bool:
        session = self._owner.session
        if session.human_to_move:
            return session.clock is not None and session.clock.is_held and not session.is_studied
        return session.computer_to_move and session.paused

    @Slot()
    def toggle_pause(self) -> None:
        if self._thinker.starting_engine:  # The button says Cancel meanwhile.
            self.hold()
            self._thinker.end_engine()
            return
        session = self._owner.session
        if session.human_to_move and (clock := session.clock):
            clock.is_held = not clock.is_held
        self._owner.go_to(session.ply, paused=not session.paused)

    def hold(self) -> None:
        self._owner.go_to(self._owner.session.ply, paused=True)

    @Slot()
    def step(self) -> None:
        """Let the computer make one move, and then wait."""
        session = self._owner.session
        if session.computer_to_move:
            session.show(session.ply, paused=True)
            if not self._thinker.is_thinking:
                self._thinker.find_move()
            self._owner.announce()

    @Slot()
    def move_now(self) -> None:
        if self._thinker.is_thinking:
            self._thinker.hurry()
        else:
            self.step()

    @Slot()
    def hint(self) -> None:
        if self._owner.session.human_to_move and not self._thinker.live:
            self._owner.session.note_help("hint")
            self._thinker.find_hint()
            self._owner.announce()
