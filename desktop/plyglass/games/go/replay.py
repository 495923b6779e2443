"""Checks the moves of a record, far faster than making a position of each."""

import cython

if not cython.compiled:
    from plyglass.games.go.board import EMPTY, PASS, POINTS, Board
    from plyglass.games.go.groups import is_suicide, key_after, play
    from plyglass.games.go.rules import GoRules


class Replay:
    """It allows what `Go.play_leniently` does."""

    if not cython.compiled:
        board: Board
        before: int  # The key of the last position, to which a ko would go straight back.

    def set_up(self, rules: GoRules) -> None:
        self.board = rules.boards[rules.depth]
        count = rules.earlier_count
        self.before = rules.earlier[count - 1] if count else self.board.key

    def copy(self) -> "Replay":
        twin = Replay()
        twin.board = self.board
        twin.before = self.before
        return twin

    def side(self) -> int:
        return self.board.side

    def make(self, move: int) -> bool:
        """Gives whether it was legal. If not, nothing has changed."""
        board = cython.address(self.board)
        if move != PASS:
            if not 0 < move < POINTS or board.colour[move] != EMPTY:
                return False
            if is_suicide(board, move, board.side) or key_after(board, move) == self.before:
                return False
        self.before = board.key
        play(board, move)
        return True
