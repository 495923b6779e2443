cimport cython
from plyglass.engine.bits cimport popcount
from plyglass.engine.network.features cimport Features
from plyglass.engine.network.shape cimport GAME_STAGES, Inputs
from plyglass.games.konane.rules cimport KonaneRules


cdef class KonaneFeatures(Features):
    cdef KonaneRules rules
