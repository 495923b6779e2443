cimport cython
from libc.stdint cimport int64_t
from plyglass.engine.bits cimport Bits, bit, lowest, popcount, without_lowest
from plyglass.games.othello.flipping cimport flips
from plyglass.games.othello.rules cimport final_margin
from plyglass.games.othello.squares cimport around

cdef enum:
    BEYOND = 65   # More than any margin.

cdef Bits QUADRANTS[4]

@cython.locals(odd=Bits)
cdef Bits odd_regions(Bits empty) noexcept nogil
cdef int test_last_squares(Bits own, Bits enemies, int target, int64_t *nodes) noexcept nogil
@cython.locals(best=int)
cdef int try_squares(Bits own, Bits enemies, int target, int64_t *nodes) noexcept nogil
@cython.locals(best=int)
cdef int try_two_squares(Bits own, Bits enemies, int target, int64_t *nodes) noexcept nogil
cdef int test_two_squares(Bits own, Bits enemies, int target, int64_t *nodes) noexcept nogil
cdef int last_square(int square, Bits own, Bits enemies, int64_t *nodes) noexcept nogil
