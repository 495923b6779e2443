"""The part of a game that turns its moves into text and clicks, and back."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic, TypeVar

from plyglass.engine.rules import Rules
from plyglass.errors import InputError, quoted
from plyglass.games.display import Display
from plyglass.games.move_names import MoveNames
from plyglass.games.node import Node
from plyglass.games.picture import Gesture

State = TypeVar("State")


class MoveNotation(ABC, Generic[State]):
    move_example: str

    def __init__(self, display: Display[State]) -> None:
        self.display = display

    @abstractmethod
    def move_text(self, state: State, move: int) -> str: ...

    @abstractmethod
    def gesture(self, state: State, move: int) -> Gesture: ...

    @abstractmethod
    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        """Why these clicks begin no legal move, as a sentence."""

    def read_move(self, position: Node, text: str) -> int:
        """The legal move that `text` names. Raises `InputError`, saying why, if there is none."""
        clicks = self.clicks_in(text)
        for move in position.move_codes():
            if self.gesture(position.state, move).clicks == clicks:
                return move
        known = {target.name for target in self.display.picture(position).board.targets}
        if not known.issuperset(clicks):
            raise InputError(
                f"{quoted(text)} is not a move on this board. Write one like {self.move_example}."
            )
        raise InputError(f"{quoted(text)} is illegal. {self.refusal(position, clicks)}")

    def premoves(self, state: State) -> list[Gesture]:
        """What the side that is not to move may enter in advance. Most games offer nothing."""
        return []

    def names(self, rules: Rules, known: dict[int, str]) -> MoveNames:
        """What names the moves of many positions quickly. `known` holds its earlier texts."""
        return MoveNames(rules, self.move_text, known)

    def split_moves(self, text: str) -> list[str]:
        """The moves in one word, for games whose players run them together."""
        return [text]

    def recorded(self, move: str) -> str:
        """The move as one word of a PGN-style record."""
        return move

    def readings(self, position: Node, text: str) -> list[int]:
        """The moves that a shortened text could mean, in games where there can be several."""
        return []

    def move_number(self, state: State) -> int:
        """The number that the next move has, if a game starts from this state."""
        return 1

    def clicks_in(self, text: str) -> tuple[str, ...]:
        return tuple(text.lower().replace("–", "-").split("-"))

    def cell_names(self, state: State) -> Mapping[int, str]:
        """By the numbers that the evaluations use."""
        return {}
