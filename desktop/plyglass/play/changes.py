"""What has changed in a session, so that the window redraws and saves no more than it must."""

from enum import Flag, auto


class Change(Flag):
    GAME = auto()  # Its moves, notes, tags or result.
    SHOWN = auto()  # The line that is followed, the position on show, or the pause.
    SEATS = auto()  # Or whether the game is being studied, which holds them.
    REVIEW = auto()  # A review has finished. It is kept with the game, but is no edit of it.


class ChangeLog:
    """Every part of a session notes its changes in the one log."""

    def __init__(self) -> None:
        self.revision = 0  # Grows with each change to the game itself.
        self._unheard = Change.GAME | Change.SHOWN | Change.SEATS

    def note(self, change: Change) -> None:
        self._unheard |= change
        if Change.GAME in change:
            self.revision += 1

    def take(self) -> Change:
        """All that has changed since it was last asked."""
        changes = self._unheard
        self._unheard = Change(0)
        return changes
