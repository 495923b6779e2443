# Seeded random numbers. dice.pyi is the twin of this file for mypy.

from plyglass.engine.bits cimport Bits, scramble

ctypedef struct Dice:
    Bits state


cdef inline int roll(Dice *dice, int sides) noexcept nogil:
    # From 0 to sides - 1. Scaling 32 random bits is quicker than taking a remainder.
    dice.state += 1
    return (scramble(dice.state) >> 32) * sides >> 32
