cimport cython
from plyglass.engine.core cimport Tally, add_at
from plyglass.engine.evaluation cimport WeightedTerms
from plyglass.games.go.board cimport EDGE, EMPTY, Board, beside
from plyglass.games.go.rules cimport GoRules

cdef int STONES, LIBERTIES, EYES


cdef class Classic(WeightedTerms):
    cdef GoRules rules
