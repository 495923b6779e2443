"""Runs beside a student's search, in its process, and deepens it until the time is up."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from inspect import signature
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
from plyglass.search.plan import MAX_DEPTH

LARGEST_ESTIMATE = WIN_VALUE / 2  # No evaluation may outweigh a finished game.


class OutOfTime(BaseException):
    """A student's `except Exception` does not catch it."""


@dataclass
class Turn:
    """What holds while the student's search chooses one move."""

    deadline: float = inf
    evaluate: Callable[[Position, str], object] | None = None
    is_evaluating: bool = False  # The student's evaluation may itself build on `value()`.


# There is one for the process, since a student's table may keep positions from earlier moves.
_turn = Turn()


class Evaluation:
    """Takes the place of the student's `evaluate`, so that within it `value()` is Plyglass's."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function

    def __call__(self, *arguments: object, **options: object) -> object:
        was_evaluating = _turn.is_evaluating
        _turn.is_evaluating = True
        try:
            return self._function(*arguments, **options)
        finally:
            _turn.is_evaluating = was_evaluating


class Clocked(Position):
    """It ends the search when the time is up, and its `value` is the student's evaluation."""

    __slots__ = ()

    def __init__(self, plain: Position, is_root: bool = False) -> None:
        parent, last = next(plain.steps_back(), (None, None))
        super().__init__(plain.game, plain.state if is_root else None, parent, last)  # type: ignore[arg-type]

    def value(self) -> float:
        if self.result or _turn.is_evaluating or not _turn.evaluate:
            return super().value()
        value = _turn.evaluate(self, "first")
        if isinstance(value, dict):  # An evaluation may give its terms by name.
            value = sum(value.values())
        if not isinstance(value, Real) or isnan(value):
            raise InputError(f"evaluate returned {quoted(value)}, which is no number.")
        return max(-LARGEST_ESTIMATE, min(LARGEST_ESTIMATE, float(value)))

    def _child(self, move: int) -> Position:
        if monotonic() > _turn.deadline:
            raise OutOfTime
        return Clocked(super()._child(move))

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
    _turn.deadline = inf
    _turn.evaluate = _students_evaluation()
    root = Clocked(position, is_root=True)
    more = [_given_evaluation] if shape.takes_evaluation else []
    move = ""
    for depth in range(1, MAX_DEPTH + 1):
        try:
            answer = search(root, depth, *more)
        except OutOfTime:
            break
        if monotonic() > _turn.deadline:
            break  # It may have caught OutOfTime, so this answer is not trusted.
        move = legal_move(shape.function, position, _move_in(answer, shape))
        _turn.deadline = deadline
    _turn.deadline = inf
    tell(move)


def _students_evaluation() -> Evaluation | None:
    names = vars(sys.modules[PlayerHost.module_name])
    evaluate = names.get("evaluate")
    if isinstance(evaluate, Evaluation):
        return evaluate
    if not callable(evaluate):
        return None
    try:
        signature(evaluate).bind("position", "me")
    except TypeError:
        return None  # It is a helper of the search, with other parameters.
    names["evaluate"] = evaluation = Evaluation(evaluate)
    return evaluation


def _given_evaluation(position: Position, me: str = "first") -> float:
    return position.value() if me == "first" else -position.value()


def _move_in(answer: object, shape: Shape) -> object:
    if not shape.returns_value:
        return answer
    match answer:
        case (_, move):
            return move
    raise InputError(f"{shape.function} returned {quoted(answer)}, but must return (value, move).")
