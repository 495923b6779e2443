# Bit tricks for bitboards: sets of up to 64 squares, one bit each. bits.pyi is its twin for mypy.

from libc.stdint cimport uint64_t

ctypedef uint64_t Bits

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    #define plyglass_popcount(bits) ((int)__popcnt64(bits))
    static __inline int plyglass_lowest(unsigned long long bits) {
        unsigned long square;
        _BitScanForward64(&square, bits);
        return (int)square;
    }
    #else
    #define plyglass_popcount __builtin_popcountll
    #define plyglass_lowest __builtin_ctzll
    #endif
    """
    int popcount "plyglass_popcount"(Bits bits) noexcept nogil
    int lowest "plyglass_lowest"(Bits bits) noexcept nogil   # `bits` must not be empty.


cdef inline Bits bit(int square) noexcept nogil:
    # A bare `1 << square` would be only 32 bits wide.
    return (<Bits>1) << square


cdef inline bint has(Bits bits, int square) noexcept nogil:
    return (bits >> square) & 1


cdef inline Bits without_lowest(Bits bits) noexcept nogil:
    # Subtracting one borrows from the lowest set bit, which clears it.
    return bits & (bits - 1)


cdef inline Bits shifted(Bits bits, int step) noexcept nogil:
    return bits << step if step >= 0 else bits >> -step


cdef inline Bits scramble(Bits bits) noexcept nogil:
    # The SplitMix64 mixer: one-to-one, and each input bit flips about half of the output.
    bits += 0x9E3779B97F4A7C15ULL
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL
    return bits ^ (bits >> 31)
