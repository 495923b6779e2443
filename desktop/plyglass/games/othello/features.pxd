cimport cython
from plyglass.engine.bits cimport popcount
from plyglass.engine.network.features cimport Features
from plyglass.engine.network.shape cimport GAME_STAGES, Inputs
from plyglass.games.othello.rules cimport OthelloRules


cdef class OthelloFeatures(Features):
    cdef OthelloRules rules
