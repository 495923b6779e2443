cimport cython
from plyglass.engine.bits cimport Bits, bit, popcount

cdef int STRAIGHT_TOP[8192]
cdef int HIGHEST[6][8192]
cdef int RANK_OF_LETTER[128]
cdef int SUIT_OF_LETTER[128]


cdef inline Bits card_bit(int card) noexcept nogil:
    return bit(16 * (card & 3) + (card >> 2))


cdef int straight_top(int ranks) noexcept nogil
cdef int highest(int ranks, int count) noexcept nogil
cpdef int rank_of(Bits cards) noexcept nogil
cdef int ranked(int category, int leading, int kickers) noexcept nogil
cdef int rank_without_flush(int c, int d, int h, int s) noexcept nogil
cdef void count_from(Bits cards, int first, int missing, int *counts) noexcept nogil

@cython.locals(cards=Bits)
cpdef Bits card_set(object some)
@cython.locals(cards=Bits, rank=int, suit=int, letter=Py_UCS4)
cdef Bits plain_cards(str text) except? 0
@cython.locals(held=Bits)
cpdef int rank(object cards) except -1
