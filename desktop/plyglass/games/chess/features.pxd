cimport cython
from plyglass.engine.bits cimport popcount, without_lowest
from plyglass.engine.network.features cimport Features
from plyglass.engine.network.shape cimport GAME_STAGES, Inputs
from plyglass.games.chess.board cimport KING, PAWN, king_square, occupied, pieces
from plyglass.games.chess.rules cimport ChessRules


cdef class ChessFeatures(Features):
    cdef ChessRules rules
