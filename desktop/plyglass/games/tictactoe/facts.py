"""The facts of tic-tac-toe, on a board of any size. Connect Four shares most of them."""

from plyglass.games.in_a_row.board import Board, Run, Turn, owners_on, runs_on
from plyglass.games.in_a_row.finder import InARowFacts
from plyglass.games.tictactoe.display import grid_of
from plyglass.games.tictactoe.rules import TicTacToeState


class TicTacToeFacts(InARowFacts[TicTacToeState]):
    def board(self, state: TicTacToeState) -> Board:
        grid = grid_of(state)
        owners = owners_on(grid, state.marks)
        return Board(runs_on(grid, state.line), owners, frozenset(grid.squares.keys() - owners))

    def at(self, cell: str) -> str:
        return f"at {cell}"

    def move_to(self, cell: str) -> str:
        return cell

    def along(self, run: Run) -> str:
        first, last = run[0], run[-1]
        if first[1] == last[1]:
            return f"in row {first[1]}"
        if first[0] == last[0]:
            return f"in column {first[0]}"
        return f"on the diagonal {first}–{last}"

    def is_central(self, turn: Turn) -> bool:
        grid = grid_of(turn.step.before.state)
        rows = ((grid.rows - 1) // 2, grid.rows // 2)
        columns = ((grid.columns - 1) // 2, grid.columns // 2)
        return any(turn.cell == grid.name(row, column) for row in rows for column in columns)
