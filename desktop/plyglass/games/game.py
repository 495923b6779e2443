"""One game: how its states are set up and ruled, and the parts that do its other jobs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar, Generic, TypeVar

from plyglass.engine.rules import Rules
from plyglass.games.count import Count
from plyglass.games.display import Display
from plyglass.games.evaluations import Evaluations
from plyglass.games.facts import Facts
from plyglass.games.grid import MARKS
from plyglass.games.moves import MoveNotation
from plyglass.games.node import Node
from plyglass.games.picture import Piece
from plyglass.games.search_aids import SearchAids

State = TypeVar("State")
OptionValue = float | bool | str | tuple[int, ...] | None


@dataclass(frozen=True)
class Option:
    """A choice made before a game starts. The window and the commands build their forms from it."""

    name: str
    label: str
    kind: type  # bool, int, float, str or tuple (of ints).
    default: OptionValue
    help: str
    choices: tuple[int | str, ...] = ()
    blank: str = "no limit"  # What a default of None means.


class Game(ABC, Generic[State]):
    """A game has no state of its own. A `State` is an immutable position, options included."""

    name: ClassVar[str]
    title: ClassVar[str]
    sides: ClassVar[tuple[str, str]]
    emblems: ClassVar[tuple[Piece, Piece]]
    options: ClassVar[tuple[Option, ...]] = ()
    slider_plies: ClassVar[int] = 20
    window_evaluation: ClassVar[str] = "strong"
    has_small_board: ClassVar[bool] = False  # Small enough to stand for a node of a tree.
    algorithm: ClassVar[str] = "full"  # The one that plays it best.
    has_passes: ClassVar[bool] = False
    numbers_each_move: ClassVar[bool] = False  # Otherwise a pair of plies shares a number.
    opening_plies: ClassVar[int] = 4  # Random moves that begin each game of a match.
    endgame_pieces: ClassVar[tuple[int, ...]] = ()  # The sizes of its databases, smallest first.
    learning_depth: ClassVar[int] = 5
    clear_lead: ClassVar[float]  # The score at which one side is plainly better.
    odds_scale: ClassVar[float]  # The score that stands for odds of e to 1 on winning.
    piece_values: ClassVar[Mapping[str, float]] = {}  # By kind, where players count material.
    runs_python: ClassVar[bool] = False  # Its rules ask a user's file, which may fail or wait.
    win_name: ClassVar[str] = "a forced win"
    margin_unit: ClassVar[str] = ""  # What a win is counted in, where its size matters.

    display: Display[State]
    notation: MoveNotation[State]
    evaluations: Evaluations
    search_aids: SearchAids[State] = SearchAids()
    facts: Facts[State] = Facts()

    @abstractmethod
    def start(self, **options: Any) -> State:
        """The opening position. Raises `InputError` for a bad option."""

    @abstractmethod
    def read(self, text: str, **options: Any) -> State:
        """A position from its text. Raises `InputError` if it is malformed or impossible."""

    @abstractmethod
    def write(self, state: State) -> str: ...

    @abstractmethod
    def rules(self, state: State) -> Rules: ...

    def knows(self, state: State, move: int) -> bool:
        """Whether the position after that move can be had without waiting for a user's file."""
        return True

    def can_win(self, state: State, side: int) -> bool:
        """False if it shows without a search that no play at all could win for that side."""
        return True

    def play_leniently(self, state: State, text: str) -> tuple[State, int] | None:
        """For a move that only a record may hold: the state after it anyway, and the move."""
        return None

    def options_beside_text(self, state: State) -> dict[str, Any]:
        """The options that `read` needs, with the text, to give this state back."""
        return {}

    def count(self, state: State) -> Count | None:
        """For a finished game that is scored by agreement: our proposal."""
        return None

    def recount(self, state: State, count: Count, cell: str) -> Count:
        """The count once a player has disputed the piece on `cell`."""
        return count

    def clear_lead_at(self, state: State) -> float:
        """`clear_lead`, for games whose scores grow with the board."""
        return self.clear_lead

    def variant(self, state: State) -> str:
        """The title, with the options that matter."""
        return self.title

    def waiting_moves(self, state: State) -> list[str]:
        """The moves that the side which is not to move would have, if it were."""
        turned: Any = state
        turned = turned._replace(side=1 - turned.side)
        return [self.notation.move_text(turned, move) for move in self.rules(turned).legal_moves()]

    @property
    def piece_set(self) -> tuple[Piece, ...]:
        """What can be put on the board to set a position up."""
        return self.emblems

    def compose(self, like: Node, pieces: Mapping[str, Piece], side: int) -> str:
        """The text, legal or not, of these pieces on the board that `like` has."""
        rows = groupby(self.display.picture(like).board.cells, key=lambda cell: cell.y)
        marks = {cell: MARKS[piece.side] for cell, piece in pieces.items()}
        text = "/".join("".join(marks.get(cell.name, ".") for cell in row) for _, row in rows)
        return f"{text} {MARKS[side]}"

    def without(self, node: Node, cell: str) -> State:
        """With the piece on that cell taken off. Raises `InputError` if that is impossible."""
        pieces = dict(self.display.picture(node).pieces)
        del pieces[cell]
        text = self.compose(node, pieces, node.side)
        return self.read(text, **self.options_beside_text(node.state))
