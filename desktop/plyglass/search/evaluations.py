"""The evaluations that a search can use: a game's own by name, other weights, or a function."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from time import perf_counter
from typing import Any, TypeVar

from plyglass.engine.answers import named_values
from plyglass.engine.evaluation import Evaluation
from plyglass.engine.limits import Limits
from plyglass.engine.rules import Rules
from plyglass.engine.scripted import Scripted
from plyglass.engine.terms import Term, Weights
from plyglass.games.evaluations import NETWORK
from plyglass.games.game import Game
from plyglass.games.node import SIDES, Side
from plyglass.games.position import Position
from plyglass.search.scale import relative_scale

Done = TypeVar("Done")
Tell = Callable[[Any], None]  # Hears how some long work is going.
Task = Callable[["EvaluationChoice", Limits, Tell], Done]
Weight = float | tuple[float, float]  # A pair runs from the opening to the end of the game.
Evaluate = Callable[[Position, Side], float | Mapping[str, float]]
SLOW_CALL = 0.02  # Seconds.


class CustomEvaluation(ABC):
    """One of the user's own. It may live in another process, so work on it goes through `run`."""

    @abstractmethod
    def run(self, task: Task[Done], limits: Limits, tell: Tell) -> Done:
        """Do the task beside the evaluation, which it is handed as a `LocalEvaluation`."""

    def apart(self, role: Hashable) -> CustomEvaluation:
        """The same, but sharing no process, and so no waiting, with any other role."""
        return self


class LocalEvaluation(CustomEvaluation):
    @abstractmethod
    def build(self, game: Game[Any], rules: Rules, me: int) -> Evaluation:
        """`me` is the side that is searching."""

    def explain(self, position: Position, me: int) -> Sequence[Term]:
        return self.build(position.game, position.rules(), me).explain(
            position.game.notation.cell_names(position.state)
        )

    def run(self, task: Task[Done], limits: Limits, tell: Tell) -> Done:
        return task(self, limits, tell)


EvaluationChoice = str | CustomEvaluation  # A name is one of the game's own.


@dataclass(frozen=True)
class Weighted(LocalEvaluation):
    name: str
    base: str  # The evaluation whose terms these weights are for.
    weights: Mapping[str, Weight]
    path: Path | None = None  # The file that they were read from.

    def __str__(self) -> str:
        return self.name

    def build(self, game: Game[Any], rules: Rules, me: int) -> Evaluation:
        pairs = ((name, tuple(w) if isinstance(w, list) else w) for name, w in self.weights.items())
        weights = _weighed(game, self.base, tuple(pairs))
        evaluation = game.evaluations.evaluators[self.base].build(rules, weights)
        if rules.margin:
            evaluation.scale = relative_scale(game, self.base, weights)
        return evaluation


@lru_cache(maxsize=32)
def _weighed(game: Game[Any], base: str, weights: tuple[tuple[str, Weight], ...]) -> Weights:
    """Blending the weights for every phase takes longer than a shallow search."""
    return game.evaluations.weigh(base, dict(weights))


class PythonFunction(LocalEvaluation):
    def __init__(self, function: Evaluate) -> None:
        self._function = function
        # The end of a line was a leaf, and its breakdown should not cost a second slow call.
        self._slow_answers: dict[tuple[object, int], dict[str, float]] = {}

    def build(self, game: Game[Any], rules: Rules, me: int) -> Evaluation:
        def evaluate(state: object) -> dict[str, float]:
            started = perf_counter()
            values = named_values(self._function(Position(game, state), SIDES[me]))
            if perf_counter() - started > SLOW_CALL:
                self._slow_answers[state, me] = values
            return values

        return Scripted(rules, evaluate, me)

    def explain(self, position: Position, me: int) -> Sequence[Term]:
        if (values := self._slow_answers.get((position.state, me))) is None:
            return super().explain(position, me)
        return Scripted(position.rules(), lambda _: values, me).explain()


def beside(
    choice: EvaluationChoice, task: Task[Done], limits: Limits, tell: Tell | None = None
) -> Done:
    """Do the task wherever the evaluation lives. It and what it gives must pickle."""
    tell = tell or (lambda news: None)
    return task(choice, limits, tell) if isinstance(choice, str) else choice.run(task, limits, tell)


def evaluation_for(choice: EvaluationChoice, game: Game[Any], rules: Rules, me: int) -> Evaluation:
    if isinstance(choice, LocalEvaluation):
        return choice.build(game, rules, me)
    return game.evaluations.build(choice, rules)


def load_network(choice: EvaluationChoice, game: Game[Any]) -> None:
    """If that choice uses one. Raises `NetworkFault` now, and not in the middle of a game."""
    if choice == NETWORK:
        game.evaluations.build(choice, game.rules(game.start()))


def explain(position: Position, choice: EvaluationChoice, me: int) -> list[Term]:
    if isinstance(choice, LocalEvaluation):
        return list(choice.explain(position, me))
    game = position.game
    return list(
        game.evaluations.build(choice, position.rules()).explain(
            game.notation.cell_names(position.state)
        )
    )
