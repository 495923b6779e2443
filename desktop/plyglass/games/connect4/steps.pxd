# Lines of discs, for the whole board at once. steps.pyi is the twin of this file for mypy.

from plyglass.engine.bits cimport Bits

cdef enum:
    # How far along the bits one step in each direction is.
    UP = 1
    ACROSS = 7
    RISING = 8
    FALLING = 6

cdef extern from *:
    const Bits BOTTOM "0x40810204081ULL"   # The lowest cell of each column.
    const Bits ODD_ROWS "0x54A952A54A95ULL"   # The first, third and fifth.
    const Bits BOARD "0xFDFBF7EFDFBFULL"


cdef inline Bits fours(Bits discs, int step) noexcept nogil:
    # The first cell of every four in a row along `step`: pairs, then pairs of pairs.
    cdef Bits pairs = discs & discs >> step
    return pairs & pairs >> 2 * step
