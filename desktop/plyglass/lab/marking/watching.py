"""Runs beside a student's search, in its process, and writes down what it does."""

import random
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from math import isnan
from numbers import Real
from typing import Any

from plyglass.engine.rules import Rules
from plyglass.errors import InputError, quoted
from plyglass.games.node import Result
from plyglass.games.occupants import Layout, Occupants
from plyglass.games.position import Position
from plyglass.lab.marking.brief import Shape
from plyglass.lab.marking.reference import SPARE_PLIES, Overshot
from plyglass.lab.marking.spots import Line
from plyglass.search.deepening import SEARCH_EVENT
from plyglass.search.evaluations import Tell

Search = Callable[..., Any]


@dataclass
class Log:
    depth: int
    shape: Shape
    is_apart: bool = False  # Positions are equal only by the same moves, so no table finds one.
    only_line: Line | None = None  # If set, each position on it lists just its next move.
    reads: list[Line] = field(default_factory=list)  # Each call of `value()`, in order.
    looks: list[Line] = field(default_factory=list)  # Each position that it read in any way.
    entries: dict[Line, int] = field(default_factory=dict)  # When it first asked moves or result.
    expanded: set[Line] = field(default_factory=set)  # The positions that it played a move from.
    ends_seen: set[Line] = field(default_factory=set)  # The finished games that it noticed,
    ends_opened: set[Line] = field(default_factory=set)  # and those whose moves it asked for.
    latest: Line = ()
    has_keys: bool = False  # It has made something of a position that a table could be keyed by.
    is_hashed: bool = False  # So it surely has a table.
    has_used_evaluation: bool = False  # The one that it was given.
    asks_plyglass: bool = False
    is_closed: bool = False  # The search is over, though a table may still hold its positions.
    overshot: Line | None = None  # The leaf that it went so far below that it was stopped.
    has_returned: bool = False
    value: float | None = None
    move: str | None = None
    is_move_text: bool = True


class Watched(Position):
    __slots__ = ("_line", "_log")

    def __init__(self, plain: Position, line: Line, log: Log) -> None:
        parent, last = next(plain.steps_back(), (None, None))
        super().__init__(plain.game, None if line else plain.state, parent, last)  # type: ignore[arg-type]
        self._line = line
        self._log = log

    def value(self) -> float:
        self._log.reads.append(self._line)
        self._note_look()
        return super().value()

    @property
    def result(self) -> Result | None:
        self._note_entry()
        return super().result

    def moves(self, side: str | None = None) -> list[str]:
        self._note_entry()
        self._note_look()
        if super().result:
            self._log.ends_opened.add(self._line)
        only = self._log.only_line or ()
        if len(self._line) < len(only) and side is None:
            return [self.game.notation.move_text(self.state, only[len(self._line)])]
        return super().moves(side)

    def play(self, move: str, *, lenient: bool = False) -> Position:
        try:
            return super().play(move)
        except InputError:
            parent, _ = next(self.steps_back(), (None, None))
            if isinstance(parent, Watched) and move in Position.moves(parent):
                hint = "It is a move of the position before: is `position` overwritten in the loop?"
                raise InputError(f"{quoted(move)} is illegal here. {hint}") from None
            raise

    def _child(self, move: int) -> Position:
        log = self._log
        log.expanded.add(self._line)
        if len(self._line) > log.depth + SPARE_PLIES and not log.is_closed:
            log.overshot = self._line[: log.depth]
            raise Overshot
        if log.only_line is not None and len(self._line) >= len(log.only_line):
            move = self.move_codes()[0]  # So that a search below the leaf is no evaluation of it.
        return Watched(super()._child(move), (*self._line, move), log)

    def rules(self) -> Rules:
        self._log.asks_plyglass = True  # Only our own searches have a use for them.
        return super().rules()

    def _note_entry(self) -> None:
        log = self._log
        log.entries.setdefault(self._line, len(log.looks))
        if super().result:
            log.ends_seen.add(self._line)

    def _note_look(self) -> None:
        log = self._log
        log.latest = self._line
        if not log.looks or log.looks[-1] != self._line:
            log.looks.append(self._line)
        if super().result:
            log.ends_seen.add(self._line)

    def __eq__(self, other: object) -> bool:
        if self._log.is_apart and isinstance(other, Watched):
            return self._log is other._log and self._line == other._line
        return super().__eq__(other)

    def __hash__(self) -> int:
        self._log.has_keys = True
        self._log.is_hashed = True
        if self._log.is_apart:
            return hash((id(self._log), self._line))
        return super().__hash__()

    def __str__(self) -> str:
        self._log.has_keys = True
        self._note_look()
        return super().__str__()

    def _occupants(self) -> tuple[Layout, Occupants]:
        self._log.has_keys = True
        self._note_look()
        return super()._occupants()


Watched.__name__ = Position.__name__  # As Python's own error messages will call it.
_open_logs: list[Log] = []


def watch(position: Position, log: Log, search: Search, tell: Tell) -> None:
    """Fills in the log and tells it, even if the search fails."""
    try:
        _run(position, log, search)
    finally:
        tell(log)


def score_leaves(
    lines: list[tuple[Position, Line, int]], shape: Shape, search: Search, tell: Tell
) -> None:
    """Tells what the search itself makes of each line's last position, when it has no choice."""
    values = []
    for position, line, depth in lines:
        log = Log(depth, shape, is_apart=True, only_line=line)
        _run(position, log, search)
        values.append(log.value)
    tell(values)


def _run(position: Position, log: Log, search: Search) -> None:
    random.seed(0)  # A search that shuffles its moves does so alike each time.
    _listen_for_searches()
    arguments: list[object] = [Watched(position, (), log), log.depth]
    if log.shape.takes_evaluation:
        arguments.append(_evaluation_for(log))
    _open_logs.append(log)
    try:
        answer = search(*arguments)
        if log.overshot is None:
            log.latest = ()
            log.has_returned = True
            _take_answer(log, answer)
    except BaseException:
        if log.overshot is None:
            raise
    finally:
        _open_logs.pop()
        log.is_closed = True


def _evaluation_for(log: Log) -> Callable[..., float]:
    def evaluate(position: Position, me: str = "first") -> float:
        log.has_used_evaluation = True
        return position.value() if me == "first" else -position.value()

    return evaluate


@cache
def _listen_for_searches() -> None:
    """Our searches announce themselves, even on a position that was rebuilt from its text."""

    def listen(event: str, arguments: tuple[Any, ...]) -> None:
        is_command = event == "subprocess.Popen" and "plyglass" in str(arguments[1])
        if _open_logs and (event == SEARCH_EVENT or is_command):
            _open_logs[-1].asks_plyglass = True

    sys.addaudithook(listen)


def _take_answer(log: Log, answer: Any) -> None:
    said = f"{log.shape.function} returned"
    is_pair = isinstance(answer, tuple | list) and len(answer) == 2
    if not log.shape.returns_value:
        if is_pair:
            raise InputError(f"{said} {quoted(answer)}, but must return only the move.")
        _take_move(log, answer)
        return
    if not is_pair:
        raise InputError(f"{said} {quoted(answer)}, but must return (value, move).")
    value, move = answer
    if not isinstance(value, Real) and isinstance(move, Real):
        raise InputError(f"{said} {quoted(answer)}: the value must come before the move.")
    if not isinstance(value, Real) or isnan(value):
        hint = " Call it: position.value()." if callable(value) else ""
        raise InputError(f"{said} the value {quoted(value)}, which is no number.{hint}")
    log.value = float(value)
    _take_move(log, move)


def _take_move(log: Log, move: object) -> None:
    log.is_move_text = move is None or isinstance(move, str)
    if move is not None:
        log.move = str(move)[:200] if log.is_move_text else quoted(move)
