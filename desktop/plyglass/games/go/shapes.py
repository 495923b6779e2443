"""The 3×3 shapes in which playing the middle point is usually sensible, for either side.

They are the hane, cut and edge shapes that MoGo found useful in playouts (Gelly, Wang, Munos and
Teytaud, 2006). Eight neighbours at two bits each make an index into one table.
"""

from functools import cache
from itertools import product

import cython

if not cython.compiled:
    from plyglass.games.go.board import BLACK, EDGE, EMPTY, ROW, WHITE, Board

    IS_GOOD: list[bool] = []

# X and O are stones, x is anything but X, o anything but O, ? anything at all, and # the edge.
SHAPES = (
    *("XOX ... ???", "XO. ... ?.?", "XO? X.. x.?", ".O. X.. ..."),  # Bending round a stone.
    *("XO? O.o ?o?", "XO? O.X ???", "?X? O.O ooo", "OX? o.O ???"),  # Cutting.
    *("X.? O.? ###", "OX? X.O ###", "?X? x.O ###", "?XO x.x ###", "?OX X.O ###"),  # On the edge.
)


@cache
def fill_table() -> None:
    either = (False, True)
    for shape, one, flips, mirrors, swaps in product(
        SHAPES, (BLACK, WHITE), either, either, either
    ):
        other = BLACK + WHITE - one
        rows = shape.split()
        meanings = {
            "X": [one],
            "O": [other],
            ".": [EMPTY],
            "#": [EDGE],
            "x": [other, EMPTY, EDGE],
            "o": [one, EMPTY, EDGE],
            "?": [one, other, EMPTY, EDGE],
        }
        codes = [0]
        for row, column in product(range(3), repeat=2):
            y = 2 - row if flips else row
            x = 2 - column if mirrors else column
            if (row, column) != (1, 1):
                colours = meanings[rows[x][y] if swaps else rows[y][x]]
                codes = [4 * code + colour for code in codes for colour in colours]
        for index in codes:
            IS_GOOD[index] = True


def is_good_shape(board: Board, point: int) -> bool:
    code = 0
    for row in range(-1, 2):
        for column in range(-1, 2):
            if row or column:
                code = 4 * code + board.colour[point + ROW * row + column]
    return IS_GOOD[code]
