"""A state with its legal moves and the way that led to it: all that a game needs to word or draw.

`Position` adds everything that programs use. A node works out its result, moves and state only
when it is asked, through the game's `Cursor`.
"""

from collections.abc import Iterator
from typing import Any, Literal, Self

import cython

if not cython.compiled:
    from plyglass.engine.core import NO_MOVE, Key, Move
    from plyglass.games.cursor import Cursor, Place

Side = Literal["first", "second"]
Result = Literal["first", "second", "draw"]
SIDES: tuple[Side, Side] = ("first", "second")
RESULTS: tuple[Result | None, ...] = ("first", "second", "draw", None)  # As the engine counts.
UNKNOWN = -1

_CURSORS: dict[str, Cursor] = {}  # By the game's name.


def _cursor_of(game: Any) -> Cursor:
    if game.runs_python:
        return Cursor(game, False)
    if game.name not in _CURSORS:
        _CURSORS[game.name] = Cursor(game, True)
    return _CURSORS[game.name]


class Node(Place):
    if not cython.compiled:
        _cursor: Cursor
        _start: Any
        _side: int
        _outcome: int
        _key: Key

    def __init__(
        self, game: Any, state: Any, parent: Self | None = None, last: Move | None = None
    ) -> None:
        """The move `last` has made `state` of `parent`. For a legal move, `state` may be None."""
        self._last = NO_MOVE
        self._outcome = UNKNOWN
        if parent is not None:
            self._follow(parent, NO_MOVE if last is None else last)
        else:
            self._cursor = _cursor_of(game)
        if state is not None:
            self._state = state
            self._side = state.side
        if game.runs_python:  # Its faults show now, and later questions wait for nothing.
            self._state = self.state
            self.move_codes()
            self._find_outcome()

    def _follow(self, parent: "Node", move: Move) -> None:
        self._cursor = parent._cursor
        self._parent = parent
        self._start = parent if parent._start is None else parent._start
        self._last = move
        self._ply = parent._ply + 1
        self._side = 1 - parent._side
        self._outcome = UNKNOWN

    def _find_outcome(self) -> int:
        if self._outcome == UNKNOWN:
            cursor = self._cursor.borrow(self)
            self._key = cursor.rules.key()
            self._outcome = cursor.rules.result()
            cursor.give_back()
        return self._outcome

    @property
    def result(self) -> Result | None:
        return RESULTS[self._find_outcome()]

    @property
    def state(self) -> Any:
        if self._state is None:
            cursor = self._cursor.borrow(self)
            try:
                self._state = cursor.rules.state()
            finally:
                cursor.give_back()
        return self._state

    @property
    def side(self) -> int:
        return self._side

    @property
    def start(self) -> Self:
        start: Self = self if self._start is None else self._start
        return start

    def move_codes(self) -> tuple[Move, ...]:
        cursor = self._cursor.borrow(self)
        try:
            return tuple([cursor.step.moves[index] for index in range(cursor.list_moves())])
        finally:
            cursor.give_back()

    def steps_back(self) -> Iterator[tuple[Self, Move]]:
        """Each earlier position with the move made from it, the latest first."""
        node = cython.declare(Place, self)
        while node._last != NO_MOVE:
            yield node._parent, node._last
            node = node._parent

    def follows(self, other: Self) -> bool:
        return self._parent is other
