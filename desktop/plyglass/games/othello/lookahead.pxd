cimport cython
from plyglass.engine.bits cimport Bits, bit, lowest, without_lowest
from plyglass.engine.core cimport FIRST, RAISED, SECOND, UNIT, Score
from plyglass.engine.evaluation cimport Evaluation
from plyglass.games.othello.flipping cimport flips
from plyglass.games.othello.rules cimport OthelloRules, final_margin, legal_squares


@cython.final
cdef class Lookahead:
    cdef OthelloRules board
    cdef Evaluation evaluation

    cdef Score value(self, Bits own, Bits enemies, int depth, Score alpha, Score beta) except? RAISED nogil
