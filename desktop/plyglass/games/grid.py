"""What the games on a grid share: cell names, the text form `X.O/.X./... O`, and the board."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from plyglass.errors import InputError, quoted
from plyglass.games.picture import Board, Cell, Label, Piece, Shape, Surface, Target

MARKS = "XO"
Stones = tuple[int, int]  # A bitboard for each side.


@dataclass(frozen=True)
class Grid:
    """Rows count from the top. `square` says which bit of a bitboard stands for a cell."""

    columns: int
    rows: int
    square: Callable[[int, int], int]
    files: str = "abcdefgh"
    origin: int | None = None  # If set, a cell is named <row,column>, counting from this.
    counts_down: bool = False  # Row 1 is at the top.

    def places(self) -> Iterator[tuple[int, int]]:
        return ((row, column) for row in range(self.rows) for column in range(self.columns))

    def name(self, row: int, column: int) -> str:
        if self.origin is not None:
            return f"<{self.row_name(row)},{self.column_name(column)}>"
        return f"{self.column_name(column)}{self.row_name(row)}"

    def row_name(self, row: int) -> str:
        if self.origin is not None:
            return str(self.origin + row)
        return str(row + 1 if self.counts_down else self.rows - row)

    def column_name(self, column: int) -> str:
        return self.files[column] if self.origin is None else str(self.origin + column)

    @cached_property
    def names(self) -> dict[int, str]:
        return {self.square(*place): self.name(*place) for place in self.places()}

    @cached_property
    def squares(self) -> dict[str, int]:
        return {name: square for square, name in self.names.items()}

    def owner(self, stones: Stones, square: int) -> int | None:
        if stones[0] >> square & 1:
            return 0
        return 1 if stones[1] >> square & 1 else None

    def pieces(self, stones: Stones, shapes: tuple[Shape, Shape]) -> dict[str, Piece]:
        first = Piece(shapes[0], 0)
        second = Piece(shapes[1], 1)
        occupied = stones[0] | stones[1]
        return {
            name: first if stones[0] >> square & 1 else second
            for square, name in self.names.items()
            if occupied >> square & 1
        }

    def write(self, stones: Stones, side: int) -> str:
        def mark(row: int, column: int) -> str:
            owner = self.owner(stones, self.square(row, column))
            return "." if owner is None else MARKS[owner]

        rows = ("".join(mark(r, c) for c in range(self.columns)) for r in range(self.rows))
        return f"{'/'.join(rows)} {MARKS[side]}"

    def read(self, rows: Sequence[str]) -> Stones:
        if len(rows) != self.rows:
            raise InputError(f"The board needs {self.rows} rows, not {len(rows)}.")
        stones = [0, 0]
        for row, marks in enumerate(rows):
            if len(marks) != self.columns:
                raise InputError(
                    f"Row {row + 1} from the top needs {self.columns} cells, not {len(marks)}."
                )
            for column, mark in enumerate(marks):
                if mark in MARKS:
                    stones[MARKS.index(mark)] |= 1 << self.square(row, column)
                elif mark != ".":
                    raise InputError(f"A cell is X, O or a dot, not {quoted(mark)}.")
        return stones[0], stones[1]

    def line_of(self, length: int, stones: int) -> tuple[str, ...]:
        """The cells of an unbroken line at least `length` long, if there is one."""
        held = {place for place in self.places() if stones >> self.square(*place) & 1}
        for row, column in sorted(held):
            for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
                run = 1
                while (row + run * down, column + run * right) in held:
                    run += 1
                if run >= length:
                    return tuple(self.name(row + i * down, column + i * right) for i in range(run))
        return ()


def split_side(text: str, example: str) -> tuple[list[str], int]:
    """The words of a position's text, and the side to move that ends it."""
    *words, side = text.upper().split() or [""]
    if not words or side not in ("X", "O"):
        raise InputError(
            f"A position ends with the side to move, X or O, as in {example!r}; got {quoted(text)}."
        )
    return words, MARKS.index(side)


def split_rows(text: str, example: str) -> tuple[list[str], int]:
    words, side = split_side(text, example)
    return "".join(words).split("/"), side


def check_turns(grid: Grid, stones: Stones, side: int, line_length: int) -> None:
    """Refuse what cannot arise when the sides take turns to place, and a line ends the game."""
    first, second = (bits.bit_count() for bits in stones)
    if first - second not in (0, 1):
        raise InputError(f"X has {first} and O has {second}, but X starts and they take turns.")
    if first - second != side:
        raise InputError(f"X has {first} and O has {second}, so {MARKS[1 - side]} is to move.")
    if grid.line_of(line_length, stones[side]):
        raise InputError(f"{MARKS[side]} has a line, so {MARKS[1 - side]} could not have moved.")
    waiting = stones[1 - side]
    if grid.line_of(line_length, waiting) and all(
        grid.line_of(line_length, waiting & ~(1 << square)) for square in grid.names
    ):
        raise InputError(f"{MARKS[1 - side]} had already won before the last move.")


@cache
def grid_board(grid: Grid, surface: Surface) -> Board:
    """A board whose every cell can be clicked, with files below and ranks on the left."""
    cells = tuple(Cell(grid.name(r, c), c + 0.5, r + 0.5) for r, c in grid.places())
    files = [
        Label(grid.column_name(column), "bottom", column + 0.5) for column in range(grid.columns)
    ]
    ranks = [Label(grid.row_name(row), "left", row + 0.5) for row in range(grid.rows)]
    targets = tuple(Target(cell.name, cell.x, cell.y) for cell in cells)
    return Board(surface, grid.columns, grid.rows, cells, targets, (*files, *ranks))
