"""What stands on a position's cells, as programs see it."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from plyglass.games.node import SIDES, Side
from plyglass.games.own.picture import Token
from plyglass.games.picture import Board, Picture, Piece

MOST_LAYOUTS = 16


class Occupant(NamedTuple):
    owner: Side | None  # Nim's sticks belong to nobody.
    kind: str


Occupants = tuple[Occupant | None, ...]  # In the order of the board's cells.


@cache
def _occupant(piece: Piece | None) -> Occupant | None:
    if piece is None:
        return None
    if isinstance(piece, Token):
        return Occupant(None, piece.text)
    kinds = {"go-stone": "stone", "crowned": "king", "reversible": "disc"}
    kind = kinds.get(piece.shape, piece.shape)
    return Occupant(None if kind == "stick" else SIDES[piece.side], kind)


class Layout:
    """A board's cells, and the rows that they make."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.names = [cell.name for cell in board.cells]
        cells = board.cells
        in_order = sorted(range(len(cells)), key=lambda index: (cells[index].y, cells[index].x))
        self.rows = [list(row) for _, row in groupby(in_order, key=lambda index: cells[index].y)]

    def by_cell(self, occupants: Occupants) -> dict[str, Occupant | None]:
        return dict(zip(self.names, occupants, strict=True))

    def in_rows(self, occupants: Occupants) -> list[list[Occupant | None]]:
        return [[occupants[index] for index in row] for row in self.rows]


_LAYOUTS: dict[int, Layout] = {}  # By the board's identity, since hashing it reads every cell.


def occupants_of(picture: Picture) -> tuple[Layout, Occupants]:
    layout = _LAYOUTS.get(id(picture.board))
    if layout is None:
        if len(_LAYOUTS) >= MOST_LAYOUTS:
            _LAYOUTS.clear()
        layout = Layout(picture.board)  # It keeps the board, so no other gets that identity.
        _LAYOUTS[id(picture.board)] = layout
    return layout, tuple(map(_occupant, map(picture.pieces.get, layout.names)))
