cimport cython
from libc.stdint cimport int64_t
from plyglass.engine.system cimport wipe
from plyglass.engine.bits cimport Bits, bit, has, lowest, popcount
from plyglass.engine.endgames.database cimport Database
from plyglass.games.chess.attacks cimport attackers
from plyglass.games.chess.board cimport (
    KING, NO_SQUARE, PAWN, QUEEN, ROOK, Board, king_square, occupied,
)
from plyglass.games.chess.rules cimport ChessRules, finish, toggle

cdef int SLICE


cdef class ChessEndgames(Database):
    cdef ChessRules chess
