"""The part of a game that shows a position: its picture, and the words beside it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from plyglass.games.node import Node
from plyglass.games.picture import Picture

State = TypeVar("State")


class Display(ABC, Generic[State]):
    @abstractmethod
    def picture(self, position: Node) -> Picture: ...

    @abstractmethod
    def prompt(self, position: Node) -> str:
        """What the mover should do, to follow "Your turn: "."""

    @abstractmethod
    def ending(self, position: Node) -> str:
        """The rule that ended the game, to follow "White wins: "."""

    def notes(self, state: State) -> str:
        """A few short lines to stand beside the board."""
        return ""
