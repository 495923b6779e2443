"""What the window shows of a position in Connect Four, and says about it."""

from dataclasses import replace

from plyglass.games.connect4.rules import ConnectFourState
from plyglass.games.display import Display
from plyglass.games.grid import Grid, grid_board
from plyglass.games.node import Node
from plyglass.games.picture import Label, Picture, Target

COLUMNS = 7
ROWS = 6
GRID = Grid(COLUMNS, ROWS, lambda row, column: (ROWS + 1) * column + ROWS - 1 - row)
BOARD = replace(
    grid_board(GRID, "frame"),
    targets=tuple(Target(str(c + 1), c + 0.5, ROWS / 2, 1, ROWS) for c in range(COLUMNS)),
    labels=tuple(Label(str(c + 1), "bottom", c + 0.5) for c in range(COLUMNS)),
    upright=True,
)


class ConnectFourDisplay(Display[ConnectFourState]):
    def picture(self, position: Node) -> Picture:
        discs = position.state.discs
        line = GRID.line_of(4, discs[1 - position.side]) if position.result else ()
        return Picture(BOARD, GRID.pieces(discs, ("disc", "disc")), line)

    def prompt(self, position: Node) -> str:
        return "click a column to drop a disc"

    def ending(self, position: Node) -> str:
        return "the board is full with no four" if position.result == "draw" else "four in a row"
