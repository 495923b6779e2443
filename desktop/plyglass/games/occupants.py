"""What stands on a position's cells, as programs see it."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from plyglass.games.node import SIDES, Side
from plyglass.games.own.picture import Token
from plyglass.games.picture import Picture, Piece


class Occupant(NamedTuple):
    owner: Side | None  # Nim's sticks belong to nobody.
    kind: str


@cache
def _occupant(piece: Piece | None) -> Occupant | None:
    if piece is None:
        return None
    if isinstance(piece, Token):
        return Occupant(None, piece.text)
    kinds = {"go-stone": "stone", "crowned": "king", "reversible": "disc"}
    kind = kinds.get(piece.shape, piece.shape)
    return Occupant(None if kind == "stick" else SIDES[piece.side], kind)


def by_cell(picture: Picture) -> dict[str, Occupant | None]:
    return {cell.name: _occupant(picture.pieces.get(cell.name)) for cell in picture.board.cells}


def in_rows(picture: Picture) -> list[list[Occupant | None]]:
    cells = sorted(picture.board.cells, key=lambda cell: (cell.y, cell.x))
    rows = groupby(cells, key=lambda cell: cell.y)
    return [[_occupant(picture.pieces.get(cell.name)) for cell in row] for _, row in rows]
