# Questions about squares and material that the evaluations share. geometry.pyi is its twin for mypy.

from plyglass.engine.bits cimport Bits, lowest, popcount, without_lowest
from plyglass.games.chess.attacks cimport piece_attacks
from plyglass.games.chess.board cimport (
    BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Attacks, Board,
    forward, king_square, occupied, pawn_attacks, pieces,
)


cdef inline Bits ahead(Bits squares, int side) noexcept nogil:
    # Every square further up the same files: smear by one rank, then two, then four.
    squares = forward(squares, side)
    squares |= squares >> 8 if side else squares << 8
    squares |= squares >> 16 if side else squares << 16
    return squares | (squares >> 32 if side else squares << 32)


cdef inline Bits files_of(Bits squares) noexcept nogil:
    return squares | ahead(squares, 0) | ahead(squares, 1)


cdef inline int centrality(int square) noexcept nogil:
    # 0 in a corner, and 6 in the centre.
    return min(square & 7, 7 - (square & 7)) + min(square >> 3, 7 - (square >> 3))


cdef inline int gap(int one, int other) noexcept nogil:
    return max(one - other, other - one)


cdef inline int distance(int square, int other) noexcept nogil:
    # In king's steps.
    return max(gap(square & 7, other & 7), gap(square >> 3, other >> 3))


cdef inline int force(Board *board, int side) noexcept nogil:
    # A side's pieces other than pawns, in the units of the phase.
    cdef int minors = popcount(board.sides[side] & (board.kinds[KNIGHT] | board.kinds[BISHOP]))
    return minors + 2 * popcount(pieces(board, side, ROOK)) + 4 * popcount(pieces(board, side, QUEEN))


cdef inline int worth(Board *board, int side) noexcept nogil:
    # A side's material, in pawns.
    cdef int minors = popcount(board.sides[side] & (board.kinds[KNIGHT] | board.kinds[BISHOP]))
    cdef int majors = 5 * popcount(pieces(board, side, ROOK)) + 9 * popcount(pieces(board, side, QUEEN))
    return popcount(pieces(board, side, PAWN)) + 3 * minors + majors


cdef inline void survey_attacks(Board *board, Attacks *attacks, int side) noexcept nogil:
    # Several terms need to know what both sides attack, so that is worked out once.
    cdef Bits movers, reach, every = pawn_attacks(pieces(board, side, PAWN), side)
    cdef int kind, count = 0
    attacks.by_kind[side][PAWN] = every
    for kind in range(KNIGHT, KING):
        movers = pieces(board, side, kind)
        attacks.by_kind[side][kind] = 0
        while movers:
            reach = piece_attacks(kind, lowest(movers), occupied(board))
            attacks.by_piece[side][count] = reach
            attacks.kinds[side][count], attacks.squares[side][count] = kind, lowest(movers)
            attacks.by_kind[side][kind] |= reach
            movers = without_lowest(movers)
            count += 1
        every |= attacks.by_kind[side][kind]
    attacks.piece_count[side] = count
    attacks.by_kind[side][KING] = piece_attacks(KING, king_square(board, side), 0)
    attacks.without_king[side] = every
    attacks.by_side[side] = every | attacks.by_kind[side][KING]
