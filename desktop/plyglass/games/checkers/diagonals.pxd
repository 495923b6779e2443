# Steps along the diagonals, for a whole set of pieces at once. diagonals.pyi is its twin for mypy.
#
# A square is 8 × row + column from the top left, with Black at the top. Directions 0 and 1 lead
# down the board, which is forward for Black; 2 and 3 lead up. Direction 3 − d is the reverse of d.

from plyglass.engine.bits cimport Bits, shifted


cdef inline int step(int direction) noexcept nogil:
    return 7 if direction == 0 else 9 if direction == 1 else -9 if direction == 2 else -7


cdef inline Bits dark(Bits squares) noexcept nogil:
    return squares & 0x55AA55AA55AA55AAULL


cdef inline Bits toward(Bits squares, int direction) noexcept nogil:
    # A step off the side wraps round to a light square, so keeping the dark ones drops it.
    return dark(shifted(squares, step(direction)))


cdef inline Bits facing(Bits pieces, Bits kings, int side, int direction) noexcept nogil:
    # Those of a side's pieces that may go this way.
    return pieces if direction >> 1 == side else pieces & kings


cdef inline Bits crowning_row(int side) noexcept nogil:
    return 0xFFULL if side else 0xFF00000000000000ULL
