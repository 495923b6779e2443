# Which squares a piece attacks, looked up in tables.py. attacks.pyi is its twin for mypy.

from plyglass.engine.bits cimport Bits, bit
from plyglass.games.chess.board cimport (
    BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Board, pawn_attacks,
)
from plyglass.games.chess.tables cimport BLOCKERS, GATHER, KING_ATTACKS, KNIGHT_ATTACKS, SLIDES


cdef inline Bits slide(int square, int line, Bits filled) noexcept nogil:
    return SLIDES[square][line][(filled & BLOCKERS[square][line]) * GATHER[square][line] >> 58]


cdef inline Bits rook_attacks(int square, Bits filled) noexcept nogil:
    return slide(square, 0, filled) | slide(square, 1, filled)


cdef inline Bits bishop_attacks(int square, Bits filled) noexcept nogil:
    return slide(square, 2, filled) | slide(square, 3, filled)


cdef inline Bits piece_attacks(int kind, int square, Bits filled) noexcept nogil:
    # For every kind but the pawn.
    if kind == KNIGHT:
        return KNIGHT_ATTACKS[square]
    if kind == BISHOP:
        return bishop_attacks(square, filled)
    if kind == ROOK:
        return rook_attacks(square, filled)
    if kind == QUEEN:
        return rook_attacks(square, filled) | bishop_attacks(square, filled)
    return KING_ATTACKS[square]


cdef inline Bits attackers(Board *board, int square, int side, Bits filled) noexcept nogil:
    # A piece attacks the square if the same piece on that square would attack it.
    return filled & board.sides[side] & (
        pawn_attacks(bit(square), side ^ 1) & board.kinds[PAWN]
        | KNIGHT_ATTACKS[square] & board.kinds[KNIGHT]
        | KING_ATTACKS[square] & board.kinds[KING]
        | bishop_attacks(square, filled) & (board.kinds[BISHOP] | board.kinds[QUEEN])
        | rook_attacks(square, filled) & (board.kinds[ROOK] | board.kinds[QUEEN])
    )
