cimport cython
from plyglass.engine.bits cimport popcount
from plyglass.engine.network.features cimport Features
from plyglass.engine.network.shape cimport GAME_STAGES, Inputs
from plyglass.games.chess.board cimport KING, PAWN, Board, king_square, occupied, pieces
from plyglass.games.chess.geometry cimport force
from plyglass.games.chess.rules cimport ChessRules

cdef bint is_overwhelmed(Board *board, int side) noexcept nogil


cdef class ChessFeatures(Features):
    cdef ChessRules rules
