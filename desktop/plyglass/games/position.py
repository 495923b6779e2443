"""The immutable position that programs and the window work with."""

from __future__ import annotations

from typing import Any, NamedTuple

import cython

from plyglass.engine.evaluation import to_points
from plyglass.engine.rules import Rules
from plyglass.errors import InputError, quoted
from plyglass.games.game import Game
from plyglass.games.node import SIDES, Side
from plyglass.games.occupants import Layout, Occupant, Occupants, occupants_of
from plyglass.games.picture import Gesture, Picture
from plyglass.games.svg import picture_svg

if not cython.compiled:
    from plyglass.engine.core import NO_MOVE, ONGOING, Move
    from plyglass.games.node import Node

WIN_VALUE = 1_000_000  # Finite, so that even a lost game improves on a search's first −∞.
END_VALUES = (WIN_VALUE, -WIN_VALUE, 0)  # By the outcome.


class Ending(NamedTuple):
    winner: str | None  # The side's name, or None for a draw.
    rule: str

    @property
    def headline(self) -> str:
        return f"{self.winner} wins" if self.winner else "Draw"

    def __str__(self) -> str:
        return f"{self.headline}: {self.rule}."


class Position(Node):
    """A position and the moves that led to it. Get one from `plyglass.position`."""

    if not cython.compiled:
        _seen: tuple[Layout, Occupants] | None

    @property
    def to_move(self) -> Side:
        return SIDES[self._side]

    def moves(self, side: str | None = None) -> list[str]:
        """The legal moves, or those that `side` would have on its turn. Empty at the end."""
        if side is not None and side not in SIDES:
            raise InputError(f'A side is "first" or "second", not {quoted(side)}.')
        if self._find_outcome() != ONGOING:
            return []
        if side is not None and side != SIDES[self._side]:
            return self.game.waiting_moves(self.state)
        cursor = self._cursor.borrow(self)
        try:
            return list(cursor.move_texts())
        finally:
            cursor.give_back()

    def value(self) -> float:
        """The `classic` evaluation, or a finished game's result, from the first player's side."""
        if self._find_outcome() != ONGOING:
            return END_VALUES[self._outcome]
        cursor = self._cursor.borrow(self)
        try:
            return to_points(cursor.classic_evaluation().score())
        finally:
            cursor.give_back()

    @property
    def cells(self) -> dict[str, Occupant | None]:
        """What stands on each cell, by the cell's name."""
        layout, occupants = self._occupants()
        return layout.by_cell(occupants)

    @property
    def rows(self) -> list[list[Occupant | None]]:
        """The same in rows, from the top left."""
        layout, occupants = self._occupants()
        return layout.in_rows(occupants)

    def _occupants(self) -> tuple[Layout, Occupants]:
        """They are kept, because programs write `position.rows[row][column]` inside a loop."""
        if self._seen is None:
            self._seen = occupants_of(self._picture())
        return self._seen

    def _picture(self) -> Picture:
        return self.game.display.picture(self)

    def play(self, move: str, *, lenient: bool = False) -> Position:
        """The position after `move`. `lenient` allows what records do, such as a null move."""
        if not isinstance(move, str):
            example = self.game.notation.move_example
            raise InputError(f"A move is text such as {example!r}, not {quoted(move)}.")
        if self._find_outcome() == ONGOING and type(move) is str:
            code = self._move_named(move)
            if code != NO_MOVE:
                return self._child(code)
        if lenient and (played := self.game.play_leniently(self.state, move.strip())):
            return Position(self.game, played[0], self, played[1])
        if self._outcome != ONGOING and not (lenient and self.move_codes()):
            raise InputError(f"{quoted(move)} cannot be played. {self.ending()}")
        return self.after(self.game.notation.read_move(self, move.strip()))

    def _move_named(self, text: str) -> Move:
        """The legal move that is written exactly so, or NO_MOVE."""
        cursor = self._cursor.borrow(self)
        try:
            if cursor.step.texts is None and cursor.is_shared:
                return cursor.find_move(text)
            texts = cursor.move_texts()
            for index in range(len(texts)):
                if texts[index] is text:  # Far quicker than comparing, and true of `moves()`.
                    return cursor.step.moves[index]
            return cursor.step.moves[texts.index(text)] if text in texts else NO_MOVE
        finally:
            cursor.give_back()

    def __str__(self) -> str:
        return self.game.write(self.state)

    def __repr__(self) -> str:
        return f"<{self.game.name} position {str(self)!r}>"

    def _repr_svg_(self) -> str:
        """How a notebook draws it."""
        last = self.last_gesture()
        return picture_svg(self._picture(), str(self), (*last.route, *last.touched) if last else ())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return False
        return self.game.name == other.game.name and bool(self.state == other.state)

    def __hash__(self) -> int:
        self._find_outcome()
        return hash(self._key)

    def __copy__(self) -> Position:
        return self  # It never changes, and a true copy would take as long as its history.

    def __deepcopy__(self, memo: object) -> Position:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # A flat list, since pickling a long chain of parents would overflow the stack.
        history = []
        node = cython.declare(Node, self)
        while node._last != NO_MOVE:
            history.append((node._state, node._last))
            node = node._parent
        return _rebuild, (self.game, node.state, history[::-1])

    # The rest serves the package itself, and is not part of the public surface.

    @property
    def game(self) -> Game[Any]:
        game: Game[Any] = self._cursor.game
        return game

    def rules(self) -> Rules:
        """Fresh compiled rules in this position, for one search to own."""
        return self.game.rules(self.state)

    def after(self, code: Move) -> Position:
        if not self._is_legal(code):
            raise ValueError(f"{code} is not a legal move")
        return self._child(code)

    def after_named(self, text: str) -> Position | None:
        """The position after the legal move that is written exactly so, if there is one."""
        move = self._move_named(text) if self._find_outcome() == ONGOING else NO_MOVE
        return None if move == NO_MOVE else self._child(move)

    def _is_legal(self, move: Move) -> bool:
        cursor = self._cursor.borrow(self)
        try:
            index = cursor.list_moves() - 1
            while index >= 0 and cursor.step.moves[index] != move:
                index -= 1
            return index >= 0
        finally:
            cursor.give_back()

    def _child(self, move: Move) -> Position:
        if not self._cursor.is_shared:
            return Position(self.game, None, self, move)
        child = Position.__new__(Position)  # Without `__init__`, which is slow to call.
        child._follow(self, move)
        return child

    def gestures(self) -> list[Gesture]:
        if self.result:
            return []
        return [self.game.notation.gesture(self.state, code) for code in self.move_codes()]

    def last_gesture(self) -> Gesture | None:
        if self._last == NO_MOVE:
            return None
        return self.game.notation.gesture(self._parent.state, self._last)

    def last_move(self) -> str:
        if self._last == NO_MOVE:
            return ""
        return self.game.notation.move_text(self._parent.state, self._last)

    def ending(self) -> Ending | None:
        if self.result is None:
            return None
        winner = None if self.result == "draw" else self.game.sides[self._outcome]
        return Ending(winner, self.game.display.ending(self))


def _rebuild(game: Game[Any], start: Any, history: list[tuple[Any, Move]]) -> Position:
    position = Position(game, start)
    for state, move in history:
        position = Position(game, state, position, move)
    return position
