"""What the network sees: where each side's pawns, knights and so on stand."""

import cython

if not cython.compiled:
    from plyglass.engine.bits import popcount
    from plyglass.engine.network.features import Features
    from plyglass.engine.network.shape import GAME_STAGES, Inputs
    from plyglass.games.chess.board import KING, PAWN, Board, king_square, occupied, pieces
    from plyglass.games.chess.geometry import force
    from plyglass.games.chess.rules import ChessRules


def is_overwhelmed(board: Board, side: int) -> bool:
    """Whether its king is bare, or it is a rook or more behind and has only pawns or only pieces.

    Taking a pawn must seldom make this true. The leader would lose what the network adds to its
    lead, and so would put the capture off.
    """
    if popcount(board.sides[side]) == 1:
        return True
    if force(board, side) and pieces(board, side, PAWN):
        return False
    return force(board, side ^ 1) >= force(board, side) + 2


class ChessFeatures(Features):
    def __init__(self, rules: ChessRules) -> None:
        Features.__init__(self, 12)
        self.rules = rules

    def describe(self, inputs: Inputs) -> bool:
        board = self.rules.board
        for side in range(2):
            if is_overwhelmed(board, side):
                return False  # The terms know the way to mate, and the network would blur it.
            for kind in range(PAWN, KING + 1):
                inputs.planes[2 * (kind - PAWN) + side] = pieces(board, side, kind)
            # Mirrored so that its king is on the left, which halves what there is to learn.
            mirror = 7 if king_square(board, side) % 8 >= 4 else 0
            inputs.turns[side] = 56 * side + mirror
        inputs.stage = min(GAME_STAGES - 1, max(0, popcount(occupied(board)) - 5) // 7)
        inputs.side = board.side
        return True
