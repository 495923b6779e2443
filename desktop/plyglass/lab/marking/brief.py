"""What a teacher asks for: the function's shape, the conventions that pass, and the rubric."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple

Convention = Literal["sorting", "any_win", "faster_wins", "own_evaluation", "movers_side"]
Part = Literal["values", "moves", "pruning", "ends"]


class Rule(NamedTuple):
    """A convention, in the words that a brief and a mark use."""

    allowed: str
    forbidden: str
    breach: str
    part: Part  # What a search loses by using it where it is switched off.


CONVENTIONS: dict[Convention, Rule] = {
    "sorting": Rule(
        "You may try the moves in any order, and look at the children in order to sort them.",
        "Try the moves in the order of moves().",
        "It changes the order of the moves",
        "pruning",
    ),
    "any_win": Rule(
        "A win may have any size that is greater than every unfinished position's value.",
        "A win is worth 1,000,000, as value() gives it.",
        "It has its own size of win",
        "ends",
    ),
    "faster_wins": Rule(
        "You may score a faster win higher than a slower one.",
        "All wins are worth the same, however soon they come.",
        "It scores some wins higher than others",
        "ends",
    ),
    "own_evaluation": Rule(
        "You may score the leaves with an evaluation of your own, if it plays no moves.",
        "Score each leaf with value().",
        "It has its own evaluation",
        "values",
    ),
    "movers_side": Rule(
        "You may return the value from the side of the player to move, as negamax does.",
        "Return the value from the first player's side, whoever is to move.",
        "The value is from the mover's side",
        "values",
    ),
}


@dataclass(frozen=True)
class Shape:
    """How the student's function is called, and what it returns."""

    function: str = "search"
    returns_value: bool = True  # (value, move), or else only the move.
    takes_evaluation: bool = False

    @property
    def signature(self) -> str:
        more = ", evaluate" if self.takes_evaluation else ""
        return f"{self.function}(position, depth{more})"


class Rubric(NamedTuple):
    """The weight of each part. A part is earned whole, or not at all."""

    values: float = 4
    moves: float = 2
    pruning: float = 3
    ends: float = 1

    def shares(self, shape: Shape) -> dict[Part, float]:
        """They add up to 1. A function that returns no value has no part for values."""
        weights: dict[Part, float] = {
            "values": self.values if shape.returns_value else 0,
            "moves": self.moves,
            "pruning": self.pruning,
            "ends": self.ends,
        }
        total = sum(weights.values())
        return {part: weight / total for part, weight in weights.items() if weight}

    def earned(self, shape: Shape, lost: Collection[Part]) -> dict[Part, float]:
        return {part: 0 if part in lost else share for part, share in self.shares(shape).items()}


PARTS: frozenset[Part] = frozenset(("values", "moves", "pruning", "ends"))
