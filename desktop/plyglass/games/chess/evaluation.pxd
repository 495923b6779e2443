cimport cython
from plyglass.engine.bits cimport Bits, bit, has, lowest, popcount, without_lowest
from plyglass.engine.core cimport Tally, add, add_at, add_each, mark
from plyglass.engine.evaluation cimport WeightedTerms
from plyglass.games.chess.attacks cimport piece_attacks
from plyglass.games.chess.board cimport (
    BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Attacks, Board,
    beside, forward, king_square, occupied, pawn_attacks, pieces, rank,
)
from plyglass.games.chess.geometry cimport (
    ahead, centrality, distance, files_of, force, gap, survey_attacks, worth
)
from plyglass.games.chess.rules cimport DARK_SQUARES, ChessRules

# The terms' numbers, which terms.py hands out.
cdef int BACKWARD, BAD_BISHOP, BISHOP_PAIR, CASTLING, CONNECTED, CORNERING, DANGER
cdef int DOUBLED, ESCORT, FREE_PASSERS, GREATEST_DANGER, HANGING, ISOLATED, NO_MATE
cdef int OPEN_FILES, OPEN_ROOKS, OPPOSITE_BISHOPS, OUTPOSTS, PASSED, PAWNLESS, PHASES
cdef int ROOK_AGAINST_MINOR, SHIELD, TEMPO, THREATS, UNSTOPPABLE, WRONG_BISHOP
cdef int PLACES[7]
cdef int MOBILITY[7]
cdef int ATTACKER_POINTS[7]
cdef int CHECK_POINTS[7]
cdef Bits A_FILE, H_FILE

cpdef int table_entry(int square, int side) noexcept nogil
cdef int rank_of(int square, int side) noexcept nogil
@cython.locals(colours=Bits)
cdef void count_placement(Board *board, Tally *tally, int side) noexcept nogil
cdef void count_mobility(Board *board, Attacks *attacks, Tally *tally, int side) noexcept nogil
cdef void count_pawns(Board *board, Tally *tally, int side) noexcept nogil
cdef void count_passed_pawns(Board *board, Attacks *attacks, Tally *tally, int side) noexcept nogil
cdef void count_shelter(Board *board, Tally *tally, int side) noexcept nogil
cdef void count_danger(Board *board, Attacks *attacks, Tally *tally, int side) noexcept nogil
cdef void count_threats(Board *board, Attacks *attacks, Tally *tally, int side) noexcept nogil
cdef void count_cornering(Board *board, Tally *tally, int side) noexcept nogil
@cython.locals(colour=Bits)
cdef bint has_wrong_pawn(Board *board, int side) noexcept nogil
@cython.locals(are_opposite=bint)
cdef int drawn_ending(Board *board, int side) noexcept nogil


cdef class Classic(WeightedTerms):
    cdef ChessRules rules


cdef class Strong(Classic):
    cdef Attacks attacks
