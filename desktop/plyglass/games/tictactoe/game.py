"""Setting up a position of tic-tac-toe, and the parts that serve the game."""

from typing import Any

from plyglass.errors import InputError, whole_number
from plyglass.games.evaluations import Evaluations, Evaluator
from plyglass.games.game import Game, Option
from plyglass.games.grid import check_turns, split_rows
from plyglass.games.picture import Piece
from plyglass.games.search_aids import SearchAids
from plyglass.games.tictactoe.display import NUMBERS, TicTacToeDisplay, grid_of
from plyglass.games.tictactoe.evaluation import CLASSIC, Classic
from plyglass.games.tictactoe.facts import TicTacToeFacts
from plyglass.games.tictactoe.moves import TicTacToeMoves
from plyglass.games.tictactoe.rules import FoldedRules, TicTacToeRules, TicTacToeState
from plyglass.games.tictactoe.threats import ThreatRules

SIZES = tuple(range(1, len(NUMBERS) + 1))
USUAL = {"rows": 3, "columns": 3, "line": 3}


class TicTacToeSearchAids(SearchAids[TicTacToeState]):
    def folded_rules(self, state: TicTacToeState) -> FoldedRules:
        return FoldedRules(state)


class TicTacToe(Game[TicTacToeState]):
    name = "tictactoe"
    title = "Tic-tac-toe"
    sides = ("X", "O")
    emblems = (Piece("cross", 0), Piece("ring", 1))
    options = (
        Option("rows", "Rows", int, 3, "cells from top to bottom", SIZES),
        Option("columns", "Columns", int, 3, "cells from left to right", SIZES),
        Option("line", "In a row to win", int, 3, "the marks in a row that win", SIZES),
    )
    slider_plies = 9
    window_evaluation = "classic"
    has_small_board = True
    opening_plies = 1
    learning_depth = 2
    clear_lead = 3
    odds_scale = 3
    display = TicTacToeDisplay()
    notation = TicTacToeMoves(display)
    facts = TicTacToeFacts(sides)
    evaluations = Evaluations(name, title, {"classic": Evaluator(Classic, CLASSIC)})
    search_aids = TicTacToeSearchAids()

    def start(self, **options: Any) -> TicTacToeState:
        shape = USUAL | options
        rows = whole_number(shape["rows"], "The number of rows", 1, SIZES[-1])
        columns = whole_number(shape["columns"], "The number of columns", 1, SIZES[-1])
        line = whole_number(shape["line"], "The length of a line", 1, SIZES[-1])
        if line > max(rows, columns):
            raise InputError(f"A line of {line} does not fit on a board of {rows}×{columns}.")
        return TicTacToeState((0, 0), 0, rows, columns, line)

    def read(self, text: str, **options: Any) -> TicTacToeState:
        rows, side = split_rows(text, "X.O/.X./... O")
        if options:  # The text shows the board's size, but not the length of a line.
            options = {"rows": len(rows), "columns": len(rows[0])} | options
        elif len({len(row) for row in rows}) == 1 and (len(rows), len(rows[0])) != (3, 3):
            raise InputError(
                f"The board needs 3 rows of 3 cells, not {len(rows)} of {len(rows[0])}. "
                "For another board, set the options too: the line that wins is not in the text."
            )
        empty = self.start(**options)
        marks = grid_of(empty).read(rows)
        check_turns(grid_of(empty), marks, side, empty.line)
        return empty._replace(marks=marks, side=side)

    def write(self, state: TicTacToeState) -> str:
        return grid_of(state).write(state.marks, state.side)

    def rules(self, state: TicTacToeState) -> TicTacToeRules:
        return ThreatRules(state) if self.options_beside_text(state) else TicTacToeRules(state)

    def options_beside_text(self, state: TicTacToeState) -> dict[str, Any]:
        shape = {"rows": state.rows, "columns": state.columns, "line": state.line}
        return {} if shape == USUAL else shape

    def clear_lead_at(self, state: TicTacToeState) -> float:
        """In step with the most lines that one mark can block, which is 4 on the usual board."""
        return self.clear_lead * max(1, self.rules(state).most_lines_at_a_cell() / 4)

    def variant(self, state: TicTacToeState) -> str:
        if not self.options_beside_text(state):
            return self.title
        return f"{state.line} in a row, {state.rows}×{state.columns}"
