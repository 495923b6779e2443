# A chess position, and quick questions about it. board.pyi is the twin of this file for mypy.
#
# Squares run a1 = 0, b1 = 1, ... h8 = 63. White is side 0. A move packs its origin, its target
# and above them the kind of piece promoted to. Castling is the king's move of two squares.

from plyglass.engine.bits cimport Bits, lowest
from plyglass.engine.core cimport Key, Move

cdef enum:
    NOTHING = 0
    PAWN = 1
    KNIGHT = 2
    BISHOP = 3
    ROOK = 4
    QUEEN = 5
    KING = 6
    NO_SQUARE = 64

ctypedef struct Board:
    Bits kinds[7]            # Both sides' pieces of each kind.
    Bits sides[2]
    Bits castling            # The rooks that may still castle.
    Bits checkers            # The pieces that attack the mover's king.
    Bits attacked            # The squares that the enemy attacks; 0 until somebody asks.
    Key placement            # The hash of the pieces alone.
    int side
    int en_passant           # Set only when the capture is legal.
    unsigned char kind_on[64]

# The squares that each side attacks.
ctypedef struct Attacks:
    Bits by_side[2]
    Bits without_king[2]
    Bits by_kind[2][7]
    Bits by_piece[2][16]     # For the knights, bishops, rooks and queens, whose kinds and squares follow.
    int kinds[2][16]
    int squares[2][16]
    int piece_count[2]

# For each piece of the mover's, the squares that it may go to.
ctypedef struct Reach:
    int count
    int origins[16]
    Bits targets[16]


cdef inline Bits occupied(Board *board) noexcept nogil:
    return board.sides[0] | board.sides[1]


cdef inline Bits pieces(Board *board, int side, int kind) noexcept nogil:
    return board.sides[side] & board.kinds[kind]


cdef inline int king_square(Board *board, int side) noexcept nogil:
    return lowest(pieces(board, side, KING))


cdef inline Bits forward(Bits squares, int side) noexcept nogil:
    return squares >> 8 if side else squares << 8


cdef inline Bits beside(Bits squares) noexcept nogil:
    # The masks stop the a and h files from wrapping round.
    return (squares & 0xFEFEFEFEFEFEFEFEULL) >> 1 | (squares & 0x7F7F7F7F7F7F7F7FULL) << 1


cdef inline Bits pawn_attacks(Bits pawns, int side) noexcept nogil:
    return beside(forward(pawns, side))


cdef inline Bits rank(int number, int side) noexcept nogil:
    # Numbered 1 to 8 from that side's own end.
    return 0xFFULL << 8 * (8 - number if side else number - 1)


cdef inline int origin_of(Move move) noexcept nogil:
    return move & 63


cdef inline int target_of(Move move) noexcept nogil:
    return move >> 6 & 63


cdef inline int promotion_of(Move move) noexcept nogil:
    return move >> 12
