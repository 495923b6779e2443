"""What the window shows of a position in tic-tac-toe, and says about it."""

from functools import cache

from plyglass.games.display import Display
from plyglass.games.grid import Grid, grid_board
from plyglass.games.node import Node
from plyglass.games.picture import Picture
from plyglass.games.tictactoe.rules import TicTacToeState

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")


class TicTacToeDisplay(Display[TicTacToeState]):
    def picture(self, position: Node) -> Picture:
        marks = position.state.marks
        grid = grid_of(position.state)
        return Picture(
            grid_board(grid, "slate"),
            grid.pieces(marks, ("cross", "ring")),
            grid.line_of(position.state.line, marks[1 - position.side]),
        )

    def prompt(self, position: Node) -> str:
        return "click an empty square"

    def ending(self, position: Node) -> str:
        if position.result == "draw":
            return "the board is full with no line"
        return f"{NUMBERS[position.state.line - 1]} in a row"


def grid_of(state: TicTacToeState) -> Grid:
    return _sized_grid(state.rows, state.columns)


@cache
def _sized_grid(rows: int, columns: int) -> Grid:
    return Grid(columns, rows, lambda row, column: columns * row + column)
