"""The commands that go back and forth in a game: looking, Undo and Redo.

In Study, Undo and Redo go through the edits. When there are none left, and always in Play, they
go through the moves.
"""

from PySide6.QtCore import QObject, Slot

from plyglass.play.history import Edit
from plyglass.play.move_tree import Turn
from plyglass.ui.control.owner import Owner


class Navigation(QObject):
    def __init__(self, owner: Owner, parent: QObject) -> None:
        super().__init__(parent)
        self._owner = owner

    @Slot(int)
    def browse(self, ply: int) -> None:
        """Show another position. This never starts play."""
        session = self._owner.session
        if ply != session.ply and 0 <= ply <= len(session.turns):
            self._owner.go_to(ply, paused=True)

    @Slot(int, object, int)
    def enter(self, branch_ply: int, first: Turn, ply: int) -> None:
        """Show a position in the line that `first` begins."""
        session = self._owner.session
        session.follow(branch_ply, first)
        self._owner.go_to(min(ply, len(session.turns)), paused=True)

    @property
    def edit_to_undo(self) -> Edit | None:
        session = self._owner.session
        done = session.editor.history.done
        return done[-1] if done and session.is_studied else None

    @property
    def edit_to_redo(self) -> Edit | None:
        session = self._owner.session
        undone = session.editor.history.undone
        return undone[-1] if undone and session.is_studied else None

    @property
    def can_undo(self) -> bool:
        return self.edit_to_undo is not None or self._ply_before() is not None

    @property
    def can_redo(self) -> bool:
        return self.edit_to_redo is not None or not self._owner.session.line.at_end

    @Slot()
    def undo(self) -> None:
        if self.edit_to_undo:
            self._owner.session.editor.undo()
            self._owner.proceed()
        else:
            self.take_back()

    @Slot()
    def redo(self) -> None:
        session = self._owner.session
        if self.edit_to_redo:
            session.editor.redo()
            self._owner.proceed()
        elif not session.line.at_end:
            last = len(session.turns)
            ply = self._first_to_stop_at(range(session.ply + 1, last)) or last
            self._owner.go_to(ply, paused=session.seating.is_watched or ply < last)

    @Slot()
    def take_back(self) -> None:
        """Take back the last move, or the resignation, flag or draw that followed it."""
        ply = self._ply_before()
        if ply is None:
            return
        if ply == self._owner.session.ply:
            self._owner.keep_finished_game()
        self._owner.session.take_back(ply)
        self._owner.go_to(ply, paused=True)

    def _ply_before(self) -> int | None:
        session = self._owner.session
        if session.stop_here and not session.is_studied:
            return session.ply
        return self._first_to_stop_at(range(session.ply - 1, -1, -1))

    def _first_to_stop_at(self, plies: range) -> int | None:
        """Against the computer, Undo and Redo stop only where the human is to move."""
        session = self._owner.session
        human = session.seating.lone_human
        for ply in plies:
            if human is None or session.line.position_at(ply).side == human:
                return ply
        return None
