"""Where the user is in a game: the line being followed, and how far Undo has gone back in it."""

from plyglass.play.changes import Change, ChangeLog
from plyglass.play.line import Line
from plyglass.play.move_tree import Turn


class Cursor:
    def __init__(self, line: Line, changes: ChangeLog) -> None:
        self._line = line
        self._changes = changes
        self._undone_to: Turn | None = None

    @property
    def line(self) -> Line:
        return self._line

    @property
    def standing_ply(self) -> int:
        """Where the game stands, whatever is on show: at the line's end, or where Undo left it."""
        ply = self._line.ply_of(self._undone_to)
        return len(self._line.turns) if ply is None else ply

    @property
    def is_looking_back(self) -> bool:
        return self._line.ply != self.standing_ply

    def show(self, line: Line) -> None:
        self._line = line
        self._changes.note(Change.SHOWN)

    def stand_at(self, turn: Turn | None) -> None:
        """The moves after that turn are undone. With None, no move is."""
        self._undone_to = turn

    def redo_up_to(self, ply: int) -> None:
        """Going forward over undone moves redoes them."""
        if ply > self.standing_ply:
            self._undone_to = self._line.turn_at(ply)
