"""The immutable position that programs and the window work with."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from plyglass.engine.evaluation import to_points
from plyglass.engine.rules import Rules
from plyglass.errors import InputError, quoted
from plyglass.games.game import Game
from plyglass.games.node import SIDES, Node, Side
from plyglass.games.own.picture import Token
from plyglass.games.picture import Cell, Gesture, Piece

WIN_VALUE = 1_000_000  # Finite, so that even a lost game improves on a search's first −∞.


class Occupant(NamedTuple):
    owner: Side | None  # Nim's sticks belong to nobody.
    kind: str


@cache
def _occupant(piece: Piece) -> Occupant:
    if isinstance(piece, Token):
        return Occupant(None, piece.text)
    kinds = {"go-stone": "stone", "crowned": "king", "reversible": "disc"}
    kind = kinds.get(piece.shape, piece.shape)
    return Occupant(None if kind == "stick" else SIDES[piece.side], kind)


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

    __slots__ = ("_game",)

    def __init__(
        self,
        game: Game[Any],
        state: Any,
        parent: Position | None = None,
        last: int | None = None,
        rules: Rules | None = None,
    ) -> None:
        """`rules` that already stand in that state spare building new ones."""
        self._game = game
        super().__init__(rules or game.rules(state), state, parent, last)

    @property
    def to_move(self) -> Side:
        return SIDES[self._side]

    def moves(self, side: str | None = None) -> list[str]:
        """The legal moves, or those that `side` would have on its turn. None in a finished game."""
        if side not in (None, *SIDES):
            raise InputError(f'A side is "first" or "second", not {quoted(side)}.')
        if self._result:
            return []
        if side not in (None, self.to_move):
            return self._game.waiting_moves(self._state)
        return [self._game.notation.move_text(self._state, code) for code in self._codes]

    def value(self) -> float:
        """The `classic` evaluation, or a finished game's result, from the first player's side."""
        if self._result:
            return {"first": WIN_VALUE, "second": -WIN_VALUE, "draw": 0}[self._result]
        return to_points(self._game.evaluations.build("classic", self.rules()).value())

    @property
    def cells(self) -> dict[str, Occupant | None]:
        """What stands on each cell, by the cell's name."""
        return {cell.name: occupant for cell, occupant in self._occupants()}

    @property
    def rows(self) -> list[list[Occupant | None]]:
        """The same in rows, from the top left."""
        in_order = sorted(self._occupants(), key=lambda pair: (pair[0].y, pair[0].x))
        rows = groupby(in_order, key=lambda pair: pair[0].y)
        return [[occupant for _, occupant in row] for _, row in rows]

    def _occupants(self) -> Iterator[tuple[Cell, Occupant | None]]:
        picture = self._game.display.picture(self)
        for cell in picture.board.cells:
            piece = picture.pieces.get(cell.name)
            yield cell, _occupant(piece) if piece else None

    def play(self, move: str, *, lenient: bool = False) -> Position:
        """The position after `move`. `lenient` allows what records do, such as a null move."""
        if not isinstance(move, str):
            example = self._game.notation.move_example
            raise InputError(f"A move is text such as {example!r}, not {quoted(move)}.")
        if lenient and (played := self._game.play_leniently(self._state, move.strip())):
            return Position(self._game, played[0], self, played[1])
        if self._result and not (lenient and self._codes):
            raise InputError(f"{quoted(move)} cannot be played. {self.ending()}")
        return self.after(self._game.notation.read_move(self, move.strip()))

    def __str__(self) -> str:
        return self._game.write(self._state)

    def __repr__(self) -> str:
        return f"<{self._game.name} position {str(self)!r}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self._game.name, self._state

    def __reduce__(self) -> tuple[Any, ...]:
        # A flat list, since pickling a long chain of parents would overflow the stack.
        history = [self, *(earlier for earlier, _ in self.steps_back())]
        return _rebuild, (self._game, [(each._state, each._last) for each in reversed(history)])

    # The rest serves the package itself, and is not part of the public surface.

    @property
    def game(self) -> Game[Any]:
        return self._game

    def rules(self) -> Rules:
        """Fresh compiled rules in this position, for one search to own."""
        return self._game.rules(self._state)

    def after(self, code: int) -> Position:
        rules = self._game.rules(self._state)
        rules.play(code)
        return Position(self._game, rules.state(), self, code, rules)

    def gestures(self) -> list[Gesture]:
        if self._result:
            return []
        return [self._game.notation.gesture(self._state, code) for code in self._codes]

    def last_gesture(self) -> Gesture | None:
        if self._parent is None or self._last is None:
            return None
        return self._game.notation.gesture(self._parent._state, self._last)

    def last_move(self) -> str:
        if self._parent is None or self._last is None:
            return ""
        return self._game.notation.move_text(self._parent._state, self._last)

    def ending(self) -> Ending | None:
        if self._result is None:
            return None
        winner = None if self._result == "draw" else self._game.sides[SIDES.index(self._result)]
        return Ending(winner, self._game.display.ending(self))


def _rebuild(game: Game[Any], history: list[tuple[Any, int | None]]) -> Position | None:
    position = None
    for state, move in history:
        position = Position(game, state, position, move)
    return position
