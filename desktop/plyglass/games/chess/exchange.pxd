cimport cython
from plyglass.engine.bits cimport Bits, bit, lowest
from plyglass.engine.core cimport Move
from plyglass.games.chess.attacks cimport attackers
from plyglass.games.chess.board cimport PAWN, Board, occupied, origin_of, target_of

cdef int WORTH[7]

cdef int recapture_gain(Board *board, int square, int side, int victim, Bits filled) noexcept nogil
cdef int material_lost(Board *board, Move move) noexcept nogil
