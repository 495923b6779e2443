"""Numbers for the positions of king and queen, rook or pawn against king.

The board is turned so that White has the extra piece. From the top, a number holds the kind of
piece, the side to move, and the squares of the white king, the black king and the piece.
"""

import cython

if not cython.compiled:
    from plyglass.engine.bits import bit, has, lowest, popcount
    from plyglass.engine.endgames.database import Database
    from plyglass.engine.system import wipe
    from plyglass.games.chess.attacks import attackers
    from plyglass.games.chess.board import (
        KING,
        NO_SQUARE,
        PAWN,
        QUEEN,
        ROOK,
        Board,
        king_square,
        occupied,
    )
    from plyglass.games.chess.rules import ChessRules, finish, toggle

SLICE = 1 << 19


def slice_ends() -> list[int]:
    return [SLICE, 2 * SLICE, 3 * SLICE]


class ChessEndgames(Database):
    def __init__(self, rules: ChessRules, store: bytearray) -> None:
        Database.__init__(self, rules, store)
        self.chess = rules

    def index(self) -> int:
        board = self.chess.board
        if popcount(occupied(board)) != 3 or board.castling:
            return -1
        square = lowest(occupied(board) ^ board.kinds[KING])
        kind, strong = board.kind_on[square], 1 if has(board.sides[1], square) else 0
        order = 0 if kind == QUEEN else 1 if kind == ROOK else 2 if kind == PAWN else -1
        squares = king_square(board, strong) << 12 | king_square(board, strong ^ 1) << 6 | square
        turned = squares ^ strong * 0o707070  # Each square's rank, seen from the other end.
        return -1 if order < 0 else order * SLICE + ((board.side ^ strong) << 18 | turned)

    def arrange(self, index: int) -> bool:
        kind = QUEEN if index < SLICE else ROOK if index < 2 * SLICE else PAWN
        side, king, prey, square = index >> 18 & 1, index >> 12 & 63, index >> 6 & 63, index & 63
        if popcount(bit(king) | bit(prey) | bit(square)) < 3:
            return False
        if kind == PAWN and not 8 <= square < 56:
            return False
        board = self.chess.board
        wipe(board, cython.sizeof(Board))
        toggle(board, 0, KING, king)
        toggle(board, 1, KING, prey)
        toggle(board, 0, kind, square)
        board.side = self.chess.side = side
        finish(board, NO_SQUARE)
        return not attackers(board, king_square(board, side ^ 1), side, occupied(board))
