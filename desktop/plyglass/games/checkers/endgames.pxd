cimport cython
from libc.stdint cimport int64_t
from plyglass.engine.bits cimport Bits, bit, lowest, popcount, without_lowest
from plyglass.engine.endgames.database cimport Database
from plyglass.games.checkers.diagonals cimport crowning_row
from plyglass.games.checkers.rules cimport CheckersRules

cdef int MOST_PIECES
cdef int64_t CHOICES[33][4]
cdef int64_t BEGINS[256]
cdef int ORDER[64]

@cython.locals(number=int64_t)
cdef int64_t number_of(Bits squares) noexcept nogil
@cython.locals(squares=Bits)
cdef Bits squares_of(int64_t number, int count) noexcept nogil


cdef class CheckersEndgames(Database):
    cdef CheckersRules board
    cdef int slice

    cdef Bits group(self, int kind) noexcept nogil
