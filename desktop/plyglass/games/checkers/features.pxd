cimport cython
from plyglass.engine.bits cimport popcount
from plyglass.engine.network.features cimport Features
from plyglass.engine.network.shape cimport GAME_STAGES, Inputs
from plyglass.games.checkers.rules cimport CheckersRules


cdef class CheckersFeatures(Features):
    cdef CheckersRules rules
