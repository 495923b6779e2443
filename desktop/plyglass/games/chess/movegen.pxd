cimport cython
from plyglass.engine.bits cimport Bits, bit, has, lowest, popcount, without_lowest
from plyglass.engine.core cimport Move
from plyglass.games.chess.attacks cimport attackers, bishop_attacks, piece_attacks, rook_attacks
from plyglass.games.chess.board cimport (
    BISHOP, KING, KNIGHT, NO_SQUARE, PAWN, QUEEN, ROOK, Board, Reach,
    forward, king_square, occupied, pawn_attacks, pieces, rank,
)
from plyglass.games.chess.tables cimport BETWEEN, LINE_THROUGH

@cython.locals(pinned=Bits)
cdef Bits pinned_pieces(Board *board, int king) noexcept nogil
@cython.locals(legal=Bits)
cdef Bits en_passant_takers(Board *board, int target) noexcept nogil
cdef Bits pawn_targets(Board *board, int square) noexcept nogil
cdef Bits king_targets(Board *board, int king, Bits wanted) noexcept nogil
@cython.locals(targets=Bits)
cdef Bits castling_targets(Board *board, int king) noexcept nogil
cdef void note(Reach *reach, int origin, Bits targets) noexcept nogil
@cython.locals(takers=Bits)
cdef void survey(Board *board, Reach *reach, bint noisy_only) noexcept nogil
cdef int list_moves(Board *board, Move *moves, bint noisy_only) noexcept nogil
cdef int count_legal_moves(Board *board) noexcept nogil
cdef bint has_legal_move(Board *board) noexcept nogil
