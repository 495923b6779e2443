cimport cython
from plyglass.engine.bits cimport Bits, bit, has, lowest, popcount, without_lowest
from plyglass.engine.core cimport Tally, add
from plyglass.engine.evaluation cimport WeightedTerms
from plyglass.games.chess.attacks cimport piece_attacks
from plyglass.games.chess.board cimport (
    BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Attacks, Board,
    beside, forward, king_square, occupied, pawn_attacks, pieces, rank,
)
from plyglass.games.chess.geometry cimport ahead, centrality, distance, files_of, force, gap, survey_attacks, worth
from plyglass.games.chess.rules cimport DARK_SQUARES, ChessRules

# The terms' numbers, which terms.py hands out.
cdef int BISHOP_PAIR, NO_MATE, CENTRE_PAWNS, CENTRE_ATTACKS, DOUBLED, ISOLATED, PROTECTED, ABREAST
cdef int SHIELD, LOOSE_SHIELD, OPEN_FILES, ON_THE_WING, CASTLING, KING_PRESSURE, KNIGHT_MOVES
cdef int UNDEVELOPED, CENTRAL_KNIGHTS, OUTPOSTS, OPEN_ROOKS, HALF_OPEN_ROOKS, SEVENTH_RANK
cdef int CENTRAL_KING, PASSED, PASSED_ADVANCE, BLOCKADED, ESCORT, THREATS, TEMPO, CORNERING, PHASES
cdef int PAWNLESS, OPPOSITE_BISHOPS, KNIGHT_PAWNS, BACKWARD, CHAIN_ADVANCE, KNIGHT_CHECKS
cdef int WEAK_SQUARES, STORM, AIRY_KING, CRAMPED, BAD_BISHOP, SHELTERED, ON_RANK, ON_FILE
cdef int FREE_PATH, UNSTOPPABLE, PAWN_THREATS, HANGING, PUSH_THREATS
cdef Bits CENTRE, WINGS

cdef void count_pawns(Board *board, Tally *tally, int side) noexcept nogil
cdef void count_passed_pawns(Board *board, Attacks *attacks, Tally *tally, int side) noexcept nogil
cdef void count_king(Board *board, Tally *tally, int side) noexcept nogil
cdef void count_activity(Board *board, Attacks *attacks, Tally *tally, int side) noexcept nogil
cdef void count_threats(Board *board, Attacks *attacks, Tally *tally, int side) noexcept nogil
cdef void count_squares(Board *board, Tally *tally, int side) noexcept nogil
cdef void count_drawish(Board *board, Tally *tally, int side) noexcept nogil
cdef void count_placement(Board *board, Tally *tally, int side) noexcept nogil
cdef void count_ending(Board *board, Tally *tally, int side) noexcept nogil


cdef class Strong(WeightedTerms):
    cdef ChessRules rules
    cdef Attacks attacks
