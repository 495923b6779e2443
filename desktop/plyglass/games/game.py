"""Everything about one game that is not searched: its set-up, text, picture and wording."""

from __future__ import annotations

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Any, ClassVar, Generic, TypeVar

from plyglass.engine.endgames.database import Database
from plyglass.engine.evaluation import Evaluation
from plyglass.engine.montecarlo.playouts import Playouts
from plyglass.engine.rules import Rules
from plyglass.engine.terms import TermList, Weights
from plyglass.errors import InputError, quoted
from plyglass.games.count import Count
from plyglass.games.grid import MARKS
from plyglass.games.node import Node
from plyglass.games.picture import Gesture, Picture, Piece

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


@dataclass(frozen=True)
class Evaluator:
    build: Callable[[Any, Weights], Evaluation]
    terms: TermList


class Game(ABC, Generic[State]):
    """A game has no state of its own. A `State` is an immutable position, options included."""

    name: ClassVar[str]
    title: ClassVar[str]
    sides: ClassVar[tuple[str, str]]
    emblems: ClassVar[tuple[Piece, Piece]]
    evaluators: ClassVar[Mapping[str, Evaluator]]
    options: ClassVar[tuple[Option, ...]] = ()
    move_example: ClassVar[str]
    slider_plies: ClassVar[int] = 20
    window_evaluation: ClassVar[str] = "strong"
    has_small_board: ClassVar[bool] = False  # Small enough to stand for a node of a tree.
    algorithm: ClassVar[str] = "full"  # The one that plays it best.
    has_passes: ClassVar[bool] = False
    opening_plies: ClassVar[int] = 4  # Random moves that begin each game of a match.
    endgame_pieces: ClassVar[tuple[int, ...]] = ()  # The sizes of its databases, smallest first.
    learning_depth: ClassVar[int] = 5
    clear_lead: ClassVar[float]  # The score at which one side is plainly better.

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

    @abstractmethod
    def move_text(self, state: State, move: int) -> str: ...

    @abstractmethod
    def picture(self, position: Node) -> Picture: ...

    @abstractmethod
    def gesture(self, state: State, move: int) -> Gesture: ...

    @abstractmethod
    def prompt(self, position: Node) -> str:
        """What the mover should do, to follow "Your turn: "."""

    @abstractmethod
    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        """Why these clicks begin no legal move, as a sentence."""

    @abstractmethod
    def ending(self, position: Node) -> str:
        """The rule that ended the game, to follow "White wins: "."""

    def play_leniently(self, state: State, text: str) -> tuple[State, int] | None:
        """For a move that only a record may hold: the state after it anyway, and the move."""
        return None

    def options_beside_text(self, state: State) -> dict[str, Any]:
        """The options that `read` needs, with the text, to give this state back."""
        return {}

    def notes(self, state: State) -> str:
        """A few short lines to stand beside the board."""
        return ""

    def playouts(self, rules: Rules, seed: int) -> Playouts:
        return Playouts(rules, seed)

    def sensible_moves(
        self, state: State, moves: list[int], ownership: Mapping[int, float], win_rate: float
    ) -> set[int]:
        """The root moves that a Monte Carlo search should consider, given what it knows so far."""
        return set(moves)

    def endgame_slices(self, pieces: int) -> list[int]:
        """Where each slice of that database ends. No move leads from one slice to a later one."""
        return []

    def endgames(self, rules: Any, store: bytearray) -> Database:
        return Database(rules, store)

    def count(self, state: State) -> Count | None:
        """For a finished game that is scored by agreement: our proposal."""
        return None

    def recount(self, state: State, count: Count, cell: str) -> Count:
        """The count once a player has disputed the piece on `cell`."""
        return count

    def folded_rules(self, state: State) -> Rules | None:
        """Rules that leave out symmetric moves, for games that can tell them."""
        return None

    def variant(self, state: State) -> str:
        """The title, with the options that matter."""
        return self.title

    def read_move(self, position: Node, text: str) -> int:
        """The legal move that `text` names. Raises `InputError`, saying why, if there is none."""
        clicks = self.clicks_in(text)
        for move in position.move_codes():
            if self.gesture(position.state, move).clicks == clicks:
                return move
        known = {target.name for target in self.picture(position).board.targets}
        if not known.issuperset(clicks):
            raise InputError(
                f"{quoted(text)} is not a move on this board. Write one like {self.move_example}."
            )
        raise InputError(f"{quoted(text)} is illegal. {self.refusal(position, clicks)}")

    def readings(self, position: Node, text: str) -> list[int]:
        """The moves that a shortened text could mean, in games where there can be several."""
        return []

    def waiting_moves(self, state: State) -> list[str]:
        """The moves that the side which is not to move would have, if it were."""
        turned: Any = state
        turned = turned._replace(side=1 - turned.side)
        return [self.move_text(turned, move) for move in self.rules(turned).legal_moves()]

    def move_number(self, state: State) -> int:
        """The number that the next move has, if a game starts from this state."""
        return 1

    @property
    def piece_set(self) -> tuple[Piece, ...]:
        """What can be put on the board to set a position up."""
        return self.emblems

    def compose(self, like: Node, pieces: Mapping[str, Piece], side: int) -> str:
        """The text, legal or not, of these pieces on the board that `like` has."""
        rows = groupby(self.picture(like).board.cells, key=lambda cell: cell.y)
        marks = {cell: MARKS[piece.side] for cell, piece in pieces.items()}
        text = "/".join("".join(marks.get(cell.name, ".") for cell in row) for _, row in rows)
        return f"{text} {MARKS[side]}"

    def clicks_in(self, text: str) -> tuple[str, ...]:
        return tuple(text.lower().replace("–", "-").split("-"))

    @property
    def strongest_evaluation(self) -> str:
        return "strong" if "strong" in self.evaluators else "classic"

    def evaluation(self, name: object, rules: Rules) -> Evaluation:
        if not isinstance(name, str) or name not in self.evaluators:
            known = " or ".join(self.evaluators)
            raise InputError(f"{self.title} has no evaluation {quoted(name)}. Choose {known}.")
        return self.evaluators[name].build(rules, _load_weights(self, name))

    def weights(self, evaluation: str) -> dict[str, Any]:
        text = (files("plyglass.resources") / "weights" / f"{self.name}.toml").read_text("utf-8")
        stored = tomllib.loads(text)[evaluation]
        return {
            kind.name: stored.get(kind.name, 0) for kind in self.evaluators[evaluation].terms.kinds
        }


@cache
def _load_weights(game: Game[Any], evaluation: str) -> Weights:
    return game.evaluators[evaluation].terms.weigh(game.weights(evaluation))
