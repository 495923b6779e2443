cimport cython
from plyglass.engine.bits cimport Bits, bit, has

cdef Bits KNIGHT_ATTACKS[64]
cdef Bits KING_ATTACKS[64]
cdef Bits BETWEEN[64][64]
cdef Bits LINE_THROUGH[64][64]
cdef Bits BLOCKERS[64][4]
cdef Bits GATHER[64][4]
cdef Bits SLIDES[64][4][64]

@cython.locals(squares=Bits, file=int, row=int)
cdef Bits ray(int square, int across, int up, Bits blockers, int most) noexcept
@cython.locals(inner=Bits, blockers=Bits)
cdef void fill_slides(int square, int line, int across, int up) noexcept
@cython.locals(other=int)
cdef void fill_lines(int square, int across, int up) noexcept
