"""The evaluations that a search can use: a game's own by name, other weights, or a function."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any, cast

from plyglass.engine.evaluation import Evaluation
from plyglass.engine.rules import Rules
from plyglass.engine.scripted import Scripted
from plyglass.engine.terms import Term
from plyglass.errors import InputError, quoted
from plyglass.games.game import Game
from plyglass.games.position import SIDES, Position, Side
from plyglass.play.scale import relative_scale

Weight = float | tuple[float, float]  # A pair runs from the opening to the end of the game.
Evaluate = Callable[[Position, Side], float | Mapping[str, float]]
LARGEST_VALUE = 10**9  # Far enough below a win that no estimate is ever taken for one.


class Judge(ABC):
    @abstractmethod
    def build(self, game: Game[Any], rules: Rules, me: int) -> Evaluation:
        """`me` is the side that is searching."""

    def own_move(self, position: Position) -> str | None:
        """The move, from a judge that brings a search of its own."""
        return None

    def hurried(self) -> Judge:
        """The same, for a caller that must not be kept waiting."""
        return self


@dataclass(frozen=True)
class Weighted(Judge):
    name: str
    base: str  # The evaluation whose terms these weights are for.
    weights: Mapping[str, Weight]

    def __str__(self) -> str:
        return self.name

    def build(self, game: Game[Any], rules: Rules, me: int) -> Evaluation:
        evaluator = game.evaluators[self.base]
        weights = evaluator.terms.weigh(self.weights)
        evaluation = evaluator.build(rules, weights)
        if rules.margin:
            evaluation.scale = relative_scale(game, self.base, weights)
        return evaluation


@dataclass(frozen=True)
class Function(Judge):
    evaluate: Evaluate

    def build(self, game: Game[Any], rules: Rules, me: int) -> Evaluation:
        def judge(state: object) -> dict[str, float]:
            return named_values(self.evaluate(Position(game, state), SIDES[me]))

        return Scripted(rules, judge, me)


def named_values(answer: object) -> dict[str, float]:
    """What an `evaluate` returned, checked. Raises `InputError`."""
    values: Mapping[Any, Any] = answer if isinstance(answer, Mapping) else {"Value": answer}
    for name, value in values.items():
        if not isinstance(value, Real) or not abs(cast(float, value)) <= LARGEST_VALUE:
            term = f" for {quoted(name)}" if values is answer else ""
            raise InputError(
                f"evaluate returned {quoted(value)}{term}, "
                f"but it must be a number within ±{LARGEST_VALUE:,}."
            )
    named = {str(name): float(value) for name, value in values.items()}
    if abs(sum(named.values())) > LARGEST_VALUE:
        raise InputError(f"The terms that evaluate returned add up to more than {LARGEST_VALUE:,}.")
    return named


def evaluation_for(choice: str | Judge, game: Game[Any], rules: Rules, me: int) -> Evaluation:
    if isinstance(choice, Judge):
        return choice.build(game, rules, me)
    return game.evaluation(choice, rules)


def explain(position: Position, choice: str | Judge, me: int) -> list[Term]:
    return list(evaluation_for(choice, position.game, position.rules(), me).explain())
