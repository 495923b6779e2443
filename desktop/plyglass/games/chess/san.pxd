cimport cython
from plyglass.engine.bits cimport Bits, bit, without_lowest
from plyglass.engine.core cimport MAX_MOVES, Move
from plyglass.games.chess.attacks cimport piece_attacks
from plyglass.games.chess.board cimport (
    KING, NOTHING, PAWN, Board, occupied, origin_of, pieces, promotion_of, target_of,
)
from plyglass.games.chess.movegen cimport has_legal_move, list_moves
from plyglass.games.chess.rules cimport ChessRules
from plyglass.games.move_names cimport MoveNames

cdef int KIND_SHIFT, CAPTURES, SHOWS_FILE, SHOWS_RANK, CHECKS, MATES

@cython.locals(signs=int)
cdef int signs_of(ChessRules rules, Move move) noexcept
@cython.locals(has_rival=bint, shares_file=bint, shares_rank=bint)
cdef int disambiguation(Board *board, Move move) noexcept
cdef str spell(Move move, int signs)


cdef class SanNames(MoveNames):
    @cython.locals(index=cython.Py_ssize_t, file=int, rank=int)
    cdef bint may_name(self, str text, Move move) noexcept
