"""The immutable position that programs and the window work with."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Any, Literal, NamedTuple

from plyglass.engine.rules import Rules
from plyglass.errors import InputError, quoted
from plyglass.games.game import Game
from plyglass.games.picture import Cell, Gesture, Piece

Side = Literal["first", "second"]
Result = Literal["first", "second", "draw"]
SIDES: tuple[Side, Side] = ("first", "second")
_RESULTS: tuple[Result | None, ...] = ("first", "second", "draw", None)  # As the engine counts.


class Occupant(NamedTuple):
    owner: Side | None  # Nim's sticks belong to nobody.
    kind: str


@cache
def _occupant(piece: Piece) -> Occupant:
    kind = {"go-stone": "stone", "crowned": "king"}.get(piece.shape, piece.shape)
    return Occupant(None if kind == "stick" else SIDES[piece.side], kind)


class Position:
    """A position and the moves that led to it. Get one from `plyglass.position`."""

    __slots__ = ("_codes", "_game", "_last", "_parent", "_result", "_side", "_start", "_state")

    def __init__(
        self, game: Game[Any], state: Any, parent: Position | None = None, last: int | None = None
    ) -> None:
        self._game = game
        self._state = state
        self._parent = parent
        self._last = last
        self._start: Position | None = parent.start if parent else None
        rules = self.rules()
        self._side = rules.side
        self._result = _RESULTS[rules.outcome()]
        self._codes = tuple(rules.legal_moves())

    @property
    def to_move(self) -> Side:
        return SIDES[self._side]

    @property
    def result(self) -> Result | None:
        return self._result

    def moves(self, side: str | None = None) -> list[str]:
        """The legal moves, or those that `side` would have on its turn. None in a finished game."""
        if side not in (None, *SIDES):
            raise InputError(f'A side is "first" or "second", not {quoted(side)}.')
        if self._result:
            return []
        if side not in (None, self.to_move):
            return self._game.waiting_moves(self._state)
        return [self._game.move_text(self._state, code) for code in self._codes]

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
        picture = self._game.picture(self)
        for cell in picture.board.cells:
            piece = picture.pieces.get(cell.name)
            yield cell, _occupant(piece) if piece else None

    def play(self, move: str, *, lenient: bool = False) -> Position:
        """The position after `move`. `lenient` goes on past a draw, two passes or superko."""
        if not isinstance(move, str):
            example = self._game.move_example
            raise InputError(f"A move is text such as {example!r}, not {quoted(move)}.")
        if lenient and (played := self._game.play_leniently(self._state, move.strip())):
            return Position(self._game, played[0], self, played[1])
        if self._result and not (lenient and self._codes):
            raise InputError(f"{quoted(move)} cannot be played. {self.verdict()}")
        return self.after(self._game.read_move(self, move.strip()))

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

    @property
    def state(self) -> Any:
        return self._state

    @property
    def side(self) -> int:
        return self._side

    @property
    def start(self) -> Position:
        return self._start or self

    def rules(self) -> Rules:
        """Fresh compiled rules in this position, for one search to own."""
        return self._game.rules(self._state)

    def move_codes(self) -> tuple[int, ...]:
        return self._codes

    def after(self, code: int) -> Position:
        rules = self._game.rules(self._state)
        rules.play(code)
        return Position(self._game, rules.state(), self, code)

    def gestures(self) -> list[Gesture]:
        if self._result:
            return []
        return [self._game.gesture(self._state, code) for code in self._codes]

    def last_gesture(self) -> Gesture | None:
        if self._parent is None or self._last is None:
            return None
        return self._game.gesture(self._parent._state, self._last)

    def last_move(self) -> str:
        if self._parent is None or self._last is None:
            return ""
        return self._game.move_text(self._parent._state, self._last)

    def steps_back(self) -> Iterator[tuple[Position, int]]:
        """Each earlier position with the move made from it, the latest first."""
        position = self
        while position._parent is not None and position._last is not None:
            yield position._parent, position._last
            position = position._parent

    def follows(self, other: Position) -> bool:
        return self._parent is other

    def verdict(self) -> str:
        """The result and the rule behind it, as a sentence."""
        if self._result is None:
            return ""
        if self._result == "draw":
            return f"Draw: {self._game.ending(self)}."
        return f"{self._game.sides[SIDES.index(self._result)]} wins: {self._game.ending(self)}."


def _rebuild(game: Game[Any], history: list[tuple[Any, int | None]]) -> Position | None:
    position = None
    for state, move in history:
        position = Position(game, state, position, move)
    return position
