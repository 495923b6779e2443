"""Points as SGF writes them: two letters, for the column and the row from the top left."""

from functools import lru_cache
from itertools import product
from string import ascii_lowercase

from plyglass.errors import InputError, quoted
from plyglass.games.go.notation import COLUMNS, grid
from plyglass.games.picture import PASS


def read_points(text: str, size: int) -> list[str]:
    """The names of one point, or of a rectangle given by its corners."""
    corners = [_place(corner, size) for corner in text.strip().split(":")]
    columns = [column for column, _ in corners]
    rows = [row for _, row in corners]
    inside = product(range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1))
    return [f"{COLUMNS[column]}{size - row}" for column, row in inside]


@lru_cache(maxsize=1000)
def read_move(text: str, size: int) -> str:
    text = text.strip().lower()
    if text in ("", "tt", PASS):
        return PASS
    column, row = _place(text, size)
    return f"{COLUMNS[column]}{size - row}"


def _place(text: str, size: int) -> tuple[int, int]:
    letters = ascii_lowercase[:size]
    if len(text) != 2 or text[0] not in letters or text[1] not in letters:
        raise InputError(f"{quoted(text)} is not a point of a {size}×{size} board.")
    return letters.index(text[0]), letters.index(text[1])


def write_point(move: str, size: int) -> str:
    """What names no point stays as it is, and so stays unplayable."""
    if move.upper() not in grid(size).squares:
        return "" if move.lower() == PASS else f"{move}?"
    return ascii_lowercase[COLUMNS.index(move[0].upper())] + ascii_lowercase[size - int(move[1:])]
