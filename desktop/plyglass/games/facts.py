"""The part of a game that finds facts along a line of play, and words them.

A fact is something that a player could check on the board. A game only finds and words its facts:
`explain/` chooses the ones that account for the gap between two moves, and makes the sentence.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from plyglass.games.node import SIDES, Node, Side
from plyglass.games.picture import Gesture

State = TypeVar("State")
Arrow = tuple[str, str]  # From one cell to another.

# A fact's weight is the most winning chance that it can account for. Any number will do.
SLIGHT = 0.05  # It says what a move does, such as developing a piece.
LASTING = 0.15  # A positional gain, such as a passed pawn.
STRONG = 0.4  # It may be told as the cause of a win or of a gain in material.
TACTIC = 0.7  # It does win something in this line, as a fork does.
DECISIVE = 1.0  # It settles the game.

# The kinds that `explain/` finds in every game. A game's own kinds need other names.
FORCED_WIN = "forced win"
DRAW = "draw"
MATERIAL = "material"
RECAPTURE = "recapture"
THREAT = "threat"
DEFENCE = "defence"  # The move stops a threat. Its detail `move` is the threatened move.
ONLY_MOVE = "only move"
HORIZON = "horizon"  # The search stopped in the middle of an exchange.
TERM = "evaluation"

# Details that `explain/` reads in a fact of any kind:
#   is_capture  Its phrase says what the move takes, so it is told whatever else the move does.
#   stops       The replies that the move makes illegal.
#   allows      The replies that the move makes legal.


@dataclass(frozen=True)
class Fact:
    kind: str
    side: Side  # Whom it favours.
    line: list[str]  # The moves after which it holds.
    cells: list[str]  # The cells to light.
    arrows: list[Arrow]
    ply: int  # The index in `line` of the move that its phrase is about.
    weight: float
    replaces: tuple[str, ...] = ()  # Kinds that its phrase makes needless to say.
    details: Mapping[str, Any] = field(default_factory=dict)  # What its phrase is made from.


class Phrase(NamedTuple):
    """What a move does: `Phrase("take", "the corner a1")`, with the verb in its plain form."""

    verb: str
    rest: str = ""


@dataclass(frozen=True)
class Step:
    """One move of a line."""

    before: Node
    after: Node
    code: int
    gesture: Gesture
    moves: tuple[str, ...]  # The line up to and including this move.

    @property
    def move(self) -> str:
        return self.moves[-1]

    @property
    def ply(self) -> int:
        return len(self.moves) - 1

    @property
    def mover(self) -> int:
        return self.before.side

    def fact(
        self,
        kind: str,
        weight: float,
        cells: Iterable[str],
        *,
        arrows: Iterable[Arrow] = (),
        is_flaw: bool = False,
        until: Step | None = None,
        replaces: tuple[str, ...] = (),
        **details: Any,
    ) -> Fact:
        """A fact about this move. It favours the mover, or the opponent if it `is_flaw`.

        `until` is the later step after which it holds, if it does not hold at once.
        """
        side = SIDES[1 - self.mover if is_flaw else self.mover]
        line = list((until or self).moves)
        unique_cells = list(dict.fromkeys(cells))
        return Fact(
            kind, side, line, unique_cells, list(arrows), self.ply, weight, replaces, details
        )


@dataclass(frozen=True)
class Line:
    """The play that a search expects after one move, which is its first step."""

    steps: tuple[Step, ...]
    winner: int | None = None  # The side that wins by force, if the search proved that.
    gain: float = 0  # The material that the first mover wins for good; negative if it loses some.
    settled: int = 0  # How many of the steps it takes to win or lose that material.
    ownership: Mapping[str, float] = field(default_factory=dict)  # As in a Monte Carlo `Report`.
    score: float = 0  # The search's, for the first player.

    @property
    def mover(self) -> int:
        return self.steps[0].mover

    def gain_for(self, side: int) -> float:
        return self.gain if side == self.mover else -self.gain


class Facts(Generic[State]):
    """As it stands this adds nothing, which leaves a game with the facts that all games have."""

    win_phrase = Phrase("win", "at once")
    win_mark = ""  # What the notation adds to a winning move. A mere threat goes without it.
    has_named_cells = True  # If a player never sees their names, cells are lit and not named.
    has_scarce_moves = False  # If so, players take "allows a move" to mean "makes it legal".

    def find(self, line: Line) -> Iterable[Fact]:
        """What holds along the line, for either side. Its late moves are seldom worth a look."""
        return ()

    def contrast(self, better: Line, worse: Line) -> Iterable[Fact]:
        """Facts that show only beside another line, such as the area that changes hands.

        Each favours the mover and comes from `better`, or the opponent and comes from `worse`.
        """
        return ()

    def phrase(self, fact: Fact) -> Phrase | None:
        """The words for one of the game's own kinds. None leaves a fact to `explain/`.

        A finder may instead give them at once, as `step.fact(..., phrase=Phrase(...))`.
        """
        phrase: Phrase | None = fact.details.get("phrase")
        return phrase

    def groups_out_of_phase(self, state: State) -> tuple[str, ...]:
        """The groups of evaluation terms whose names would mean nothing to a player here."""
        return ()

    def has_enough_to_win(self, state: State, side: int) -> bool:
        """Whether that side's pieces could still force a win."""
        return True

    def cell_words(self, cell: str) -> str:
        """What a sentence calls a cell, if the board does not show its name."""
        return cell

    def after_pass(self, state: State) -> State | None:
        """The same position with the other side to move, which shows what that side threatens.

        None where a pass would mean nothing, as in check.
        """
        turned: Any = state
        passed: State = turned._replace(side=1 - turned.side)
        return passed


class FactsWithoutPass(Facts[State]):
    """For a game in which a pass cannot be made, or shows nothing that is called a threat."""

    def after_pass(self, state: State) -> State | None:
        return None


class FactsOfUnnamedCells(FactsWithoutPass[State]):
    has_named_cells = False


def listed(names: Iterable[str]) -> str:
    """
    >>> listed(["a1", "b2", "c3"])
    'a1, b2 and c3'
    """
    *others, last = list(names) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def number_word(count: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[count] if count < len(words) else str(count)
