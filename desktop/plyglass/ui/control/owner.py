"""What the controller's parts may ask of the controller."""

from typing import Protocol

from plyglass.play.session import Session


class Owner(Protocol):
    @property
    def session(self) -> Session: ...

    def announce(self) -> None:
        """Tell the views what has changed."""

    def proceed(self) -> None:
        """Drop any search, start the one that the game now calls for, and announce."""

    def go_to(self, ply: int, paused: bool) -> None:
        """Show that position, and proceed from it."""

    def keep_finished_game(self) -> None:
        """Call before play changes the game. A finished one then gives way to a copy."""
