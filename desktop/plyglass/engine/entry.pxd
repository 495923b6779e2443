# One slot of the transposition table. entry.pyi is its twin for mypy.

from plyglass.engine.core cimport Key, Move, Score

cdef enum:
    # What a stored score says about the true value. EXACT is both bounds at once.
    AT_LEAST = 1
    AT_MOST = 2
    EXACT = 3

    TO_THE_END = 1000   # The depth of a score that rests on no estimate.

ctypedef struct Entry:
    Key key
    Score score
    Move move
    short depth
    unsigned char bound   # 0 in an empty slot.
    unsigned char age
