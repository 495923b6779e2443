"""The labels that `rows` gives, as a picture."""

from dataclasses import dataclass
from functools import lru_cache

from plyglass.games.picture import Board, Cell, Picture, Piece

Rows = tuple[tuple[str | None, ...], ...]  # None is a gap in the board.
EMPTY = ("", ".", "·", "-", "_")
PEG = "+"  # A board that has one is a drawing, as that of Dots and Boxes is.
# In a drawing: the way across and down from a line's middle to the peg at one end.
LINES = {"|": (0, 1), "/": (1, -1), "\\": (1, 1)} | dict.fromkeys(("-", "--", "---"), (1, 0))


@dataclass(frozen=True, slots=True)
class Token(Piece):
    text: str = ""


@dataclass(frozen=True, slots=True)
class Stroke(Token):
    """A peg or a line."""


@dataclass(frozen=True, slots=True)
class HollowedBoard(Board):
    hollows: tuple[str, ...] = ()  # The cells that are no gaps, captions or parts of a drawing.


def is_caption(label: str) -> bool:
    return len(label) > 2 and label[0] + label[-1] == "()"


def cell_name(row: int, column: int) -> str:
    return f"r{row + 1}c{column + 1}"


def _labels(rows: Rows) -> dict[str, str]:
    return {
        cell_name(y, x): label
        for y, row in enumerate(rows)
        for x, label in enumerate(row)
        if label is not None
    }


def changed_cells(before: Rows, after: Rows) -> tuple[str, ...]:
    old, new = _labels(before), _labels(after)
    return tuple(at for at, text in new.items() if old.get(at) != text and not is_caption(text))


def picture_of(rows: Rows, first_rows: Rows) -> Picture:
    """The board keeps the size that it began with, so that it stands still as rows empty."""
    width = max([1, *map(len, (*rows, *first_rows))])
    height = max(1, len(rows), len(first_rows))
    drawn = {PEG, *LINES} if any(PEG in row for row in first_rows) else set()
    bare = {None, "", *drawn} if drawn else {None}
    shape = tuple(tuple(not (x in bare or is_caption(x or "")) for x in row) for row in rows)
    pieces: dict[str, Piece] = {
        at: (Stroke if text in drawn else Token)("token", 0, text)
        for at, text in _labels(rows).items()
        if text in drawn or text not in EMPTY
    }
    return Picture(_board(width, height, shape), pieces)


@lru_cache(maxsize=64)
def _board(width: int, height: int, shape: tuple[tuple[bool, ...], ...]) -> Board:
    places = [(y, x) for y, row in enumerate(shape) for x in range(len(row))]
    cells = tuple(Cell(cell_name(y, x), x + 0.5, y + 0.5) for y, x in places)
    hollows = tuple(cell_name(y, x) for y, x in places if shape[y][x])
    return HollowedBoard("hollows", width, height, cells, (), (), hollows=hollows)
