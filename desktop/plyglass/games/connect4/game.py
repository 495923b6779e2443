from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from plyglass.errors import InputError
from plyglass.games.connect4.evaluation import CLASSIC, STRONG, Classic, Strong
from plyglass.games.connect4.rules import ConnectFourRules, ConnectFourState
from plyglass.games.game import Evaluator, Game
from plyglass.games.grid import MARKS, Grid, Stones, check_turns, grid_board, split_rows
from plyglass.games.node import Node
from plyglass.games.picture import Gesture, Label, Picture, Piece, Target

COLUMNS, ROWS = 7, 6
GRID = Grid(COLUMNS, ROWS, lambda row, column: (ROWS + 1) * column + ROWS - 1 - row)
BOARD = replace(
    grid_board(GRID, "frame"),
    targets=tuple(Target(str(c + 1), c + 0.5, ROWS / 2, 1, ROWS) for c in range(COLUMNS)),
    labels=tuple(Label(str(c + 1), "bottom", c + 0.5) for c in range(COLUMNS)),
    upright=True,
)


class ConnectFour(Game[ConnectFourState]):
    name = "connect4"
    title = "Connect Four"
    sides = ("Red", "Yellow")
    emblems = (Piece("disc", 0), Piece("disc", 1))
    evaluators = MappingProxyType(
        {"classic": Evaluator(Classic, CLASSIC), "strong": Evaluator(Strong, STRONG)}
    )
    move_example = "4"
    slider_plies = 24
    clear_lead = 8
    odds_scale = 8

    def start(self, **options: Any) -> ConnectFourState:
        return ConnectFourState((0, 0), 0)

    def read(self, text: str, **options: Any) -> ConnectFourState:
        rows, side = split_rows(text, "......./......./......./......./......./...X... O")
        discs = GRID.read(rows)
        _check_gravity(discs)
        check_turns(GRID, discs, side, line_length=4)
        _check_last_disc(discs, 1 - side)
        return ConnectFourState(discs, side)

    def write(self, state: ConnectFourState) -> str:
        return GRID.write(state.discs, state.side)

    def rules(self, state: ConnectFourState) -> ConnectFourRules:
        return ConnectFourRules(state)

    def cell_names(self, state: ConnectFourState) -> Mapping[int, str]:
        return GRID.names

    def move_text(self, state: ConnectFourState, move: int) -> str:
        return str(move // (ROWS + 1) + 1)

    def picture(self, position: Node) -> Picture:
        discs = position.state.discs
        line = GRID.line_of(4, discs[1 - position.side]) if position.result else ()
        return Picture(BOARD, GRID.pieces(discs, ("disc", "disc")), line)

    def gesture(self, state: ConnectFourState, move: int) -> Gesture:
        column = self.move_text(state, move)
        return Gesture(column, (column,), touched=(GRID.names[move],))

    def prompt(self, position: Node) -> str:
        return "click a column to drop a disc"

    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        return f"Column {clicks[0]} is full." if len(clicks) == 1 else "A move is one column."

    def ending(self, position: Node) -> str:
        return "the board is full with no four" if position.result == "draw" else "four in a row"


def _check_gravity(discs: Stones) -> None:
    filled = discs[0] | discs[1]
    for row, column in GRID.places():
        square = GRID.square(row, column)
        if row < ROWS - 1 and filled >> square & 1 and not filled >> square - 1 & 1:
            raise InputError(f"A disc in column {column + 1} floats above an empty cell.")


def _check_last_disc(discs: Stones, last_mover: int) -> None:
    """The disc played last lies on top of its column, and no four stood there before it."""
    filled, own = discs[0] | discs[1], discs[last_mover]
    tops = own & ~(filled >> 1)
    if filled and not any(
        not GRID.line_of(4, own ^ 1 << square) for square in GRID.names if tops >> square & 1
    ):
        mark = MARKS[last_mover]
        raise InputError(f"{mark} moved last, but no disc on top of a column can be that move.")
