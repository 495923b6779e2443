from plyglass.engine.bits cimport Bits, bit, has, scramble, without_lowest
from plyglass.engine.core cimport (
    ASPIRATION, CHECKS, DRAW, FUTILITY, MAX_PLY, NULL_MOVE, ONGOING, REDUCTIONS,
    SINGULAR, STAGES, THREAT_HISTORY, UNIT, UNREDUCED_ROOT, WIN, Key, Move, Score,
)
from plyglass.engine.history cimport RulesWithHistory
from plyglass.games.chess.attacks cimport attackers, piece_attacks
from plyglass.games.chess.board cimport (
    BISHOP, KING, KNIGHT, NO_SQUARE, NOTHING, PAWN, QUEEN, ROOK, Attacks, Board,
    king_square, occupied, origin_of, pawn_attacks, pieces, promotion_of, rank, target_of,
)
from plyglass.games.chess.exchange cimport material_lost
from plyglass.games.chess.geometry cimport survey_attacks
from plyglass.games.chess.movegen cimport (
    count_legal_moves, en_passant_takers, has_legal_move, list_moves,
)

cdef Bits DARK_SQUARES

cdef void toggle(Board *board, int side, int kind, int square) noexcept nogil
cdef void move_special(Board *board, Move move, int kind) noexcept nogil
cdef Key finish(Board *board, int passed) noexcept nogil
cdef bint is_insufficient(Board *board) noexcept nogil


cdef class ChessRules(RulesWithHistory):
    cdef Board boards[MAX_PLY + 1]
    cdef Board *board
    cdef int depth, first_ply

    cdef inline void copy_board(self) noexcept nogil
