"""Runs beside a student's search, in its process, and writes down what it does."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf, isnan
from numbers import Real
from typing import Any, Self

from plyglass.errors import InputError, quoted
from plyglass.games.node import Result
from plyglass.games.position import Position
from plyglass.search.evaluations import Tell

Line = tuple[int, ...]  # The moves from the root, by their codes.
SPARE_PLIES = 3  # A search may make children that it never enters, but no more than this.


@dataclass
class Log:
    depth: int
    is_apart: bool = False  # Positions are equal only by the same moves, so no table finds one.
    is_closed: bool = False  # The search is over, though a table may still hold its positions.
    reads: list[Line] = field(default_factory=list)  # Each call of `value()`, in order.
    ends_seen: set[Line] = field(default_factory=set)  # Finished games whose `result` it read,
    ends_opened: set[Line] = field(default_factory=set)  # and those whose moves it asked for.
    latest: Line = ()
    has_played: bool = False
    has_keys: bool = False  # It has made something of a position that a table could be keyed by.
    is_hashed: bool = False  # So it surely has a table.
    overshot: Line | None = None  # The first leaf that it searched below,
    floor: float | None = None  # and the ply where its own depth ran out; infinite if it never did.
    has_returned: bool = False
    value: float = 0
    move: str | None = None
    is_move_text: bool = True


class Overshot(BaseException):
    """Ends a search that has passed its depth, and so may never end by itself."""


class Watched(Position):
    __slots__ = ("_line", "_log")

    def __init__(self, plain: Position, line: Line, log: Log) -> None:
        parent, last = next(plain.steps_back(), (None, None))
        super().__init__(plain.game, None if line else plain.state, parent, last)  # type: ignore[arg-type]
        self._line = line
        self._log = log

    def value(self) -> float:
        self._log.latest = self._line
        if len(self._line) > self._log.depth:
            self._overshoot(None if super().result else len(self._line))
        self._log.reads.append(self._line)
        return super().value()

    @property
    def result(self) -> Result | None:
        if super().result:
            self._log.ends_seen.add(self._line)
        return super().result

    def moves(self, side: str | None = None) -> list[str]:
        self._log.latest = self._line
        if super().result:
            self._log.ends_opened.add(self._line)
        return super().moves(side)

    def play(self, move: str, *, lenient: bool = False) -> Position:
        try:
            return super().play(move)
        except InputError:
            parent, _ = next(self.steps_back(), (None, None))
            if isinstance(parent, Watched) and move in parent.moves():
                hint = "It is a move of the position before: is `position` overwritten in the loop?"
                raise InputError(f"{quoted(move)} is illegal here. {hint}") from None
            raise

    def _child(self, move: int) -> Position:
        if len(self._line) > self._log.depth + SPARE_PLIES:
            self._overshoot(inf)
        self._log.has_played = True
        return Watched(super()._child(move), (*self._line, move), self._log)

    def _overshoot(self, floor: float | None) -> None:
        if self._log.is_closed:
            return
        self._log.overshot = self._log.overshot or self._line[: self._log.depth]
        if floor:
            self._log.floor = floor
            raise Overshot

    def __eq__(self, other: object) -> bool:
        if self._log.is_apart and isinstance(other, Watched):
            return self._log is other._log and self._line == other._line
        return super().__eq__(other)

    def __hash__(self) -> int:
        self._log.has_keys = self._log.is_hashed = True
        return super().__hash__()

    def __str__(self) -> str:
        self._log.has_keys = True
        return super().__str__()

    def _picture(self) -> Any:
        self._log.has_keys = True
        return super()._picture()

    def __copy__(self) -> Self:
        return self  # It never changes, and a true copy would not be watched.

    def __deepcopy__(self, memo: object) -> Self:
        return self


Watched.__name__ = Position.__name__  # As Python's own error messages will call it.


def watch(position: Position, log: Log, search: Callable[..., Any], tell: Tell) -> None:
    """Fills in the log and tells it, even if the search fails."""
    random.seed(0)  # A search that shuffles its moves does so alike each time.
    try:
        answer = search(Watched(position, (), log), log.depth)
        if log.overshot is None:
            log.latest, log.has_returned = (), True
            _take_answer(log, answer)
    except BaseException:
        if log.overshot is None:
            raise
    finally:
        log.is_closed = True
        tell(log)


def _take_answer(log: Log, answer: Any) -> None:
    if not isinstance(answer, tuple | list) or len(answer) != 2:
        raise InputError(f"search returned {quoted(answer)}, but must return (value, move).")
    value, move = answer
    if not isinstance(value, Real) and isinstance(move, Real):
        raise InputError(f"search returned {quoted(answer)}: the value must come before the move.")
    if not isinstance(value, Real) or isnan(value):
        hint = " Call it: position.value()." if callable(value) else ""
        raise InputError(f"search returned the value {quoted(value)}, which is no number.{hint}")
    log.value, log.is_move_text = float(value), move is None or isinstance(move, str)
    log.move = None if move is None else str(move)[:200] if log.is_move_text else quoted(move)
