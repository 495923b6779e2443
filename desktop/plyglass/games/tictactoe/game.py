from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from plyglass.games.game import Evaluator, Game
from plyglass.games.grid import Grid, check_turns, grid_board, split_rows
from plyglass.games.node import Node
from plyglass.games.picture import Gesture, Picture, Piece
from plyglass.games.tictactoe.evaluation import CLASSIC, Classic
from plyglass.games.tictactoe.rules import FoldedRules, TicTacToeRules, TicTacToeState

GRID = Grid(3, 3, lambda row, column: 3 * row + column)


class TicTacToe(Game[TicTacToeState]):
    name = "tictactoe"
    title = "Tic-tac-toe"
    sides = ("X", "O")
    emblems = (Piece("cross", 0), Piece("ring", 1))
    evaluators = MappingProxyType({"classic": Evaluator(Classic, CLASSIC)})
    move_example = "b2"
    slider_plies = 9
    window_evaluation = "classic"
    has_small_board = True
    opening_plies = 1
    learning_depth = 2
    clear_lead = 3
    odds_scale = 3

    def start(self, **options: Any) -> TicTacToeState:
        return TicTacToeState((0, 0), 0)

    def read(self, text: str, **options: Any) -> TicTacToeState:
        rows, side = split_rows(text, "X.O/.X./... O")
        marks = GRID.read(rows)
        check_turns(GRID, marks, side, line_length=3)
        return TicTacToeState(marks, side)

    def write(self, state: TicTacToeState) -> str:
        return GRID.write(state.marks, state.side)

    def rules(self, state: TicTacToeState) -> TicTacToeRules:
        return TicTacToeRules(state)

    def folded_rules(self, state: TicTacToeState) -> FoldedRules:
        return FoldedRules(state)

    def cell_names(self, state: TicTacToeState) -> Mapping[int, str]:
        return GRID.names

    def move_text(self, state: TicTacToeState, move: int) -> str:
        return GRID.names[move]

    def picture(self, position: Node) -> Picture:
        marks = position.state.marks
        return Picture(
            grid_board(GRID, "slate"),
            GRID.pieces(marks, ("cross", "ring")),
            GRID.line_of(3, marks[1 - position.side]),
        )

    def gesture(self, state: TicTacToeState, move: int) -> Gesture:
        cell = GRID.names[move]
        return Gesture(cell, (cell,), touched=(cell,))

    def prompt(self, position: Node) -> str:
        return "click an empty square"

    def refusal(self, position: Node, clicks: tuple[str, ...]) -> str:
        return f"{clicks[0]} is already taken." if len(clicks) == 1 else "A move is one square."

    def ending(self, position: Node) -> str:
        return "the board is full with no line" if position.result == "draw" else "three in a row"
