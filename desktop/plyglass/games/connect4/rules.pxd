cimport cython
from plyglass.engine.bits cimport Bits, bit, lowest, popcount, scramble, without_lowest
from plyglass.engine.core cimport DRAW, ONGOING, WIN, Key, Move, Score
from plyglass.engine.rules cimport Rules
from plyglass.games.connect4.steps cimport ACROSS, BOARD, BOTTOM, FALLING, ODD_ROWS, RISING, UP, fours

cdef Bits completing(Bits discs) noexcept nogil
cdef bint has_four(Bits discs) noexcept nogil
cdef Bits gaps(Bits discs, int step) noexcept nogil
cdef int list_cells(Bits cells, Move *moves) noexcept nogil


cdef class ConnectFourRules(Rules):
    cdef Bits discs[2]

    cdef inline Bits empty(self) noexcept nogil
    cdef inline Bits playable(self) noexcept nogil
    cdef inline Bits threats(self, int side) noexcept nogil
    cdef inline Bits safe_cells(self) noexcept nogil
    cdef inline Bits urgent_cells(self) noexcept nogil
    cdef inline Score best_against_follow_up(self) noexcept nogil
    cdef inline Score win_in(self, int plies) noexcept nogil


cdef class SolverRules(ConnectFourRules):
    @cython.locals(forces_reply=bint)
    cdef int ordering_score(self, Move move) noexcept nogil
