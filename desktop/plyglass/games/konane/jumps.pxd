# One jump for a whole set of stones at once. Inline, so that both the rules and the evaluation
# get it compiled with constant shifts. jumps.pyi is the twin of this file for mypy.

from plyglass.engine.bits cimport Bits, shifted


cdef inline int step(int direction) noexcept nogil:
    # Directions 0 to 3 are up, left, right and down.
    return -8 if direction == 0 else -1 if direction == 1 else 1 if direction == 2 else 8


cdef inline Bits back(Bits squares, int direction) noexcept nogil:
    return shifted(squares, -step(direction))


cdef inline Bits landings(Bits stones, Bits enemies, Bits empty, int direction) noexcept nogil:
    # A sideways jump from the two outer columns would wrap round to another row.
    if direction == 1:
        stones &= 0xFCFCFCFCFCFCFCFCULL
    elif direction == 2:
        stones &= 0x3F3F3F3F3F3F3F3FULL
    return shifted(shifted(stones, step(direction)) & enemies, step(direction)) & empty


cdef inline Bits leapers(Bits stones, Bits enemies, Bits empty) noexcept nogil:
    # Those of the stones that have a jump.
    cdef Bits found = 0
    cdef int direction
    for direction in range(4):
        found |= back(back(landings(stones, enemies, empty, direction), direction), direction)
    return found
