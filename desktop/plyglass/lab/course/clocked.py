"""Runs beside a student's search, in its process, and deepens it until the time is up."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from inspect import signature
from itertools import count
from math import inf, isnan
from numbers import Real
from time import monotonic
from typing import Any, Self

from plyglass.engine.rules import Rules
from plyglass.errors import InputError, quoted
from plyglass.games.position import WIN_VALUE, Position
from plyglass.lab.marking.brief import Shape
from plyglass.players.python_host import PlayerHost, legal_move
from plyglass.search.evaluations import Tell

LARGEST_ESTIMATE = WIN_VALUE / 2  # No evaluation may outweigh a finished game.


class OutOfTime(BaseException):
    """A student's `except Exception` does not catch it."""


@dataclass
class Clock:
    evaluate: Callable[[Position], object] | None  # The student's, from the first player's side.
    deadline: float = inf
    is_evaluating: bool = False  # The student's evaluation may itself build on `value()`.
    deepest: int = 0  # The most plies that the search has played.


class Clocked(Position):
    """It ends the search when the time is up, and its `value` is the student's evaluation."""

    __slots__ = ("_clock", "_plies")

    def __init__(self, plain: Position, plies: int, clock: Clock) -> None:
        parent, last = next(plain.steps_back(), (None, None))
        super().__init__(plain.game, None if plies else plain.state, parent, last)  # type: ignore[arg-type]
        self._plies = plies
        self._clock = clock

    def value(self) -> float:
        clock = self._clock
        if self.result or clock.is_evaluating or not clock.evaluate:
            return super().value()
        clock.is_evaluating = True
        try:
            value = clock.evaluate(self)
        finally:
            clock.is_evaluating = False
        if isinstance(value, dict):  # An evaluation may give its terms by name.
            value = sum(value.values())
        if not isinstance(value, Real) or isnan(value):
            raise InputError(f"evaluate returned {quoted(value)}, which is no number.")
        return max(-LARGEST_ESTIMATE, min(LARGEST_ESTIMATE, float(value)))

    def _child(self, move: int) -> Position:
        clock = self._clock
        if monotonic() > clock.deadline:
            raise OutOfTime
        clock.deepest = max(clock.deepest, self._plies + 1)
        return Clocked(super()._child(move), self._plies + 1, clock)

    def rules(self) -> Rules:
        raise InputError("It runs one of Plyglass's own searches.")

    def __copy__(self) -> Self:
        return self  # It never changes, and a true copy would have no clock.

    def __deepcopy__(self, memo: object) -> Self:
        return self


Clocked.__name__ = Position.__name__  # As Python's own error messages will call it.


def deepen(
    position: Position, shape: Shape, seconds: float, search: Callable[..., Any], tell: Tell
) -> None:
    """Tells the move of the deepest search that finished. The first one may always finish."""
    deadline = monotonic() + seconds
    clock = Clock(_students_evaluation())
    root = Clocked(position, 0, clock)
    more = [_given_evaluation] if shape.takes_evaluation else []
    move = ""
    for depth in count(1):
        try:
            answer = search(root, depth, *more)
        except OutOfTime:
            break
        if monotonic() > clock.deadline:
            break  # It may have caught OutOfTime, so this answer is not trusted.
        move = legal_move(shape.function, position, _move_in(answer, shape))
        clock.deadline = deadline
        if clock.deepest < depth:  # It has seen to the end of the game.
            break
    tell(move)


def _students_evaluation() -> Callable[[Position], object] | None:
    evaluate = getattr(sys.modules[PlayerHost.module_name], "evaluate", None)
    if not callable(evaluate):
        return None
    try:
        signature(evaluate).bind("position", "me")
    except TypeError:
        return None  # It is a helper of the search, with other parameters.
    return lambda position: evaluate(position, "first")


def _given_evaluation(position: Position, me: str = "first") -> float:
    return position.value() if me == "first" else -position.value()


def _move_in(answer: object, shape: Shape) -> object:
    if not shape.returns_value:
        return answer
    match answer:
        case (_, move):
            return move
    raise InputError(f"{shape.function} returned {quoted(answer)}, but must return (value, move).")
