"""Where a cell or a line is, in the words of a Connect Four player.

A cell is named by a letter for its column and a digit for its row, from a1 at the bottom left.
The board shows only the columns' numbers, so a sentence says "row 3 of column 5".
"""

from plyglass.games.connect4.display import COLUMNS, GRID
from plyglass.games.in_a_row.board import Run

MIDDLE = (COLUMNS + 1) // 2


def column_of(cell: str) -> int:
    return GRID.files.index(cell[0]) + 1


def row_of(cell: str) -> int:
    return int(cell[1])


def above(cell: str) -> str:
    return f"{cell[0]}{row_of(cell) + 1}"


def spoken(cell: str) -> str:
    return f"row {row_of(cell)} of column {column_of(cell)}"


def along(run: Run) -> str:
    first, last = run[0], run[-1]
    if row_of(first) == row_of(last):
        return f"along row {row_of(first)}"
    if column_of(first) == column_of(last):
        return f"in column {column_of(first)}"
    slope = "rising" if row_of(first) < row_of(last) else "falling"
    return f"on the diagonal {slope} from column {column_of(first)} to {column_of(last)}"
