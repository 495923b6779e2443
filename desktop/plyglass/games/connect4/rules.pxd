cimport cython
from plyglass.engine.bits cimport Bits, bit, lowest, popcount, scramble, without_lowest
from plyglass.engine.core cimport DRAW, ONGOING, WIN, Key, Move, Score
from plyglass.engine.rules cimport Rules
from plyglass.games.connect4.steps cimport ACROSS, FALLING, RISING, UP

cdef Bits BOTTOM, BOARD

cdef Bits completing(Bits discs) noexcept nogil
cdef Bits fours(Bits discs, int step) noexcept nogil
cdef Bits gaps(Bits discs, int step) noexcept nogil
cdef int list_cells(Bits cells, Move *moves) noexcept nogil


cdef class ConnectFourRules(Rules):
    cdef Bits discs[2]

    cdef Bits empty(self) noexcept nogil
    cdef Bits playable(self) noexcept nogil
    cdef Bits threats(self, int side) noexcept nogil
    cdef Bits safe_cells(self) noexcept nogil
    cdef Bits urgent_cells(self) noexcept nogil
    cdef Score win_in(self, int plies) noexcept nogil
