# The discs that a move flips. Inline, since the endgame solver does little else.
# flipping.pyi is the twin of this file for mypy.
from plyglass.engine.bits cimport Bits, bit
from plyglass.games.othello.rays cimport RAYS_DOWN, RAYS_UP

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int plyglass_highest(unsigned long long bits) {
        unsigned long square;
        _BitScanReverse64(&square, bits);
        return (int)square;
    }
    #else
    #define plyglass_highest(bits) (63 ^ __builtin_clzll(bits))
    #endif
    """
    int highest "plyglass_highest"(Bits bits) noexcept nogil   # `bits` must not be empty.


cdef inline Bits enclosed_down(Bits ray, Bits own, Bits enemies) noexcept nogil:
    # Along a ray to higher bits, the run of enemies ends at the lowest bit that holds none.
    cdef Bits stops = ray & ~enemies
    cdef Bits end = stops & (0 - stops) & own
    return (end - (end != 0)) & ray


cdef inline Bits enclosed_up(Bits ray, Bits own, Bits enemies) noexcept nogil:
    # Along a ray to lower bits it ends at the highest. The 1 only keeps the set from being empty.
    cdef Bits end = bit(highest(ray & ~enemies | 1)) & ray & own
    return (0 - (end << 1)) & ray


cdef inline Bits flips(int square, Bits own, Bits enemies) noexcept nogil:
    cdef Bits flipped = 0
    cdef int direction
    for direction in range(4):
        flipped |= enclosed_down(RAYS_DOWN[square][direction], own, enemies)
        flipped |= enclosed_up(RAYS_UP[square][direction], own, enemies)
    return flipped
