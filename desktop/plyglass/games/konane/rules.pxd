cimport cython
from plyglass.engine.bits cimport Bits, bit, lowest, popcount, scramble, without_lowest
from plyglass.engine.core cimport (
    FUTILITY, ONGOING, REDUCTIONS, UNIT, WIN, Key, Move, Score,
)
from plyglass.engine.rules cimport Rules
from plyglass.games.konane.jumps cimport landings, leapers

cdef Bits captured_by(Move move) noexcept nogil


cdef class KonaneRules(Rules):
    cdef Bits stones[2]
    cdef Bits board, openings
    cdef object origin
    cdef int size

    cdef inline Bits empty(self) noexcept nogil
    cdef inline bint is_opening(self) noexcept nogil
    cdef inline Bits removable(self) noexcept nogil
    cdef inline int generate_removals(self, Move *moves) noexcept nogil
    cdef inline Bits jumpers(self, int side) noexcept nogil
    cdef inline int count_jumps(self, int side) noexcept nogil
    cdef inline void toggle(self, Move move) noexcept nogil


cdef class SolverRules(KonaneRules):
    pass
