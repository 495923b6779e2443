"""Static exchange evaluation: who comes out ahead if both sides keep capturing on one square."""

import cython

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, lowest
    from plyglass.engine.core import Move
    from plyglass.games.chess.attacks import attackers
    from plyglass.games.chess.board import PAWN, Board, occupied, origin_of, target_of

WORTH = [0, 1, 3, 3, 5, 9, 100]  # By kind of piece.


def recapture_gain(board: Board, square: int, side: int, victim: int, filled: Bits) -> int:
    """What `side` gains by taking the victim with its cheapest piece; it may also decline."""
    takers = attackers(board, square, side, filled)
    if not takers:
        return 0
    kind = PAWN
    while not takers & board.kinds[kind]:
        kind += 1
    filled ^= bit(lowest(takers & board.kinds[kind]))  # This uncovers any slider behind it.
    return max(0, WORTH[victim] - recapture_gain(board, square, side ^ 1, kind, filled))


def material_lost(board: Board, move: Move) -> int:
    """In pawns; 0 for a move that breaks even or gains."""
    origin, target = origin_of(move), target_of(move)
    taker, gain = board.kind_on[origin], WORTH[board.kind_on[target]]
    if gain >= WORTH[taker]:
        return 0
    filled = occupied(board) ^ bit(origin)
    return max(0, recapture_gain(board, target, board.side ^ 1, taker, filled) - gain)
